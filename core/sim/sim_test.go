package sim_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func demo(opts ...scripting.Option) sim.Factory {
	pack := must(scripting.Load(cards.FS, append(opts, scripting.Profile("demo"))...))
	return func(seed uint64, first core.Player) (*core.Game, error) {
		return pack.NewGame(core.Setup{Seed: seed, First: first})
	}
}

func randomGames(factory sim.Factory, games int) sim.Config {
	return sim.Config{NewGame: factory, A: sim.Bot{Name: "random"}, B: sim.Bot{Name: "random"}, Games: games, Seed: 1}
}

func script(source string) scripting.Option {
	return scripting.Overlay(fstest.MapFS{"rules/test.lua": {Data: []byte(source)}})
}

// lowLifeFault fails in some games and not in others.
var lowLifeFault = script(`trigger { on = "turn_start", effect = function(ctx) ctx.you:gain_life(math.min(0, ctx.you.life - 4)) end }`)

var sameFaults = cmpopts.IgnoreUnexported(core.Fault{})

func TestWorkersNeverChangeTheResult(t *testing.T) {
	cfg := randomGames(demo(lowLifeFault), 50)
	cfg.A.Name, cfg.Workers = "greedy", 1
	want := must(sim.Run(t.Context(), cfg))
	for _, cfg.Workers = range []int{2, 7, 1000} {
		if diff := cmp.Diff(want, must(sim.Run(t.Context(), cfg)), sameFaults); diff != "" {
			t.Errorf("%d workers:\n%s", cfg.Workers, diff)
		}
	}
	cfg.Seed++
	if other := must(sim.Run(t.Context(), cfg)); other.Decisions == want.Decisions {
		t.Error("another seed played the same games")
	}
}

// The totals are counted again here, the slow way, from each game's replay.
func TestTotalsMatchTheGames(t *testing.T) {
	cfg := randomGames(demo(), 60)
	got := must(sim.Run(t.Context(), cfg))
	type key struct {
		p  core.Player
		id string
	}
	counts, wins := map[key]sim.CardStats{}, map[core.Player]int{}
	firstWins, turns, decisions := 0, 0, int64(0)
	for number := 1; number <= cfg.Games; number++ {
		record := must(sim.Replay(t.Context(), cfg, number))
		if want := core.Player(1 - number%2); record.First != want {
			t.Fatalf("game %d: %s went first", number, record.First)
		}
		game := must(cfg.NewGame(record.Seed, record.First))
		view := game.View(core.Judge)
		events := slices.Collect(view.Events())
		for _, m := range record.Moves {
			decisions += int64(min(len(game.Moves())-1, 1))
			if err := game.Apply(m); err != nil {
				t.Fatal(err)
			}
			if m.Kind == core.Mulligan {
				events = slices.DeleteFunc(events, func(e core.Event) bool { return e.Player == m.Player })
			}
			events = slices.AppendSeq(events, view.Events())
		}
		wins[game.Winner()]++
		turns += view.Turn()
		if game.Winner() == record.First {
			firstWins++
		}
		seen := map[key]bool{}
		for _, e := range events {
			if e.Card.Printed == nil {
				continue
			}
			k := key{e.Card.Owner, e.Card.Printed.ID}
			c := counts[k]
			switch e.Kind {
			case core.Summoned:
				c.Summoned++
			case core.Activated:
				c.Activated++
			case core.Drew:
				if c.Drawn++; !seen[k] {
					if c.GamesDrawn++; game.Winner() == k.p {
						c.WinsWhenDrawn++
					}
				}
				seen[k] = true
			}
			counts[k] = c
		}
	}
	if got.Games != 60 || got.WinsA != wins[core.A] || got.WinsB != wins[core.B] || got.Draws != wins[core.Nobody] ||
		got.FirstPlayerWins != firstWins || got.Decisions != decisions || got.MeanTurns != float64(turns)/60 {
		t.Errorf("got %+v\nwant wins %v, %d first, %d decisions, %d turns", got, wins, firstWins, decisions, turns)
	}
	copies := 0
	for _, c := range got.Cards {
		copies += c.Copies
		if diff := cmp.Diff(counts[key{c.Player, c.ID}], c, cmpopts.IgnoreFields(c, "Player", "ID", "Name", "Copies", "WinRateWhenDrawn")); diff != "" {
			t.Errorf("%s:\n%s", c.ID, diff)
		}
	}
	if len(got.Cards) != 22 || copies != 62 {
		t.Errorf("%d cards in %d copies", len(got.Cards), copies)
	}
}

