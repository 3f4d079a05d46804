package core

import (
	"errors"
	"slices"
)

// skip is an ability of one card that does nothing during a move.
type skip struct {
	ability int32
	card    cardIx
}

func (g *Game) skipped(ability int32, ix cardIx) bool {
	return len(g.attempt.skips) > 0 && slices.Contains(g.attempt.skips, skip{ability, ix})
}

// rewind takes the game back to before the move that met a fault.
func (g *Game) rewind(fault *Fault) {
	failed := &attempt{}
	failed.copyFrom(&g.attempt)
	failed.skips = append(failed.skips, fault.culprit)
	g.copyFrom(g.base)
	g.asking = false
	for _, r := range g.attempt.redeals {
		g.redeal(r)
	}
	g.attempt.skips, failed.redeals = g.attempt.skips[:0], nil
	g.surveyLeniently()
	fault.Move = g.View(Nobody).Describe(g.attempt.move)
	g.failed = failed
	if len(g.attempt.redeals) > 0 {
		g.failed = nil // in a sample, the move's own card may have been dealt elsewhere
	}
	g.emit(Rewound, g.attempt.move.Player)
}

// surveyLeniently surveys a position that must be playable whatever its scripts do, by leaving out
// each ability that faults. A position that a skip or a redeal led to can have some.
func (g *Game) surveyLeniently() {
	logged, phase := len(g.log.entries), g.phase
	for {
		fault := g.guard((*Game).survey)
		if fault == nil {
			break
		}
		g.phase = phase // dutyBound may have been looking ahead
		g.redo |= redoEffects
		if slices.Contains(g.attempt.skips, fault.culprit) {
			g.moves = g.moves[:0]
			g.offer(g.mover, g.wayOn())
			break
		}
		g.attempt.skips = append(g.attempt.skips, fault.culprit)
	}
	g.log.entries = g.log.entries[:logged]
}

// ErrNothingToSkip is the error of a Skip that follows no fault.
var ErrNothingToSkip = errors.New("no move has just failed, so there is nothing to skip")

// Skip plays the move that a fault has just rewound again, without the ability that failed. The
// answers that other abilities were given stand.
func (g *Game) Skip() error {
	failed := g.failed
	if failed == nil {
		return ErrNothingToSkip
	}
	g.log.clear()
	g.begin(&failed.move)
	g.attempt.copyFrom(failed)
	culprit := failed.skips[len(failed.skips)-1]
	g.attempt.answers = slices.DeleteFunc(g.attempt.answers, func(a answer) bool { return a.asker == culprit.ability })
	return g.run()
}
