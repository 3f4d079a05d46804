package sheet_test

import (
	"maps"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/sheet"
)

const (
	kakashiFile = "sets/demo/kakashi.toml"
	kakashi     = `# The Copy Ninja
id = "N-009"
name = 'Kakashi'
type = "character"
color = "red"
dmg = 1
pow = 7   # was 8
hp = 4
traits = ["Lightning", "Team 7"]
text = "Lose {life} Life."

[support]
chakra = 1

[values]
life = 2
`
	rainFile = "sets/demo/rain.toml" // the standard profile leaves it out
	rain     = "id = \"007\"\nname = \"Rain\"\ntype = \"event\"\ncolor = \"blue\"\ncost = 1\n"
)

// files is a pack, or part of one, by path.
type files map[string]string

var small = files{
	"rules/standard.toml":     "format = 1\n",
	"rules/events.toml":       "scripts = [\"cost\"]\n",
	"rules/timings.lua":       `timing { name = "During Your Main", windows = { "any" } }`,
	"rules/optional/cost.lua": `field { name = "cost" }` + "\n" + `card_type { name = "event", fields = { "cost" } }`,
	"sets/demo/kakashi.lua":   "support { effect = function(ctx) ctx.you:lose_life(values.life) end }",
	kakashiFile:               kakashi,
	rainFile:                  rain,
}

func (f files) with(more files) files {
	both := maps.Clone(f)
	maps.Copy(both, more)
	return both
}

func (f files) load(t *testing.T) (*scripting.Pack, fstest.MapFS) {
	t.Helper()
	folder := fstest.MapFS{}
	for path, text := range f {
		folder[path] = &fstest.MapFile{Data: []byte(text)}
	}
	pack, err := scripting.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	return pack, folder
}

func (f files) plan(t *testing.T, csv string) (*sheet.Plan, error) {
	t.Helper()
	s, err := sheet.ReadCSV("set.csv", []byte(csv))
	if err != nil {
		return nil, err
	}
	pack, folder := f.load(t)
	return sheet.Import(pack, s, sheet.Options{Folder: folder})
}

// written is the files that a good sheet comes to.
func (f files) written(t *testing.T, csv string) files {
	t.Helper()
	plan, err := f.plan(t, csv)
	if err != nil {
		t.Fatalf("%q: %v", csv, err)
	}
	written := files{}
	for path, data := range plan.Files {
		written[path] = string(data)
	}
	return written
}
