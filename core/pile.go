package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// pile lists the cards under a host, top first.
func (s *state) pile(host cardIx) (pile []cardIx) {
	for _, ix := range s.zone(s.cards[host].controller, Under) {
		if s.cards[ix].host == host {
			pile = append(pile, ix)
		}
	}
	return pile
}

// trashPile sends what lay under a card that has left to its owners' trash. That is no K.O.
func (g *Game) trashPile(pile []cardIx) {
	for _, ix := range pile {
		g.send(&departure{card: g.refTo(ix), to: Trash})
	}
}

// mayCarryOn reports whether a Character can go on as a card of this type: the type's zone must be the
// one that it is in, or have room.
func (g *Game) mayCarryOn(character cardIx, t effect.Type) bool {
	z := g.zoneFor(t)
	return g.takesPlace(character, z, t) || g.room(g.cards[character].controller, z, t) > 0
}

// carryOn lets a Character go on with another face, in the zone that its type takes.
func (g *Game) carryOn(character cardIx, face defIx) ref {
	c := &g.cards[character]
	c.face = face
	if z := g.zoneFor(g.defs[face].Type); c.zone != z && c.zone != Leader {
		g.relocate(character, c.controller, z, false)
	}
	g.watchCard(g.defs[face])
	g.touchEffects()
	return g.refTo(character)
}

// exchangeTop swaps the card on top of a Character for one in its pile. A Character is its place in
// state.cards and its serial, so all that refers to it goes on doing so.
func (g *Game) exchangeTop(character, under cardIx) {
	top, other := &g.cards[character], &g.cards[under]
	top.printed, other.printed = other.printed, top.printed
	top.owner, other.owner = other.owner, top.owner
	top.token, other.token = other.token, top.token
	top.instance, other.instance = other.instance, top.instance
	other.face = other.printed
	g.carryOn(character, top.printed)
}

// shed takes the top card off a Character, in exchange for a card of its pile, and moves it to a zone.
// A token is gone instead.
func (g *Game) shed(character, under cardIx, to Zone, why reason) ref {
	if g.cards[character].token {
		to = gone
	}
	g.rememberMove(character, to)
	was, from, kept := ref{g.tick(), under, g.cards[character].face}, g.cards[character].zone, len(g.departed)
	last := g.keepLastValues(character, true)
	last.card.serial, last.pile = was.serial, nil
	g.exchangeTop(character, under)
	side := g.cards[under].owner
	if to == Under {
		side = g.cards[character].controller
	}
	now := g.putCard(under, side, to)
	if to == Under {
		g.relocate(under, side, Under, true)
		g.cards[under].host = character
	}
	g.departed[kept].successor = now
	g.noticeMove(was, now, from, why)
	return now
}

// putOn covers a Character with a card, and returns the Character. The card first joins the pile, and
// then changes places with the top.
func (g *Game) putOn(r, base ref, why reason) ref {
	from, ownPile := g.cards[r.ix].zone, g.pile(r.ix)
	g.rememberMove(r.ix, g.zoneFor(g.current(r.ix).Type))
	g.putCard(r.ix, g.cards[base.ix].controller, Under)
	covered := g.identify(base)
	g.shed(base.ix, r.ix, Under, why)
	character := g.refTo(base.ix)
	if last := g.lastValuesOf(r); last != nil {
		last.successor = character
	}
	g.noticeMove(r, character, from, why)
	e := g.emitAbout(Stacked, character)
	e.other, e.from, e.cause = covered, from, why.cause
	g.trashPile(ownPile)
	g.fire(&happening{kind: effect.Stacked, card: character, reason: why, player: g.cards[base.ix].controller})
	return character
}

// mayCover reports whether an effect can put a card on a Character, and says why not.
func (g *Game) mayCover(r, base ref) bool {
	t := g.current(r.ix).Type
	leavesItsPlace := g.cards[r.ix].controller == g.cards[base.ix].controller && g.takesPlace(r.ix, g.zoneFor(t), t)
	switch {
	case !g.live(base) || !g.isCharacterZone(g.cards[base.ix].zone) || g.cards[r.ix].zone < Field:
	case g.book.Types[t].Cannot&effect.BeSummoned != 0:
		g.prevented(r, &cannotBeInPlay)
	case !g.mayCarryOn(base.ix, t) && !leavesItsPlace:
		g.prevented(r, &findsNoRoom)
	default:
		return true
	}
	return false
}

// peel trashes a Character's top card, if a Character under it can carry on.
func (g *Game) peel(r ref, why reason) {
	pile := g.pile(r.ix)
	next := slices.IndexFunc(pile, func(ix cardIx) bool { return g.current(ix).IsCharacter() })
	if next < 0 || !g.isCharacterZone(g.cards[r.ix].zone) {
		return
	}
	under := g.refTo(pile[next])
	if !g.mayCarryOn(r.ix, g.current(under.ix).Type) {
		g.prevented(r, &findsNoRoom)
		return
	}
	g.rememberMove(under.ix, g.zoneFor(g.current(under.ix).Type))
	g.emitBetween(Peeled, r, under).cause = why.cause
	g.shed(r.ix, under.ix, Trash, why)
	g.noticeMove(under, g.refTo(r.ix), Under, why)
}
