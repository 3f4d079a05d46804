package sim_test

import (
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

// sighted decides by its view alone, so asking it again changes nothing.
type sighted struct{ asked *atomic.Int64 }

func (s sighted) Choose(view core.View, moves []core.Move) core.Move {
	s.asked.Add(1)
	sum := view.Turn() + view.Life(core.A) + view.Life(core.B)
	for _, zone := range []core.Zone{core.Hand, core.Field} {
		for _, c := range view.Cards(view.Viewer(), zone) {
			sum += c.POW
		}
	}
	return moves[sum%len(moves)]
}

func TestSharingATwinsMovesChangesNoResult(t *testing.T) {
	var asked atomic.Int64
	player := sim.Bot{New: func(uint64) core.Chooser { return sighted{&asked} }}
	cfg := sim.Config{NewGame: demo(), A: player, B: player, Games: 60, Seed: 1}
	changes := []sim.Change{
		{NewGame: demo(scripting.Set("N-007.pow=11")), Cards: []string{"N-007"}},
		{NewGame: demo(scripting.Set("N-012.life=9")), Cards: []string{"N-012"}},
		{NewGame: sim.Without(cfg.NewGame, core.B, "N-013"), Cards: []string{"N-013"}},
	}
	plain := must(sim.Compare(t.Context(), cfg, changes[0].NewGame, changes[1].NewGame, changes[2].NewGame))
	all := asked.Swap(0)
	if diff := cmp.Diff(plain, must(sim.CompareChanges(t.Context(), cfg, changes...))); diff != "" || asked.Load() > all*19/20 {
		t.Errorf("the bots were asked %d times of %d:\n%s", asked.Load(), all, diff)
	}
}

func TestADeadCardKeepsItsPlaceAndDoesNothing(t *testing.T) {
	mirror := demo(scripting.Set("play.decks=red-demo,red-demo"))
	dead := sim.Without(mirror, core.B, "N-008")
	living, killed := must(mirror(5, core.A)).View(core.Judge), must(dead(5, core.A)).View(core.Judge)
	for _, p := range []core.Player{core.A, core.B} {
		for _, zone := range []core.Zone{core.Hand, core.Deck} {
			for i, c := range living.Cards(p, zone) {
				if same := killed.Cards(p, zone)[i].Printed == c.Printed; same == (p == core.B && c.Printed.ID == "N-008") {
					t.Errorf("%s's %s at %d", p, c.Printed.ID, i)
				}
			}
		}
	}
	for number := 1; number <= 20; number++ {
		record := must(sim.Replay(t.Context(), randomGames(dead, 20), number))
		game := must(dead(record.Seed, record.First))
		for _, m := range record.Moves {
			card := game.View(core.Judge).Card(m.Card).Printed
			if card != nil && card.Index < 0 && m.Kind != core.ChooseCard {
				t.Fatalf("a dead card was played: %v", m)
			}
			if err := game.Apply(m); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestHardlyUsed(t *testing.T) {
	r := must(sim.Run(t.Context(), randomGames(demo(scripting.Set("N-005.values.power=99")), 100)))
	var got []string
	for _, d := range r.HardlyUsed {
		if d.Uses == 0 {
			got = append(got, d.Owner+map[bool]string{true: "", false: "'s ability"}[d.Ability == nil])
		}
	}
	if all := strings.Join(got, ", "); !strings.HasPrefix(all, "N-005, ") || !strings.Contains(all, "N-005's ability") || strings.Contains(all, "N-007") {
		t.Errorf("got %s", all)
	}
}
