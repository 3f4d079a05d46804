package terminal

import (
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func TestAReloadAtThePromptNamesNoHiddenCard(t *testing.T) {
	trap := func(when string) *scripting.Pack {
		return packWith(t, scripting.Overlay(fstest.MapFS{
			"sets/x/trap.toml": {Data: []byte("id = 'X-1'\nname = 'Pit'\ntype = 'character'\ncolor = 'red'\ndmg = 1\npow = 1\nhp = 1\nsupport.chakra = 0")},
			"sets/x/trap.lua":  {Data: []byte("support { timing = 'Quick', when = function(ctx) " + when + " end, effect = function(ctx) end }")},
		}))
	}
	for name, live := range map[string]*scripting.Pack{"a fault": trap("error('secret')"), "a lost card": packWith(t)} {
		t.Run(name, func(t *testing.T) {
			cfg := playtest.Config{Load: func(*scripting.Pack) (*scripting.Pack, error) { return live, nil }}
			session, err := playtest.Open(t.Context(), "test", []byte("turn 4\ngiven B hand: X-1"), trap("return true"), cfg)
			if err != nil {
				t.Fatal(err)
			}
			out := &output{}
			screen, restore := newScreen(out)
			defer restore()
			table := newTable(Game{Session: session, Bots: [2]core.Chooser{core.B: eager{}}}, screen, true)
			for range 2 {
				table.do(outline("reload"))
				table.prose(table.news()...)
				shows(t, out.take(), "a hidden card", "NOT X-1", "NOT Pit", "NOT trap", "NOT secret")
			}
		})
	}
}
