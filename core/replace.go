package core

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// maxReplacing bounds how deep replacements nest.
const maxReplacing = 200

// replacement is one that is running or was declined. Neither applies again until the event is over.
type replacement struct {
	ability int32
	source  uint32
	moving  departure // what the event would have done to its card
}

// replaced offers an event to the replacements: the rule scripts', the turn player's, then the
// other's. It reports whether one took its place.
func (g *Game) replaced(h *happening, moving *departure) bool {
	return g.watch.Replaced.Has(h.kind) && g.offerReplacements(h, moving)
}

func (g *Game) offerReplacements(h *happening, moving *departure) bool {
	g.fresh()
	first, second := g.inPlay(g.turnPlayer), g.inPlay(g.turnPlayer^1)
	var few [16]cardIx
	sources := append(append(append(few[:0], first[0], second[0]), first[1:]...), second[1:]...)
	if h.kind == effect.Summoned {
		sources = append(sources, h.card.ix)
	}
	base := len(g.replacing)
	defer func() { g.replacing = g.replacing[:base] }()
	for _, ix := range sources {
		for _, a := range g.abilitiesOf(ix, effect.Replace) {
			if a.On.Has(h.kind) && (a.Of == nil || g.cards[ix].zone.inPlay()) && g.replaceWith(ix, a, h, moving) {
				return true
			}
		}
	}
	return false
}

func (g *Game) replaceWith(ix cardIx, a *effect.Ability, h *happening, moving *departure) bool {
	f := g.frameOf(ix, a)
	tried := func(r replacement) bool { return r.ability == a.ID && r.source == f.source.serial }
	if slices.ContainsFunc(g.replacing, tried) || !g.responds(f, h) {
		return false
	}
	if len(g.replacing) >= maxReplacing {
		g.raise(f, &effect.Fault{Message: fmt.Sprintf("replacements nest more than %d deep", maxReplacing), Hint: "give this one a `when` that stops it"})
	}
	g.charge(f, triggerSteps)
	f.id, f.replacement = g.tick(), len(g.replacing)
	g.replacing = append(g.replacing, replacement{ability: a.ID, source: f.source.serial})
	if moving != nil {
		g.replacing[f.replacement].moving = *moving
	}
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
	if f.ab.Kind != effect.Replace {
		g.fail("ctx:proceed() belongs in the effect of a `replace`", "here there is no replaced event to let happen")
	}
	h, moving := f.event, g.replacing[f.replacement].moving
	if amount >= 0 {
		h.amount = amount
	}
	pooled := len(g.pool)
	switch h.kind {
	case effect.BattleDamage:
		g.battleDamage(h)
	case effect.Damaged:
		g.damage(h)
	case effect.Rested:
		g.rest(h)
	case effect.Drew:
		g.draw(h)
	case effect.LifeLost:
		g.loseLife(h)
	case effect.ChakraRecovered:
		g.recoverChakra(h)
	case effect.Summoned:
		g.departures = append(g.departures, moving)
		g.arrive(len(g.departures) - 1)
		if arrived := g.refTo(h.card.ix); g.cards[h.card.ix].zone == Field {
			if f.source.is(h.card) {
				f.source = arrived
			}
			f.event.card, f.subject = arrived, arrived
		}
	default:
		g.departures = append(g.departures, moving)
		g.depart(len(g.departures) - 1)
	}
	g.pool = g.pool[:pooled]
}
