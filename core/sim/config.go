package sim

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
)

// A Factory starts the game with this seed and first player. Several goroutines call it at once, and
// all of its games share one Rulebook. The games become the run's, which recycles them.
type Factory func(seed uint64, first core.Player) (*core.Game, error)

// Bot is who plays one seat.
type Bot struct {
	// Name is one of [bot.Names], "greedy" if it is empty. With New it is only a label.
	Name string
	// New, if it is not nil, makes a player of your own for one game. Several goroutines call it at once.
	New func(seed uint64) core.Chooser
}

// Config says which games to play.
type Config struct {
	NewGame Factory
	A, B    Bot
	Games   int
	Seed    uint64
	Workers int // 0 is one for each core
	// Progress, if it is not nil, is told a few times a second how many seeds are done. It is called
	// on the caller's goroutine.
	Progress func(done int)
}

// maxWorkers bounds the memory that a mistyped Workers can take.
const maxWorkers = 256

// complete checks a Config, and fills in its defaults.
func (c *Config) complete() error {
	switch {
	case c.NewGame == nil:
		return errors.New("the Config needs a NewGame function")
	case c.Games < 1:
		return fmt.Errorf("the number of games must be 1 or more, not %d", c.Games)
	case c.Workers < 0:
		return fmt.Errorf("the number of workers must be 0 or more, not %d", c.Workers)
	}
	c.Workers = min(cmp.Or(c.Workers, runtime.GOMAXPROCS(0)), c.Games, maxWorkers)
	return errors.Join(c.A.complete(), c.B.complete())
}

func (b *Bot) complete() error {
	if b.New != nil {
		return nil
	}
	name := cmp.Or(b.Name, "greedy")
	b.Name, b.New = name, func(seed uint64) core.Chooser {
		chooser, _ := bot.New(name, seed) // the name is checked below
		return chooser
	}
	_, err := bot.New(name, 0)
	return err
}

// deal is all that chance decides about one game.
type deal struct {
	number int
	seed   uint64
	first  core.Player
}

// dealOf gives the game with this number, from 1. A goes first in the odd ones. The seed fits in 53
// bits, so that it survives any reader of JSON.
func (c *Config) dealOf(number int) deal {
	return deal{number: number, seed: mix(mix(c.Seed, 0), uint64(number)) >> 11, first: core.Player((number + 1) & 1)}
}

func (c *Config) choosers(d deal) (a, b core.Chooser) {
	return c.A.New(mix(d.seed, 1)), c.B.New(mix(d.seed, 2))
}

// mix is the n-th number of the SplitMix64 sequence that starts at seed.
func mix(seed, n uint64) uint64 {
	z := seed + (n+1)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
