package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// wipe is several cards that leave play together. A replacement can take one of them away before the
// others, so replacements, watchers and last values are all judged on the position before the first left.
type wipe struct {
	cards  []ref
	before *Game // nil until one of the cards leaves
}

func (g *Game) beginWipe(base int) {
	if len(g.departures)-base < 2 {
		return
	}
	var w wipe
	for _, d := range g.departures[base:] {
		if g.live(d.card) && g.isInPlay(g.cards[d.card.ix].zone) {
			w.cards = append(w.cards, d.card)
		}
	}
	g.wipes = append(g.wipes, w)
}

// beforeLeaving keeps the position, if a replacement is taking the first card of a wipe away.
func (g *Game) beforeLeaving(r ref) {
	for i := range g.wipes {
		if w := &g.wipes[i]; w.before == nil && len(g.replacing) > 0 && slices.ContainsFunc(w.cards, r.is) {
			w.before = &Game{}
			w.before.useRulebook(g.rules, g.defs)
			w.before.copyFrom(&g.state)
			w.before.attempt.skips = g.attempt.skips
		}
	}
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
