package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// wipe is several cards that leave play together. A replacement can take one of them away before the
// others, so replacements, watchers and last values are all judged on the position before the first left.
type wipe struct {
	cards  []ref
	spent  []uint32 // the serials of those that gave themselves up for another, and so replace no more
	before *Game    // nil until one of the cards leaves
	memory *Game    // for before, which the next wipe uses again
}

func (g *Game) beginWipe(base int) {
	if len(g.departures)-base < 2 {
		return
	}
	g.wipes = slices.Grow(g.wipes, 1)[:len(g.wipes)+1]
	w := &g.wipes[len(g.wipes)-1]
	w.cards, w.spent, w.before = w.cards[:0], w.spent[:0], nil
	for i := base; i < len(g.departures); i++ {
		if r := g.departures[i].card; g.live(r) && g.isInPlay(g.cards[r.ix].zone) {
			w.cards = append(w.cards, r)
		}
	}
}

// beforeLeaving keeps the position, if a replacement is taking the first card of a wipe away.
func (g *Game) beforeLeaving(r ref) {
	for i := 0; i < len(g.wipes) && len(g.replacing) > 0; i++ {
		w := &g.wipes[i]
		if !slices.ContainsFunc(w.cards, r.is) {
			continue
		}
		if slices.ContainsFunc(g.replacing, func(by replacement) bool { return by.source == r.serial && !by.moving.card.is(r) }) {
			w.spent = append(w.spent, r.serial)
		}
		if w.before == nil {
			if w.memory == nil {
				w.memory = &Game{}
			}
			w.before = w.memory
			w.before.abandon()
			w.before.useRulebook(g.rules, &g.faces)
			w.before.copyFrom(&g.state)
			w.before.attempt.skips = g.attempt.skips
		}
	}
}

// gaveItselfUp reports whether a card of a wipe has left by its own replacement for another card.
func (g *Game) gaveItselfUp(r ref) bool {
	return slices.ContainsFunc(g.wipes, func(w wipe) bool { return slices.Contains(w.spent, r.serial) })
}

// positionFor is the position on which a card's leaving is judged: the game itself, outside a wipe.
func (g *Game) positionFor(r ref) *Game {
	for i := range g.wipes {
		if w := &g.wipes[i]; w.before != nil && slices.ContainsFunc(w.cards, r.is) {
			w.before.steps = g.steps
			return w.before
		}
	}
	return g
}

// positionOf is the position on which an event is judged.
func (g *Game) positionOf(h *happening) *Game {
	if len(g.wipes) == 0 || h.kind != effect.KO && h.kind != effect.LeavesField {
		return g
	}
	return g.positionFor(h.card)
}
