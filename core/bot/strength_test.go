package bot_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

var decks = []string{"red", "blue", "red-demo", "blue-demo"}

// mirror is a run with the same deck on both sides, whose bots have learned nothing.
func mirror(deck, a, b string, games int) sim.Config {
	profile := "standard"
	if strings.HasSuffix(deck, "-demo") {
		profile = "demo"
	}
	pack := must(scripting.Load(cards.FS, scripting.Profile(profile)))
	list := must(pack.Deck(deck))
	return sim.Config{
		NewGame: func(seed uint64, first core.Player) (*core.Game, error) {
			return pack.NewGame(core.Setup{A: list, B: list, Seed: seed, First: first})
		},
		A: sim.Bot{Name: a}, B: sim.Bot{Name: b}, Games: games, Seed: 1, Lesson: &bot.Lesson{},
	}
}

func TestGreedyBeatsRandom(t *testing.T) {
	for _, deck := range decks {
		if r := must(sim.Run(t.Context(), mirror(deck, "greedy", "random", 60))); r.Errors > 0 || r.WinRateA.Value < 0.85 {
			t.Errorf("%s: greedy won %d of 60, with %d errors", deck, r.WinsA, r.Errors)
		}
	}
}

// So few games catch a broken search, and no more. docs/balancing.md has the long runs.
func TestSearchBeatsGreedy(t *testing.T) {
	const games = 6
	wins, decks := 0, decks[2:]
	for _, deck := range decks {
		wins += must(sim.Run(t.Context(), mirror(deck, "search", "greedy", games))).WinsA
	}
	if played := games * len(decks); 2*wins <= played {
		t.Errorf("search won %d of %d", wins, played)
	}
}

func TestAShortLessonMakesTheExpertStrong(t *testing.T) {
	cfg := mirror("blue-demo", "expert", "greedy", 150)
	c := bot.Course{Effort: 9}
	c.Games = append(c.Games, cfg.NewGame)
	cfg.Lesson = must(bot.Learn(t.Context(), c))
	if r := must(sim.Run(t.Context(), cfg)); r.WinRateA.Value < 0.6 {
		t.Errorf("the expert won %d of %d", r.WinsA, r.Games)
	}
}

func TestExpertBoostsACardToPayForAnother(t *testing.T) {
	game := position(t, must(scripting.Load(cards.FS)), "given A leader: N-001; given A field: N-002 rested, N-011 rested; given A hand: N-003; given A deck: N-004, N-007")
	if err := errors.Join(playTurn("expert", game), notation.Play(game, core.Judge, "expect A field: N-003, N-004")); err != nil {
		t.Error(err)
	}
}

// BenchmarkDecision reports what each bot takes for one decision, in games against itself.
func BenchmarkDecision(b *testing.B) {
	for _, name := range []string{"greedy", "expert", "search"} {
		b.Run(name, func(b *testing.B) {
			cfg := mirror("red", name, name, b.N)
			cfg.Workers = 1
			b.ReportAllocs()
			b.ResetTimer()
			r := must(sim.Run(b.Context(), cfg))
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(r.Decisions), "µs/decision")
		})
	}
}
