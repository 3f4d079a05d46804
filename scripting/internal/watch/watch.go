package watch

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

const (
	// quiet is how long a burst of writes must have paused to count as one save.
	quiet = 30 * time.Millisecond
	// longestBurst bounds the wait for a pause.
	longestBurst = time.Second
	// Looks are at least leastRest apart, and further where they take long.
	leastRest   = 500 * time.Millisecond
	restPerLook = 20
	longestRest = 5 * time.Second
)

// Watcher watches one folder, or one file such as a zip. One goroutine uses it.
type Watcher struct {
	// Idle, if it is not nil, is called after each look that finds nothing.
	Idle func()

	dir  string   // as it was given, so that it follows a link that is pointed elsewhere
	tops []string // the only folders of dir that matter, or none for all

	seen     map[string]packfile.Stamp // by path inside dir; a folder has the zero Stamp
	nextLook time.Time

	events *fsnotify.Watcher // nil if the system gives none
	root   string            // dir as events spell it
}

// New starts to watch the folders tops of dir, or all of it.
func New(dir string, tops ...string) (*Watcher, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("cannot watch %s: %w", dir, err)
	}
	w := &Watcher{dir: dir, tops: tops, nextLook: time.Now().Add(leastRest)}
	w.events, _ = fsnotify.NewWatcher() // the looks do without
	w.look()
	return w, nil
}

// Close ends the watch.
func (w *Watcher) Close() {
	if w.events != nil {
		w.events.Close()
		w.events = nil
	}
}

// Next waits for a whole save, and is false when ctx ends.
func (w *Watcher) Next(ctx context.Context) bool {
	for ctx.Err() == nil {
		if w.stirs(ctx, time.Until(w.nextLook)) || ctx.Err() == nil && w.lookInTurn() {
			w.calm(ctx)
			break
		}
	}
	return ctx.Err() == nil
}

// GoesOn reports whether more of a save has come, or comes within the wait, and then waits for its end.
func (w *Watcher) GoesOn(ctx context.Context, wait time.Duration) bool {
	more := w.stirs(ctx, wait) || wait > 0 && w.look()
	if more {
		w.calm(ctx)
	}
	return more
}

func (w *Watcher) calm(ctx context.Context) {
	for end := time.Now().Add(longestBurst); time.Now().Before(end); {
		if !w.stirs(ctx, quiet) {
			return
		}
	}
}

// stirs reports whether an event of a save has come, or comes within the wait.
func (w *Watcher) stirs(ctx context.Context, wait time.Duration) bool {
	var events <-chan fsnotify.Event
	var failures <-chan error
	if w.events != nil {
		events, failures = w.events.Events, w.events.Errors
	}
	timeout := time.After(max(wait, time.Millisecond))
	for {
		select {
		case <-ctx.Done():
			return false
		case <-timeout:
			return false
		case e := <-events:
			if w.matters(e) {
				return true
			}
		case <-failures: //nolint:errcheck // such as lost events, which the next look makes up for
		}
	}
}

// matters reports whether an event is part of a save, and notes the file so that no look reports it again.
func (w *Watcher) matters(e fsnotify.Event) bool {
	name, err := filepath.Rel(w.root, e.Name)
	if err != nil || !filepath.IsLocal(name) || !w.concerns(name) {
		return false
	}
	if !isText(name) {
		_, wasFolder := w.seen[name]
		info, err := os.Stat(e.Name)
		return (wasFolder || err == nil && info.IsDir()) && w.look()
	}
	if info, err := os.Stat(e.Name); err == nil {
		w.seen[name] = packfile.StampOf(info)
	} else {
		delete(w.seen, name)
	}
	return true
}

func (w *Watcher) concerns(name string) bool {
	parts := strings.Split(filepath.ToSlash(name), "/")
	return name == "." || len(parts) <= packfile.MaxFolders+1 && !slices.ContainsFunc(parts, packfile.Skipped) &&
		(w.tops == nil || slices.Contains(w.tops, parts[0]))
}

func isText(name string) bool {
	return slices.Contains([]string{".toml", ".lua", ".deck", ".scenario", ".golden"}, strings.ToLower(filepath.Ext(name)))
}

func (w *Watcher) lookInTurn() (changed bool) {
	began := time.Now()
	if changed = w.look(); !changed && w.Idle != nil {
		w.Idle()
	}
	w.nextLook = time.Now().Add(min(max(leastRest, restPerLook*time.Since(began)), longestRest))
	return changed
}

// look goes through the files, and reports whether any differs from when it was last seen.
func (w *Watcher) look() bool {
	l := listing{Watcher: w, found: make(map[string]packfile.Stamp, len(w.seen))}
	// What is missing or unreadable is for the loader to report.
	if info, err := os.Stat(w.dir); err == nil && info.IsDir() {
		l.folder(".")
	} else if err == nil {
		l.found["."] = packfile.StampOf(info)
	}
	if w.seen != nil && maps.EqualFunc(w.seen, l.found, packfile.Stamp.Same) {
		return false
	}
	w.seen = l.found
	w.listen(l.folders)
	return true
}

// listen asks for the events of these folders and no others. A save by rename replaces a file, and
// leaves its folder.
func (w *Watcher) listen(folders []string) {
	root, err := filepath.Abs(w.dir)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil || w.events == nil {
		return
	}
	for _, old := range w.events.WatchList() {
		_ = w.events.Remove(old) // it may have gone with its folder
	}
	w.root = root
	for _, name := range folders {
		_ = w.events.Add(filepath.Join(root, name)) // the looks cover a folder that gets no events
	}
}

// listing is one look.
type listing struct {
	*Watcher
	found   map[string]packfile.Stamp
	folders []string
	entries int
}

func (l *listing) folder(dir string) {
	l.found[dir], l.folders = packfile.Stamp{}, append(l.folders, dir)
	entries, _ := os.ReadDir(filepath.Join(l.dir, dir))
	for _, e := range entries {
		name := filepath.Join(dir, e.Name())
		switch l.entries++; {
		case l.entries > packfile.MaxEntries || !l.concerns(name):
		case e.IsDir():
			l.folder(name)
		case isText(name):
			if info, err := os.Stat(filepath.Join(l.dir, name)); err == nil {
				l.found[name] = packfile.StampOf(info)
			}
		}
	}
}
