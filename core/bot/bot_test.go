package bot_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// position is turn 3, A's, after these lines of the notation.
func position(t *testing.T, pack *scripting.Pack, lines string) *core.Game {
	t.Helper()
	game := must(pack.NewGame(core.Setup{Turn: 3, Seed: 1}))
	for line := range strings.SplitSeq(lines, ";") {
		if err := notation.Play(game, core.Judge, strings.TrimSpace(line)); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return game
}

func choice(name string, seed uint64, game *core.Game) core.Move {
	return must(bot.New(name, seed)).Choose(game.View(game.Waiting()), game.Moves())
}

// passive gives way whenever it may.
type passive struct{}

func (passive) Choose(_ core.View, moves []core.Move) core.Move { return moves[len(moves)-1] }

// playTurn lets a bot play A until the turn ends, against a B who never responds.
func playTurn(name string, game *core.Game) error {
	players := [2]core.Chooser{must(bot.New(name, 1)), passive{}}
	for turn := game.View(core.Judge).Turn(); !game.Over() && game.View(core.Judge).Turn() == turn; {
		moves := game.Moves()
		m := moves[0]
		if len(moves) > 1 {
			m = players[m.Player].Choose(game.View(m.Player), moves)
		}
		if err := game.Apply(m); err != nil {
			return err
		}
	}
	return nil
}

func TestUnknownName(t *testing.T) {
	_, err := bot.New("clever", 1)
	if !errors.Is(err, bot.ErrUnknown) || !strings.Contains(err.Error(), "random, greedy, search, expert") {
		t.Errorf("got %v", err)
	}
}

func TestRandomIsUniform(t *testing.T) {
	moves := []core.Move{{Option: 0}, {Option: 1}, {Option: 2}, {Option: 3}, {Option: 4}}
	one := must(bot.New("random", 7))
	var ofOneBot, ofEachSeed [5]int
	for seed := range uint64(50_000) {
		ofOneBot[one.Choose(core.View{}, moves).Option]++
		ofEachSeed[must(bot.New("random", seed)).Choose(core.View{}, moves).Option]++
	}
	// Each count has a mean of 10,000 and a standard deviation of 89.
	if counts := slices.Concat(ofOneBot[:], ofEachSeed[:]); slices.Min(counts) < 9650 || slices.Max(counts) > 10350 {
		t.Errorf("counts %v", counts)
	}
}

func TestTactics(t *testing.T) {
	pack := must(scripting.Load(cards.FS))
	for _, c := range []struct{ name, given, expect string }{
		{name: "takes a win", given: "given A field: Blank 2/9/3; given B field: Blank 3/9/3 rested; given B life: 3", expect: "expect winner: A"},
		{name: "summons its best", given: "given A hand: Blank 1/1/1, Blank 3/9/9", expect: "expect A hand: Blank 1/1/1"},
		{name: "clears a field that it is losing", given: "given A hand: N-004; given B field: 4x Blank 3/9/9", expect: "expect B field: none"},
		{name: "spares a field that it is winning", given: "given A support: N-004; given A field: 3x Blank 3/9/9", expect: "expect A field size: 3"},
		{
			name: "aims at the enemy", expect: "expect B field: none",
			given: "given A support: N-018; given A field: Blank 3/9/9; given B field: Blank 3/9/9; given A life: 3; " +
				"A end; B battle; B attack leader with B's Blank in field",
		},
	} {
		for _, name := range []string{"greedy", "expert", "search"} {
			t.Run(name+" "+c.name, func(t *testing.T) {
				game := position(t, pack, c.given)
				if err := errors.Join(playTurn(name, game), notation.Play(game, core.Judge, c.expect)); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

// withSupport is the shipped pack and a card T-1, whose support does this in its owner's Main phase.
func withSupport(effect string) *scripting.Pack {
	return must(scripting.Load(cards.FS, scripting.Overlay(fstest.MapFS{
		"sets/test/t-1.toml": {Data: []byte("id = 'T-1'\nname = 'Novel'\ntype = 'character'\ncolor = 'red'\ndmg = 1\npow = 1\nhp = 1\n[support]\nname = 'Novelty'\nchakra = 1\n")},
		"sets/test/t-1.lua":  {Data: fmt.Appendf(nil, "support { timing = 'During Your Main', effect = function(ctx) %s end }", effect)},
	})))
}

func TestBotsPlayACardTheyHaveNeverSeen(t *testing.T) {
	for _, name := range []string{"greedy", "expert", "search"} {
		for effect, expect := range map[string]string{
			"ctx.opponent:lose_life(15)": "expect winner: A",
			"ctx.you:lose_life(9)":       "expect A life: 15",
		} {
			game := position(t, withSupport(effect), "given A support: T-1")
			if err := errors.Join(playTurn(name, game), notation.Play(game, core.Judge, expect)); err != nil {
				t.Errorf("%s with %s: %v", name, effect, err)
			}
		}
	}
}

func TestBotsDoNotHideAFault(t *testing.T) {
	pack := withSupport("ctx.you:lose_life(ctx.you.life - 100)")
	for _, name := range []string{"greedy", "expert", "search"} {
		if _, ok := errors.AsType[*core.Fault](playTurn(name, position(t, pack, "given A support: T-1"))); !ok {
			t.Errorf("%s steered round the faulty card", name)
		}
	}
}

func TestSearchTakesAnyBudget(t *testing.T) {
	game := position(t, must(scripting.Load(cards.FS)), "given A hand: N-004, N-007, N-009; given B field: N-013")
	view := game.View(core.A)
	for iterations := -1; iterations < 20; iterations++ {
		m := bot.NewSearch(1, iterations).Choose(view, game.Moves())
		if greedy := choice("greedy", 1, game); view.Why(m) != nil || iterations < 2 && m != greedy {
			t.Errorf("with %d iterations: %s", iterations, view.Describe(m))
		}
	}
}
