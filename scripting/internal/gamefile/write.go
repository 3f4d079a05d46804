package gamefile

import (
	"crypto/rand"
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
	old, missing := os.Stat(name)
	if missing == nil && old.Mode().Type()&^fs.ModeIrregular != 0 {
		return errors.New("it is not an ordinary file")
	}
	// The name is hidden, so that neither a watcher nor a test run meets a file that is half written.
	// Unlike os.CreateTemp, this leaves a new file's mode to the umask.
	f, err := os.OpenFile(filepath.Join(filepath.Dir(name), ".jutsu-"+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	if missing == nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if _, err = f.Write(data); err == nil {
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
