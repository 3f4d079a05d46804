package gamefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// WriteFile replaces a file in one step, so that a crash or a full disk leaves the last good one.
func WriteFile(name string, data []byte) error {
	if err := replace(name, data); err != nil {
		if link, ok := errors.AsType[*os.LinkError](err); ok {
			err = link.Err
		}
		return &writeError{name, err}
	}
	return nil
}

type writeError struct {
	name string
	err  error
}

func (e *writeError) Error() string {
	return fmt.Sprintf("cannot write %s: %s", e.name, packfile.Cause(e.err))
}

func (e *writeError) Unwrap() error { return e.err }

func replace(name string, data []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(name); err == nil {
		if mode = info.Mode(); mode.Type()&^fs.ModeIrregular != 0 {
			return errors.New("it is not an ordinary file")
		}
	}
	// The name is hidden, so that neither a watcher nor a test run meets a file that is half written.
	f, err := os.CreateTemp(filepath.Dir(name), ".jutsu-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(data)
	if err == nil {
		_ = f.Chmod(mode.Perm()) // some file systems have no modes
		err = f.Sync()
	}
	if closed := f.Close(); err == nil {
		err = closed
	}
	if err != nil {
		return err
	}
	return os.Rename(f.Name(), name)
}
