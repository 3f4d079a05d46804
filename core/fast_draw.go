package core

// drawPlainly is moveCard from the top of a deck to the hand, for a card that no effect or ability follows there.
func (g *Game) drawPlainly(p Player) (r ref, drawn bool) {
	deck := edgeOf(p, Deck)
	ix := g.order[g.edge[deck]]
	c := &g.cards[ix]
	if g.heedsMoves() || c.changes != 0 || !g.gists[c.face].movesPlainly || len(g.paid) > 0 || g.unusualEffects {
		return ref{}, false
	}
	g.noteMoved(c)
	g.touchPlaces(c, deck, deck-1)
	g.edge[deck]++
	g.instances++
	c.serial, c.instance, c.since, c.zone = g.tick(), g.instances, g.turn, Hand
	c.known = c.known&everyone | only(p)
	if c.known == everyone {
		g.seats[p&1].exposed = true
	}
	g.touch()
	return ref{c.serial, ix, c.face}, true
}
