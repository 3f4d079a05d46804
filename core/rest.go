package core

import "github.com/jutsu/jutsu/core/effect"

// rest rests a standing card in play. Only an effect's resting can be replaced: the others are a price.
func (g *Game) rest(h *happening) {
	c := &g.cards[h.card.ix]
	h.kind, h.player = effect.Rested, c.controller
	byEffect := h.cause == effect.ByEffect || h.cause == effect.ByBattle
	if !g.live(h.card) || c.rested || c.zone == Rules || !g.isInPlay(c.zone) || byEffect && g.replaced(h, nil) {
		return
	}
	g.cards[h.card.ix].rested = true
	g.touch()
	if h.cause != effect.ByAttack {
		g.emitAbout(Rested, h.card).cause = h.cause
	}
	g.fire(h)
}

// stand stands a rested card by an effect.
func (g *Game) stand(h happening) {
	h.kind, h.player = effect.Stood, g.cards[h.card.ix].controller
	if !g.live(h.card) || !g.cards[h.card.ix].rested || g.replaced(&h, nil) {
		return
	}
	g.cards[h.card.ix].rested = false
	g.touch()
	g.emitAbout(Stood, h.card)
	g.fire(&h)
}

// refresh stands the turn player's cards in play and their Summon card. Chakra stays as it is.
func (g *Game) refresh() {
	g.seats[g.turnPlayer].summons = 0
	g.fresh()
	for _, ix := range g.inPlay(g.turnPlayer) {
		if c := &g.cards[ix]; c.rested {
			c.rested = g.cannot(ix, effect.Stand)
		}
	}
	g.touch()
}