func TestNeverFired(t *testing.T) {
	cfg := randomGames(demo(scripting.Set("N-009.support.chakra=9")), 1500)
	var owners []string
	for _, a := range must(sim.Run(t.Context(), cfg)).NeverFired {
		owners = append(owners, a.Owner)
	}
	if !slices.Equal(owners, []string{"N-009"}) {
		t.Errorf("got %v", owners)
	}
}

func TestDrawsAndEndings(t *testing.T) {
	r := must(sim.Run(t.Context(), randomGames(demo(scripting.Set("turn.limit=2")), 10)))
	if r.Draws != 10 || r.Endings["turn_limit"] != 10 || r.FirstPlayerWins != 0 || r.FirstPlayerEdge.Excludes(0) {
		t.Errorf("got %+v", r)
	}
}

func TestFaultsAreCountedAndReplayed(t *testing.T) {
	cfg := randomGames(demo(lowLifeFault), 100)
	cfg.B.Name = "greedy"
	r := must(sim.Run(t.Context(), cfg))
	if r.Games != 100 || r.Errors < 3 || r.Errors == 100 || r.WinsA+r.WinsB+r.Draws+r.Errors != 100 || len(r.Faults) != 1 {
		t.Fatalf("got %+v", r)
	}
	var failed []int
	for number := 1; number <= cfg.Games; number++ {
		if must(sim.Replay(t.Context(), cfg, number)).Fault != nil {
			failed = append(failed, number)
		}
	}
	if f := r.Faults[0]; f.Count != len(failed) || !slices.Equal(f.Games, failed[:3]) || f.Fault.File != "rules/test.lua" {
		t.Errorf("got %+v, but games %v fail", f, failed)
	}
}

func TestInterruptKeepsWholePairs(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	factory := demo()
	var started atomic.Int64
	cfg := randomGames(factory, 1_000_000)
	cfg.Workers = 3
	told := 0
	cfg.Progress = func(done int) { told = done }
	cs, err := sim.Compare(ctx, cfg, func(seed uint64, first core.Player) (*core.Game, error) {
		if started.Add(1) == 50 {
			cancel()
		}
		return factory(seed, first)
	})
	if c := cs[0]; !errors.Is(err, context.Canceled) || c.Pairs < 47 || c.Pairs > 100 || c.Base.Games != c.Pairs || c.Changed.Games != c.Pairs || told != c.Pairs {
		t.Errorf("%v, with %d pairs of %d and %d games, and progress %d", err, c.Pairs, c.Base.Games, c.Changed.Games, told)
	}
}

func TestMemoryDoesNotGrow(t *testing.T) {
	factory, games := demo(lowLifeFault), 0
	var heaps []int64
	cfg := randomGames(func(seed uint64, first core.Player) (*core.Game, error) {
		if games++; games == 500 || games == 4500 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.GC() // the second empties the pools of interpreters
			runtime.ReadMemStats(&stats)
			heaps = append(heaps, int64(stats.HeapAlloc))
		}
		return factory(seed, first)
	}, 4500)
	cfg.Workers = 1
	must(sim.Run(t.Context(), cfg))
	if grown := heaps[1] - heaps[0]; grown > 100_000 {
		t.Errorf("4,000 games kept %d bytes", grown)
	}
}

