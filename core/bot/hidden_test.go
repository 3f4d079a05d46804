package bot_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
)

// Deck lists are open, so B always owns the same cards. What A cannot know is where each one is.
func TestHiddenCardsNeverChangeAMove(t *testing.T) {
	pack := must(scripting.Load(cards.FS))
	theirs := []any{"N-009", "N-016", "N-006", "N-018", "N-020", "N-010", "N-008", "N-021", "N-004", "N-015"}
	r := rand.New(rand.NewPCG(1, 2))
	for _, name := range bot.Names() {
		var want []core.Move
		for range 12 {
			r.Shuffle(len(theirs), func(i, j int) { theirs[i], theirs[j] = theirs[j], theirs[i] })
			game := position(t, pack, "given A hand: N-004, N-002, N-009; given A field: N-007, N-011; given B field: N-013 rested, N-019; "+
				fmt.Sprintf("given B support: %s; given B hand: %s, %s; given B deck: %s, %s, %s, %s, %s, %s, %s", theirs...))
			var got []core.Move
			for seed := range uint64(3) {
				got = append(got, choice(name, seed, game))
			}
			if want == nil {
				want = got
			} else if !slices.Equal(got, want) {
				t.Errorf("%s moved %v against %v, and otherwise %v", name, got, theirs, want)
			}
		}
	}
}

// This covers whole games: windows, questions inside effects, and what a bot keeps between moves.
func TestRedealingNeverChangesAMove(t *testing.T) {
	for _, profile := range []string{"standard", "demo"} {
		pack := must(scripting.Load(cards.FS, scripting.Profile(profile)))
		for name, games := range map[string]uint64{"random": 2, "greedy": 6, "expert": 4, "search": 1} {
			for seed := range games {
				w := &twins{t: t, real: newQuick(name, seed), twin: newQuick(name, seed)}
				must(must(pack.NewGame(core.Setup{Seed: seed})).Play(t.Context(), w, must(bot.New("random", seed))))
				if w.differed == 0 {
					t.Errorf("%s, %s, seed %d: no redeal changed the game", profile, name, seed)
				}
			}
		}
	}
}

func newQuick(name string, seed uint64) core.Chooser {
	if name == "search" {
		return bot.NewSearch(seed, 10)
	}
	return must(bot.New(name, seed))
}

// twins asks one bot in the true game, and its twin in a game whose hidden cards lie elsewhere.
type twins struct {
	t          *testing.T
	real, twin core.Chooser
	differed   uint64
}

func (w *twins) Choose(view core.View, moves []core.Move) core.Move {
	other, another := view.Sample(2*w.differed), view.Sample(2*w.differed+1)
	if !slices.Equal(must(json.Marshal(other.View(core.Judge))), must(json.Marshal(another.View(core.Judge)))) {
		w.differed++
	}
	m := w.real.Choose(view, moves)
	if twin := w.twin.Choose(other.View(view.Viewer()), other.Moves()); twin != m {
		w.t.Errorf("turn %d: %s, but after a redeal %s", view.Turn(), view.Describe(m), view.Describe(twin))
	}
	return m
}
