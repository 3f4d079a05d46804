package bot_test

import (
	"slices"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/core/internal/inside"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

func games(pack *scripting.Pack) sim.Factory {
	return func(seed uint64, first core.Player) (*core.Game, error) {
		return pack.NewGame(core.Setup{Seed: seed, First: first})
	}
}

var demo = scripting.Profile("demo")

// The totals are the first release's, for 30 games from seed 1. One other move would change them. The deck
// "red" is left out, since a corrected ruling changes what its P-005 does in a wipe.
var yardsticks = []struct {
	rules                   []scripting.Option
	winsA, decisions, turns int
}{
	{[]scripting.Option{scripting.Set("play.decks=blue,blue")}, 12, 4456, 445},
	{[]scripting.Option{demo}, 6, 3421, 443},
	{[]scripting.Option{demo, scripting.Set("scripts=blocker,pierce,strike-back,hand-limit,replace-character,summon-cost")}, 5, 3433, 435},
	{[]scripting.Option{demo, scripting.Set(
		"chain.abilities=chain", "chain.window_after_summon=true", "combat.targets=any", "turn.battle_phase=true", "recovery.when=any_time",
	)}, 14, 4424, 543},
}

func TestGreedyPlaysAsItAlwaysHas(t *testing.T) {
	for i, want := range yardsticks {
		r := must(sim.Run(t.Context(), sim.Config{NewGame: games(must(scripting.Load(cards.FS, want.rules...))), Games: 30, Seed: 1}))
		turns := 0
		for turn, n := range r.Turns {
			turns += turn * n
		}
		if r.WinsA != want.winsA || int(r.Decisions) != want.decisions || turns != want.turns {
			t.Errorf("rules %d: %d wins, %d decisions and %d turns", i, r.WinsA, r.Decisions, turns)
		}
	}
}

type checked struct {
	*testing.T
	twins *bot.Twins
}

func (c checked) Choose(view core.View, moves []core.Move) core.Move {
	best, quick, plain := c.twins.Rank(view, moves)
	if !slices.Equal(quick, plain) {
		c.Errorf("turn %d: the short cuts give\n%v, and the plain path\n%v", view.Turn(), quick, plain)
	}
	c.checkBoard(view, inside.Board{})
	c.checkBoard(view, inside.Board{Whole: true})
	return best
}

// checkBoard holds the bots' own reading of a position to the view's.
func (c checked) checkBoard(view core.View, board inside.Board) {
	core.Inside().Read(&view, &board)
	for p := core.A; p <= core.B; p++ {
		side := &board.Sides[p]
		fighters := slices.Concat(view.Cards(p, core.Leader), view.Cards(p, core.Field))
		same := slices.EqualFunc(side.Fighters, fighters, func(f inside.Fighter, card core.Card) bool {
			return f.Numbers == inside.Numbers{DMG: int32(card.DMG), POW: int32(card.POW), HP: int32(card.HP - card.Damage)} &&
				int(f.Damage) == card.Damage && f.Rested == card.Rested && (board.Whole || f.Waits == card.New)
		})
		for i, face := range side.Faces {
			same = same && face.ID == fighters[i].Printed.ID
		}
		for _, placed := range side.Cards {
			same = same && slices.ContainsFunc(view.Cards(p, core.Zone(placed.Zone)), func(card core.Card) bool {
				return card.Printed != nil && card.Printed.ID == placed.Printed.ID
			})
		}
		if !same || side.Life != view.Life(p) || side.Hand != view.Count(p, core.Hand) {
			c.Errorf("turn %d: %s reads %s's side as %+v", view.Turn(), view.Viewer(), p, side)
		}
	}
}

func TestShortCutsScoreEveryMoveAlike(t *testing.T) {
	packs := []*scripting.Pack{must(scripting.Load(cards.FS)), planPack(zonePlan), planPack(oddities)}
	for _, y := range yardsticks {
		packs = append(packs, must(scripting.Load(cards.FS, y.rules...)))
	}
	for _, pack := range packs {
		for seed := range uint64(3) {
			a, b := checked{t, bot.NewTwins(seed, false)}, checked{t, bot.NewTwins(seed, true)}
			must(must(games(pack)(seed, core.Player(seed&1))).Play(t.Context(), a, b))
		}
	}
}

// A bot keeps lines from one decision to the next, which must not reach another seat or another game.
func TestOneGreedyBotPlaysBothSeatsOfTwoGames(t *testing.T) {
	pack := must(scripting.Load(cards.FS))
	for seed := range uint64(12) {
		shared, first := must(bot.New("greedy", seed)), must(games(pack)(seed, core.A))
		for !first.Over() {
			other := first.View(first.Waiting().Opponent()).Sample(seed)
			for _, g := range []*core.Game{first, other} {
				view := g.View(g.Waiting())
				m, want := shared.Choose(view, g.Moves()), bot.NewTwins(seed, false).Plain().Choose(view, g.Moves())
				if m != want {
					t.Fatalf("seed %d, turn %d: it plays %s, and a new bot %s", seed, view.Turn(), view.Describe(m), view.Describe(want))
				}
				if err := g.Apply(m); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}
