package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// saveFile picks where a game is saved: --save, else the saved game that is resumed, else a new file.
// No other game is overwritten. The caller calls release at the end, in case nothing was saved.
func (a *app) saveFile(asked, resumed string) (file string, release func(), err error) {
	switch {
	case asked == "" && isSavedGame(resumed):
		return resumed, func() {}, nil
	case asked == "":
		return newSaveFile()
	}
	info, err := os.Stat(asked)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return asked, func() {}, nil // the session reports a file that it cannot write
	}
	if !isSavedGame(asked) {
		return "", nil, fmt.Errorf("%s is not a saved game, so it is left as it is; give --save another name", asked)
	}
	if from, err := os.Stat(resumed); err == nil && os.SameFile(info, from) {
		return asked, func() {}, nil
	}
	return a.keepOlderGame(asked)
}

// keepOlderGame copies the game that --save is about to replace. If it is not replaced, release drops the copy.
func (a *app) keepOlderGame(file string) (_ string, release func(), err error) {
	older, err := os.ReadFile(file)
	if err != nil {
		return "", nil, err
	}
	kept, err := claim(file, ".bak")
	if err == nil {
		err = os.WriteFile(kept, older, 0o666)
	}
	if err != nil {
		return "", nil, fmt.Errorf("%s holds another game, and no copy of it can be kept: %w", file, cause(err))
	}
	fmt.Fprintf(a.stderr, "%s held another game, which is kept as %s.\n", file, kept)
	return file, func() {
		if now, err := os.ReadFile(file); err == nil && string(now) == string(older) {
			_ = os.Remove(kept)
		}
	}, nil
}

// newSaveFile claims a name in the user's folder of games, or failing that in the temporary one.
func newSaveFile() (file string, release func(), err error) {
	for _, dir := range []string{gamesDir(), os.TempDir()} {
		if err = os.MkdirAll(dir, 0o700); err != nil {
			continue
		}
		if file, err = claim(filepath.Join(dir, time.Now().Format("game-20060102-150405")), ".scenario"); err == nil {
			return file, func() {
				if info, err := os.Stat(file); err == nil && info.Size() == 0 {
					_ = os.Remove(file)
				}
			}, nil
		}
	}
	return "", nil, fmt.Errorf("there is nowhere to save the game (%w); name a file with --save", err)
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

// claim creates an empty file that nobody else has, with a number before its ending if need be.
func claim(stem, ending string) (string, error) {
	for n, name := 2, stem+ending; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return name, file.Close()
		} else if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}

// isSavedGame reports whether saving over a file loses nothing but an earlier position: it has its pack
// inline, and none of the comments, checks or golden file that make it somebody's test.
func isSavedGame(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	if _, err := os.Stat(strings.TrimSuffix(name, filepath.Ext(name)) + ".golden"); err == nil {
		return false
	}
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	inline := false
	for lines := bufio.NewScanner(file); lines.Scan() && !strings.HasPrefix(lines.Text(), "-- "); {
		text := strings.ToLower(strings.TrimSpace(lines.Text()))
		if strings.HasPrefix(text, "#") || strings.HasPrefix(text, "expect") || strings.HasPrefix(text, "illegal") {
			return false
		}
		inline = inline || text == "pack inline"
	}
	return inline
}
