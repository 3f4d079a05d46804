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

// mayJustAdd reports whether a modifier adds to a number that nothing else has set, multiplied or lowered.
func (g *Game) mayJustAdd(m *modifier) bool {
	for i := range g.applied {
		if o := &g.applied[i]; o.card.serial == m.card.serial && o.part == numberPart && o.key == m.key && (o.how != effect.Add || o.n < 0) {
			return false
		}
	}
	return m.how == effect.Add
}

// addAtOnce applies a new modifier without a derive, if it only adds to a number that nothing rests on.
func (g *Game) addAtOnce(m *modifier) bool {
	if m.part != numberPart || effect.NumberField(m.key) == effect.HP || !m.card.some() || m.from > g.turn ||
		g.isDue(redoDerive) || g.afterChange&redoConditions != 0 || g.premises.numbers>>(m.card.ix&63)&1 != 0 ||
		g.unusualEffects || !g.isInPlay(g.cards[m.card.ix].zone) || !g.mayJustAdd(m) {
		return false
	}
	first := g.cards[m.card.ix].isOrdinary()
	s := g.changing(m.card.ix)
	if first {
		s.Stats = s.def.Base
	}
	m.compute(&s.Stats)
	s.Numbers[m.key] = max(s.Numbers[m.key], 0)
	g.applied = append(g.applied, *m)
	return true
}

// deriveBesideAuras is derive when only resolved effects have changed, and no aura has read what they change.
// It keeps what the auras gave.
func (g *Game) deriveBesideAuras() bool {
	if g.isDue(redoEffects|redoConditions) || g.premises.numbers != 0 || g.unusualEffects || g.afterChange&redoConditions != 0 {
		return false
	}
	kept := 0
	for i := range g.applied {
		if m := &g.applied[i]; m.continuous && (!m.card.some() || g.live(m.card)) {
			g.applied[kept] = *m
			kept++
		}
	}
	g.applied = g.applied[:kept]
	g.addResolved()
	g.recompose()
	g.redo &^= redoDerive
	g.outlineEffects()
	return true
}
