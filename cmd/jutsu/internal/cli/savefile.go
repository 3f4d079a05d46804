package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// claimSave picks and locks where the game is saved: --save, else the saved game that is resumed, else
// a new file. No other game is lost.
func (s *sitting) claimSave(resumesSave bool) (err error) {
	if s.save = s.flags.save; s.save == "" && resumesSave {
		s.save = s.file
	} else if s.save == "" {
		s.save, err = s.newSaveFile()
		return err
	}
	if err := s.lock(s.save); err != nil {
		return err
	}
	switch info, err := os.Stat(s.save); {
	case err != nil || !info.Mode().IsRegular() || info.Size() == 0:
		return nil // the session reports a file that it cannot write
	case resumesSave && onePath(s.save) == onePath(s.file):
		return nil
	case !playtest.Inspect(s.save).Saved:
		return fmt.Errorf("%s is not a saved game, so it is left as it is; give --save another name", s.save)
	}
	return s.keepOlderGame(s.save)
}

func (s *sitting) lock(file string) error {
	release, err := lockSave(file)
	if err == nil {
		s.releases = append(s.releases, release)
	}
	return err
}

func (s *sitting) release() {
	for _, release := range slices.Backward(s.releases) {
		release()
	}
}

// keepOlderGame copies the game that --save is about to replace.
func (s *sitting) keepOlderGame(file string) error {
	kept, err := outfile.Create(file, ".bak", nil)
	if err == nil {
		err = s.keepCopy(file, kept)
	}
	if err != nil {
		return fmt.Errorf("%s holds another game, and no copy of it can be kept: %w", file, err)
	}
	s.say("%s held another game, which is kept as %s.", file, kept)
	return nil
}

// keepCopy copies a file to a name that has just been claimed. If the file has not changed by then,
// release drops the copy.
func (s *sitting) keepCopy(file, kept string) error {
	older, err := os.ReadFile(file)
	if info, missing := os.Stat(file); missing == nil {
		_ = os.Chmod(kept, info.Mode().Perm()) // some file systems have no modes
	}
	if err == nil {
		err = outfile.Replace(kept, older)
	}
	s.releases = append(s.releases, func() {
		if now, _ := os.ReadFile(file); err != nil || bytes.Equal(now, older) {
			_ = os.Remove(kept)
		}
	})
	return err
}

// newSaveFile claims a name in the user's folder of games, or failing that in the temporary one. If
// nothing is saved to it, release drops it.
func (s *sitting) newSaveFile() (file string, err error) {
	for _, dir := range []string{gamesDir(), os.TempDir()} {
		if err = os.MkdirAll(dir, 0o700); err != nil {
			continue
		}
		if file, err = outfile.Create(filepath.Join(dir, time.Now().Format("game-20060102-150405")), ".scenario", nil); err == nil {
			s.releases = append(s.releases, func() {
				if info, err := os.Stat(file); err == nil && info.Size() == 0 {
					_ = os.Remove(file)
				}
			})
			return file, s.lock(file)
		}
	}
	return "", fmt.Errorf("there is nowhere to save the game (%w); name a file with --save", err)
}

// salvage tells of a line that does not replay, and gives the game another file than the one with that line.
func (s *sitting) salvage(cause error) (_ string, err error) {
	if onePath(s.save) == onePath(s.file) {
		if s.save, err = s.newSaveFile(); err != nil {
			return "", err
		}
	}
	if !s.salvaged {
		s.printError(cause)
		s.say("That line does not replay. %s is kept as it is, and the game goes on from the line before, in %s.", s.file, s.save)
	}
	s.salvaged = true
	return s.save, nil
}

// end tries a failed save once more, and then a new file. It gives the command's error, which is outcome
// if the game is saved. The session is nil if no game began.
func (s *sitting) end(session *playtest.Session, outcome error) error {
	defer s.release()
	if session == nil || session.Status(core.Judge).SaveFailed == nil {
		return outcome
	}
	failure := session.Save(s.save)
	if failure == nil {
		s.say("The game is saved to %s after all.", s.save)
		return outcome
	}
	if outcome != nil {
		s.printError(outcome)
	}
	failure = fmt.Errorf("the last moves could not be saved: %w", failure)
	if spare, err := s.newSaveFile(); err == nil && session.Save(spare) == nil {
		s.save = spare
		return fmt.Errorf("%w; the whole game is in %s instead", failure, spare)
	}
	return failure
}

// gamesDir is where games are saved by default, or "" if the user has no home.
func gamesDir() string {
	base := os.Getenv("XDG_STATE_HOME")
	if !filepath.IsAbs(base) {
		var err error
		if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
			base, err = os.UserConfigDir()
		} else {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "state")
		}
		if err != nil {
			return ""
		}
	}
	return filepath.Join(base, "jutsu", "games")
}
