package playtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/watch"
)

// grace is how long a save that looks half done gets to finish.
const grace = 120 * time.Millisecond

// Watch reloads the game whenever the pack in dir changes, until ctx ends; it then returns nil. load
// reads the pack, with the host's options; with [scripting.Reuse] of [Session.Pack] it costs little. A
// pack that does not load is logged, and the game goes on. Where the system reports no changes, as on a
// network drive, they arrive within about a second.
func (s *Session) Watch(ctx context.Context, dir string, load func() (*scripting.Pack, error)) error {
	w, err := watch.New(dir, "decks", "lib", "rules", "sets")
	if err != nil {
		return err
	}
	defer w.Close()
	s.mu.Lock()
	if s.cfg.Load == nil {
		s.cfg.Load = func(*scripting.Pack) (*scripting.Pack, error) { return load() }
	}
	s.mu.Unlock()
	w.Idle = func() {
		s.loading.Lock()
		defer s.loading.Unlock()
		s.lookAtPictures()
	}
	// The first load catches what was saved before the watch began.
	for more := true; more; more = w.Next(ctx) {
		s.loading.Lock()
		pack, err := load()
		for ctx.Err() == nil && w.GoesOn(ctx, s.patience(pack, err)) {
			pack, err = load()
		}
		if ctx.Err() == nil {
			_ = s.take(pack, err) // a refusal is in the log
		}
		s.loading.Unlock()
	}
	return nil
}

// take reloads what a load gave. The caller holds s.loading, so that an older load never follows a newer.
func (s *Session) take(pack *scripting.Pack, err error) error {
	if err != nil {
		return s.change(func() error { return s.refuse(err) })
	}
	defer s.lookAtPictures()
	return s.Reload(pack)
}

// patience is how long to wait for more of a save. An editor may empty a file, or move it away, before
// it writes the new text, and the pack in between can be one that loads.
func (s *Session) patience(pack *scripting.Pack, err error) time.Duration {
	if err != nil || pack == nil {
		return grace
	}
	s.mu.Lock()
	live := s.source.live
	s.mu.Unlock()
	changed := gamefile.Difference(gamefile.FilesOf(live), gamefile.FilesOf(pack), gamefile.Options{}, gamefile.Options{})
	if slices.ContainsFunc(changed, func(f gamefile.File) bool { return f.Text == "" }) {
		return grace
	}
	return 0
}

// reloadNow is the line `reload`. Any seat may give it, since it does only what saving a file does. It
// repeats nothing that it has just put in the log.
func (s *Session) reloadNow(who core.Player) (Reply, error) {
	s.loading.Lock()
	defer s.loading.Unlock()
	s.mu.Lock()
	load, last, read := s.cfg.Load, s.pack.Pack, len(s.logs[who])
	s.mu.Unlock()
	switch {
	case who == core.Nobody:
		return Reply{}, fmt.Errorf("%w: `reload`", ErrJudgeOnly)
	case load == nil:
		return Reply{}, errors.New("this game's pack has no files to reload; `jutsu init DIR` makes a pack that has, and --pack DIR plays it")
	}
	err := s.take(load(last))
	status, told := s.Status(who), len(s.Log(who, read)) > 0
	switch {
	case err != nil && (told || status.Refused == nil):
		return Reply{}, errors.New("the pack is not reloaded")
	case err != nil:
		return Reply{}, errors.New(status.Refused.String())
	case told:
		return Reply{}, nil
	case status.Waiting != nil:
		return Reply{Lines: []string{status.Waiting.Text}}, nil
	}
	return Reply{Lines: []string{"nothing to reload: the game has the pack as its files stand"}}, nil
}

// WatchDir calls changed after each save of a pack file, a scenario or a golden file under dir, until
// ctx ends; it then returns nil. A burst of writes is one save. It follows saves by rename, links and new
// folders, and passes over hidden files and editors' backups.
func WatchDir(ctx context.Context, dir string, changed func()) error {
	w, err := watch.New(dir)
	if err != nil {
		return err
	}
	defer w.Close()
	for w.Next(ctx) {
		changed()
	}
	return nil
}
