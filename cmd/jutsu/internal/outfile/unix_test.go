//go:build unix

package outfile_test

import (
	"io/fs"
	"os"
	"syscall"
	"testing"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
)

func TestModesAndLinksAreKept(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	put(t, "private", "NOTE old")
	for link, target := range map[string]string{"link": "private", "ahead": "later"} {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"new", "link", "ahead", os.DevNull} {
		if err := outfile.Write(name, note, []byte("NOTE new")); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]fs.FileMode{"new": 0o640, "private": 0o600, "later": 0o640} {
		wantText(t, name, "NOTE new")
		if info, err := os.Lstat(name); err != nil || info.Mode() != want {
			t.Errorf("%s is %v (%v), want the mode %v", name, info, err, want)
		}
	}
}
