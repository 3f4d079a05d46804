package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// replacement is one that is running or was declined. Neither applies again until the event is over.
type replacement struct {
	ability     int32
	source, via uint32
	moving      departure // what the event would have done to its card
}

// replaced offers an event to the replacements: the rule scripts', the turn player's, then the
// other's. It reports whether one took its place.
func (g *Game) replaced(h *happening, moving *departure) bool {
	return g.mayReplace(h.kind) && g.offerReplacements(h, moving)
}

func (g *Game) offerReplacements(h *happening, moving *departure) bool {
	g.fresh()
	if !g.mayReplaceNow(1<<h.kind, h.card.ix) {
		return false
	}
	position := g.positionOf(h)
	first, second := position.withAbilities(g.turnPlayer, effect.Replace), position.withAbilities(g.turnPlayer^1, effect.Replace)
	var few [16]cardIx
	sources := append(append(append(few[:0], first[0], second[0]), first[1:]...), second[1:]...)
	base := len(g.replacing)
	defer func() { g.replacing = g.replacing[:base] }()
	for _, ix := range sources {
		if position.lacks(ix, effect.Replace) {
			continue
		}
		for _, a := range position.abilitiesOf(ix, effect.Replace) {
			if a.On.Has(h.kind) && g.replaceWith(position, position.frameOf(ix, a), h, moving) {
				return true
			}
		}
	}
	if h.kind != effect.Summoned {
		return false
	}
	// A card can replace its own summon from wherever it comes.
	for _, a := range g.everyAbility(g.current(h.card.ix), effect.Replace) {
		if a.On.Has(h.kind) && a.Of == nil && a.Zones == 0 && g.replaceWith(g, g.frameOf(h.card.ix, a), h, moving) {
			return true
		}
	}
	return false
}

func (g *Game) replaceWith(position *Game, f *frame, h *happening, moving *departure) bool {
	tried := replacement{ability: f.ability, source: f.source.serial, via: f.via}
	same := func(r replacement) bool {
		return r.ability == tried.ability && r.source == tried.source && r.via == tried.via
	}
	if slices.ContainsFunc(g.replacing, same) || !position.answers(f, h) {
		return false
	}
	if position != g && (g.isUsedUp(f.via) || g.gaveItselfUp(f.source) || !g.live(f.source) && !g.canPay(f, f.controller, f.ab.Cost)) {
		return false
	}
	if len(g.replacing) >= maxNesting {
		g.raise(f, &effect.Fault{Message: fmt.Sprintf("replacements nest more than %d deep", maxNesting), Hint: "give this one a `when` that stops it"})
	}
	g.charge(f, triggerSteps)
	if moving != nil {
		tried.moving = *moving
	}
	f.id, f.replacement = g.tick(), len(g.replacing)
	g.replacing = append(g.replacing, tried)
	if !g.accept(f) {
		return false
	}
	g.pickMode(f)
	g.resolve(f)
	return true
}

// proceed lets the replaced event happen after all, though other replacements may still take it.
func (g *Game) proceed(amount int32) {
	f := &g.frame
	h, moving := f.event, g.replacing[f.replacement].moving
	if amount >= 0 {
		h.amount = amount
	}
	pooled := len(g.pool)
	switch h.kind {
	case effect.BattleDamage:
		g.battleDamage(&h)
	case effect.Damaged:
		g.damage(&h)
	case effect.Rested:
		g.rest(&h)
	case effect.Stood:
		g.stand(h)
	case effect.Drew:
		g.draw(&h)
	case effect.LifeLost:
		g.loseLife(&h)
	case effect.LifeGained:
		g.gainLife(h)
	case effect.ChakraRecovered:
		g.recoverChakra(&h)
	case effect.KO, effect.LeavesField:
		g.departures = append(g.departures, moving)
		g.depart(len(g.departures) - 1)
	case effect.Summoned:
		g.departures = append(g.departures, moving)
		g.arrive(len(g.departures) - 1)
		arrived := g.refTo(cmp.Or(moving.host, h.card).ix)
		if !g.isInPlay(g.cards[arrived.ix].zone) || g.live(h.card) {
			break
		}
		if f.source.is(h.card) {
			f.source = arrived
		}
		f.event.card, f.subject = arrived, arrived
	}
	g.pool = g.pool[:pooled]
}
