package scaffold

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailedWriteLeavesNothing(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	first := File{"sets/a/one.toml", []byte("1")}
	for name, c := range map[string]struct {
		ctx  context.Context
		last File
		want string
	}{
		"a file where a folder goes":  {t.Context(), File{"sets/a/one.toml/two", nil}, "is a file"},
		"a file that came in between": {t.Context(), first, "cannot make"},
		"a name that is too long":     {t.Context(), File{"lib/" + strings.Repeat("x", 300), nil}, "cannot make"},
		"Ctrl-C":                      {cancelled, File{"two", nil}, "canceled"},
	} {
		top := t.TempDir()
		err := Write(c.ctx, filepath.Join(top, "new", "pack"), []File{first, c.last})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
		if left, _ := os.ReadDir(top); len(left) > 0 {
			t.Errorf("%s: left %v", name, left)
		}
	}
}

func TestALinkLeadsNoWriteOutOfTheFolder(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	if err := errors.Join(os.Symlink(outside, filepath.Join(dir, "sets")), os.Symlink(filepath.Join(outside, "x"), filepath.Join(dir, "broken"))); err != nil {
		t.Skip("no links here:", err)
	}
	for _, path := range []string{"sets/a/one.toml", "sets/one.toml", "broken"} {
		if err := Write(t.Context(), dir, []File{{Path: path}}); err == nil {
			t.Errorf("%s was written", path)
		}
	}
	if left, _ := os.ReadDir(outside); len(left) > 0 {
		t.Errorf("wrote %v", left)
	}
}
