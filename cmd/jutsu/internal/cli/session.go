package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/packstack"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// sitting is what play and serve share: one game, from the choice of its save to the last try at writing it.
type sitting struct {
	*app
	flags *gameFlags
	file  string // to resume

	inline   bool            // file holds its own pack
	noted    saveNotes       // what file says of its players and its pack
	stack    packstack.Stack // the layers that the game picks up
	away     packstack.Stack // those that file names, while one of them is missing
	save     string          // where the game is saved
	salvaged bool            // a line of file does not replay
	releases []func()
}

// begin settles who plays, with which pack, and where the game is saved. Unless it fails, end must follow.
func (s *sitting) begin() error {
	info := playtest.Inspect(s.file)
	s.inline, s.noted = info.Inline, readSaveNotes(info.Notes)
	for p, seat := range []string{"a", "b"} {
		if who := s.noted.who[p]; who != "" && !s.flags.given(seat) {
			if err := s.flags.cmd.Flags().Lookup(seat).Value.Set(who); err != nil {
				return fmt.Errorf("%s says that %q plays %s; with --%s, %w", s.file, who, core.Player(p), seat, err)
			}
		}
	}
	if err := s.claimSave(info.Saved); err != nil {
		s.release()
		return err
	}
	s.findPack()
	return nil
}

// findPack takes --pack, else the layers that the file names, else the pack that any command would use.
func (s *sitting) findPack() {
	if s.stack = s.packStack(); s.flags.given("pack") || !s.noted.knowsPack {
		return
	}
	s.stack = s.noted.stack
	for _, layer := range s.noted.stack {
		if _, err := os.Stat(layer); err != nil {
			s.stack, s.away = nil, s.noted.stack
			s.say("The game's pack is not at %s, so it goes on with the one that is saved in it. --pack DIR picks up another.", layer)
			return
		}
	}
}

// say tells the user something beside the game, so that the same game always prints the same.
func (s *sitting) say(format string, args ...any) {
	fmt.Fprintln(s.stderr, terminal.Printable(fmt.Sprintf(format, args...)))
}

func (s *sitting) loadPack() (*scripting.Pack, error) { return s.stack.Load(s.packOptions()...) }

// reloadPack is loadPack after an edit, and repeats only the work on what has changed since last.
func (s *sitting) reloadPack(last *scripting.Pack) (*scripting.Pack, error) {
	return s.stack.Load(append(s.packOptions(), scripting.Reuse(last))...)
}

// sessionConfig is what the flags say about a live game, but for its decks. With no folder on top of the
// pack, captures go to the current one.
func (s *sitting) sessionConfig(who [2]string, seed uint64) playtest.Config {
	notes := saveNotes{who: who, stack: slices.Concat(s.stack, s.away)}
	cfg := playtest.Config{Seed: seed, Save: s.save, Dir: cmp.Or(s.stack.Folder(), "."), Bots: botSeats(who), Notes: notes.lines()}
	if len(s.stack) > 0 {
		cfg.Load = s.reloadPack
	}
	return cfg
}

func botSeats(who [2]string) (seats []core.Player) {
	for p, name := range who {
		if name != human {
			seats = append(seats, core.Player(p))
		}
	}
	return seats
}

// openSession starts a game from the shuffle, or resumes the file. It may give B's seat to a person.
func (s *sitting) openSession(ctx context.Context, who *[2]string, seed uint64, trusted bool) (*playtest.Session, error) {
	if s.file != "" && s.flags.given("deck-a", "deck-b") {
		return nil, usagef("%s has its own decks, so leave out --deck-a and --deck-b", s.file)
	}
	if s.inline && !s.noted.knowsPack {
		s.guess(ctx, who)
	}
	cfg := s.sessionConfig(*who, seed)
	cfg.Trusted = trusted
	if s.file == "" {
		return s.deal(cfg)
	}
	cfg.Salvage = s.salvage
	return s.resume(ctx, cfg)
}

func (s *sitting) deal(cfg playtest.Config) (*playtest.Session, error) {
	pack, err := s.loadPack()
	if err != nil {
		return nil, err
	}
	s.mentionWarnings(pack)
	decks, err := s.flags.decks(pack)
	if err != nil {
		return nil, err
	}
	cfg.A, cfg.B = decks[core.A], decks[core.B]
	return playtest.New(pack, cfg)
}

func (s *sitting) resume(ctx context.Context, cfg playtest.Config) (*playtest.Session, error) {
	if s.inline && len(s.stack) == 0 {
		return s.resumeAlone(ctx, cfg)
	}
	pack, err := s.loadPack()
	if err != nil && s.inline && !errors.Is(err, scripting.ErrBadSetting) {
		// A saved game goes on with its own pack until this one is mended.
		s.printError(err)
		session, err := playtest.Resume(ctx, s.file, nil, cfg)
		if err == nil {
			s.profile = session.Pack().Profile() // or else the mended pack would bring other rules
		}
		return session, err
	} else if err != nil {
		return nil, err
	}
	s.mentionWarnings(pack)
	return playtest.Resume(ctx, s.file, pack, cfg)
}

// resumeAlone goes on with the pack that is in the file, under any --set that is new to it.
func (s *sitting) resumeAlone(ctx context.Context, cfg playtest.Config) (*playtest.Session, error) {
	session, err := playtest.Resume(ctx, s.file, nil, cfg)
	if err != nil {
		return nil, err
	}
	own := session.Pack()
	if s.profile != "" && !strings.EqualFold(s.profile, own.Profile()) {
		s.say("This game keeps its own rules, %q.", own.Profile())
	}
	if has := own.Overrides(); slices.Equal(has[max(0, len(has)-len(s.sets)):], s.sets) {
		return session, nil
	}
	changed, err := own.With(scripting.Set(s.sets...))
	if err != nil {
		return nil, err
	}
	_ = session.Reload(changed) // a refusal is in the log
	return session, nil
}

// watchPack reloads the session as the pack's files are saved, until ctx ends. The embedded pack never changes.
func (s *sitting) watchPack(ctx context.Context, session *playtest.Session) error {
	failures := make([]error, len(s.stack))
	var watching sync.WaitGroup
	load := func() (*scripting.Pack, error) { return s.reloadPack(session.Pack()) }
	for i, layer := range s.stack {
		watching.Go(func() { failures[i] = session.Watch(ctx, layer, load) })
	}
	watching.Wait()
	return errors.Join(failures...)
}

// resumeCommand is the command line that goes on with this game. A resumed file learns of new flags
// only with the next move, so those are repeated.
func (s *sitting) resumeCommand() string {
	line := s.flags.cmd.CommandPath() + " " + shellPath(s.save)
	if s.save != s.file {
		return line
	}
	line += s.packWords()
	for p, seat := range []string{"a", "b"} {
		if s.flags.given(seat) {
			line += " --" + seat + " " + s.flags.who[p]
		}
	}
	return line
}

// newBots makes a chooser for each seat that no person plays, each with a generator of its own.
// An expert first learns the game's decks, or the pack's own in a position. No other bot keeps a player waiting.
func (a *app) newBots(ctx context.Context, session *playtest.Session, who [2]string, seed uint64) (bots [2]core.Chooser, err error) {
	var lesson *bot.Lesson
	if slices.Contains(who[:], "expert") {
		setup := session.Setup()
		lesson, err = a.lessonFor(ctx, who, 0, []*matchup{{pack: session.Pack(), decks: [2]core.DeckList{setup.A, setup.B}}})
	}
	for p, name := range who {
		if name != human && err == nil {
			bots[p], err = lesson.New(name, 2*seed+uint64(p))
		}
	}
	return bots, err
}
