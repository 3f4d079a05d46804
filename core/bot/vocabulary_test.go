package bot_test

import (
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/core/sim"
)

// otherGame has a phase with moves, steps in an attack, wide questions, piles, and cards that change sides.
const otherGame = `
phase { name = "training", after = "draw", opens = "moves", moves = { "set" } }
step { name = "block", after = "declare", window = "defender" }
timing { name = "Training", windows = { "your_training" } }
timing { name = "Block", windows = { "opponents_block" } }
local mine, theirs = character { side = "yours" }, character { side = "opponents" }
activated {
  name = "Count", timing = "Training", once_per_turn = true,
  effect = function(ctx) if ctx.you:number(0, 2000) == 2000 then ctx.you:gain_life(1) end end,
}
activated {
  name = "Guess", timing = "Block", once_per_turn = true, cost = { chakra = any_amount(1) },
  effect = function(ctx) if ctx.you:name_card() == "Gamabunta" then ctx.opponent:lose_life(ctx.x) end end,
}
activated {
  name = "Stack", once_per_turn = true, target = mine,
  effect = function(ctx) ctx.you:top(1):put_under(ctx.targets); ctx.targets:gets { hp = 1, lasts = "while_on_field" } end,
}
activated {
  name = "Steal", once_per_game = true, target = theirs,
  effect = function(ctx) ctx.targets:gets { controller = ctx.you, lasts = "while_on_field" } end,
}
continuous { affects = mine, must = "attack" }`

func TestBotsPlayAGameOfAnotherShape(t *testing.T) {
	pack := planPack(otherGame)
	for _, name := range []string{"greedy", "expert", "search"} {
		cfg := sim.Config{NewGame: games(pack), A: sim.Bot{Name: name}, B: sim.Bot{Name: "random"}, Lesson: &bot.Lesson{}, Games: 4}
		r := must(sim.Run(t.Context(), cfg))
		for _, card := range r.Cards {
			if card.Copies != 3 && card.ID != "N-001" {
				t.Errorf("%s has %d copies of %s", card.Player, card.Copies, card.ID)
			}
		}
		if r.WinsA < 4 {
			t.Errorf("%s won %d of 4, with the faults %v and the endings %v", name, r.WinsA, r.Faults, r.Endings)
		}
	}
	a, b := checked{t, bot.NewTwins(1, false)}, checked{t, bot.NewTwins(1, true)}
	must(must(games(pack)(1, core.A)).Play(t.Context(), a, b))
}
