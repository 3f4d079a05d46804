package core

import "github.com/jutsu/jutsu/core/effect"

// drawForTurn is the Draw phase's own action.
func (g *Game) drawForTurn() {
	n := g.settings.DrawLaterTurns
	switch g.turn {
	case 1:
		n = g.settings.DrawFirstTurn
	case 2:
		n = g.settings.DrawSecondTurn
	}
	g.draw(&happening{player: g.turnPlayer, amount: int32(n)})
	g.pool = g.pool[:0]
	g.settle()
}

// draw draws h.amount cards for h.player, and adds them to the pool.
func (g *Game) draw(h *happening) {
	p := h.player
	h.kind = effect.Drew
	if h.amount == 0 || g.barred(p, effect.Draw) || g.replaced(h, nil) {
		return
	}
	drawn := int32(0)
	for ; drawn < h.amount && g.count(p, Deck) > 0; drawn++ {
		r, done := g.drawPlainly(p)
		if !done {
			r = g.moveCard(g.zone(p, Deck)[0], p, Hand, h.reason)
		}
		g.emitAbout(Drew, r)
		g.pool = append(g.pool, r)
	}
	if drawn < h.amount && g.settings.DeckOut != effect.DeckOutNever && !g.barred(p, effect.Lose) {
		g.finish(p^1, OutOfCards)
	} else if drawn > 0 {
		h.amount = drawn
		g.fire(h)
	}
}
