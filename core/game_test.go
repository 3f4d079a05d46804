package core_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
)

func ids(cards []core.Card) string {
	var list []string
	for _, c := range cards {
		if c.Printed == nil {
			list = append(list, "?")
		} else {
			list = append(list, c.Printed.ID)
		}
	}
	return strings.Join(list, " ")
}

func TestWhoKnowsWhat(t *testing.T) {
	const scripts = `T-1: activated { target = character { side = "opponents" }, effect = function(ctx) ctx.targets:to_hand() end }
T-2: activated { effect = function(ctx) ctx.you:look(ctx.you:top(1)) ctx.opponent:top(1):reveal() end }
  activated { name = "Mix", effect = function(ctx) ctx.opponent:shuffle() end }
T-3: activated { effect = function(ctx) ctx.you:choose(card { zone = "deck", side = "yours", id = "N-004" }):reveal() end }`
	const bounce = "given A field: T-1\ngiven B field: N-009\ngiven B hand: N-009, N-008\nA activate T-1\nA choose N-009\n"
	const peek = "given A field: T-2\ngiven A deck: N-004, N-006\ngiven B deck: N-013, N-015\nA activate T-2: activated\n"
	const search = "given A field: T-3\ngiven A deck: N-006, N-004\nA activate T-3\n"
	for _, c := range []struct {
		name, lines   string
		viewer, owner core.Player
		zone          core.Zone
		want          string
	}{
		{"a card that went to the hand in plain sight", bounce, core.A, core.B, core.Hand, "? ? N-009"},
		{"any card could be the one that was set", bounce + "A end\nB set N-008", core.A, core.B, core.Hand, "? ? ? ?"},
		{"a set card is not followed", bounce + "A end\nB set 2nd N-009", core.A, core.B, core.Support, "?"},
		{"a summoned copy could be the known one", bounce + "A end\nB summon 1st N-009", core.A, core.B, core.Hand, "? ? ? ?"},
		{"a look is the looker's", peek, core.A, core.A, core.Deck, "N-004 ?"},
		{"and not the opponent's", peek, core.B, core.A, core.Deck, "? ?"},
		{"a reveal is everyone's", peek, core.Nobody, core.B, core.Deck, "N-013 ?"},
		{"a revealed card is known when it is drawn", peek + "A end", core.A, core.B, core.Hand, "N-013 ?"},
		{"a shuffle ends that", peek + "A activate T-2: Mix", core.A, core.B, core.Deck, "? ?"},
		{"a search shows the deck", search, core.A, core.A, core.Deck, "N-006 N-004"},
		{"to the searcher alone", search, core.B, core.A, core.Deck, "? ?"},
		{"and only until the shuffle", search + "A choose N-004", core.A, core.A, core.Deck, "? ?"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := labGame(t, shipped(t), scripts)
			playLines(t, g, c.lines)
			if got := ids(g.View(c.viewer).Cards(c.owner, c.zone)); got != c.want {
				t.Errorf("%s sees %q, want %q", c.viewer, got, c.want)
			}
		})
	}
}

func TestEventsAndFaultsKeepSecrets(t *testing.T) {
	g := labGame(t, shipped(t), `T-1 support: support { when = function(ctx) return ctx.turn < 6 or error("boom") end, effect = function(ctx) end }`)
	playLines(t, g, "given B deck top: N-013, T-1\nA end")
	for viewer, want := range map[core.Player]string{core.A: "B draws a card", core.B: "B draws N-013 Itachi Uchiha"} {
		if got := events(g.View(viewer)); !slices.Contains(got, want) {
			t.Errorf("%s is told %q, want %q among them", viewer, got, want)
		}
	}
	playLines(t, g, "B end")
	var fault *core.Fault
	if err := g.Apply(core.Move{Player: core.A, Kind: core.End}); !errors.As(err, &fault) {
		t.Fatalf("got %v, want a fault", err)
	}
	if fault.KnownTo(core.A) || !fault.KnownTo(core.B) || !fault.KnownTo(core.Judge) {
		t.Errorf("a fault of a card in B's hand is known to A: %t, to B: %t", fault.KnownTo(core.A), fault.KnownTo(core.B))
	}
}

