package cli

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/jutsu/jutsu/scripting/playtest"
)

// evening keeps the games of one `serve`, one after another. Each has a locked save of its own, and
// the one on the table follows the pack.
type evening struct {
	*serve
	game     *sitting
	session  *playtest.Session
	stop     func() // ends the watch and the reports of the game on the table
	games    uint64
	failures []error // of the games that could not be saved
}

// seat puts a game on the table, until ctx ends or the next one comes.
func (e *evening) seat(ctx context.Context, game *sitting, session *playtest.Session) {
	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	watch := make(chan error, 1)
	work.Go(func() { watch <- game.watchPack(ctx, session) })
	work.Go(func() { e.report(ctx, session, watch) })
	e.game, e.session, e.games = game, session, e.games+1
	e.stop = func() { cancel(); work.Wait() }
}

// next is the table's way to a further game.
func (e *evening) next(ctx context.Context, who [2]string, start func(playtest.Config) (*playtest.Session, error)) error {
	own := *e.app
	game := &sitting{app: &own, flags: e.flags, stack: e.stack, away: e.away}
	var err error
	if game.save, err = game.newSaveFile(); err != nil {
		e.printError(game.end(nil, err)) // it names the host's folders, which are not for every seat
		return errors.New("there is nowhere to save another game; the terminal says why")
	}
	session, err := start(game.sessionConfig(who, e.flags.seedOr(rand.Uint64()>>1)+e.games))
	if err != nil {
		return game.end(nil, err)
	}
	e.stop()
	if err := e.game.end(e.session, nil); err != nil {
		e.failures = append(e.failures, err)
	}
	own.profile = session.Pack().Profile() // so that a reload keeps this game's rules
	e.say("Game %d: saving to %s", e.games+1, game.save)
	e.seat(ctx, game, session)
	return nil
}

// close leaves the last game, and gives the command's error.
func (e *evening) close(outcome error) error {
	e.stop()
	err := e.game.end(e.session, errors.Join(append(e.failures, outcome)...))
	e.say("To go on: %s", e.game.resumeCommand())
	return err
}
