package cli

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
)

// lockSave keeps any other jutsu from saving to a file, until release is called or this process dies.
// Each save replaces the file itself, so the lock is on a file elsewhere that is named after its path.
// Where no lock can be had the game goes on, since a session never saves over what another has written.
func lockSave(file string) (release func(), err error) {
	name := filepath.Join(locksDir(), fmt.Sprintf("%.16x", sha256.Sum256([]byte(onePath(file)))))
	_ = os.MkdirAll(filepath.Dir(name), 0o700) // locking fails without it
	for {
		lock := flock.New(name)
		locked, err := lock.TryLock()
		if err != nil {
			return func() {}, nil
		} else if !locked {
			return nil, fmt.Errorf("%s is in use by another jutsu, so it is left as it is; stop that one, or give --save another name", file)
		}
		// The last holder may have removed the lock's file between its opening and its locking here.
		held, err := lock.Stat()
		if there, _ := os.Stat(name); err != nil || os.SameFile(held, there) {
			return func() {
				_ = os.Remove(name) // one that stays does no harm
				_ = lock.Close()
			}, nil
		}
		_ = lock.Close()
	}
}

// locksDir is the same for all of a user's processes, so it follows no variable that two shells can set apart.
func locksDir() string {
	if info, err := os.Stat("/tmp"); err == nil && info.IsDir() && runtime.GOOS != "windows" {
		return fmt.Sprint("/tmp/jutsu-locks-", os.Getuid())
	}
	return filepath.Join(os.TempDir(), "jutsu-locks")
}

// onePath is the same for every way to name a file, which need not exist yet.
func onePath(file string) string {
	if target, err := filepath.EvalSymlinks(file); err == nil {
		file = target
	}
	dir, _ := filepath.Abs(filepath.Dir(file)) // without a current folder, saving fails too
	if target, err := filepath.EvalSymlinks(dir); err == nil {
		dir = target
	}
	file = filepath.Join(dir, filepath.Base(file))
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(file)
	}
	return file
}
