package bot

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/jutsu/jutsu/core"
)

// A Course says what to learn from.
type Course struct {
	// Games each start a game with a seed and a first player, and several goroutines call them at once.
	// Half of the games are the first one's, and the others share the rest.
	Games   []func(seed uint64, first core.Player) (*core.Game, error)
	Workers int // 0 is one for each core
	// Effort is the length of the course, as a percentage of the usual one. 0 is 100.
	Effort int
	// Progress, if it is not nil, is told now and then how far the course is, on the caller's goroutine.
	Progress func(done, total int)
}

const (
	mostTerms = 10 // after each, the bots play by what they have learned so far
	// A term is so many batches of games, and ends sooner if its bots have tried so many lines. That
	// bounds its time in a way that does not depend on the machine.
	batchesPerTerm = 12
	batchSize      = 32
	linesPerTerm   = 300_000
	termsRecalled  = 4
	longestGame    = 50_000 // lines, after which a game is a draw
)

// Learn finds what things are worth by self-play, in some seconds. The same Games give the same Lesson on
// any machine, and with any workers. A game that meets a script's fault is left out.
func Learn(ctx context.Context, c Course) (*Lesson, error) {
	if len(c.Games) == 0 || c.Workers < 0 || c.Effort < 0 {
		return nil, errors.New("a Course needs Games, and no number below 0")
	}
	c.Workers, c.Effort = min(cmp.Or(c.Workers, runtime.GOMAXPROCS(0)), batchSize), cmp.Or(c.Effort, 100)
	lesson, model, played := &Lesson{map[string]int{}}, newModel(), 0
	// A short course has short terms, and a very short one has few.
	terms := min(mostTerms*batchesPerTerm*c.Effort/100, mostTerms)
	batches, lines := max(batchesPerTerm*c.Effort/100, 1), linesPerTerm/100*c.Effort
	for term := range terms {
		model.beginTerm()
		for batch, work := 1, 0; batch <= batches && work < lines; batch++ {
			games, err := c.playBatch(ctx, lesson, played)
			if err != nil {
				return nil, err
			}
			played += len(games)
			for _, game := range games {
				work += game.work
				model.add(game)
			}
			if c.Progress != nil {
				c.Progress(100*term+min(max(100*batch/batches, work/(lines/100)), 100), 100*terms)
			}
		}
		lesson = model.fit()
	}
	return lesson, nil
}

// practice is one game of a course.
type practice struct {
	turns  []turnEnd
	winner core.Player
	work   int
}

// turnEnd is a position in which a player ended their turn, with every card face up.
type turnEnd struct {
	player core.Player
	notes  []note
}

// playBatch plays the games that follow the first so many.
func (c *Course) playBatch(ctx context.Context, lesson *Lesson, played int) ([]practice, error) {
	games, errs := make([]practice, batchSize), make([]error, batchSize)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range c.Workers {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < batchSize; i = int(taken.Add(1)) - 1 {
				errs[i] = c.play(ctx, lesson, played+i, &games[i])
				if _, ok := errors.AsType[*core.Fault](errs[i]); ok {
					games[i].turns, errs[i] = nil, nil
				}
			}
		})
	}
	workers.Wait()
	return games, cmp.Or(errs...)
}

// play plays the game with this number. Half of the players have whims.
func (c *Course) play(ctx context.Context, lesson *Lesson, number int, p *practice) error {
	luck, start := newRNG(uint64(number)), c.Games[0]
	if others := c.Games[1:]; len(others) > 0 && number/2%2 == 1 {
		start = others[number/4%len(others)]
	}
	game, err := start(luck.next()>>11, core.Player(number%2))
	if err != nil {
		return err
	}
	defer game.Recycle()
	var players [2]*greedy
	for i := range players {
		players[i] = newExpert(rng(luck.next()), newValuer(lesson, rng(luck.next()*uint64(luck.below(2)))))
	}
	scribe := appraiser{valuer: newValuer(nil, 0)}
	scribe.valuer.noting = true
	for err == nil && !game.Over() && p.work < longestGame {
		moves := game.Moves()
		m := moves[0]
		if len(moves) > 1 {
			m = players[m.Player].Choose(game.View(m.Player), moves)
		}
		if m.Kind == core.End {
			p.turns = append(p.turns, scribe.describe(game.View(core.Judge)))
		}
		err = cmp.Or(game.Apply(m), ctx.Err())
		p.work += 1 + players[m.Player].work
		players[m.Player].work = 0
	}
	p.winner = game.Winner()
	return err
}

// describe lists the terms of a position.
func (a *appraiser) describe(view core.View) turnEnd {
	a.read(view)
	a.valuer.notes = a.valuer.notes[:0]
	a.valuer.lead(&a.board, view.TurnPlayer())
	return turnEnd{view.TurnPlayer(), slices.Clone(a.valuer.notes)}
}
