package scripting

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"
)

const kakashi = `id = "N-009"
name = "Kakashi Hatake"
type = "character"
color = "red"
dmg = 1
pow = 7
hp = 4
traits = ["Lightning", "Team 7"]
text = "Lose {life} Life."

[support]
name = "Lightning Blade"
chakra = 1

[values]
life = 2
`

const kakashiScript = `support {
  timing = "Quick",
  effect = function(ctx) ctx.you:lose_life(values.life) end,
}
`

const (
	kakashiFile = "sets/demo/n-009.toml"
	kakashiLua  = "sets/demo/n-009.lua"
	otherFile   = "sets/demo/t.toml"
)

// files is a pack, or part of one, by path.
type files map[string]string

func plainCard(id, color string) string {
	return fmt.Sprintf("id = %q\nname = \"Jūgo\"\ntype = \"character\"\ncolor = %q\ndmg = 1\npow = 2\nhp = 3\n", id, color)
}

// small is a whole pack, with decks of six cards.
var small = files{
	"rules/standard.toml":     "format = 1\n[deck]\nsize = 6\n[play]\ndecks = [\"red\", \"red\"]\n",
	"rules/timings.lua":       `timing { name = "Quick", windows = { "any" }, from_hand = rules.support.quick_from_hand }` + "\n",
	"rules/optional/cost.lua": `field { name = "cost", default = 1 }` + "\n" + `card_type { name = "event", fields = {} }` + "\n",
	"sets/demo/n-001.toml":    "id = \"N-001\"\nname = \"Naruto\"\ntype = \"leader\"\ncolor = \"red\"\ndmg = 1\npow = 3\nlife = 12\n",
	"sets/demo/n-002.toml":    plainCard("N-002", "red"),
	"sets/demo/n-019.toml":    plainCard("N-019", "blue"),
	"sets/demo/c-001.toml":    "id = \"C-001\"\nname = \"Chakra\"\ntype = \"chakra\"\n",
	kakashiFile:               kakashi,
	kakashiLua:                kakashiScript,
	"decks/red.deck":          "1x N-001\n3x N-002\n3x N-009\n",
}

func (f files) with(more files) files {
	both := maps.Clone(f)
	maps.Copy(both, more)
	return both
}

// edit replaces the first old in a file.
func (f files) edit(path, old, text string) files {
	if !strings.Contains(f[path], old) {
		panic(path + " lacks " + old)
	}
	return f.with(files{path: strings.Replace(f[path], old, text, 1)})
}

func (f files) without(path string) files {
	rest := maps.Clone(f)
	delete(rest, path)
	return rest
}

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for path, text := range f {
		fsys[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func (f files) load(t testing.TB, opts ...Option) *Pack {
	t.Helper()
	p, err := Load(f.fs(), opts...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// findings are the faults of a pack that does not load, or the warnings of one that does.
func (f files) findings(t testing.TB, opts ...Option) Diagnostics {
	t.Helper()
	p, err := Load(f.fs(), opts...)
	if err == nil {
		return p.Warnings()
	}
	return asDiagnostics(t, err)
}

func asDiagnostics(t testing.TB, err error) Diagnostics {
	t.Helper()
	found, ok := errors.AsType[Diagnostics](err)
	if !ok {
		t.Fatalf("%v is not Diagnostics", err)
	}
	return found
}

// expect holds each finding to a pattern, in which "…" stands for any text.
func expect(t testing.TB, found Diagnostics, patterns ...string) {
	t.Helper()
	ok := len(found) == len(patterns)
	for i := 0; ok && i < len(found); i++ {
		rest := found[i].String()
		for part := range strings.SplitSeq(patterns[i], "…") {
			var has bool
			_, rest, has = strings.Cut(rest, part)
			ok = ok && has
		}
	}
	if !ok {
		t.Errorf("got:\n%v\nwant:\n%s", found, strings.Join(patterns, "\n"))
	}
}
