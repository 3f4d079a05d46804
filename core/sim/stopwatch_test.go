package sim

import (
	"testing"
	"time"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
	"github.com/jutsu/jutsu/scripting"
)

func TestOnlyAScriptThatKeepsTakingMostOfTheTimeIsNamed(t *testing.T) {
	pack, err := scripting.Load(cards.FS)
	if err != nil {
		t.Fatal(err)
	}
	minato := pack.Rulebook().Card("N-007").Abilities[0]
	for name, c := range map[string]struct {
		script []time.Duration // in each game, beside 10 ms of other work
		want   *core.Ability
	}{
		"slow in every game": {[]time.Duration{15, 15, 15, 15}, minato},
		"slow in some":       {[]time.Duration{0, 90, 0, 80}, minato},
		"less than half":     {[]time.Duration{8, 8, 8, 8}, nil},
		"one stall":          {[]time.Duration{1, 500, 1, 1}, nil},
	} {
		var games []*stopwatch
		for _, ms := range c.script {
			games = append(games, &stopwatch{spent: map[int32]time.Duration{inside.NoAbility: 10 * time.Millisecond, minato.ID: ms * time.Millisecond}})
		}
		if got := slowest(pack.Rulebook(), games); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

// The bots' trials run scripts too, in clones, and the stopwatch must see those.
func TestTheStopwatchSeesEveryCall(t *testing.T) {
	pack, err := scripting.Load(cards.FS)
	if err != nil {
		t.Fatal(err)
	}
	game, _ := pack.NewGame(core.Setup{Seed: 1})
	cfg := Config{NewGame: func(uint64, core.Player) (*core.Game, error) { return game, nil }, Games: 1}
	arms, err := play(t.Context(), &cfg, []Change{{NewGame: cfg.NewGame}})
	if err != nil {
		t.Fatal(err)
	}
	tried := 0
	for id := range arms[0].tally.timed[0].spent {
		if id != inside.NoAbility && arms[0].tally.fired[id] == 0 {
			tried++
		}
	}
	if tried < 2 {
		t.Errorf("it timed only %d abilities that never fired", tried)
	}
}
