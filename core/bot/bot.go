package bot

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
	chance "github.com/jutsu/jutsu/core/internal/random"
)

// ErrUnknown is the error of a name that no bot has.
var ErrUnknown = errors.New("no such bot")

// Names lists the bots. A new one comes last.
func Names() []string { return []string{"random", "greedy", "search", "expert"} }

// New makes the bot with this name. The seed fixes all that it does by chance. It never waits to learn:
// "expert" and "search" play by what holds in most packs, and [Lesson.New] makes those that know yours.
func New(name string, seed uint64) (core.Chooser, error) { return (*Lesson)(nil).New(name, seed) }

// New is the function [New], for bots that have had this lesson. It means nothing to "random" and "greedy".
func (l *Lesson) New(name string, seed uint64) (core.Chooser, error) {
	switch name {
	case "random":
		return &random{Die: inside.Die{Source: chance.Source(newRNG(seed))}}, nil
	case "greedy":
		return &borrower{seed: newRNG(seed)}, nil
	case "expert":
		return l.expert(seed), nil
	case "search":
		return l.search(seed, defaultIterations), nil
	}
	return nil, fmt.Errorf("%w: %q; the bots are %s", ErrUnknown, name, strings.Join(Names(), ", "))
}

type random struct {
	inside.Ours
	inside.Die
}

func (b *random) Choose(_ core.View, moves []core.Move) core.Move {
	return moves[b.Below(len(moves))]
}
