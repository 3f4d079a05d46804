package core

import (
	"github.com/jutsu/jutsu/core/effect"
)

// startWithout starts a new game over, with a player's copies of a card made dead cards. They are of a type
// that cannot be played, and have nothing that a filter could find.
func (g *Game) startWithout(p Player, id string) error {
	dead := &effect.Card{ID: "Dead", Name: "Dead card", Type: effect.ChakraType}
	dead.Index, dead.Base.Cannot = effect.BlankCard, effect.BeSummoned|effect.BeSet
	g.copyFrom(g.base)
	g.addFace(g.rules.newDef(dead))
	doomed := g.book.Card(id)
	for _, ix := range g.side(p) {
		if c := &g.cards[ix]; doomed != nil && int(c.printed) == doomed.Index && c.zone > Leader {
			g.become(ix, defIx(len(g.defs)-1))
		}
	}
	g.resetShortCuts()
	g.log.clear()
	g.begin(&Move{Kind: start})
	return g.run()
}
