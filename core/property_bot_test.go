package core_test

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/core/internal/inside"
)

func newLine(picks ...int) *inside.Line {
	return &inside.Line{Picks: picks, MostMoves: 100, MostAnswers: 12, MostOptions: 128}
}

// boardOf leaves out what only tells a score how to work a fighter's worth out.
func boardOf(b *inside.Board) (sides []any) {
	for _, side := range b.Sides {
		fighters := slices.Clone(side.Fighters)
		for i := range fighters {
			fighters[i].Changed = fighters[i].Numbers != fighters[i].Printed && fighters[i].Changed
		}
		sides = append(sides, side.Counts, fighters, append([]int{}, side.Held...), append([]inside.Placed{}, side.Cards...), append([]inside.Mark{}, side.Marks...))
	}
	return sides
}

func read(view core.View, whole bool) *inside.Board {
	b := &inside.Board{Whole: whole}
	core.Inside().Read(&view, b)
	return b
}

// sketchesHold plays every line whose board the kernel claims to know without playing it.
func (m *match) sketchesHold() error {
	g := m.fast
	if g.Over() {
		return nil
	}
	door, view := core.Inside(), g.View(g.Waiting())
	now := read(view, false)
	check := func(move core.Move, pick inside.Pick, line *inside.Line) error {
		var sketched inside.Board
		if !door.Sketch(&view, &move, pick, now, &sketched) {
			return nil
		}
		m.notes["sketched a move: "+move.Kind.String()] = true
		end := door.Try(g, &move, line).(*core.Game)
		if end == nil || end.Over() {
			return fmt.Errorf("%s was sketched, but fails or ends the game", view.Describe(move))
		}
		return same("the sketch of "+view.Describe(move)+fmt.Sprint(line.Picks), boardOf(read(end.View(move.Player), false)), boardOf(&sketched))
	}
	var errs []error
	for _, move := range g.Moves() {
		errs = append(errs, check(move, inside.NoPick, newLine()))
		sketched, played := newLine(), newLine()
		if move.Kind != core.Activate || !door.SketchFork(&view, &move, sketched) {
			continue
		}
		door.Try(g, &move, played)
		if len(played.Forks) == 0 {
			return fmt.Errorf("%s has a sketched fork, and no real one", view.Describe(move))
		}
		errs = append(errs, same("the fork of "+view.Describe(move), played.Answers[:played.Forks[0].To], sketched.Answers))
		for i, answer := range sketched.Answers {
			errs = append(errs, check(move, sketched.Cards[i], newLine(answer)))
		}
	}
	if _, likeSample := door.Foresee(&view, newLine()); likeSample {
		sample := view.Sample(uint64(len(m.moves)))
		errs = append(errs, same("the board of a sample", boardOf(read(sample.View(view.Viewer()), true)), boardOf(read(view, true))))
	}
	return errors.Join(errs...)
}

// witness notes a bot's moves, and stops the game after so many.
type witness struct {
	bots  [2]core.Chooser
	moves []core.Move
	stop  func()
}

func (w *witness) Choose(view core.View, moves []core.Move) core.Move {
	m := w.bots[view.Viewer()].Choose(view, moves)
	w.moves = append(w.moves, m)
	if len(w.moves) == 80 {
		w.stop()
	}
	return m
}

// greedyPlaysAlike holds all that the kernel spares a bot to the plain engine, which spares it nothing.
func (m *match) greedyPlaysAlike() error {
	plain, err := m.plain.Rulebook().NewGame(m.setup)
	if err != nil {
		return err
	}
	var made [2][]core.Move
	for i, g := range []*core.Game{plain, m.start().KeepingMemory()} {
		ctx, stop := context.WithCancel(context.Background())
		w := &witness{stop: stop}
		for p := range w.bots {
			w.bots[p], _ = bot.New("greedy", uint64(p))
		}
		_, err := g.Play(ctx, w, w)
		stop()
		if isLoop(err) {
			return nil
		}
		made[i] = w.moves
	}
	return same("the moves of greedy bots", made[0], made[1])
}

// trailHolds makes the moves again in a game that is not cloned, and so keeps its trail, until it is.
func (m *match) trailHolds() error {
	if len(m.picks) == 0 {
		return nil
	}
	g, careful, cloneAt := m.start().KeepingMemory(), m.start().Clone(), int(m.picks[0]%uint64(len(m.moves)+1))
	for i, move := range m.moves {
		careful = careful.Clone()
		err, carefulErr := g.Apply(move), careful.Apply(move)
		if isLoop(err) && isLoop(carefulErr) {
			return nil
		}
		if err := inLockStep(g, careful, err, carefulErr); err != nil {
			return fmt.Errorf("on a trail: %w", err)
		}
		if i < cloneAt {
			continue
		}
		if err := same("the memory of the turn after a trail", careful.Remembered(), g.Clone().Remembered()); err != nil {
			return err
		}
	}
	return nil
}
