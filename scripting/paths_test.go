package scripting

import (
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPathsHaveOneForm(t *testing.T) {
	for stored, want := range map[string]string{
		"rules/ju\u0304go.lua":       "rules/jūgo.lua",
		`lib/a\b.lua`:                "lib/a/b.lua",
		`lib/a\..\..\b.lua`:          "lib/a_.._.._b.lua",
		`rules/optional\b.lua`:       "rules/optional_b.lua",
		"rules/two\nlines.lua":       "rules/two_lines.lua",
		"decks/e\u0301/u\u0304.deck": "decks/é/ū.deck",
	} {
		got := filesOf(t, small.with(files{stored: "-- empty"}).fs())
		if diff := cmp.Diff(small.with(files{want: "-- empty"}), got); diff != "" {
			t.Errorf("%+q gives %+q", stored, slices.Sorted(maps.Keys(got)))
		}
	}
}

func TestAnyFormOfANameFindsItsFile(t *testing.T) {
	p := small.with(files{
		"sets/e\u0301/ju\u0304go.toml": plainCard("T-1", "red") + "image = 'jūgo.png'",
		"sets/e\u0301/ju\u0304go.png":  "png",
		"sets/é/jūgo.lua":              `use "jūgo" use "a\\b" use "a/b"`,
		"lib/ju\u0304go.lua":           "",
		`lib/a\b.lua`:                  "",
	}).load(t)
	if got, err := p.Picture("T-1"); string(got) != "png" {
		t.Errorf("got %q, %v", got, err)
	}
	twins := small.with(files{"lib/ū.lua": "return 1", "lib/u\u0304.lua": "return 1"})
	expect(t, twins.findings(t))
	expect(t, twins.edit("lib/ū.lua", "1", "2").findings(t), "lib/ū.lua:1: two different files")
}
