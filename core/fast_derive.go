package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// fresh brings the derived data up to date.
func (g *Game) fresh() {
	if g.isDue(redoDerive) {
		g.derive()
	}
}

// derive works out what every card is now. It keeps the resolved effects and the list of auras if
// they cannot have changed.
func (g *Game) derive() {
	if g.deriveBesideAuras() {
		return
	}
	anew, modified, steps := g.isDue(redoEffects), g.isDue(redoEffects|redoNumbers), g.steps
	g.redo &^= redoDerive
	g.unusualEffects = true // until they are all known
	g.always, g.premises, g.readsPosition = 0, premises{}, len(g.attempt.skips) > 0
	if modified || g.appliesAuras() {
		g.applyResolved()
	}
	if anew || g.aurasMayGrantAuras() {
		g.auras = g.auras[:0]
		if g.watch.auras {
			g.findAuras()
		}
	}
	g.applyAuras()
	g.afterChange = redoChecks
	if g.readsPosition && len(g.auras) > 0 {
		g.afterChange |= redoConditions
	}
	g.outlineEffects()
	if anew || len(g.changed) > 0 && !g.keepsPrintedAbilities() {
		g.listeners = everyListener
	}
	if g.rules.plain {
		g.steps = steps // so that both engines run out of steps in the same loops
		g.resumeDeriving()
	}
}

func (g *Game) appliesAuras() bool {
	for i := range g.applied {
		if g.applied[i].continuous {
			return true
		}
	}
	return false
}

func (g *Game) aurasMayGrantAuras() bool {
	return g.book.KeywordsWith[effect.Continuous] != 0 || slices.ContainsFunc(g.auras, func(a aura) bool { return a.layers&(1<<grants) != 0 })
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
		s.Stats = s.Base
	}
	m.compute(&s.Stats)
	s.Numbers[m.key] = max(s.Numbers[m.key], 0)
	g.applied = append(g.applied, *m)
	g.steps -= len(g.applied) // as compose would, so that a loop of these ends as it does there
	return true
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
