//go:build unix

package playtest_test

import (
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func TestSavesFollowTheUmaskAndKeepTheirMode(t *testing.T) {
	d := newDesk(t)
	defer syscall.Umask(syscall.Umask(0o007))
	wantMode := func(file string, want fs.FileMode) {
		t.Helper()
		if info, err := os.Stat(file); err != nil || info.Mode() != want {
			t.Errorf("%s is %v (%v), want the mode %v", file, info, err, want)
		}
	}
	d.open("A end")
	wantMode(d.save, 0o660)
	captured, err := d.Capture("moment")
	d.must(err)
	wantMode(captured, 0o660)
	d.must(os.Chmod(d.save, 0o604))
	d.judge("B end")
	wantMode(d.save, 0o604)
}
