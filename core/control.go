package core

import "github.com/jutsu/jutsu/core/effect"

// rightfulController is who should control a card in play: the latest effect says, or else its home.
func (g *Game) rightfulController(ix cardIx) Player {
	c := &g.cards[ix]
	for i := len(g.modifiers) - 1; i >= 0; i-- {
		if m := &g.modifiers[i]; m.part == controlPart && m.card.serial == c.serial && m.from <= g.turn {
			return m.player
		}
	}
	return c.home
}

// mayControl reports whether a player can be given a card, and says why not.
func (g *Game) mayControl(p Player, r ref) bool {
	switch c := &g.cards[r.ix]; {
	case !g.isCharacterZone(c.zone):
		return false
	case c.controller != p && g.room(p, c.zone, g.current(r.ix).Type) < 1:
		g.prevented(r, &findsNoRoom)
		return false
	}
	return true
}

// settleControl moves every card in play to its rightful controller, all at once, so that two players
// with full fields can trade back. One that finds no room goes to the trash. That can be replaced once,
// since a card that is spared still has nowhere to stand.
func (g *Game) settleControl() {
	for final := false; ; final = true {
		g.redo &^= redoControl
		arriving, stranded := g.planControl()
		if len(stranded) == 0 {
			for _, r := range arriving {
				g.changeSides(r)
			}
			return
		}
		base := len(g.departures)
		for _, r := range stranded {
			g.departures = append(g.departures, departure{card: r, to: Trash, final: final})
		}
		g.departUnheeded(base)
	}
}

// planControl lists the cards that are on the wrong side: those that find room on the other, and the rest.
func (g *Game) planControl() (arriving, stranded []ref) {
	var moving []ref
	for _, p := range g.inTurnOrder() {
		for _, ix := range g.inPlay(p) {
			if g.rightfulController(ix) != p {
				moving = append(moving, g.refTo(ix))
			}
		}
	}
	for _, r := range moving {
		if g.roomAfter(r, moving, arriving) > 0 {
			arriving = append(arriving, r)
		} else {
			stranded = append(stranded, r)
		}
	}
	return arriving, stranded
}

// dropControlWithoutRoom ends the control that was to begin with this turn, if it finds no room.
func (g *Game) dropControlWithoutRoom() {
	g.endModifiers(func(m *modifier) bool {
		return m.part == controlPart && m.from == g.turn && !g.mayControl(m.player, m.card)
	})
}

// roomAfter is the room for a card on the other side, once some cards have left and others arrived.
func (g *Game) roomAfter(r ref, leaving, arriving []ref) int {
	c, t := &g.cards[r.ix], g.current(r.ix).Type
	room := g.room(c.controller^1, c.zone, t)
	for _, other := range leaving {
		if g.cards[other.ix].controller != c.controller && g.takesPlace(other.ix, c.zone, t) {
			room++
		}
	}
	for _, other := range arriving {
		if g.cards[other.ix].controller == c.controller && g.takesPlace(other.ix, c.zone, t) {
			room--
		}
	}
	return room
}

// changeSides hands a card and its pile to the other player. It counts as new, and leaves any attack.
func (g *Game) changeSides(r ref) {
	c, pile := &g.cards[r.ix], g.pile(r.ix)
	p := c.controller ^ 1
	g.emitAbout(ControlChanged, r).player = p
	g.relocate(r.ix, p, c.zone, false)
	for _, ix := range pile {
		g.relocate(ix, p, Under, false)
	}
	c.since = g.turn
	g.attack.withdraw(r)
	g.touchEffects()
	g.fire(&happening{kind: effect.ControlChanged, card: r, reason: reason{g.frame.source, effect.ByEffect}, player: p})
}