func TestCompare(t *testing.T) {
	cfg := randomGames(demo(), 200)
	cs := must(sim.Compare(t.Context(), cfg, demo(), demo(scripting.Set("N-001.life=1"))))
	if same := cs[0]; same.Gained+same.Lost != 0 || same.WinRateA.Value != 0 || same.Turns.Value != 0 || same.Turns.High == 0 || !cmp.Equal(same.Base, same.Changed) {
		t.Errorf("no change: %+v", same)
	}
	if frail := cs[1]; frail.WinRateA.High >= 0 || frail.Turns.High >= 0 || frail.Gained-frail.Lost != frail.Changed.WinsA-frail.Base.WinsA {
		t.Errorf("1 Life: %+v", frail)
	}
	if diff := cmp.Diff(must(sim.Run(t.Context(), cfg)), cs[0].Base); diff != "" {
		t.Errorf("the base is not what Run gives:\n%s", diff)
	}
}

// With one deck and one bot on both sides, A and B are equal. A change to both leaves them so.
func TestCoverageInRealGames(t *testing.T) {
	mirror := scripting.Set(`play.decks=["red-demo", "red-demo"]`, "N-001.life=3")
	cfg, changed := randomGames(demo(mirror), 30), demo(mirror, scripting.Set("setup.hand=4"))
	even, unmoved := 0, 0
	for cfg.Seed = range 200 {
		c := must(sim.Compare(t.Context(), cfg, changed))[0]
		if !c.Base.WinRateA.Excludes(0.5) {
			even++
		}
		if !c.WinRateA.Excludes(0) {
			unmoved++
		}
	}
	if min(even, unmoved) < 180 || max(even, unmoved) == 200 {
		t.Errorf("of 200 runs, %d covered the win rate and %d the difference", even, unmoved)
	}
}

type cheat struct{}

func (cheat) Choose(core.View, []core.Move) core.Move { return core.Move{Kind: core.Attack} }

func TestBadConfigs(t *testing.T) {
	factory := demo()
	for want, spoil := range map[string]func(*sim.Config){
		"NewGame":      func(c *sim.Config) { c.NewGame = nil },
		"games must":   func(c *sim.Config) { c.Games = 0 },
		"workers must": func(c *sim.Config) { c.Workers = -1 },
		"no such bot":  func(c *sim.Config) { c.B.Name = "clever" },
		"no Chooser":   func(c *sim.Config) { c.A.New = func(uint64) core.Chooser { return nil } },
		"not_a_deck": func(c *sim.Config) {
			c.NewGame = func(uint64, core.Player) (*core.Game, error) { return nil, errors.New("not_a_deck") }
		},
		"one Rulebook": func(c *sim.Config) {
			c.NewGame = func(seed uint64, first core.Player) (*core.Game, error) { return demo()(seed, first) }
		},
	} {
		cfg := randomGames(factory, 2)
		spoil(&cfg)
		if r, err := sim.Run(t.Context(), cfg); r != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", want, err)
		}
	}
	cfg := randomGames(factory, 2)
	if _, err := sim.Compare(t.Context(), cfg); err == nil {
		t.Error("a comparison with nothing passed")
	}
	if _, err := sim.Replay(t.Context(), cfg, 3); err == nil {
		t.Error("game 3 of 2 was replayed")
	}
	cfg.A = sim.Bot{Name: "cheat", New: func(uint64) core.Chooser { return cheat{} }}
	cfg.B.New = func(seed uint64) core.Chooser { return bot.NewSearch(seed, 10) }
	if _, err := sim.Run(t.Context(), cfg); !errors.Is(err, core.ErrIllegal) {
		t.Errorf("an illegal move gave %v", err)
	}
}

// BenchmarkRun is one random demo game, with all that a run adds to it.
func BenchmarkRun(b *testing.B) {
	cfg := randomGames(demo(), b.N)
	cfg.Workers = 1
	b.ReportAllocs()
	b.ResetTimer()
	r := must(sim.Run(b.Context(), cfg))
	b.ReportMetric(float64(r.Decisions)/b.Elapsed().Seconds(), "decisions/s")
}
