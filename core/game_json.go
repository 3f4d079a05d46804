package core

import "errors"

var errGameHasNoJSON = errors.New("a core.Game has no JSON: store a game with the package scripting/record, or marshal one of its views")

// MarshalJSON always fails, so that a game is never stored as {}. Package record stores a game.
func (*Game) MarshalJSON() ([]byte, error) { return nil, errGameHasNoJSON }

// UnmarshalJSON always fails, as MarshalJSON does.
func (*Game) UnmarshalJSON([]byte) error { return errGameHasNoJSON }
