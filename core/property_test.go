package core_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

var scale = flag.Int("scale", 1, "multiplies the number of games of the property suite")

func shipped(t testing.TB, opts ...scripting.Option) *scripting.Pack {
	t.Helper()
	pack, err := scripting.Load(cards.FS, opts...)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func optionalRules(t *testing.T) (names []string) {
	files, err := fs.Glob(cards.FS, "rules/optional/*.lua")
	if err != nil || len(files) == 0 {
		t.Fatalf("no optional rules: %v", err)
	}
	for _, f := range files {
		names = append(names, `"`+strings.TrimSuffix(strings.TrimPrefix(f, "rules/optional/"), ".lua")+`"`)
	}
	return names
}

func TestPropertiesOfEachProfile(t *testing.T) {
	for _, profile := range []string{"standard", "demo"} {
		t.Run(profile, func(t *testing.T) {
			t.Parallel()
			pack := shipped(t, scripting.Profile(profile))
			for seed := range uint64(8 * *scale) {
				trial{pack: pack, setup: core.Setup{Seed: seed, First: core.Player(seed % 2)}}.run(t)
			}
		})
	}
}

func TestPropertiesOfOptionalRules(t *testing.T) {
	names := optionalRules(t)
	for _, list := range append(names, strings.Join(names, ",")) {
		t.Run(list, func(t *testing.T) {
			t.Parallel()
			pack := shipped(t, scripting.Set("scripts=["+list+"]"))
			for seed := range uint64(*scale * (2 + strings.Count(list, ",")/3)) {
				trial{pack: pack, setup: core.Setup{Seed: seed}}.run(t)
			}
		})
	}
}

// settingValues are what random settings are drawn from: every setting that leaves the decks legal.
var settingValues = map[string]string{
	"setup.hand": "0 3 5 9", "setup.chakra": "0 2 5 9", "setup.life": "1 15", "setup.mulligan": "second both none",
	"draw.first_turn": "0 1 3", "draw.second_turn": "0 2", "draw.later_turns": "0 1 2 4",
	"turn.battle_phase": "true false", "turn.normal_summons": "0 1 3", "turn.limit": "7 25", "turn.move_limit": "12 1000 1000",
	"zones.characters": "1 2 5", "zones.supports": "0 1 5", "zones.ex_zone": "true false", "zones.ex_characters": "0 1",
	"recovery.when": "any_time own_main never", "recovery.from_turn": "1 4", "recovery.amount": "0 2",
	"combat.from_turn": "1 3", "combat.targets": "rested any", "combat.damage_lasts": "game turn battle",
	"combat.first_response": "defender attacker", "support.from_hand": "own_turn never always",
	"support.quick_from_hand": "own_turn never always", "support.usable_when_set": "true false",
	"chain.targets": "activation resolution", "chain.attack_triggers": "chain immediate", "chain.abilities": "immediate chain",
	"chain.window_after_summon": "true false", "modifiers.order": "add_then_multiply as_applied",
	"loss.deck_out": "failed_draw empty_deck never",
}

func randomSettings(r *rand.Rand) (set []string) {
	for _, key := range slices.Sorted(maps.Keys(settingValues)) {
		if r.IntN(2) == 0 || key == "turn.limit" {
			set = append(set, key+"="+oneOf(r, strings.Fields(settingValues[key])...))
		}
	}
	return set
}

func oneOf[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func TestPropertiesOfRandomSettings(t *testing.T) {
	t.Parallel()
	base := shipped(t)
	for seed := range uint64(30 * *scale) {
		r := rand.New(rand.NewPCG(seed, 1))
		pack, err := base.With(scripting.Profile(oneOf(r, "standard", "demo")), scripting.Set(randomSettings(r)...))
		if err != nil {
			t.Fatal(err)
		}
		trial{pack: pack, setup: core.Setup{Seed: seed}}.run(t)
	}
}

// trial is one random game, in which every property is checked along the way.
type trial struct {
	pack     *scripting.Pack
	setup    core.Setup
	mayLoop  bool // its cards may set each other off for ever
	maxMoves int
}

// position is all that a view shows.
type position struct {
	Numbers  []any
	Cards    [][]core.Card
	Chain    []core.Link
	Combat   core.Combat
	Question core.Question
	Effects  []core.Effect
	Moves    []core.Move
}

func snapshot(v core.View) position {
	s := position{Chain: v.Chain(), Effects: v.Effects(), Moves: append([]core.Move{}, v.Moves()...)}
	s.Numbers = []any{v.Turn(), v.TurnPlayer(), v.Phase(), v.Waiting(), v.Winner(), v.Ending(), v.InWindow()}
	s.Combat, _ = v.Combat()
	s.Question, _ = v.Question()
	for p := core.A; p <= core.B; p++ {
		up, down := v.Chakra(p)
		s.Numbers = append(s.Numbers, v.Life(p), up, down, v.SummonRested(p), v.Counters(p))
		for _, z := range v.Rulebook().Zones() {
			s.Cards = append(s.Cards, v.Cards(p, z.Zone))
		}
	}
	return s
}

func events(v core.View) (lines []string) {
	for e := range v.Events() {
		lines = append(lines, e.String())
	}
	return lines
}

func (tr trial) start(t *testing.T) *core.Game {
	g, err := tr.pack.NewGame(tr.setup)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (tr trial) run(t *testing.T) {
	t.Helper()
	g, err := tr.pack.NewGame(tr.setup)
	if tr.loops(err) {
		return
	}
	r := rand.New(rand.NewPCG(tr.setup.Seed, 2))
	census := takeCensus(g)
	var moves []core.Move
	var log []string
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("seed %d, %q, after %d moves: %v\nlatest events:\n%s", tr.setup.Seed, tr.pack.Overrides(), len(moves), err, strings.Join(log[max(len(log)-25, 0):], "\n"))
		}
	}
	check(err)
	var before *core.Game // the position before the move that is resolving
	for !g.Over() && (tr.maxMoves == 0 || len(moves) < tr.maxMoves || asking(g)) {
		if len(g.Moves()) == 0 {
			check(errors.New("a live game has no move"))
		}
		if !asking(g) {
			before = g.Clone()
		}
		if r.IntN(10) == 0 || asking(g) && r.IntN(3) == 0 {
			check(same("the cards of the game", census, takeCensus(g)))
			check(oneOf(r, refusalsChangeNothing, cloneIsIndependent, secretsStaySecret, tr.reloadChangesNothing)(g, r))
		}
		m := oneOf(r, g.Moves()...)
		err := g.Apply(m)
		if tr.loops(err) {
			if before != nil {
				check(same("the position after a fault", snapshot(before.View(core.Judge)), snapshot(g.View(core.Judge))))
			}
			return
		}
		check(err)
		moves, log = append(moves, m), append(log, events(g.View(core.Judge))...)
		check(errors.Join(g.Audit(), zonesHold(g)))
	}
	check(same("the cards of the game", census, takeCensus(g)))
	check(errors.Join(tr.notationReplays(t, moves, g), tr.playMatchesApply(t, moves, log, g)))
}

func (tr trial) loops(err error) bool {
	var fault *core.Fault
	return tr.mayLoop && errors.As(err, &fault) && (strings.Contains(fault.Message, "loop of triggers") || strings.HasPrefix(fault.Message, "too many"))
}

func asking(g *core.Game) bool {
	_, open := g.View(core.Judge).Question()
	return open
}

func same[T any](what string, want, got T) error {
	if !reflect.DeepEqual(want, got) {
		return fmt.Errorf("%s differs (-want +got):\n%s", what, cmp.Diff(want, got))
	}
	return nil
}

// takeCensus counts each player's cards by id, tokens aside.
func takeCensus(g *core.Game) map[[2]string]int {
	census, v := map[[2]string]int{}, g.View(core.Judge)
	for _, z := range g.Rulebook().Zones() {
		for p := core.A; p <= core.B; p++ {
			for _, c := range v.Cards(p, z.Zone) {
				if !c.Printed.Token || z.Zone != core.Field {
					census[[2]string{p.String(), c.Printed.ID}]++
				}
			}
		}
	}
	return census
}

func zonesHold(g *core.Game) error {
	v := g.View(core.Judge)
	for p := core.A; p <= core.B; p++ {
		for _, z := range g.Rulebook().Zones() {
			n := v.Count(p, z.Zone)
			if z.Zone == core.Field {
				n = len(slices.DeleteFunc(v.Cards(p, z.Zone), func(c core.Card) bool { return c.InEXZone }))
			}
			if limited := z.Limit > 0 || z.Zone == core.Support; limited && n > z.Limit {
				return fmt.Errorf("%s's %s holds %d cards of %d", p, z.Name, n, z.Limit)
			}
		}
		if up, down := v.Chakra(p); up < 0 || down < 0 {
			return fmt.Errorf("%s has %d Chakra face up and %d face down", p, up, down)
		}
		if !g.Over() && !asking(g) && !v.InWindow() && v.Count(p, core.Chain) > 0 {
			return fmt.Errorf("%s has a card on the chain with no window open", p)
		}
	}
	return nil
}

// refusalsChangeNothing tries moves near the legal ones, and some that are nonsense.
func refusalsChangeNothing(g *core.Game, r *rand.Rand) error {
	legal, before := g.Moves(), snapshot(g.View(core.Judge))
	place := func() core.Ref {
		return core.Ref{Owner: core.Player(r.IntN(2)), Zone: core.Zone(r.IntN(12)), Index: uint16(r.IntN(4))}
	}
	for range 25 {
		m := oneOf(r, legal...)
		switch r.IntN(6) {
		case 0:
			m.Player = core.Player(r.IntN(5))
		case 1:
			m.Kind = core.MoveKind(r.IntN(17))
		case 2:
			m.Option += int32(r.IntN(5) - 2)
		case 3:
			m.Target = place()
		default:
			m = core.Move{Player: m.Player, Kind: oneOf(r, core.Summon, core.Set, core.Activate, core.ChooseCard), Card: place()}
		}
		if slices.Contains(legal, m) {
			continue
		}
		var refusal *core.Refusal
		if err := g.Apply(m); !errors.As(err, &refusal) || !errors.Is(err, core.ErrIllegal) || refusal.Reason == "" || !slices.Contains(core.RefusalCodes(), refusal.Code) {
			return errors.Join(fmt.Errorf("the unlisted move %+v was not properly refused", m), err)
		}
	}
	for _, m := range legal {
		if err := g.Clone().Apply(m); errors.Is(err, core.ErrIllegal) {
			return fmt.Errorf("the listed move %+v gave %w", m, err)
		}
	}
	return same("the position after refusals", before, snapshot(g.View(core.Judge)))
}

func wander(g *core.Game, seed uint64) position {
	r := rand.New(rand.NewPCG(seed, 3))
	for i := 0; i < 25 && !g.Over(); i++ {
		if g.Apply(oneOf(r, g.Moves()...)) != nil {
			break
		}
	}
	return snapshot(g.View(core.Judge))
}

func cloneIsIndependent(g *core.Game, r *rand.Rand) error {
	before, seed := snapshot(g.View(core.Judge)), r.Uint64()
	first := g.Clone()
	second := first.Clone()
	return errors.Join(
		same("a clone", before, snapshot(first.View(core.Judge))),
		same("where two clones lead", wander(first, seed), wander(second, seed)),
		same("the original after its clones moved", before, snapshot(g.View(core.Judge))),
	)
}

func secretsStaySecret(g *core.Game, r *rand.Rand) error {
	viewer, seed := oneOf(r, g.Waiting(), g.Waiting(), g.Waiting().Opponent(), core.Nobody), r.Uint64()
	view, swapped := snapshot(g.View(viewer)), g.WithSecretsSwapped(viewer, r)
	sample := g.View(viewer).Sample(seed)
	err := errors.Join(
		same("the view with other secrets", view, snapshot(swapped.View(viewer))),
		same("the view of a sample", view, snapshot(sample.View(viewer))),
		same("the sample with other secrets", snapshot(sample.View(core.Judge)), snapshot(swapped.View(viewer).Sample(seed).View(core.Judge))),
	)
	defer sample.Recycle()
	wander(sample, seed)
	return errors.Join(err, sample.Audit(), same("the cards of a sample", takeCensus(g), takeCensus(sample)))
}

func (tr trial) reloadChangesNothing(g *core.Game, _ *rand.Rand) error {
	reloaded := g.Clone()
	if err := reloaded.Reload(tr.pack.Rulebook()); asking(g) && errors.Is(err, core.ErrQuestionOpen) || tr.loops(err) {
		return nil
	} else if err != nil {
		return err
	}
	if len(events(reloaded.View(core.Judge))) > 0 || asking(reloaded) {
		return nil // the check that follows a reload found a Character that a replacement had spared
	}
	return errors.Join(reloaded.Audit(), same("the position after reloading the same pack", snapshot(g.View(core.Judge)), snapshot(reloaded.View(core.Judge))))
}

func (tr trial) notationReplays(t *testing.T, moves []core.Move, want *core.Game) error {
	g := tr.start(t)
	lines, err := notation.Write(g, moves)
	if err != nil {
		return err
	}
	for _, line := range lines {
		if err := notation.Play(g, core.Judge, line); err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	return same("the replay of the notation", snapshot(want.View(core.Judge)), snapshot(g.View(core.Judge)))
}

// recital makes the moves that were not forced.
type recital struct{ moves []core.Move }

func (r *recital) Choose(core.View, []core.Move) core.Move {
	if len(r.moves) == 0 {
		return core.Move{}
	}
	m := r.moves[0]
	r.moves = r.moves[1:]
	return m
}

func (tr trial) playMatchesApply(t *testing.T, moves []core.Move, log []string, want *core.Game) error {
	if !want.Over() {
		return nil
	}
	var unforced recital
	g := tr.start(t)
	for _, m := range moves {
		if len(g.Moves()) > 1 {
			unforced.moves = append(unforced.moves, m)
		}
		if err := g.Apply(m); err != nil {
			return err
		}
	}
	g, count := tr.start(t), len(unforced.moves)
	decisions, err := g.Play(context.Background(), &unforced, &unforced)
	return errors.Join(err,
		same("the number of decisions", count, decisions),
		same("the events of Play", log, events(g.View(core.Judge))),
		same("the end of Play", snapshot(want.View(core.Judge)), snapshot(g.View(core.Judge))),
		tr.streaksMatchApply(t),
	)
}

// streaksMatchApply holds Play's quicker way with the random bot to that bot's Choose.
func (tr trial) streaksMatchApply(t *testing.T) error {
	var ends [][]any
	for _, play := range []func(*core.Game, core.Chooser) (int, error){byApply, byPlay} {
		g := tr.start(t)
		random, err := bot.New("random", tr.setup.Seed)
		if err != nil {
			return err
		}
		decisions, err := play(g, random)
		ends = append(ends, []any{decisions, fmt.Sprint(err), snapshot(g.View(core.Judge))})
	}
	return same("the end of a random game", ends[0], ends[1])
}
