package core

import (
	"context"
	"errors"
	"slices"
)

// A Chooser decides for one player. It gets that player's view and two or more legal moves, neither
// of which it may keep, and returns one of the moves.
type Chooser interface {
	Choose(view View, moves []Move) Move
}

// table is who is playing during Play.
type table struct {
	choosers  [2]Chooser
	decisions int
	err       error
}

// Play lets a and b decide until the game ends, or until a player whose Chooser is nil must decide.
// It makes a Chooser's forced moves for it, and returns how many decisions had more than one option.
// It stops early with the context's error, a *Fault or, for an illegal move, a *Refusal; the game
// can then go on.
//
// The result is that of calling Apply with the same moves. It is faster, because a question is
// answered where it arises.
func (g *Game) Play(ctx context.Context, a, b Chooser) (decisions int, err error) {
	g.table = table{choosers: [2]Chooser{a, b}}
	defer func() { decisions, g.table = g.table.decisions, table{} }()
	g.log.clear()
	done := ctx.Done()
	for n := 0; !g.over(); n++ {
		if done != nil && n%16 == 0 && ctx.Err() != nil {
			return 0, ctx.Err()
		}
		m, ok := g.decide(g.Waiting())
		if !ok {
			break
		}
		if err := g.step(m); err != nil || g.table.err != nil {
			return 0, errors.Join(err, g.table.err)
		}
	}
	return 0, g.table.err
}

// decide asks the table for the next move.
func (g *Game) decide(p Player) (Move, bool) {
	chooser := g.table.choosers[p&1]
	if chooser == nil {
		return Move{}, false
	}
	if len(g.moves) == 1 {
		return g.moves[0], true
	}
	g.table.decisions++
	m := chooser.Choose(g.View(p), g.moves)
	if !slices.Contains(g.moves, m) {
		g.table.err = g.refuse(m)
		return m, false
	}
	return m, true
}
