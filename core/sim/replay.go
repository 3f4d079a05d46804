package sim

import (
	"context"
	"errors"
	"fmt"

	"github.com/jutsu/jutsu/core"
)

// Record is one game of a run, move by move.
type Record struct {
	Seed  uint64
	First core.Player
	// Moves has the forced ones too, so that Game.Apply takes them in turn.
	Moves []core.Move
	// Fault is what the last move met, or with no moves what the start of the game met. It is nil if
	// the game reached its end.
	Fault *core.Fault
}

// Replay plays the game with this number again, counting from 1, just as [Run] plays it.
func Replay(ctx context.Context, cfg Config, number int) (*Record, error) {
	if err := cfg.complete(ctx); err != nil {
		return nil, err
	}
	if number < 1 || number > cfg.Games {
		return nil, fmt.Errorf("the games are numbered from 1 to %d, so there is no game %d", cfg.Games, number)
	}
	d := cfg.dealOf(number)
	record := &Record{Seed: d.seed, First: d.first}
	a, b := cfg.choosers(d)
	if a == nil || b == nil {
		return nil, fmt.Errorf("game %d cannot go on: a Bot's New gave no Chooser", number)
	}
	game, err := cfg.NewGame(d.seed, d.first)
	for err == nil && !game.Over() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		moves := game.Moves()
		m := moves[0]
		if len(moves) > 1 {
			m = [2]core.Chooser{a, b}[m.Player].Choose(game.View(m.Player), moves)
		}
		record.Moves = append(record.Moves, m)
		err = game.Apply(m)
	}
	if err != nil && !errors.As(err, &record.Fault) {
		return nil, err
	}
	return record, nil
}
