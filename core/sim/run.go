package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// Run plays the games, with the first turn alternating. If the context ends first, it returns the
// games that have finished together with the context's error. With any other error the Result is nil.
func Run(ctx context.Context, cfg Config) (*Result, error) {
	arms, err := play(ctx, &cfg, []Change{{NewGame: cfg.NewGame}})
	if arms == nil {
		return nil, err
	}
	return arms[0].tally.result(&cfg), err
}

// arm is the totals of one factory's games, and how they differ from the first factory's.
type arm struct {
	tally tally
	pairs pairs
}

// outcome is one game, played to its end or to a fault.
type outcome struct {
	deal
	game      *core.Game
	uses      []inside.Use // from the deal on, which the game forgets when play starts
	decisions int
	fault     *core.Fault
	watch     *stopwatch // nil unless its scripts were timed
}

// run is what the workers share.
type run struct {
	cfg         *Config
	changes     []Change // the first is the games as they are
	taken, done atomic.Int64
}

const progressEvery = 100 * time.Millisecond

// play gives every seed to every factory, and returns an arm for each.
func play(ctx context.Context, cfg *Config, changes []Change) ([]arm, error) {
	if err := cfg.complete(ctx, changes[1:]...); err != nil {
		return nil, err
	}
	r := &run{cfg: cfg, changes: changes}
	working, stop := context.WithCancel(ctx)
	defer stop()
	shares, errs := make([][]arm, cfg.Workers), make([]error, cfg.Workers)
	var workers sync.WaitGroup
	for w := range shares {
		workers.Go(func() {
			if shares[w], errs[w] = r.work(working); errs[w] != nil {
				stop()
			}
		})
	}
	r.wait(&workers)
	arms := make([]arm, len(changes))
	for w, share := range shares {
		if errs[w] != nil {
			return nil, errs[w]
		}
		for i := range arms {
			if err := arms[i].tally.merge(&share[i].tally); err != nil {
				return nil, err
			}
			arms[i].pairs.merge(&share[i].pairs)
		}
	}
	if r.done.Load() < int64(cfg.Games) {
		return arms, ctx.Err()
	}
	return arms, nil
}

// wait reports progress until the workers have stopped.
func (r *run) wait(workers *sync.WaitGroup) {
	if r.cfg.Progress == nil {
		workers.Wait()
		return
	}
	stopped := make(chan struct{})
	go func() {
		workers.Wait()
		close(stopped)
	}()
	ticker := time.NewTicker(progressEvery)
	defer ticker.Stop()
	for running := true; running; {
		select {
		case <-ticker.C:
		case <-stopped:
			running = false
		}
		r.cfg.Progress(int(r.done.Load()))
	}
}

// work plays seeds until none is left or the context ends. A seed counts only when every factory's
// game of it is over, so that an interrupted comparison is still paired.
func (r *run) work(ctx context.Context) ([]arm, error) {
	arms, outcomes := make([]arm, len(r.changes)), make([]outcome, len(r.changes))
	var shared *twin
	if slices.ContainsFunc(r.changes, func(c Change) bool { return len(c.Cards) > 0 }) {
		shared = &twin{shown: map[string]int{}}
	}
	for ctx.Err() == nil {
		number := r.taken.Add(1)
		if number > int64(r.cfg.Games) {
			break
		}
		d := r.cfg.dealOf(int(number))
		for i := range r.changes {
			if err := r.playOne(ctx, i, d, shared, &outcomes[i]); err != nil {
				if errors.Is(err, ctx.Err()) {
					return arms, nil
				}
				return nil, err
			}
		}
		for i := range arms {
			if err := arms[i].tally.add(&outcomes[i]); err != nil {
				return nil, err
			}
			if i > 0 {
				arms[i].pairs.add(&outcomes[0], &outcomes[i])
			}
		}
		for _, o := range outcomes {
			if o.game != nil {
				o.game.Recycle()
			}
		}
		r.done.Add(1)
	}
	return arms, nil
}

// playOne plays a deal with one of the changes. Shared is nil unless some change names its cards.
func (r *run) playOne(ctx context.Context, change int, d deal, shared *twin, o *outcome) (err error) {
	*o = outcome{deal: d, uses: o.uses[:0]}
	if shared != nil && change == 0 {
		shared.forget()
	}
	if o.game, err = r.changes[change].NewGame(d.seed, d.first); err != nil {
		return o.stoppedBy(err)
	}
	view := o.game.View(core.Judge)
	o.uses = core.Inside().Uses(o.game, o.uses)
	a, b := r.cfg.choosers(d)
	if shared == nil && inside.ReadsNoEvents(a) && inside.ReadsNoEvents(b) {
		core.Inside().LogOnlyUses(o.game)
	}
	switch cards := r.changes[change].Cards; {
	case a == nil || b == nil:
		return fmt.Errorf("game %d cannot go on: a Bot's New gave no Chooser", d.number)
	case shared != nil && change == 0:
		a, b = shared.record(view, a, b)
		defer shared.noteEvents(view)
	case len(cards) > 0:
		a, b = shared.repeat(cards, a, b)
	}
	if d.number <= timedGames {
		o.watch, a, b = timeScripts(o.game, a, b)
		defer o.watch.Switch(inside.NoAbility)
	}
	o.decisions, err = o.game.Play(ctx, a, b)
	return o.stoppedBy(err)
}

// stoppedBy keeps a script's fault, and gives any other error back.
func (o *outcome) stoppedBy(err error) error {
	if err == nil || errors.As(err, &o.fault) {
		return nil
	}
	return err
}
