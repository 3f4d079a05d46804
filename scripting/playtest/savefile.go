package playtest

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// FileInfo is what [Inspect] tells of a file.
type FileInfo struct {
	// Saved says that it is a saved game and no more. One with a comment, a check or a golden file is
	// somebody's work, which no save replaces.
	Saved  bool
	Inline bool     // it holds its own pack
	Notes  []string // Config.Notes, as it was saved with them
}

// Inspect looks at a file without playing it. One that cannot be read gives the zero FileInfo.
func Inspect(file string) FileInfo {
	data, _ := gamefile.ReadFile(nil, file)
	o := gamefile.OutlineOf(data)
	return FileInfo{Saved: isSavedGame(file, o), Inline: o.Inline, Notes: o.Notes}
}

func isSavedGame(file string, o gamefile.Outline) bool {
	_, noGolden := os.Stat(strings.TrimSuffix(file, filepath.Ext(file)) + ".golden")
	return o.Plain && noGolden != nil
}

// saving is what a session knows of its files.
type saving struct {
	version int                          // of the game in Config.Save
	sums    map[string][sha256.Size]byte // of what it last wrote to each file, or resumed from it
	resumed []*step                      // the steps that Config.Save had, until it is written again
}

func (s *saving) remember(file string, data []byte) {
	if s.sums == nil {
		s.sums = map[string][sha256.Size]byte{}
	}
	s.sums[filepath.Clean(file)] = sha256.Sum256(data)
}

// Save writes the game with its pack and reloads, as a scenario that [Resume] opens. It replaces a
// saved game, but no other file, and not Config.Save once another program has written a game to it.
func (s *Session) Save(file string) error {
	return s.change(func() error {
		if file == s.cfg.Save {
			return s.saveOwn()
		}
		return s.write(file, true)
	})
}

// save is the line `save FILE`, which replaces only an earlier moment of this game.
func (s *Session) save(file string) error { return s.write(file, false) }

func (s *Session) write(file string, overAnyGame bool) error {
	data, err := s.text()
	if err == nil {
		err = s.mayReplace(file, data, overAnyGame)
	}
	if err == nil {
		err = gamefile.WriteFile(file, data)
	}
	if err == nil {
		s.saving.remember(file, data)
	}
	return err
}

func (s *Session) mayReplace(file string, data []byte, overAnyGame bool) error {
	if info, err := os.Stat(file); err != nil || info.Mode().Type()&^os.ModeIrregular != 0 || info.Size() == 0 {
		return nil // writing reports what is wrong
	}
	old, err := gamefile.ReadFile(nil, file)
	if err != nil || s.saving.sums[filepath.Clean(file)] == sha256.Sum256(old) {
		return err
	}
	there := gamefile.OutlineOf(old)
	switch {
	case !isSavedGame(file, there):
		return fmt.Errorf("%s is not a saved game, so it is left as it is; save under another name", file)
	case !overAnyGame && !gamefile.OutlineOf(data).Continues(there):
		return fmt.Errorf("%s holds another game, so it is left as it is; save under another name", file)
	}
	return nil
}

func (s *Session) autosave() {
	if s.saving.version == s.version-1 && statement.Picking(s.game) {
		s.saving.version++ // a pick changes no file until its answer is whole
	}
	if s.cfg.Save != "" && s.saving.version != s.version && !s.onlyOpened() {
		_ = s.saveOwn() // the log and the status have it
	}
}

// onlyOpened reports whether nothing but forced moves has followed the resuming of Config.Save.
func (s *Session) onlyOpened() bool {
	n := len(s.saving.resumed)
	if s.saving.resumed == nil || n > len(s.steps) || !slices.Equal(s.steps[:n], s.saving.resumed) {
		return false
	}
	return !slices.ContainsFunc(s.steps[n:], func(st *step) bool { return !st.forced })
}

// saveOwn writes Config.Save, and tells the table when that starts or ceases to fail.
func (s *Session) saveOwn() error {
	s.saving.version, s.saving.resumed = s.version, nil
	_, ours := s.saving.sums[filepath.Clean(s.cfg.Save)]
	err, failing := s.write(s.cfg.Save, !ours), s.status[core.Judge].SaveFailed
	if err == nil && failing != nil {
		s.tell(Entry{Kind: Notice, Text: "the game is being saved again"})
		s.setStatus(func(st *Status) { st.SaveFailed = nil })
	}
	if err == nil || failing != nil && slices.Equal(failing.Details, printable([]string{err.Error()})) {
		return err
	}
	for viewer := range core.Judge + 1 {
		e := Entry{Kind: SaveFailed, Text: "the game could not be saved; the last good file stays, and each move tries again"}
		if s.privileged(viewer) {
			e.Details = []string{err.Error()}
		}
		s.status[viewer].SaveFailed = new(s.record(viewer, e))
	}
	return err
}

// resumedFrom leaves a saved game that goes on in its own file as it is, until the game moves on.
func (s *Session) resumedFrom(file string, data []byte, o gamefile.Outline) {
	from, _ := os.Stat(file)
	if to, err := os.Stat(s.cfg.Save); err == nil && os.SameFile(from, to) && isSavedGame(file, o) {
		s.saving.remember(s.cfg.Save, data)
		s.saving.version, s.saving.resumed = s.version, append([]*step{}, s.steps...)
	}
}
