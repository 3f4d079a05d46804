package core

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// A Chooser decides for one player. It gets that player's view and two or more legal moves, neither
// of which it may keep, and returns one of the moves.
type Chooser interface {
	Choose(view View, moves []Move) Move
}

// table is who is playing during Play.
type table struct {
	choosers  [2]Chooser
	blind     [2]effect.Blind // each chooser again, if it is Blind
	streak    int             // how many more moves may follow under the guard of the one that is running
	decisions int
	err       error

	// Play takes a snapshot only now and then. Until catchUp, the game's base is that snapshot, and
	// trail[:behind] leads from it to the start of the move that is running.
	trail  []Move
	behind int
}

// snapshotEvery bounds the moves that catchUp has to play again.
const snapshotEvery = 64

// streakLength bounds the moves between two looks at the context. Only Blind players, who take no
// time to think, play in streaks.
const streakLength = 15

// catchUp makes the game's base the position before the move that is running.
func (g *Game) catchUp() {
	t := &g.table
	if t.behind == 0 {
		return
	}
	replay := g.rules.blankGame()
	replay.useRulebook(g.rules, g.defs)
	replay.copyFrom(g.base)
	for _, m := range t.trail[:t.behind] {
		if err := replay.step(&m); err != nil {
			panic(fmt.Sprintf("core: a move that succeeded fails when it is played again: %v", err))
		}
	}
	g.base.copyFrom(&replay.state)
	replay.Recycle()
	t.trail, t.behind = slices.Delete(t.trail, 0, t.behind), 0
}

// advance makes a move of Play.
func (g *Game) advance(m *Move) error {
	t := &g.table
	switch {
	case g.asking:
		err := g.step(m)
		t.trail = t.trail[:0] // it lacks the start of this move, so the next takes a snapshot
		return err
	case len(t.trail) == 1 || len(t.trail) > snapshotEvery:
		t.trail, t.behind = append(t.trail[:0], *m), 0
		g.begin(m)
	default:
		t.behind = len(t.trail) - 1
		g.attempt.start(m)
	}
	if t.blind[A] != nil && t.blind[B] != nil {
		t.streak = streakLength
	}
	err := g.run()
	t.streak = 0
	return err
}

// follow starts the next move of a streak, and reports whether there is one.
func (g *Game) follow() bool {
	t := &g.table
	if t.streak == 0 || g.over() || t.err != nil || len(t.trail) >= snapshotEvery {
		return false
	}
	m := g.decide(g.mover)
	if m == nil {
		return false
	}
	t.streak, t.behind = t.streak-1, len(t.trail)-1
	g.attempt.start(m)
	g.budget()
	g.logged = len(g.log.records)
	return true
}

// Play lets a and b decide until the game ends, or until a player whose Chooser is nil must decide.
// It makes a Chooser's forced moves for it, and returns how many decisions had more than one option.
// It stops early with the context's error, a *Fault or, for an illegal move, a *Refusal; the game
// can then go on.
//
// The result is that of calling Apply with the same moves. It is faster, because a question is
// answered where it arises.
func (g *Game) Play(ctx context.Context, a, b Chooser) (decisions int, err error) {
	g.table = table{choosers: [2]Chooser{a, b}, trail: g.table.trail[:0]}
	defer func() { decisions, g.table = g.table.decisions, table{trail: g.table.trail[:0]} }()
	g.log.clear()
	g.table.blind[A], _ = a.(effect.Blind)
	g.table.blind[B], _ = b.(effect.Blind)
	for !g.over() {
		if ctx.Err() != nil {
			return 0, ctx.Err()
		}
		m := g.decide(g.Waiting())
		if m == nil {
			break
		}
		if err := g.advance(m); err != nil || g.table.err != nil {
			return 0, errors.Join(err, g.table.err)
		}
	}
	return 0, g.table.err
}

// decide asks the table for the next move, which is one of g.moves. It gives nil if no Chooser plays
// for p, or if the answer is illegal.
func (g *Game) decide(p Player) *Move {
	t := &g.table
	m := &g.moves[0]
	switch {
	case t.choosers[p&1] == nil:
		return nil
	case len(g.moves) == 1:
	case t.blind[p&1] != nil:
		t.decisions++
		m = &g.moves[t.blind[p&1].Roll(effect.Count(len(g.moves)))]
	default:
		t.decisions++
		if m = g.consult(p); m == nil {
			return nil
		}
	}
	t.trail = append(t.trail, *m)
	return m
}

func (g *Game) consult(p Player) *Move {
	chosen := g.table.choosers[p&1].Choose(g.View(p), g.moves)
	m := g.listed(chosen)
	if m == nil {
		g.table.err = g.refuse(chosen)
	}
	return m
}
