package core

import (
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// checkSetter makes the checks of a set that do not depend on the card.
func (g *Game) checkSetter(p Player, now effect.Window) (failed check.Failed) {
	if !g.isMainFor(effect.SetMove, now) {
		failed.Add(check.WrongPhase)
	}
	if g.seats[p&1].cannot&effect.BeSet != 0 {
		failed.Add(check.Prohibited)
	}
	if g.count(p, Support) >= g.settings.Supports {
		failed.Add(check.ZoneFull)
	}
	return failed
}

// checkSet checks the setting of a card, and leaves its price in g.bill.
func (g *Game) checkSet(ix cardIx, now effect.Window) check.Code {
	c := &g.cards[ix]
	if (Hand.set()|g.rules.furtherZones(effect.SetMove))&c.zone.set() == 0 || !g.sees(c.controller, ix) || c.owner != c.controller {
		return check.WrongZone
	}
	if !g.current(ix).HasSupport {
		return check.NoSupport
	}
	failed := g.checkSetter(c.controller, now)
	if c.zone != Hand {
		failed.Add(check.WrongZone)
	}
	if g.cannot(ix, effect.BeSet) {
		failed.Add(check.Prohibited)
	}
	return g.conclude(effect.SetMove, ix, failed)
}

func (g *Game) setSupport(ix cardIx) {
	card := g.refTo(ix)
	if g.book.Amended&effect.SetMove != 0 {
		g.checkSet(ix, g.moments(g.cards[ix].controller))
		g.payAmended(card)
	}
	if g.live(card) {
		g.emitAbout(SupportSet, g.moveCard(ix, g.cards[ix].owner, Support, reason{}))
	}
}

// putSupportAway takes a support's card off the chain as its link ends: to its owner's trash, or face up
// to its controller's support zone if it stays and there is room.
func (g *Game) putSupportAway(f *frame, resolved bool) {
	c := &g.cards[f.source.ix]
	if !g.live(f.source) || c.zone != Chain {
		return
	}
	side, to, instance := c.owner, Trash, c.instance
	if resolved && f.ab.Stays && g.room(c.controller, Support, 0) > 0 {
		side, to = c.controller, Support
	}
	was := f.source
	g.rememberMove(was.ix, to)
	now := g.putCard(was.ix, side, to)
	c.faceUp, c.known, c.instance = to == Support, everyone, instance
	g.noticeMove(was, now, Chain, reason{})
	e := g.emitAbout(Moved, now)
	e.from, e.to = Chain, to
}
