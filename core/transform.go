package core

import (
	"fmt"

	"github.com/jutsu/jutsu/core/effect"
)

// otherFace is the face that a card shows once it has turned over. A card with only one keeps it.
func (g *Game) otherFace(ix cardIx) defIx {
	c := &g.cards[ix]
	face := &g.defs[c.face].Card
	if back := g.book.Back(face); back != nil {
		return defIx(back.Index)
	}
	front := g.book.Front(face)
	if back := g.book.Back(&g.defs[c.printed].Card); front == nil || back != nil && back.Index == face.Index {
		return c.printed
	}
	return defIx(front.Index)
}

// transform gives a card in play another face. It is the same Character, or Leader.
func (g *Game) transform(r ref, face defIx, why reason) {
	c, d := &g.cards[r.ix], g.defs[face]
	switch {
	case c.zone == Rules || !g.isInPlay(c.zone) || face == c.face:
		return
	case c.zone == Leader && d.Type != effect.LeaderType:
		g.fail(fmt.Sprintf("a Leader cannot become %s, which is not a Leader", d.label()), "give transform the id of a Leader")
	case c.zone != Leader && d.Type == effect.LeaderType:
		g.fail(fmt.Sprintf("only a Leader can become the Leader %s", d.label()), "write ctx.you.leader:transform(id)")
	case c.zone != Leader && !g.mayCarryOn(r.ix, d.Type):
		g.prevented(r, &findsNoRoom)
		return
	}
	was := g.identify(r)
	r = g.carryOn(r.ix, face)
	g.emitAbout(Transformed, r).other = was
	g.fire(&happening{kind: effect.Transformed, card: r, reason: why, player: c.controller})
}
