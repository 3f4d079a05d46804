package cli

import (
	"fmt"
	"maps"
	"testing"
)

func TestCompareTwoVersionsOfAnExpansion(t *testing.T) {
	const (
		card   = "id = 'X-1'\nname = 'Ally'\ntype = 'character'\ncolor = 'red'\ndmg = 1\npow = %d\nhp = 3\n"
		script = "trigger { on = 'summoned', effect = function(ctx) ctx.you:draw() end }"
		other  = "id = 'X-2'\nname = 'Other'\ntype = 'character'\ncolor = 'red'\ndmg = 1\npow = 1\nhp = 1\n"
		deck   = "1x N-001\n3x X-1\n3x X-2\n3x N-002\n3x N-004\n3x N-006\n3x N-007\n3x N-008\n3x N-009\n3x N-011\n3x N-018\n"
	)
	type files = map[string]string
	v1 := files{"sets/x/a.toml": fmt.Sprintf(card, 3), "sets/x/a.lua": script, "sets/x/b.toml": other, "decks/mine.deck": deck}
	next := func(add files, drop ...string) files {
		v2 := maps.Clone(v1)
		for _, name := range drop {
			delete(v2, name)
		}
		maps.Copy(v2, add)
		return v2
	}
	stronger := files{"sets/x/a.toml": fmt.Sprintf(card, 9)}
	for name, c := range map[string]struct {
		v2                  files
		flags               string
		code                int
		reading, difference string
	}{
		"a deleted script":  {v2: next(nil, "sets/x/a.lua"), reading: "version", difference: "X-1 Ally: script removed"},
		"a renamed file":    {v2: next(files{"sets/x/c.toml": other}, "sets/x/b.toml"), reading: "version", difference: "changes nothing"},
		"only what changed": {v2: stronger, reading: "patch", difference: "X-1 Ally: pow 3 → 9 Result"},
		"a card with its script": {
			v2: next(stronger, "sets/x/b.toml", "decks/mine.deck"), reading: "patch", difference: "X-1 Ally: pow 3 → 9 Result",
		},
		"all new and renamed": {
			v2:      files{"sets/y/a.toml": fmt.Sprintf(card, 9), "sets/y/b.toml": other + "# two", "decks/mine.deck": deck + "# two"},
			reading: "version", difference: "pow 3 → 9, script removed",
		},
		"as the flag says":      {v2: next(nil, "sets/x/a.lua"), flags: "--with-pack-as patch", reading: "patch", difference: "changes nothing"},
		"a deleted card in use": {v2: next(nil, "sets/x/b.toml"), code: 1, reading: "version", difference: "X-2"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			for dir, version := range map[string]files{"v1/": v1, "v2/": c.v2} {
				for file, text := range version {
					simWrite(t, dir+file, text)
				}
			}
			out, errs := simRun(t, c.code, "compare --games 4 --deck-a mine --pack v1 --with-pack v2 "+c.flags)
			simShows(t, out+errs, "v2 is read as a "+c.reading, c.difference)
		})
	}
}
