package core

import (
	"fmt"
	"slices"
)

// trail lets Play take a snapshot only now and then. Until catchUp, the game's base is that snapshot,
// and moves[:behind] leads from it to the start of the move that is running.
type trail struct {
	moves  []Move
	behind int
	needed bool // a player has cloned the game inside a move, and so will again: every move takes a snapshot
}

// snapshotEvery bounds the moves that catchUp has to play again.
const snapshotEvery = 64

// advance makes a move of Play.
func (g *Game) advance(m *Move) error {
	t := &g.players.trail
	switch {
	case g.asking:
		err := g.step(m)
		t.moves = t.moves[:0] // it lacks the start of this move, so the next takes a snapshot
		return err
	case len(t.moves) == 1 || len(t.moves) > snapshotEvery || t.needed || g.rules.plain:
		t.moves, t.behind = append(t.moves[:0], *m), 0
		g.begin(m)
	default:
		t.behind = len(t.moves) - 1
		g.attempt.start(m)
	}
	return g.run()
}

// catchUp makes the game's base the position before the move that is running.
func (g *Game) catchUp() {
	t := &g.players.trail
	if t.behind == 0 {
		return
	}
	replay := g.rules.blankGame()
	if g.verdicts != nil && replay.verdicts == nil {
		replay.keepMemory()
	}
	replay.useRulebook(g.rules, &g.faces)
	replay.copyFrom(g.base)
	for _, m := range t.moves[:t.behind] {
		if err := replay.step(&m); err != nil {
			panic(fmt.Sprintf("core: a move that succeeded fails when it is played again: %v", err))
		}
	}
	g.base.copyFrom(&replay.state)
	replay.Recycle()
	t.moves, t.behind, t.needed = slices.Delete(t.moves, 0, t.behind), 0, true
}