// The deal is part of the format of saved games, so this value never changes.
func TestASeedFixesTheDeal(t *testing.T) {
	g, err := shipped(t, scripting.Profile("demo")).NewGame(core.Setup{Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	v := g.View(core.Judge)
	if got, want := ids(v.Cards(core.A, core.Hand))+" / "+ids(v.Cards(core.B, core.Hand)), "N-003 N-005 N-002 N-005 N-011 / N-021 N-019 N-013 N-014 N-021"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMovesCrossAWire(t *testing.T) {
	g := labGame(t, shipped(t), "T-1:")
	playLines(t, g, "given A leader: N-001\ngiven A hand: N-004\ngiven A field: T-1\ngiven B field: T-1 rested")
	moves := g.Moves()
	playLines(t, g, "A battle")
	moves = append(moves, g.Moves()...)
	text, err := json.Marshal(moves)
	if err != nil {
		t.Fatal(err)
	}
	var back []core.Move
	if err := json.Unmarshal(text, &back); err != nil || !cmp.Equal(moves, back) {
		t.Errorf("%s came back as %v, %v", text, back, err)
	}
	if want := `{"player":"A","kind":"attack","card":"A2.0","target":"B1.0"}`; !strings.Contains(string(text), want) {
		t.Errorf("%s lacks %s", text, want)
	}
	for _, bad := range []string{`{"player":"C"}`, `{"kind":"dance"}`, `{"card":"A2"}`, `{"card":"C2.0"}`, `{"card":"A2.0x"}`, `{"card":"A300.0"}`} {
		if err := json.Unmarshal([]byte(bad), new(core.Move)); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestEitherPlayerMayConcedeAtAnyMoment(t *testing.T) {
	g := labGame(t, shipped(t), "T-1:")
	playLines(t, g, "given A leader: N-012\nA activate leader")
	if err := g.Concede(core.B); err != nil || g.Winner() != core.A || g.View(core.B).Ending() != core.Conceded || len(g.Moves()) > 0 {
		t.Errorf("got %v, with winner %s and moves %v", err, g.Winner(), g.Moves())
	}
	if err := g.Concede(core.A); !errors.Is(err, core.ErrIllegal) {
		t.Errorf("a second concession gave %v", err)
	}
}

func TestExplainGivesEachSourceAndDuration(t *testing.T) {
	g := labGame(t, shipped(t), "T-1:")
	playLines(t, g, "given A leader: N-001\ngiven A field: N-007 damage 2\nA activate leader\nA choose N-007")
	want := []string{
		"A's N-007 Minato Namikaze in field", "DMG 2, as printed", "POW 11 (printed 8)", "HP 8, as printed", "2 damage",
		"+3 POW, from N-001 Naruto Uzumaki, until the end of turn 3", "gains Rush, from N-007 Minato Namikaze, while it applies",
	}
	if diff := cmp.Diff(want, g.View(core.B).Explain(core.Ref{Zone: core.Field})); diff != "" {
		t.Error(diff)
	}
}

func TestReloadTranslatesThePositionByName(t *testing.T) {
	base := shipped(t)
	const card = `T-1 support: support { target = character {}, effect = function(ctx) ctx.targets:move_to("vault") end }
  activated { once_per_turn = true, effect = function(ctx) ctx.self:gets { rank = 2, gains = "Calm", lasts = "this_turn" } ctx.you:top(1):move_to("vault") end }
`
	g := labGame(t, base, card+`rules: field { name = "rank" } zone { name = "vault" } keyword { name = "Calm" }`)
	playLines(t, g, "given A field: T-1 damage 1, Blank 1/7/3\ngiven A hand: T-1\nA activate T-1 in field\nA activate T-1 in hand\nA choose Blank")

	before := snapshot(g.View(core.Judge))
	var refusal *core.ReloadError
	if err := g.Reload(base.Rulebook()); !errors.As(err, &refusal) || len(refusal.Missing) != 5 {
		t.Errorf("dropping the card, its ability, the zone, the field and the keyword gave %v", err)
	}
	if err := same("the position after a refused reload", before, snapshot(g.View(core.Judge))); err != nil {
		t.Error(err)
	}

	renumbered := labPack(t, base, "T-0: activated { effect = function(ctx) end }\n"+card+
		`rules: field { name = "age" } field { name = "rank", default = 1 } zone { name = "attic" } zone { name = "vault" } keyword { name = "Bold" } keyword { name = "Calm" }`)
	if err := g.Reload(renumbered.Rulebook()); err != nil {
		t.Fatal(err)
	}
	playLines(t, g, `expect A's T-1: rank 3, age 0, has Calm, lacks Bold, damage 1
expect A's Blank: pow 7
resolve
expect A vault size: 2
expect A attic: none
illegal A activate T-1 because once_per_turn`)
}

func TestDeckRules(t *testing.T) {
	pack := labPack(t, shipped(t, scripting.Set("deck.size=12")), `T-1: deck_rule { limit = 8 }
T-2 token:
rules: deck_rule { limit = 2, of = card { ex = true }, text = "Two EX at most." }`)
	list := core.DeckList{Cards: []core.DeckEntry{{ID: "N-001", Count: 1}, {ID: "T-1", Count: 6}, {ID: "N-003", Count: 2}, {ID: "N-004", Count: 3}, {ID: "N-002", Count: 1}, {ID: "C-001", Count: 5}}}
	if faults := pack.Rulebook().CheckDeck(list); len(faults) > 0 {
		t.Errorf("a legal deck has faults: %v", faults)
	}
	list.Cards = append(list.Cards, []core.DeckEntry{{ID: "n-004", Count: 1}, {ID: "N-005", Count: 1}, {ID: "N-013", Count: 1}, {ID: "T-2", Count: 1}, {ID: "X-9", Count: 1}, {ID: "C-001", Count: 1}}...)
	var blamed []string
	for _, f := range pack.Rulebook().CheckDeck(list) {
		blamed = append(blamed, f.Card)
	}
	if diff := cmp.Diff([]string{"X-9", "C-001", "", "N-004", "N-013", "T-2", "N-005"}, blamed); diff != "" {
		t.Error(diff)
	}
	var deckError *core.DeckError
	if _, err := pack.NewGame(core.Setup{A: list, B: list}); !errors.As(err, &deckError) || !strings.Contains(err.Error(), "Two EX at most.") {
		t.Errorf("got %v", err)
	}
}

type cheat struct{}

func (cheat) Choose(view core.View, _ []core.Move) core.Move {
	return core.Move{Player: view.Viewer(), Kind: core.Battle, Option: 1}
}

func TestPlayStopsAndCanGoOn(t *testing.T) {
	g, err := shipped(t).NewGame(core.Setup{Seed: 2})
	if err != nil {
		t.Fatal(err)
	}
	random, _ := bot.New("random", 1)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Play(cancelled, random, random); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled context gave %v", err)
	}
	if _, err := g.Play(t.Context(), cheat{}, cheat{}); !errors.Is(err, core.ErrIllegal) {
		t.Errorf("an illegal move gave %v", err)
	}
	if _, err := g.Play(t.Context(), nil, random); err != nil || g.Waiting() != core.A {
		t.Errorf("without a Chooser for A: %v, waiting for %s", err, g.Waiting())
	}
	if n, err := g.Play(t.Context(), random, random); err != nil || !g.Over() || n == 0 {
		t.Errorf("%d decisions, over %t: %v", n, g.Over(), err)
	}
}

func TestARecycledGameLeavesNothingBehind(t *testing.T) {
	pack, fresh := shipped(t), shipped(t)
	for seed := range uint64(20) {
		used, err := pack.NewGame(core.Setup{Seed: seed + 100})
		if err != nil {
			t.Fatal(err)
		}
		for n := seed; !asking(used) && !used.Over(); n++ {
			wander(used, n)
		}
		used.Recycle()
		var stories [2][]string
		for i, p := range []*scripting.Pack{pack, fresh} {
			g, err := p.NewGame(core.Setup{Seed: seed})
			if err != nil {
				t.Fatal(err)
			}
			random, _ := bot.New("random", seed)
			stories[i] = events(g.View(core.Judge))
			if _, err := g.Play(t.Context(), random, random); err != nil {
				t.Fatal(err)
			}
			stories[i] = append(stories[i], events(g.View(core.Judge))...)
		}
		if diff := cmp.Diff(stories[1], stories[0]); diff != "" {
			t.Fatal(diff)
		}
	}
}

// Play seldom takes a snapshot, so a fault makes it play the moves since the last one again.
func TestAFaultInPlayRewindsOneMove(t *testing.T) {
	for seed := range uint64(10) {
		pack := labPack(t, shipped(t), `rules: trigger { on = "turn_end", when = function(ctx) return ctx.turn == 7 end,
  effect = function(ctx) ctx.you:gain_life(1) ctx.you:may() error("boom") end }`)
		g, err := pack.NewGame(core.Setup{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		twin := g.Clone()
		random, _ := bot.New("random", seed)
		_, played := g.Play(t.Context(), random, random)
		random, _ = bot.New("random", seed)
		_, applied := byApply(twin, random)
		if played == nil || applied == nil || played.Error() != applied.Error() || g.View(core.A).Turn() != 7 {
			t.Fatalf("Play gave %v, and Apply %v", played, applied)
		}
		if err := same("the position after the fault", snapshot(twin.View(core.Judge)), snapshot(g.View(core.Judge))); err != nil {
			t.Fatal(err)
		}
	}
}

func TestGoroutinesShareAPack(t *testing.T) {
	pack := shipped(t)
	results := make([][]string, 4)
	var workers sync.WaitGroup
	for w := range results {
		workers.Go(func() {
			for seed := range uint64(20) {
				g, err := pack.NewGame(core.Setup{Seed: seed})
				random, _ := bot.New("random", seed)
				if err == nil {
					_, err = g.Play(t.Context(), random, random)
				}
				if err != nil {
					t.Error(err)
					return
				}
				results[w] = append(results[w], events(g.View(core.Judge))...)
				g.Recycle()
			}
		})
	}
	workers.Wait()
	for _, r := range results[1:] {
		if !slices.Equal(results[0], r) {
			t.Error("the same seeds gave different games")
		}
	}
}
