package notation_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/statement"
	"github.com/jutsu/jutsu/scripting/notation"
)

// awkward asks every kind of question, with names that the notation could mistake for its own words.
const awkward = `
zone { name = "scroll", seen_by = "nobody" }
activated { name = "Look with, care", once_per_turn = true, effect = function(ctx) ctx.you:order(ctx.you:look(ctx.you:top(3))):to_deck("top") end }
activated { name = "Look", once_per_turn = true,
  effect = function(ctx) ctx.you:choose(up_to(2, card { zone = "hand", side = "opponents" }), "Hide"):move_to("scroll") end }
activated { name = "Pick", once_per_turn = true, effect = function(ctx) ctx.you:pick({ "none", "2x a", "a, b", "A", "2nd option", "7" }, "Which?") end }
activated { name = "Aim", once_per_turn = true,
  target = { a = up_to(2, character {}), b = card { zone = "hand", side = "yours" }, c = up_to(1, card { zone = "deck", side = "yours" }) },
  effect = function(ctx) ctx.target.a:damage(1) end }
keyword { name = "Echo", text = "x", abilities = {
  trigger { name = "One, x2", on = "ko", of = character {}, effect = function(ctx) end },
  trigger { name = "Two", on = "turn_end", optional = true, effect = function(ctx) end } } }
continuous { affects = character { side = "yours" }, gains = { "Echo" } }
`

// layered has piles, control, grants, moves from other zones, a phase, a step, and the questions that these bring.
const layered = `
zone { name = "under", seen_by = "everyone" }
phase { name = "drill", after = "draw", opens = "moves", moves = { "set" } }
step { name = "block", after = "declare", window = "defender" }
amend { move = "set", from = "trash" }
local gift = activated { name = "Look", granted = true, once_per_turn = true, effect = function(ctx) ctx.self:peel() end }
local function once(t) t.once_per_turn = true return activated(t) end
once { name = "Look out", target = character {}, effect = function(ctx) ctx.targets:gets { abilities = { gift }, names = { "Blank" }, lasts = "while_on_field" } ctx.you:top(2):put_under(ctx.targets) end }
once { name = "Steal", target = character { side = "opponents" }, effect = function(ctx) ctx.targets:gets { controller = ctx.you, lasts = "this_turn" } end }
once { name = "Twin", target = character {}, cost = one_of({ chakra = any_amount(1) }, { life = 1, chakra = 1 }), effect = function(ctx) ctx.you:create(ctx.targets) end }
once { name = "Call", effect = function(ctx) ctx.you:number(0, 12) ctx.you:name_card() ctx.opponent:pick_secretly({ "1", "2" }) ctx:random(6) end }
`

