package luahost_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

func mustLoad(t *testing.T, lua string) *scripting.Pack {
	t.Helper()
	pack, err := scripting.Load(lab(cardScript, lua))
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// The function takes more paths than a trace may hold, from many goroutines at once.
func TestEveryPathGivesLuasResult(t *testing.T) {
	pack := mustLoad(t, `local gain = use "gain"
activated { effect = function(ctx)
  gain(ctx)
  local life = ctx.you.life
  if life % 3 == 0 then ctx.you:gain_life(life) elseif ctx.you.chakra > 2 then ctx.you:lose_life(1) end
  ctx.opponent:gain_life(ctx.you.life)
end }`)
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for n := range 600 {
				life, chakra := 1+n%150, n%6
				g := position(t, pack, "given A field: T-1", fmt.Sprint("given A life: ", life), fmt.Sprint("given A chakra: ", chakra), "A activate T-1")
				want := life + 2
				if want%3 == 0 {
					want *= 2
				} else if chakra > 2 {
					want--
				}
				if v := g.View(core.A); v.Life(core.A) != want || v.Life(core.B) != 15+want {
					t.Errorf("from %d Life and %d Chakra: got %d and %d, want %d", life, chakra, v.Life(core.A), v.Life(core.B), want)
				}
			}
		})
	}
	workers.Wait()
}

// A trace must charge what Lua would, or the same game could fail on one machine and not on another.
func TestBudgetEndsAtTheSamePlaceWithAndWithoutATrace(t *testing.T) {
	const lua = `activated { effect = function(ctx) for i = 1, ctx.you.life do end ctx.self:rest() end }
trigger { on = "rested", effect = function(ctx)
  for i = 1, 20 do
    local text = "turn " .. ctx.turn
    ctx.you:gain_life(#text)
  end
end }`
	outcome := func(pack *scripting.Pack, life int) string {
		g := position(t, pack, "given A field: T-1", fmt.Sprint("given A life: ", life))
		return fmt.Sprint(notation.Play(g, core.Judge, "A activate T-1"))
	}
	warm := mustLoad(t, lua)
	fits, fails := 1, 1_000_000
	for fails-fits > 1 {
		if mid := (fits + fails) / 2; outcome(warm, mid) == "<nil>" {
			fits = mid
		} else {
			fails = mid
		}
	}
	if outcome(warm, fails) == "<nil>" {
		t.Fatal("the budget never ran out")
	}
	for life := fits - 1; life < fits+40; life += 7 {
		if cold, traced := outcome(mustLoad(t, lua), life), outcome(warm, life); cold != traced {
			t.Errorf("with %d turns of the loop, Lua gives %s\nand its trace gives %s", life, cold, traced)
		}
	}
}
