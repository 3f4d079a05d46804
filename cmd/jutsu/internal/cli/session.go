package cli

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// sessionConfig is what the flags say about a live game, but for its decks. With the embedded pack,
// captures go to the current folder.
func (a *app) sessionConfig(who [2]string, seed uint64, save string) playtest.Config {
	cfg := playtest.Config{Seed: seed, Save: save, Dir: cmp.Or(a.packDir(), ".")}
	for p, name := range who {
		if name != human {
			cfg.Bots = append(cfg.Bots, core.Player(p))
		}
	}
	return cfg
}

// openSession starts a game from the shuffle, or resumes a file if one is named.
func (a *app) openSession(ctx context.Context, g *gameFlags, file string, cfg playtest.Config) (*playtest.Session, error) {
	if file != "" && g.given("deck-a", "deck-b") {
		return nil, usagef("%s has its own decks, so leave out --deck-a and --deck-b", file)
	}
	pack, err := a.loadPack()
	if err != nil && file != "" && !errors.Is(err, scripting.ErrBadSetting) {
		// A saved game has its own pack, and goes on with it until this one is mended.
		if session, failed := playtest.Resume(ctx, file, nil, cfg); failed == nil {
			a.printError(err)
			return session, nil
		}
	}
	if err != nil {
		return nil, err
	}
	a.mentionWarnings(pack)
	if file != "" {
		return playtest.Resume(ctx, file, pack, cfg)
	}
	decks, err := g.decks(pack)
	if err != nil {
		return nil, err
	}
	cfg.A, cfg.B = decks[core.A], decks[core.B]
	return playtest.New(pack, cfg)
}

// watchPack reloads the session as the pack's files are saved, until ctx ends. The embedded pack never changes.
func (a *app) watchPack(ctx context.Context, session *playtest.Session) error {
	stack := a.packStack()
	failures := make([]error, len(stack))
	var watching sync.WaitGroup
	for i, layer := range stack {
		watching.Go(func() {
			failures[i] = session.Watch(ctx, layer, func() (*scripting.Pack, error) { return stack.Load(a.packOptions()...) })
		})
	}
	watching.Wait()
	return errors.Join(failures...)
}

// newBots makes a chooser for each seat that no person plays, each with a generator of its own.
func newBots(who [2]string, seed uint64) (bots [2]core.Chooser, err error) {
	for p, name := range who {
		if name != human && err == nil {
			bots[p], err = bot.New(name, 2*seed+uint64(p))
		}
	}
	return bots, err
}
