package core

import (
	"context"
	"errors"

	"github.com/jutsu/jutsu/core/internal/inside"
	"github.com/jutsu/jutsu/core/internal/random"
)

// A Chooser decides for one player. It gets that player's view and two or more legal moves, neither
// of which it may keep, and returns one of the moves.
type Chooser interface {
	Choose(view View, moves []Move) Move
}

// players is who is playing during Play.
type players struct {
	choosers  [2]Chooser
	decisions int
	err       error
	dice      [2]*random.Source // of a Chooser that only picks at random
	playing   bool
}

// Play lets a and b decide until the game ends, or until a player whose Chooser is nil must decide.
// It makes a Chooser's forced moves for it, and returns how many decisions had more than one option.
// It stops early with the context's error, a *Fault or, for an illegal move, a *Refusal; the game
// can then go on.
//
// The result is that of calling Apply with the same moves. It is faster, because a question is
// answered where it arises.
func (g *Game) Play(ctx context.Context, a, b Chooser) (decisions int, err error) {
	t := &g.players
	*t = players{choosers: [2]Chooser{a, b}, dice: [2]*random.Source{inside.DieOf(a), inside.DieOf(b)}, playing: true}
	defer func() { decisions, *t = t.decisions, players{} }()
	g.log.clear()
	if a != nil && b != nil {
		g.trail.wait = 0
	}
	every := 0
	if t.dice[A] != nil && t.dice[B] != nil {
		every = 63 // such moves take little longer than a look at the context
	}
	for moves := 0; !g.over(); moves++ {
		if moves&every == 0 && ctx.Err() != nil {
			return 0, ctx.Err()
		}
		m := g.decide(g.Waiting())
		if m == nil {
			break
		}
		if err := g.step(m); err != nil || t.err != nil {
			return 0, errors.Join(err, t.err)
		}
	}
	return 0, t.err
}

// decide asks for the next move, which is one of g.moves. It gives nil if no Chooser plays for p, or if
// the answer is illegal.
func (g *Game) decide(p Player) *Move {
	if g.trial.line != nil {
		return g.answerInTrial()
	}
	t := &g.players
	chooser, m := t.choosers[p&1], &g.moves[0]
	if chooser == nil {
		return nil
	}
	if len(g.moves) == 1 {
		return m
	}
	t.decisions++
	if die := t.dice[p&1]; die != nil {
		return &g.moves[die.Below(len(g.moves))]
	}
	chosen := chooser.Choose(g.View(p), g.moves)
	m = g.listed(&chosen)
	if m == nil {
		t.err = g.refuse(chosen)
	}
	return m
}
