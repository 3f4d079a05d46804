package bot

import (
	"slices"

	"github.com/jutsu/jutsu/core"
)

// newExpert makes greedy with a learned score, and with what this file adds: it sees the summon or the ability
// that a move makes possible, and it weighs an opening hand.
func newExpert(seed rng, v *valuer) *greedy {
	b := &greedy{seed: seed, sequels: &sequels{}}
	b.valuer, b.sequels.judge.valuer = v, v
	return b
}

// sequels finds the second half of a combination, such as the summon that a boost allows.
type sequels struct {
	judge   greedy             // tries them, and looks no further
	offered []use              // at the turn's latest free decision
	held    []*core.Definition // the hand, then. A card that only a trial draws is no part of a plan.
	tried   []use
}

func (s *sequels) copyFrom(o *sequels) {
	s.offered, s.held = append(s.offered[:0], o.offered...), append(s.held[:0], o.held...)
}

// use is a summon or an activation, of any copy of the card.
type use struct {
	printed *core.Definition
	ability int32
	kind    core.MoveKind
}

const mostSequels = 3

func useOf(view core.View, m core.Move) (use, bool) {
	if m.Kind != core.Summon && m.Kind != core.Activate {
		return use{}, false
	}
	return use{view.Card(m.Card).Printed, m.Option, m.Kind}, true
}

// isFree reports whether the viewer is in their own turn, with no window or question open.
func isFree(view core.View, moves []core.Move) bool {
	return len(moves) > 0 && moves[0].Player == view.Viewer() && view.TurnPlayer() == view.Viewer() && !view.InWindow() && !answers(moves[0])
}

// note remembers what is possible already.
func (s *sequels) note(view core.View, moves []core.Move) {
	if !isFree(view, moves) {
		return
	}
	s.offered, s.held = s.offered[:0], s.held[:0]
	for _, m := range moves {
		if u, ok := useOf(view, m); ok {
			s.offered = append(s.offered, u)
		}
	}
	for i := range view.Count(view.Viewer(), core.Hand) {
		s.held = append(s.held, view.Card(core.Ref{Owner: view.Viewer(), Zone: core.Hand, Index: uint16(i)}).Printed)
	}
}

// plans reports whether a move's lines are looked at for sequels: those that the bot starts in its own turn.
func (b *greedy) plans(view core.View, m core.Move) bool {
	if b.sequels == nil || view.TurnPlayer() != b.me || view.Phase() == core.BattlePhase || m.Kind == core.Attack || m.Kind == core.Set {
		return false
	}
	return !view.InWindow() || answers(m)
}

// conclude scores the end of a line, after its best sequel if it has one.
func (b *greedy) conclude(g *core.Game) score {
	view := g.View(b.me)
	best := b.appraise(view, b.me)
	if !b.planning {
		return best
	}
	s, moves := b.sequels, g.Moves()
	if !isFree(view, moves) {
		return best
	}
	s.judge.me, s.judge.quick.off, s.tried = b.me, b.quick.off, s.tried[:0]
	s.judge.quick.forgetLines()
	for _, m := range moves {
		u, ok := useOf(view, m)
		drawn := m.Card.Zone == core.Hand && !slices.Contains(s.held, u.printed)
		if !ok || drawn || len(s.tried) == mostSequels || slices.Contains(s.offered, u) || slices.Contains(s.tried, u) {
			continue
		}
		s.tried = append(s.tried, u)
		// A sequel is a little less than sure, so a move that gains as much at once comes first.
		if after, faulty := s.judge.try(&origin{view: view, game: g}, m, noAnswer); !faulty && after.total()-1 > best.total() {
			best = score{after.held - 1, after.ready}
		}
	}
	b.work, s.judge.work = b.work+s.judge.work, 0
	return best
}

// handsWeighed is how many redrawn hands stand for all of them.
const handsWeighed = 12

// weighHand redraws a hand that is worth less than the average one.
func (b *greedy) weighHand(view core.View, moves []core.Move) core.Move {
	luck, lead := b.seed, 0
	for range handsWeighed {
		sample := view.Sample(luck.next())
		keep, _ := b.follow(sample, moves[0], false)
		redraw, _ := b.follow(sample, moves[1], false)
		lead += (keep.held - redraw.held) / handsWeighed
		sample.Recycle()
	}
	return moves[one(lead < 0)]
}
