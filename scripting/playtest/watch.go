package playtest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

const (
	// quiet is how long a burst of writes must have paused to count as one save.
	quiet = 30 * time.Millisecond
	// longestBurst bounds the wait for a pause.
	longestBurst = time.Second
	// grace is how much longer a save that looks half done gets to finish.
	grace = 120 * time.Millisecond
	// lookAgain is how often a folder that has gone is looked for.
	lookAgain = 100 * time.Millisecond
)

// Watch reloads the game whenever the pack in dir changes, until ctx ends; it then returns nil. load
// reads the pack, with the host's options. A pack that does not load is logged, and the game goes on.
func (s *Session) Watch(ctx context.Context, dir string, load func() (*scripting.Pack, error)) error {
	w, err := newWatcher(dir, "decks", "lib", "rules", "sets")
	if err != nil {
		return err
	}
	defer w.Close()
	// The first load catches what was saved before the watch began.
	for more := true; more; more = w.next(ctx) {
		pack, err := load()
		for ctx.Err() == nil && w.stirs(ctx, s.patience(pack, err)) {
			w.calm(ctx)
			pack, err = load()
		}
		switch {
		case ctx.Err() != nil:
		case err != nil:
			_ = s.change(func() error { return s.refuse(err) }) // the log has it
		default:
			_ = s.Reload(pack) // likewise
		}
	}
	return nil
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

// WatchDir calls changed after each save of a pack file, a scenario or a golden file under dir, until
// ctx ends; it then returns nil. A burst of writes is one save. It follows saves by rename and new
// folders, and passes over hidden files and editors' backups.
func WatchDir(ctx context.Context, dir string, changed func()) error {
	w, err := newWatcher(dir)
	if err != nil {
		return err
	}
	defer w.Close()
	for w.next(ctx) {
		changed()
	}
	return nil
}

// watcher watches folders rather than files, which a save by rename replaces.
type watcher struct {
	*fsnotify.Watcher
	root    string
	tops    []string // the only folders of root that matter, or none for all
	folders map[string]bool
}

func newWatcher(dir string, tops ...string) (*watcher, error) {
	root, err := filepath.EvalSymlinks(dir)
	if err == nil {
		root, err = filepath.Abs(root)
	}
	w := &watcher{root: root, tops: tops, folders: map[string]bool{}}
	if err == nil {
		w.Watcher, err = fsnotify.NewWatcher()
	}
	if err == nil {
		if err = w.addTree(root); err != nil {
			w.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s: %w", dir, err)
	}
	return w, nil
}

func (w *watcher) concerns(name string) bool {
	rel, err := filepath.Rel(w.root, name)
	if err != nil || rel == "." {
		return err == nil
	}
	parts := strings.Split(filepath.ToSlash(rel), "/")
	return len(parts) <= packfile.MaxFolders+1 && !slices.ContainsFunc(parts, packfile.Skipped) && (w.tops == nil || slices.Contains(w.tops, parts[0]))
}

func (w *watcher) addTree(dir string) error {
	return filepath.WalkDir(dir, func(name string, e fs.DirEntry, err error) error {
		if err == nil && e.IsDir() {
			if !w.concerns(name) {
				return fs.SkipDir
			}
			err = w.Add(name)
			w.folders[name] = err == nil
		}
		// A folder that has gone again, or is not ours to read, is for the loader to report.
		if name != w.root && (errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission)) {
			return nil
		}
		return err
	})
}

// matters keeps the watch in step with the folders, and reports whether an event is part of a save.
func (w *watcher) matters(e fsnotify.Event) bool {
	if e.Name == "" || !w.concerns(e.Name) {
		return false
	}
	if w.folders[e.Name] && e.Has(fsnotify.Remove|fsnotify.Rename) {
		for name := range w.folders {
			if strings.HasPrefix(name+string(filepath.Separator), e.Name+string(filepath.Separator)) {
				_ = w.Remove(name) // it may have gone with its folder
				delete(w.folders, name)
			}
		}
		_ = w.addTree(e.Name) // another may have taken its place already
		return true
	}
	if info, err := os.Lstat(e.Name); err == nil && info.IsDir() {
		return e.Has(fsnotify.Create) && w.addTree(e.Name) == nil
	}
	return slices.Contains([]string{".toml", ".lua", ".deck", ".scenario", ".golden"}, strings.ToLower(filepath.Ext(e.Name)))
}

// stirs reports whether part of a save has come, or comes within the wait.
func (w *watcher) stirs(ctx context.Context, wait time.Duration) bool {
	timeout := time.After(max(wait, time.Millisecond))
	for {
		select {
		case <-ctx.Done():
			return false
		case <-timeout:
			return !w.folders[w.root] && w.addTree(w.root) == nil
		case e := <-w.Events:
			if w.matters(e) {
				return true
			}
		case err := <-w.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) { // events were lost, so anything may have changed
				_ = w.addTree(w.root)
				return true
			}
		}
	}
}

func (w *watcher) calm(ctx context.Context) {
	for end := time.Now().Add(longestBurst); time.Now().Before(end); {
		if !w.stirs(ctx, quiet) {
			return
		}
	}
}

// next waits for a whole save, and is false when ctx ends.
func (w *watcher) next(ctx context.Context) bool {
	for ctx.Err() == nil {
		wait := time.Hour
		if !w.folders[w.root] {
			wait = lookAgain
		}
		if w.stirs(ctx, wait) {
			w.calm(ctx)
			break
		}
	}
	return ctx.Err() == nil
}