func load(t testing.TB, opts ...scripting.Option) *scripting.Pack {
	t.Helper()
	pack, err := scripting.Load(cards.FS, opts...)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func awkwardPack(t testing.TB) *scripting.Pack {
	return load(t, scripting.Overlay(fstest.MapFS{"rules/awkward.lua": {Data: []byte(awkward)}}))
}

func start(t testing.TB, pack *scripting.Pack, setup core.Setup, lines ...string) *core.Game {
	t.Helper()
	game, err := pack.NewGame(setup)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines {
		if err := notation.Play(game, core.Judge, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return game
}

func picture(t *testing.T, g *core.Game) string {
	t.Helper()
	data, err := json.Marshal(g.View(core.Judge))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestWrittenGamesReplayMoveForMove(t *testing.T) {
	for name, pack := range map[string]*scripting.Pack{"standard": load(t), "demo": load(t, scripting.Profile("demo")), "awkward": awkwardPack(t),
		"layered": load(t, scripting.Overlay(fstest.MapFS{"rules/layered.lua": {Data: []byte(layered)}}))} {
		for seed := range uint64(8) {
			game, rng := start(t, pack, core.Setup{Seed: seed}), rand.New(rand.NewPCG(seed, 1))
			replay := game.Clone()
			var moves []core.Move
			for !game.Over() {
				legal := game.Moves()
				moves = append(moves, legal[rng.IntN(len(legal))])
				if err := game.Apply(moves[len(moves)-1]); err != nil {
					t.Fatal(err)
				}
			}
			lines, err := notation.Write(replay, moves)
			if err != nil {
				t.Fatal(err)
			}
			for _, line := range lines {
				read, err := notation.Read(replay, core.Judge, line)
				if err != nil || !slices.Equal(read, moves[:len(read)]) {
					t.Fatalf("%s, seed %d: %q reads as %v, %v; want %v", name, seed, line, read, err, moves[:min(len(moves), 3)])
				}
				if moves = moves[len(read):]; notation.Play(replay, core.Judge, line) != nil {
					t.Fatalf("%s, seed %d: %q reads, but does not play", name, seed, line)
				}
			}
			if picture(t, replay) != picture(t, game) {
				t.Fatalf("%s, seed %d: the replay ends elsewhere", name, seed)
			}
		}
	}
}

func TestASeatReadsWhatItSpells(t *testing.T) {
	pack := awkwardPack(t)
	for seed := range uint64(6) {
		game, rng := start(t, pack, core.Setup{Seed: seed}), rand.New(rand.NewPCG(seed, 2))
		for !game.Over() {
			p, legal := game.Waiting(), game.Moves()
			q, asked := game.View(p).Question()
			for _, m := range legal {
				if asked && (q.Min > 1 || q.Continues) {
					break // one pick is not a whole answer
				}
				line := notation.Spell(game.View(p), m)
				if read, err := notation.Read(game, p, line); err != nil || read[0] != m {
					t.Fatalf("seed %d: %q reads as %v, %v; want %v", seed, line, read, err, m)
				}
			}
			if err := game.Apply(legal[rng.IntN(len(legal))]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestSpellingsAreShort(t *testing.T) {
	game := start(t, load(t), core.Setup{Turn: 3}, "given A hand: 2x N-004", "given A support: N-004")
	var got []string
	for _, m := range game.Moves() {
		got = append(got, notation.Spell(game.View(core.A), m))
	}
	want := "A summon N-004; A set N-004; A summon 2nd N-004; A set 2nd N-004; " +
		"A activate N-004 in hand; A activate 2nd N-004; A activate N-004 in support; A battle; A end"
	if strings.Join(got, "; ") != want {
		t.Error(strings.Join(got, "; "))
	}
}

func TestErrorsDoNotDependOnHiddenCards(t *testing.T) {
	pack := awkwardPack(t)
	for _, then := range []string{"", "A activate rules: Look", "A end"} {
		var games [2]*core.Game
		for i, hidden := range []string{"N-009, N-009, N-004", "N-016, N-002, N-021"} {
			games[i] = start(t, pack, core.Setup{Turn: 3}, "given A hand: N-004", "given B hand: "+hidden, "given B support: "+hidden,
				"given A deck top: "+hidden, "given B deck: 9x Blank", "given A scroll: "+hidden, then)
		}
		for _, card := range []string{"N-009", "Kakashi", "B's N-004", "2nd N-009", "N-009 in support", "B's card in hand", "B's 2nd card in support", "1st card in deck", "card"} {
			for _, form := range []string{
				"summon %s", "activate %s", "activate %s: support", "attack %s with leader", "choose %s", "choose %[1]s, %[1]s", "B activate %s",
				"expect %s: pow 7", "expect B hand: 3x %s", "expect A deck top: %s", "illegal A set %s because no_support",
			} {
				line := fmt.Sprintf(form, card)
				a, b := notation.Play(games[0].Clone(), core.A, line), notation.Play(games[1].Clone(), core.A, line)
				if fmt.Sprint(a) != fmt.Sprint(b) {
					t.Errorf("after %q, %q gives\n%v\n%v", then, line, a, b)
				}
			}
		}
	}
}

func TestErrorsAreToldApart(t *testing.T) {
	game := start(t, load(t), core.Setup{Turn: 3})
	for line, want := range map[string]error{
		"pass": core.ErrIllegal, "B concede": core.ErrIllegal, "given A life: 99": core.ErrIllegal, "resolve": core.ErrIllegal,
		"pas": notation.ErrUnclear, "seed 2": notation.ErrUnclear, "end\nend": notation.ErrUnclear, "expect turn: 4": notation.ErrCheck,
	} {
		if err := notation.Play(game, core.A, line); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", line, err, want)
		}
	}
}

// outline is cheaper than picture, which would take most of the fuzzer's time.
func outline(g *core.Game) string {
	v := g.View(core.Judge)
	q, _ := v.Question()
	return fmt.Sprint(statement.Position(v), g.Moves(), q.Picked)
}

// FuzzPlay holds any line to the rule that one which is not played changes nothing.
func FuzzPlay(f *testing.F) {
	pack := awkwardPack(f)
	var games []*core.Game
	for _, last := range []string{"", "A summon N-014", "A activate rules: Aim", "A activate rules: Pick", "A end", "A activate N-004"} {
		games = append(games, start(f, pack, core.Setup{Turn: 3}, "given A hand: N-014, 2x N-004", "given A field: N-010, N-010 rested, Blank 1/7/3",
			"given B support: N-009", last))
	}
	for i, line := range []string{
		"given A field: 2x Blank 1/2/3 rested counters sand 2", "A choose 2nd Karin, Blank 1/7/3", "A choose none, N-004, A's 1st card in deck",
		"choose a, b", "A choose 1st N-010: Two, Blank, N-010", "illegal B activate Kakashi: Lightning because no_chakra",
		"expect A's 2nd N-010 in field: pow 4, has Echo", "A attack B's leader with A's 1st N-010", "expect chain: none",
	} {
		f.Add(uint8(i), line)
	}
	f.Fuzz(func(t *testing.T, which uint8, line string) {
		before := games[int(which)%len(games)]
		game := before.Clone()
		if err := notation.Play(game, core.Player(3-which>>6), line); err != nil && outline(game) != outline(before) {
			t.Errorf("%q gives %v, and changes the game", line, err)
		}
	})
}
