package core_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// probe makes one of the costlier checks, now and then.
func (m *match) probe(r *rand.Rand) error {
	g := m.fast
	if q, _ := g.View(core.Judge).Question(); q.Secret {
		m.notes["kept a pick secret"] = true
		return pickStaysSecret(g, q, r.Uint64())
	}
	if r.IntN(8) > 0 && (!asking(g) || r.IntN(4) > 0) {
		return nil
	}
	check := oneOf(r, refusalsChangeNothing, cloneIsIndependent, m.secretsStaySecret, m.askingGivesNothingAway, m.reloadChangesNothing)
	return errors.Join(same("the cards of the game", m.census, takeCensus(g)), check(g, r))
}

// census counts the cards of a game by their owner and their front face, tokens aside.
type census map[[2]string]int

func takeCensus(g *core.Game) census {
	counts, v := census{}, g.View(core.Judge)
	for _, z := range append(g.Rulebook().Zones(), core.ZoneInfo{Zone: core.Under}) {
		for _, c := range slices.Concat(v.Cards(core.A, z.Zone), v.Cards(core.B, z.Zone)) {
			if c.Front != nil {
				c.Printed = c.Front
			}
			if !c.Token {
				counts[[2]string{c.Owner.String(), c.Printed.ID}]++
			}
		}
	}
	return counts
}

func zonesHold(g *core.Game) error {
	v := g.View(core.Judge)
	for p := core.A; p <= core.B; p++ {
		for _, z := range g.Rulebook().Zones() {
			n := v.Count(p, z.Zone)
			if z.Zone == core.Field {
				n = len(slices.DeleteFunc(v.Cards(p, z.Zone), func(c core.Card) bool { return c.InEXZone }))
			}
			if (z.Limit > 0 || z.Zone == core.Support) && n > z.Limit && !asking(g) && !g.Over() {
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
		return core.Ref{Owner: core.Player(r.IntN(2)), Zone: core.Zone(r.IntN(14)), Index: uint16(r.IntN(4))}
	}
	for range 25 {
		m := oneOf(r, legal...)
		switch r.IntN(6) {
		case 0:
			m.Player = core.Player(r.IntN(5))
		case 1:
			m.Kind = core.MoveKind(r.IntN(18))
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

func (m *match) secretsStaySecret(g *core.Game, r *rand.Rand) error {
	m.notes["swapped secrets and drew a sample"] = true
	viewer, seed := oneOf(r, g.Waiting(), g.Waiting(), g.Waiting().Opponent(), core.Nobody), r.Uint64()
	view, swapped := snapshot(g.View(viewer)), g.WithSecretsSwapped(viewer, r)
	sample, plainSample := g.View(viewer).Sample(seed), m.plain.View(viewer).Sample(seed)
	defer sample.Recycle()
	if err := errors.Join(
		same("the plain engine's view of "+viewer.String(), view, snapshot(m.plain.View(viewer))),
		same("the view with other secrets", view, snapshot(swapped.View(viewer))),
		same("the view of a sample", view, snapshot(sample.View(viewer))),
		same("the sample with other secrets", snapshot(sample.View(core.Judge)), snapshot(swapped.View(viewer).Sample(seed).View(core.Judge))),
	); err != nil {
		return fmt.Errorf("for %s: %w", viewer, err)
	}
	return errors.Join(wanderInLockStep(sample, plainSample, r), same("the cards of a sample", m.census, takeCensus(sample)))
}

// wanderInLockStep plays on in two copies of a position, and skips the abilities that fault.
func wanderInLockStep(fast, plain *core.Game, r *rand.Rand) error {
	for i := 0; i < 12 && !fast.Over(); i++ {
		move := oneOf(r, fast.Moves()...)
		err, plainErr := fast.Apply(move), plain.Apply(move)
		if isLoop(err) && isLoop(plainErr) {
			return fast.Audit()
		}
		if err != nil && plainErr != nil {
			err, plainErr = fast.Skip(), plain.Skip()
		}
		if err := errors.Join(inLockStep(fast, plain, err, plainErr), fast.Audit()); err != nil {
			return fmt.Errorf("%d moves into a sample, after %q: %w", i+1, events(fast.View(core.Judge)), err)
		}
	}
	return nil
}

func asksForHiddenTriggers(g *core.Game) bool {
	q, _ := g.View(core.Judge).Question()
	return strings.HasPrefix(q.Prompt, "You may reveal")
}

// askingGivesNothingAway makes each move with other secrets too. Whether the opponent is asked for
// hidden triggers must follow from what the mover sees.
func (m *match) askingGivesNothingAway(g *core.Game, r *rand.Rand) error {
	if asking(g) {
		return nil
	}
	viewer := g.Waiting()
	swapped := g.WithSecretsSwapped(viewer, r)
	for _, move := range g.Moves() {
		one, other := g.Clone(), swapped.Clone()
		if one.Apply(move) != nil || !asksForHiddenTriggers(one) || one.Waiting() == viewer {
			continue
		}
		m.notes["asked for hidden triggers with other secrets"] = true
		if other.Apply(move) == nil && !asking(other) && slices.Equal(events(one.View(viewer)), events(other.View(viewer))) {
			return fmt.Errorf("after %s, being asked for hidden triggers gives a secret away", g.View(core.Judge).Describe(move))
		}
	}
	return nil
}

// pickStaysSecret gives both answers. A generated effect asks something else before it reads the answer.
func pickStaysSecret(g *core.Game, q core.Question, seed uint64) error {
	var seen [2][]any
	for i := range seen {
		picked := g.Clone()
		if picked.Apply(g.Moves()[i]) != nil || !asking(picked) {
			return nil
		}
		v := picked.View(q.Player.Opponent())
		if slices.ContainsFunc(slices.Collect(v.Events(core.Chose)), func(e core.Event) bool { return e.Text != "" }) {
			return nil // the effect has ended
		}
		seen[i] = []any{events(v), snapshot(v), wander(v.Sample(seed), seed)}
	}
	return same("what the opponent learns of a secret pick", seen[0], seen[1])
}

func (m *match) reloadChangesNothing(g *core.Game, r *rand.Rand) error {
	reloaded := g.Clone()
	err := reloaded.Reload(m.pack.Rulebook())
	switch {
	case asking(g) && errors.Is(err, core.ErrQuestionOpen):
		return nil
	case err != nil && !m.expects(err):
		return err
	case err != nil || len(events(reloaded.View(core.Judge))) > 0 || asking(reloaded):
		m.notes["skipped a reload, whose check of K.O.s found one that a replacement had spared"] = true
		return nil
	}
	m.notes["reloaded"] = true
	seed := r.Uint64()
	return errors.Join(reloaded.Audit(),
		same("the position after reloading the same pack", snapshot(g.View(core.Judge)), snapshot(reloaded.View(core.Judge))),
		same("where a reloaded game leads", wander(g.Clone(), seed), wander(reloaded, seed)),
	)
}
