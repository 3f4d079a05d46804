package sim

import (
	"context"
	"errors"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// Comparison is what one change does. Each difference is the changed games' number minus the others'.
type Comparison struct {
	Base    *Result `json:"base"`
	Changed *Result `json:"changed"`
	// Pairs counts the seeds whose two games both reached an end. The rest of the fields are about those.
	Pairs int `json:"pairs"`
	// Gained counts the pairs that A won only with the change, and Lost those that A won only without it.
	Gained int `json:"gained"`
	Lost   int `json:"lost"`
	// GainedB and LostB count the same for B. Without draws they are Lost and Gained.
	GainedB int `json:"gained_b"`
	LostB   int `json:"lost_b"`

	WinRateA           Estimate `json:"win_rate_a_delta"`
	FirstPlayerWinRate Estimate `json:"first_player_win_rate_delta"`
	Turns              Estimate `json:"turns_delta"`
}

// WinRateAmong is the difference in A's or B's win rate, as one of so many comparisons. Its interval is
// wide enough that 95 times in 100 all of them hold.
func (c Comparison) WinRateAmong(p core.Player, comparisons int) Estimate {
	if p == core.B {
		return pairedWithin(zAmong(comparisons), c.GainedB, c.LostB, c.Pairs)
	}
	return pairedWithin(zAmong(comparisons), c.Gained, c.Lost, c.Pairs)
}

// Compare plays each of the Config's seeds with its own factory, and again with each changed one, with
// the same first player and the same bots. Luck that the two games of a pair share cancels out, so a
// difference shows in fewer games than two runs would need. It returns one Comparison for each change,
// and treats the context as [Run] does.
func Compare(ctx context.Context, cfg Config, changes ...Factory) ([]Comparison, error) {
	whole := make([]Change, len(changes))
	for i, factory := range changes {
		whole[i].NewGame = factory
	}
	return CompareChanges(ctx, cfg, whole...)
}

// A Change is games that differ from the Config's.
type Change struct {
	NewGame Factory
	// Cards, if it is not empty, has the ids of all the cards that differ. Until the turn in which one of
	// them first shows, a changed game then repeats its twin's moves, and its bots are not asked.
	Cards []string
}

// CompareChanges is [Compare], but faster for changes that name their cards.
func CompareChanges(ctx context.Context, cfg Config, changes ...Change) ([]Comparison, error) {
	if len(changes) == 0 || slices.ContainsFunc(changes, func(c Change) bool { return c.NewGame == nil }) {
		return nil, errors.New("a comparison needs a Factory for each change, and at least one")
	}
	arms, err := play(ctx, &cfg, append([]Change{{NewGame: cfg.NewGame}}, changes...))
	if arms == nil {
		return nil, err
	}
	base := arms[0].tally.result(&cfg)
	comparisons := make([]Comparison, len(changes))
	for i := range comparisons {
		p := &arms[i+1].pairs
		n := int(p.turns.n)
		comparisons[i] = Comparison{
			Base: base, Changed: arms[i+1].tally.result(&cfg),
			Pairs: n, Gained: p.a.gained, Lost: p.a.lost, GainedB: p.b.gained, LostB: p.b.lost,
			WinRateA:           pairedDifference(p.a.gained, p.a.lost, n),
			FirstPlayerWinRate: pairedDifference(p.first.gained, p.first.lost, n),
			Turns:              p.turns.meanDifference((p.before.scatter() + p.after.scatter()) / float64(max(n-1, 1))),
		}
	}
	return comparisons, err
}

// pairs totals how changed games differ from their twins.
type pairs struct {
	a, b, first   swings
	before, after moments // of the games' lengths
	turns         moments // of their differences
}

// swings counts the pairs in which a player won just one of the two games.
type swings struct{ gained, lost int }

func (s *swings) add(p core.Player, base, changed *core.Game) {
	switch before, after := base.Winner() == p, changed.Winner() == p; {
	case after && !before:
		s.gained++
	case before && !after:
		s.lost++
	}
}

func (s *swings) merge(o swings) { s.gained, s.lost = s.gained+o.gained, s.lost+o.lost }

func (p *pairs) add(base, changed *outcome) {
	if base.fault != nil || changed.fault != nil {
		return
	}
	p.a.add(core.A, base.game, changed.game)
	p.b.add(core.B, base.game, changed.game)
	p.first.add(base.first, base.game, changed.game)
	before, after := base.game.View(core.Judge).Turn(), changed.game.View(core.Judge).Turn()
	p.before.add(before, 1)
	p.after.add(after, 1)
	p.turns.add(after-before, 1)
}

func (p *pairs) merge(o *pairs) {
	p.a.merge(o.a)
	p.b.merge(o.b)
	p.first.merge(o.first)
	p.before.merge(o.before)
	p.after.merge(o.after)
	p.turns.merge(o.turns)
}
