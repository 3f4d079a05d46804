package luahost_test

import (
	"context"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

// Each script gains a Life for each of two cards of 3 POW if A has at most 3 Chakra. Each position is played
// twice, so that the second run follows the traces of the first.
func TestAWhereSeesWhatItsMakerCaptured(t *testing.T) {
	for name, body := range map[string]string{
		"a number": `local n = ctx.you.chakra
			ctx.you:gain_life(ctx:count(character { where = function(card) return card.pow >= n end }))`,
		"a player and cards": `local you, me = ctx.you, ctx.self
			ctx.you:gain_life(ctx:count(character { where = function() return me.pow >= you.chakra end }))`,
		"two of them": `local n = ctx.you.chakra
			local never = character { where = function(card) return card.pow > n + 9 end }
			ctx.you:gain_life(ctx:count(either(never, character { where = function(card) return card.pow >= n end })))`,
		"one inside another": `local n = ctx.you.chakra
			ctx.you:gain_life(ctx:count(character { where = function(card)
				return ctx:any(character { where = function(other) return card.pow + other.pow >= 2 * n end })
			end }))`,
		"a local that it writes": `local found = 0
			ctx:all(character { where = function(card) if card.pow >= ctx.you.chakra then found = found + 1 end return true end })
			ctx.you:gain_life(found)`,
		"a table that a function writes": `local found = {}
			local function note(card) if card.pow >= ctx.you.chakra then table.insert(found, 1) end return true end
			ctx:all(character { where = function(card) return note(card) end })
			ctx.you:gain_life(#found)`,
	} {
		pack := mustLoad(t, "activated { effect = function(ctx)\n"+body+"\nend }")
		for n := range 12 {
			g := position(t, pack, "given A field: T-1", "given B field: T-1", "given A life: 10", fmt.Sprint("given A chakra: ", n%6), "A activate T-1")
			want := 10
			if n%6 <= 3 {
				want = 12
			}
			if got := g.View(core.A).Life(core.A); got != want {
				t.Errorf("%s, with %d Chakra: A has %d Life, want %d", name, n%6, got, want)
			}
		}
	}
}

func TestAWhereFailsAtItsOwnLine(t *testing.T) {
	pack := mustLoad(t, `activated { effect = function(ctx)
  ctx:all(character { where = function(card)
    if ctx.you.chakra == 1 then error("too little") end
    return true
  end })
end }`)
	position(t, pack, "given A field: T-1", "A activate T-1")
	for range 2 {
		err := notation.Play(position(t, pack, "given A field: T-1", "given A chakra: 1"), core.Judge, "A activate T-1")
		if err == nil || !strings.Contains(err.Error(), "t-1.lua:3") {
			t.Errorf("got %v, want a fault at line 3", err)
		}
	}
}

// BenchmarkWhere plays random games in which a Leader's continuous ability counts cards, with the test written
// as a key of the filter and as a `where` inside the function.
func BenchmarkWhere(b *testing.B) {
	for _, way := range [][2]string{{"key", "pow = at_least(5)"}, {"where", "where = function(card) return card.pow >= 5 end"}} {
		b.Run(way[0], func(b *testing.B) {
			pack := withLeaderScript(b, `continuous { pow = function(ctx) return ctx:count(character { `+way[1]+` }) end }`)
			random, _ := bot.New("random", 1)
			for seed := uint64(0); b.Loop(); seed++ {
				g, err := pack.NewGame(core.Setup{Seed: seed})
				if err == nil {
					_, err = g.Play(context.Background(), random, random)
				}
				if err != nil {
					b.Fatal(err)
				}
				g.Recycle()
			}
		})
	}
}

// withLeaderScript loads the shipped pack with another script for N-001.
func withLeaderScript(b *testing.B, lua string) *scripting.Pack {
	files := fstest.MapFS{}
	err := fs.WalkDir(cards.FS, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(cards.FS, path)
		if strings.Contains(path, "/n-001-") && strings.HasSuffix(path, ".lua") {
			data = append(data, lua...)
		}
		files[path] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	pack, err := scripting.Load(files, scripting.Profile("demo"))
	if err != nil {
		b.Fatal(err)
	}
	return pack
}
