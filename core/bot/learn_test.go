package bot_test

import (
	"context"
	"encoding/json"
	"errors"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

// Each plan is a rule script that gives both players a way to win. Its steps cost, and gain nothing at once.
const (
	counterPlan = `
activated {
  name = "Chant", once_per_turn = true, cost = { life = 2 },
  effect = function(ctx) ctx.self:add_counters("chant", 1) end,
}
trigger {
  on = "turn_start",
  when = function(ctx) return ctx.your_turn and ctx.self.counters.chant >= 3 end,
  effect = function(ctx) ctx.opponent:lose_life(99) end,
}`
	zonePlan = `
zone { name = "shrine" }
activated {
  name = "Offer", once_per_turn = true, cost = { life = 1, chakra = 1 },
  effect = function(ctx) ctx.you:choose(card { zone = "hand", side = "yours" }):move_to("shrine") end,
}
trigger {
  on = "turn_start",
  when = function(ctx) return ctx.your_turn and ctx:count(card { zone = "shrine", side = "yours" }) >= 3 end,
  effect = function(ctx) ctx.opponent:lose_life(99) end,
}`
	waitingPlan = `
delayed { name = "third", on = "turn_start", when = function(ctx) return ctx.your_turn end,
  effect = function(ctx) ctx.opponent:lose_life(99) end }
delayed { name = "second", on = "turn_start", when = function(ctx) return ctx.your_turn end,
  effect = function(ctx) ctx:later("third") end }
activated {
  name = "Curse", once_per_turn = true, cost = { life = 4 },
  effect = function(ctx) ctx:later("second") end,
}`
	// lifeCards makes Life worthless, and gives the player who is hit a card.
	lifeCards = `
zone { name = "life_cards", seen_by = "nobody" }
trigger {
  on = "turn_start",
  when = function(ctx) return ctx.turn == 1 end,
  effect = function(ctx) ctx.you:top(6):move_to("life_cards") end,
}
replace {
  on = "battle_damage", of = leader { side = "yours" },
  effect = function(ctx)
    local left = ctx:all(card { zone = "life_cards", side = "yours" })
    if #left == 0 then ctx.you:lose_life(99) else ctx:random(left):to_hand() end
  end,
}`
	// oddities asks both players, rolls, and offers more options than are tried.
	oddities = `
local many = {}
for i = 1, 200 do many[i] = "option " .. i end
activated {
  name = "Bargain", once_per_turn = true,
  effect = function(ctx)
    ctx.opponent:discard(1)
    if ctx.opponent:may("Draw?") then ctx.opponent:draw(ctx:random(2)) end
    ctx.you:discard(2)
    if ctx.you:pick(many) == "option 200" then ctx.you:gain_life(2) end
  end,
}`
)

func planPack(script string) *scripting.Pack {
	return must(scripting.Load(cards.FS, scripting.Profile("demo"), scripting.Set("play.decks=red-demo,red-demo"),
		scripting.Overlay(fstest.MapFS{"rules/plan.lua": {Data: []byte(script)}})))
}

func course(pack *scripting.Pack, effort int) bot.Course {
	c := bot.Course{Effort: effort}
	c.Games = append(c.Games, games(pack))
	return c
}

func TestExpertFindsAPlanThatGreedyNeverDoes(t *testing.T) {
	for name, script := range map[string]string{"counters": counterPlan, "zone": zonePlan, "waiting": waitingPlan} {
		pack := planPack(script)
		lesson := must(bot.Learn(t.Context(), course(pack, 9)))
		r := must(sim.Run(t.Context(), sim.Config{NewGame: games(pack), A: sim.Bot{Name: "expert"}, Lesson: lesson, Games: 40}))
		if r.WinsA < 28 || r.MeanTurns > 9 {
			t.Errorf("%s: the expert won %d of 40, in %.1f turns", name, r.WinsA, r.MeanTurns)
		}
		if r := must(sim.Run(t.Context(), sim.Config{NewGame: games(pack), Games: 10})); r.MeanTurns < 10 {
			t.Errorf("%s: greedy needs only %.1f turns", name, r.MeanTurns)
		}
	}
}

func TestExpertLearnsWhatWinsUnderOtherRules(t *testing.T) {
	pack := planPack(lifeCards)
	lesson := must(bot.Learn(t.Context(), course(pack, 17)))
	r := must(sim.Run(t.Context(), sim.Config{NewGame: games(pack), A: sim.Bot{Name: "expert"}, Lesson: lesson, Games: 40}))
	if r.WinsA < 30 || r.Endings["life"] < 30 {
		t.Errorf("the expert won %d of 40, which ended %v", r.WinsA, r.Endings)
	}
}

func TestALessonIsTheSameWithAnyWorkersAndFromACache(t *testing.T) {
	c := course(planPack(counterPlan), 2)
	c.Workers = 1
	want := must(json.Marshal(must(bot.Learn(t.Context(), c))))
	c.Workers = 5
	var cached bot.Lesson
	if err := json.Unmarshal(must(json.Marshal(must(bot.Learn(t.Context(), c)))), &cached); err != nil {
		t.Fatal(err)
	}
	if got := must(json.Marshal(&cached)); string(got) != string(want) || len(got) < 1000 {
		t.Errorf("one worker learned\n%s\nand five\n%s", want, got)
	}
}

func TestLearningStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	c := course(planPack(counterPlan), 100)
	c.Progress = func(_, _ int) { cancel() }
	if _, err := bot.Learn(ctx, c); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAWideQuestionIsAnsweredFromAShortlist(t *testing.T) {
	pack := withSupport(`local many = {}
		for i = 1, 200 do many[i] = "option " .. i end
		many[77] = "Novel"
		if ctx.you:pick(many) == "Novel" then ctx.opponent:lose_life(15) end`)
	for _, name := range []string{"greedy", "expert", "search"} {
		game := position(t, pack, "given A support: T-1")
		if err := playTurn(name, game); err != nil || game.Winner() != core.A {
			t.Errorf("%s did not name the card: %v", name, err)
		}
	}
}
