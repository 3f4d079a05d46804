package outfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
)

var note = outfile.Marked("a note", "NOTE")

func put(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestOnlyItsOwnKindIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "empty", "")
	put(t, "own", "NOTE old")
	put(t, "other", "a letter")
	for _, name := range []string{"new", "empty", "own"} {
		if err := outfile.Write(name, note, []byte("NOTE new")); err != nil {
			t.Error(err)
		}
		wantText(t, name, "NOTE new")
	}
	for name, want := range map[string]string{"other": "other is not a note", ".": "cannot write .", "no/folder": "cannot write no/folder"} {
		if err := outfile.Write(name, note, []byte("NOTE new")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("writing %s: %v, want %q", name, err, want)
		}
	}
	wantText(t, "other", "a letter")
	if err := outfile.Check("unwritten", note); err != nil {
		t.Error(err)
	}
	if left, _ := filepath.Glob("*"); len(left) != 4 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestCreateReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range [][2]string{{"one", "g.txt"}, {"two", "g-2.txt"}, {"one", "g.txt"}, {"", "g-3.txt"}, {"", "g-4.txt"}} {
		if name, err := outfile.Create("g", ".txt", []byte(c[0])); err != nil || name != c[1] {
			t.Errorf("%q went to %s (%v), want %s", c[0], name, err, c[1])
		}
		wantText(t, c[1], c[0])
	}
}
