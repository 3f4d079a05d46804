package scenario_test

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode"
)

// FuzzScenario holds any file to a pass or a printable message that names it.
func FuzzScenario(f *testing.F) {
	files, _ := filepath.Glob("testdata/acceptance/*.scenario")
	nested, _ := filepath.Glob("testdata/acceptance/*/*.scenario")
	for _, file := range append(files, nested...) {
		if text := read(f, ".", file); !strings.Contains(text, "while true") {
			f.Add(text)
		}
	}
	f.Add(lines("given A field: T-1, T-2; A end; A choose T-2: Double, 1st option") + triggers)
	f.Add(lines("given A field: T-1; given B field: N-011; A activate T-1; A choose none, T-1") + twoTargets)
	f.Fuzz(func(t *testing.T, text string) {
		err := runText(t, text)
		if err == nil {
			return
		}
		if !strings.HasPrefix(err.Error(), "t.scenario") || strings.ContainsFunc(err.Error(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("%q", err)
		}
	})
}
