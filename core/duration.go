package core

import (
	"math"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// span is how long a resolved effect lasts, or a delayed one waits.
type span struct {
	from, until int32  // the turns that it covers
	while       uint32 // the serial of a card that must stay, if any
	lasts       effect.Duration
	by          Player // who controlled the effect
}

// spanFrom starts a span now. One that lasts while its source stays cannot start once that has left.
func (g *Game) spanFrom(f *frame, lasts effect.Duration, needsSource bool) (s span, starts bool) {
	s = span{lasts: lasts, by: f.controller, until: g.turn}
	g.schedule(&s)
	if lasts != effect.WhileOnField {
		return s, true
	}
	s.until = math.MaxInt32
	if !needsSource {
		return s, true
	}
	s.while = f.source.serial
	return s, g.live(f.source) && (g.isInPlay(g.cards[f.source.ix].zone) || g.cards[f.source.ix].faceUp)
}

// schedule gives a span that waits for someone's next turn the number of that turn.
func (g *Game) schedule(s *span) {
	switch s.lasts {
	case effect.UntilYourNextTurn:
		s.until = g.nextTurnOf(s.by) - 1
	case effect.UntilEndOfYourNextTurn:
		s.until = g.nextTurnOf(s.by)
	case effect.UntilEndOfOpponentsNextTurn:
		s.until = g.nextTurnOf(s.by ^ 1)
	case effect.DuringOpponentsNextTurn:
		s.until = g.nextTurnOf(s.by ^ 1)
		s.from = s.until
	}
}

// reschedule follows a change in the order of turns, for the spans whose turn has not come.
func (g *Game) reschedule() {
	update := func(s *span) {
		if s.until > g.turn || s.lasts == effect.UntilYourNextTurn {
			g.schedule(s)
		}
	}
	for i := range g.modifiers {
		update(&g.modifiers[i].span)
	}
	for i := range g.delayed {
		update(&g.delayed[i].span)
	}
}

// expire ends the resolved and delayed effects whose time has come, and reports whether any resolved one did.
func (g *Game) expire(ended func(*span) bool) bool {
	if len(g.modifiers)+len(g.delayed) == 0 {
		return false
	}
	g.endDelayed(ended)
	return g.endModifiers(func(m *modifier) bool { return ended(&m.span) })
}

// endEffectsOf ends the effects that are on a card, or that need it, as it leaves its zone.
func (g *Game) endEffectsOf(serial uint32) {
	if len(g.delayed) > 0 {
		g.endDelayed(func(s *span) bool { return s.while == serial })
	}
	for i := range g.modifiers {
		if m := &g.modifiers[i]; m.card.serial == serial || m.while == serial {
			g.endModifiers(func(m *modifier) bool { return m.card.serial == serial || m.while == serial })
			return
		}
	}
}

func (g *Game) endDelayed(ended func(*span) bool) {
	for i := len(g.delayed) - 1; i >= 0; i-- {
		if d := &g.delayed[i]; ended(&d.span) {
			g.release(d.id)
			g.delayed = slices.Delete(g.delayed, i, i+1)
		}
	}
}

func (g *Game) endModifiers(ended func(*modifier) bool) bool {
	kept := 0
	for i := range g.modifiers {
		m := &g.modifiers[i]
		if ended(m) {
			g.touchModifier(m)
			continue
		}
		if kept < i {
			g.modifiers[kept] = *m
		}
		kept++
	}
	some := kept < len(g.modifiers)
	g.modifiers = g.modifiers[:kept]
	return some
}
