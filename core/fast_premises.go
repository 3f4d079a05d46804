package core

import "github.com/jutsu/jutsu/core/effect"

// premises is what the continuous abilities rested on when they were last derived, beside the effects in
// force. Until one of these changes, deriving again would give the same. An ability that reads anything
// else sets scratch.readsPosition, and is derived after every change.
type premises struct {
	places uint64 // a bit for each side of a zone whose cards an `affects` looked through
	chakra bool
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
	}
}

func (g *Game) noteAffects(f *frame, filter *effect.Filter) {
	if v := g.verdictsOf(filter); v == nil || !v.steady {
		g.readsPosition = true
		return
	}
	zones := uint64(filter.Zones & effect.Everywhere)
	if filter.Side.Includes(true) {
		g.premises.places |= zones << edgeOf(f.controller, 0)
	}
	if filter.Side.Includes(false) {
		g.premises.places |= zones << edgeOf(f.controller^1, 0)
	}
}

// touchPlaces notes that the cards of two zones, given by their edges, or their order have changed.
func (s *state) touchPlaces(a, b uint) {
	if s.premises.places&(1<<(a&63)|1<<(b&63)) != 0 {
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
	if hidden := uint64(g.rules.hiddenZones & effect.Everywhere); g.premises.places&(hidden|hidden<<zoneStride) != 0 {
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
