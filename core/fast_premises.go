package core

import (
	"cmp"

	"github.com/jutsu/jutsu/core/effect"
)

// premises is what the continuous abilities rested on when they were last derived, beside the effects in
// force. Until one of these changes, deriving again would give the same. An ability that reads anything
// else sets scratch.readsPosition, and is derived after every change.
type premises struct {
	places  uint64 // a bit for each side of a zone whose cards an `affects` looked through
	sieves  uint64 // of those `affects`, or all of the bits if one has none
	numbers uint64 // a bit for each card whose numbers were read, or for several
	chakra  bool
}

// steady marks the operations that give a continuous ability the same answer for the rest of the turn,
// unless the effects in force change. An ability that uses only these can hold no card but its own, and
// the one that it affects.
var steady = [effect.Codes]bool{
	effect.OpSelf: true, effect.OpSubject: true, effect.OpYourTurn: true, effect.OpTurn: true, effect.OpKeywordN: true,
	effect.OpBaseNumber: true, effect.OpNumber: true,
}

func (g *Game) noteRead(op *effect.Op) {
	switch {
	case op.Code == effect.OpChakra || op.Code == effect.OpChakraSpent:
		g.premises.chakra = true
	case !steady[op.Code] || op.Code == effect.OpNumber && effect.NumberField(op.N) == effect.Life:
		g.readsPosition = true
	case op.Code == effect.OpNumber:
		g.premises.numbers |= 1<<(g.frame.source.ix&63) | 1<<(g.frame.subject.ix&63)
	}
}

func (g *Game) noteAffects(f *frame, filter *effect.Filter) {
	v := g.verdictsOf(filter)
	if v == nil || !v.steady {
		g.readsPosition = true
		return
	}
	g.premises.sieves |= cmp.Or(g.rules.affects[f.ability], ^uint64(0))
	if v.readsStats {
		g.premises.numbers = ^uint64(0)
	}
	zones := uint64(filter.Zones & effect.Everywhere)
	if filter.Side.Includes(true) {
		g.premises.places |= zones << edgeOf(f.controller, 0)
	}
	if filter.Side.Includes(false) {
		g.premises.places |= zones << edgeOf(f.controller^1, 0)
	}
}

// isPremise reports whether a continuous ability may rest on a card's being in one of two places, given by their edges.
func (g *Game) isPremise(c *card, a, b uint) bool {
	return g.premises.places&(1<<(a&63)|1<<(b&63)) != 0 &&
		(!c.isOrdinary() || c.face != c.printed || g.premises.sieves&(g.gists[c.face].fits|fitsNothing) != 0)
}

// touchPlaces notes that a card is about to go from one place to another, or within one.
func (g *Game) touchPlaces(c *card, from, to uint) {
	if g.premises.places != 0 && g.isPremise(c, from, to) {
		g.redo |= redoConditions
	}
}

// touchOrder notes that the cards of a place have a new order.
func (s *state) touchOrder(place uint) {
	if s.premises.places>>(place&63)&1 != 0 {
		s.redo |= redoConditions
	}
}

func (s *state) touchChakra() {
	s.touch()
	if s.premises.chakra {
		s.redo |= redoConditions
	}
}

// touchHidden notes that the cards which a viewer does not know have become other ones.
func (g *Game) touchHidden(viewer Player) {
	g.touchConditions()
	if g.premises.places&g.rules.unseenPlaces[min(viewer, Judge)] != 0 {
		g.redo |= redoConditions
	}
	stale := g.watch.elsewhere[effect.Continuous] != 0
	for i := range g.changed {
		stale = stale || !g.cards[g.changed[i].ix].known.include(viewer)
	}
	if stale {
		g.redo |= redoEffects
	}
}
