package sim

import (
	"cmp"
	"context"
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
	// Lesson is what the bots "expert" and "search" know of the pack. If it is nil, they first learn from
	// all of the run's games, which takes some seconds. To replay a game of a comparison, give both the same.
	Lesson *bot.Lesson
	// Progress, if it is not nil, is told a few times a second how many seeds are done. It is called
	// on the caller's goroutine.
	Progress func(done int)
}

// maxWorkers bounds the memory that a mistyped Workers can take.
const maxWorkers = 256

// complete checks a Config, fills in its defaults, and lets its bots learn from its games and these others.
func (c *Config) complete(ctx context.Context, others ...Change) error {
	switch {
	case c.NewGame == nil:
		return errors.New("the Config needs a NewGame function")
	case c.Games < 1:
		return fmt.Errorf("the number of games must be 1 or more, not %d", c.Games)
	case c.Workers < 0:
		return fmt.Errorf("the number of workers must be 0 or more, not %d", c.Workers)
	}
	if err := errors.Join(c.A.check(), c.B.check()); err != nil {
		return err
	}
	if c.Lesson == nil && (c.A.learns() || c.B.learns()) {
		course := bot.Course{Workers: c.Workers}
		course.Games = append(course.Games, c.NewGame)
		for _, change := range others {
			course.Games = append(course.Games, change.NewGame)
		}
		// If the context has ended, the run says so.
		lesson, err := bot.Learn(ctx, course)
		if c.Lesson = lesson; err != nil && ctx.Err() == nil {
			return err
		}
	}
	c.Workers = min(cmp.Or(c.Workers, runtime.GOMAXPROCS(0)), c.Games, maxWorkers)
	c.A.teach(c.Lesson)
	c.B.teach(c.Lesson)
	return nil
}

func (b *Bot) check() error {
	if b.New != nil {
		return nil
	}
	b.Name = cmp.Or(b.Name, "greedy")
	_, err := bot.New(b.Name, 0)
	return err
}

func (b *Bot) learns() bool { return b.New == nil && (b.Name == "expert" || b.Name == "search") }

func (b *Bot) teach(lesson *bot.Lesson) {
	if name := b.Name; b.New == nil {
		b.New = func(seed uint64) core.Chooser {
			chooser, _ := lesson.New(name, seed) // the name is checked
			return chooser
		}
	}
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
