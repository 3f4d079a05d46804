package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// settle follows each move, phase step, effect and damage step: K.O.s, then losses, then waiting
// triggers, each of which is followed by the same again.
func (g *Game) settle() {
	if g.unchecked || len(g.waiting) > 0 {
		g.settleChanges()
	}
}

// lethal is what decides whether a Character falls.
const lethal = effect.HPNumber | effect.Aspect(effect.BeKO)

func (g *Game) settleChanges() {
	for !g.over() {
		if g.unchecked {
			if g.frail || g.watch.Changes&lethal != 0 {
				g.checkKOs()
			}
			if g.unchecked = false; min(g.seats[A].life, g.seats[B].life) <= 0 || g.settings.DeckOut == effect.DeckOutEmptyDeck {
				g.checkLosses()
			}
		}
		if len(g.waiting) == 0 || g.over() {
			return
		}
		g.resolveTrigger(g.nextTrigger(anyTrigger))
	}
}

// checkKOs K.O.s, all at once, the Characters whose damage has reached their HP. One that a
// replacement spares is left alone until the next check.
func (g *Game) checkKOs() {
	var spared []uint32
	survivors := false
	for g.frail || g.watch.Changes&lethal != 0 {
		g.freshFor(lethal)
		g.frail = false
		base := len(g.departures)
		for _, p := range [2]Player{g.turnPlayer, g.turnPlayer ^ 1} {
			for _, ix := range g.zone(p, Field) {
				c := &g.cards[ix]
				if c.damage < g.statsOf(ix).Numbers[effect.HP] || !g.defs[c.def].Prints(effect.HP) {
					continue
				}
				if g.cannot(ix, effect.BeKO) || slices.Contains(spared, c.serial) {
					survivors = true
				} else {
					g.departures = append(g.departures, g.fallen(g.refTo(ix)))
				}
			}
		}
		if len(g.departures) == base {
			break
		}
		if g.watch.Replaced != 0 {
			for _, d := range g.departures[base:] {
				spared = append(spared, d.card.serial)
			}
			g.frail = true
		}
		pooled := len(g.pool)
		g.depart(base)
		g.pool = g.pool[:pooled]
	}
	g.frail, g.hits = survivors, g.hits[:0]
}

// fallen credits a K.O. to the latest damage. Without any, an effect lowered the card's HP.
func (g *Game) fallen(r ref) departure {
	d := departure{card: r, to: Trash, ko: true, cause: effect.ByEffect}
	for _, hit := range g.hits {
		if hit.card.is(r) {
			d.by, d.cause = hit.by, hit.cause
		}
	}
	return d
}

func (g *Game) checkLosses() {
	a, b := g.loss(A), g.loss(B)
	switch {
	case a != NotOver && b != NotOver:
		g.finish(Nobody, min(a, b))
	case a != NotOver:
		g.finish(B, a)
	case b != NotOver:
		g.finish(A, b)
	}
}

func (g *Game) loss(p Player) Ending {
	switch {
	case g.seats[p].life <= 0:
		return OutOfLife
	case g.settings.DeckOut == effect.DeckOutEmptyDeck && g.count(p, Deck) == 0:
		return OutOfCards
	}
	return NotOver
}
