package diag

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestString(t *testing.T) {
	for want, d := range map[string]Diagnostic{
		"a.lua:5: no method\n    5 |   x:y()\n  did you mean \"z\"?": {
			File: "a.lua", Line: 5, Message: "no method", Source: "  x:y()", Hint: `did you mean "z"?`,
		},
		"a.toml: warning: unused":     {File: "a.toml", Message: "unused", Warning: true},
		`a\nb: \x1b[2J \u202e \u009b`: {File: "a\nb", Message: "\x1b[2J \u202e \u009b"},
		"bare\n  one\n  two":          {Message: "bare", Hint: "one\ntwo"},
	} {
		if got := d.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSorted(t *testing.T) {
	a2, a10, b := Diagnostic{File: "a", Line: 2}, Diagnostic{File: "a", Line: 10}, Diagnostic{File: "b"}
	if diff := cmp.Diff(List{a2, a10, b}, List{b, a10, a2, b}.Sorted()); diff != "" {
		t.Error(diff)
	}
}

func TestSourceLine(t *testing.T) {
	text := "one\n  two \n" + strings.Repeat("é", 300)
	for n, want := range []string{"", "one", "  two", strings.Repeat("é", maxSource) + "…", ""} {
		if got := SourceLine(text, n); got != want {
			t.Errorf("line %d is %q, want %q", n, got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	names := []string{"lose_life", "gain_life", "traits", "pow", "hp", "color", "deck.size", "name", "ko"}
	for word, want := range map[string]string{
		"loose_life": "lose_life", "trait": "traits", "POW": "pow", "pwo": "pow", "power": "pow", "colours": "color",
		"size": "deck.size", "naem": "name", "LoseLife": "lose_life", "banana": "", "x": "", "": "", "pow": "",
	} {
		if got, _ := Nearest(word, names); got != want {
			t.Errorf("%q is nearest to %q, want %q", word, got, want)
		}
	}
	if got := Suggest("trait", names); got != `did you mean "traits"?` {
		t.Errorf("hint is %q", got)
	}
}
