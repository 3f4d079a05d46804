package notation

import (
	"errors"
	"fmt"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

var (
	// ErrUnclear matches the error of a line that is not understood: a typo, an ambiguous card, or a
	// card that is nowhere in the game. A move that the rules refuse gives a *core.Refusal instead.
	ErrUnclear = statement.ErrUnclear
	// ErrCheck matches the error of an `expect`, `illegal` or `fails` that is not met.
	ErrCheck = statement.ErrCheck
)

// Play carries out a move, `resolve`, `skip`, a `given` or a check. The Judge may write any of them.
// A or B may write their own moves, with or without their letter, and checks of what they know.
func Play(game *core.Game, who core.Player, line string) error {
	return statement.PlayLine(statement.Bare(game), who, line)
}

// Read gives the legal moves that a player's line stands for, without making them: one move, or the
// picks of a `choose`. `resolve` and `concede` are not moves of the game, and need [Play].
func Read(game *core.Game, who core.Player, line string) ([]core.Move, error) {
	st, err := statement.Parse(line, who)
	if err != nil {
		return nil, err
	}
	if st.Kind != statement.Move && st.Kind != statement.Choose {
		return nil, statement.Unclear("this line is not one of the game's moves")
	}
	return statement.Read(game, who, &st)
}

// Spell writes a legal move as its viewer may: by id, with an owner, an ordinal and a zone only where
// they are needed. A pick is written as if it were the whole answer.
func Spell(view core.View, move core.Move) string { return statement.Spell(view, move) }

// Speller is [Spell] for many moves of one position, such as the thousands of answers to one question.
// It holds until the game changes.
func Speller(view core.View) func(core.Move) string { return statement.Speller(view) }

// Write gives the Judge's lines for moves made from this position, and leaves the game as it is. The
// picks for a question share a line, so those of an unfinished answer are left out. A move that meets
// a script's fault is written with `fails`.
func Write(game *core.Game, moves []core.Move) ([]string, error) {
	game = game.Clone()
	var w statement.Writer
	var lines []string
	for i, m := range moves {
		w.Before(game.View(core.Judge), m)
		err := game.Apply(m)
		if errors.Is(err, core.ErrIllegal) {
			return lines, fmt.Errorf("move %d: %w", i+1, err)
		}
		if line := w.After(game); err != nil {
			lines = append(lines, "fails "+line)
		} else if line != "" {
			lines = append(lines, line)
		}
	}
	return lines, nil
}
