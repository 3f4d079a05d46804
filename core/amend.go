package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// amend applies the player's rule scripts to a move: it puts their prices on the bill, and gives the
// first failed check that none waives, or else a requirement that is not met. A waiver is paid for only
// when it is needed, and a further zone only for a card from there.
func (g *Game) amend(played *frame, move effect.MoveSet, failed check.Failed) check.Code {
	b, unmet := &g.bill, false
	for _, a := range g.book.Amends {
		waived := check.Named(a.Waives)
		if a.Amends&move == 0 || a.Waives != "" && !failed.Has(waived) || a.Sources != 0 && a.Sources&g.cards[played.source.ix].zone.set() == 0 {
			continue
		}
		f := g.frameOf(g.rulesCard(played.controller), ability{Ability: a})
		f.subject = played.source
		if g.skipped(a.ID, f.source.ix) || a.Of != nil && !g.matches(f, a.Of, played.source) || a.When != nil && !g.isMet(f, a.When) {
			continue
		}
		if a.Requires != nil && !unmet && !g.isMet(f, a.Requires) {
			unmet, b.blame = true, a
		}
		failed = failed.Without(waived)
		if a.Sources != 0 {
			failed = failed.Without(check.WrongZone)
		}
		b.amends = append(b.amends, a)
		g.addCost(f, a.Cost)
		if waived == check.ZoneFull && usesUpFrom(a.Cost, b.roomIn) {
			b.room = 1
		}
	}
	if unmet {
		failed.Add(check.ConditionUnmet)
	}
	return failed.First()
}

// usesUpFrom reports whether a cost may take cards out of a zone.
func usesUpFrom(cost *effect.Cost, z Zone) bool {
	if cost == nil {
		return false
	}
	for _, cards := range cost.Cards {
		if cards.Way >= effect.PayTrash && slices.ContainsFunc(cards.Parts, func(s effect.Selection) bool { return s.Filter.Zones&z.set() != 0 }) {
			return true
		}
	}
	return slices.ContainsFunc(cost.OneOf, func(option *effect.Cost) bool { return usesUpFrom(option, z) })
}

// furtherZones is where rule scripts may let some moves take a card from, beside the usual zones.
func (r *Rulebook) furtherZones(moves effect.MoveSet) (zones effect.ZoneSet) {
	for _, a := range r.book.Amends {
		if a.Amends&moves != 0 {
			zones |= a.Sources
		}
	}
	return zones
}

// payAmended pays for a move whose only costs are those of rule scripts.
func (g *Game) payAmended(card ref) {
	if amends := g.bill.amends; len(amends) > 0 {
		g.pay(g.frameOf(card.ix, ability{Ability: amends[0]}))
	}
}
