package bot

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// ErrUnknown is the error of a name that no bot has.
var ErrUnknown = errors.New("no such bot")

// Names lists the bots, weakest first.
func Names() []string { return []string{"random", "greedy", "search"} }

// New makes the bot with this name. The seed fixes all that it does by chance.
func New(name string, seed uint64) (core.Chooser, error) {
	switch name {
	case "random":
		return &random{newRNG(seed)}, nil
	case "greedy":
		return &greedy{seed: newRNG(seed)}, nil
	case "search":
		return NewSearch(seed, defaultIterations), nil
	}
	return nil, fmt.Errorf("%w: %q; the bots are %s", ErrUnknown, name, strings.Join(Names(), ", "))
}

type random struct{ rng rng }

func (b *random) Choose(_ core.View, moves []core.Move) core.Move {
	return moves[b.rng.below(len(moves))]
}
