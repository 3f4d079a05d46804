package tune

import (
	"cmp"
	"context"
	"math"
	"slices"
)

const (
	keptKnobs = 8 // how many pass the screening
	newcomers = 8 // the proposals that join each round but the last
	veterans  = 4 // the leaders that play on in each round
	// stepWorth is the distance from level that weighs as much as one unit of an answer's size.
	stepWorth = 0.003
	// reach bounds a proposal's steps, as a multiple of the largest turn of that knob that was tried.
	reach = 3
)

// probe is one push of a knob, on top of whatever it is screened against.
type probe struct {
	push edit
	*trial
}

// screen pushes each knob the way that may level a match-up, and keeps the best by dropping most after each
// sieve. The match-up is the pack as it is, or with an anchor's edits.
func (s *search) screen(ctx context.Context, knobs []*knob, anchor *trial, effort int) error {
	toward := -cmp.Compare(anchor.net, 0) // 1 if A needs help
	var probes []probe
	for _, k := range knobs {
		for _, way := range []int{1, -1} {
			taken := slices.ContainsFunc(anchor.edits, func(e edit) bool { return e.knob == k })
			if e := k.turned(way * k.push()); e.steps != 0 && way*k.favours != -toward && !taken {
				probes = append(probes, probe{e, &trial{edits: anchor.edits.with(e)}})
			}
		}
	}
	s.out.Tried += len(probes)
	// A change that turns many games, either way, may yet prove strong. One that turns none will not.
	promise := func(p probe) float64 {
		return float64(float64(toward)*p.effect()) + math.Sqrt(float64(p.swings))/float64(p.games)
	}
	for sieve := range sieves {
		trials := make([]*trial, len(probes))
		for i, p := range probes {
			trials[i] = p.trial
		}
		if err := s.play(ctx, anchor, trials, effort*s.Config.Games); err != nil {
			return err
		}
		probes = slices.DeleteFunc(probes, func(p probe) bool { return p.broken })
		slices.SortStableFunc(probes, func(a, b probe) int { return cmp.Compare(promise(b), promise(a)) })
		keep := keptKnobs
		if sieve < sieves-1 {
			keep = max(keptKnobs, len(probes)/3)
		}
		probes = probes[:min(keep, len(probes))]
	}
	for _, p := range probes {
		if float64(toward)*p.effect() > 0 {
			s.helpful = append(s.helpful, slope{p.push, p.effect() / float64(p.push.steps)})
			s.enter(p.trial)
		}
	}
	return nil
}

// slope is what each step of a knob adds to A's pull, as far as one push showed.
type slope struct {
	push    edit
	perStep float64
}

// enter adds a trial to the pool, and reports whether its edits are new there.
func (s *search) enter(t *trial) bool {
	key := t.edits.key()
	if s.entered[key] {
		return false
	}
	s.entered[key], s.pool = true, append(s.pool, t)
	return true
}

// race plays the leaders and new proposals, round by round. If the first round leaves none near level, the
// knobs are screened again on top of the best: it may go too far, or a lopsided match-up may have hidden them.
func (s *search) race(ctx context.Context, knobs []*knob) error {
	for round := 0; round < rounds && len(s.pool) > 0; round++ {
		if best := s.leaders(1, 1)[0]; round == 1 && math.Abs(best.lead()) > levelWithin+best.doubt() && len(best.edits) < mostEdits {
			if err := s.screen(ctx, knobs, best, secondSieveEffort); err != nil {
				return err
			}
		}
		field := s.leaders(veterans+1, -1)
		if round < rounds-1 {
			field = append(field[:min(len(field), veterans*round/2)], s.propose()...)
		}
		if err := s.play(ctx, &s.base, field, roundEffort*s.Config.Games); err != nil {
			return err
		}
		s.pool = slices.DeleteFunc(s.pool, func(t *trial) bool { return t.broken })
	}
	return nil
}

// cost is how bad an answer is, if it leaves A with this lead.
func cost(es edits, lead float64) float64 {
	return math.Abs(lead) + float64(stepWorth*float64(es.size()))
}

// leaders are the n best of the pool. A caution of 1 counts a trial's doubt against it, and -1 for it.
func (s *search) leaders(n int, caution float64) []*trial {
	rating := func(t *trial) float64 { return cost(t.edits, t.lead()) + float64(caution*t.doubt()/2) }
	best := slices.Clone(s.pool)
	slices.SortStableFunc(best, func(a, b *trial) int { return cmp.Compare(rating(a), rating(b)) })
	return best[:min(n, len(best))]
}

// guess is edits that have not been played, and the pull that they should leave A with.
type guess struct {
	edits edits
	lead  float64
	leaps int // how many of the edits are guessed on top of a trial
}

// A guess that is far from what was played is less to be trusted.
func (g guess) cost() float64 { return cost(g.edits, g.lead) + float64(stepWorth*float64(g.leaps)) }

// propose starts from the pack as it is and from the leaders, and turns helpful knobs as if their
// effects added up, and grew evenly with their steps.
func (s *search) propose() []*trial {
	from := []guess{{lead: s.base.pull()}}
	for _, t := range s.leaders(keptKnobs, 1) {
		from = append(from, guess{edits: t.edits, lead: t.pull()})
	}
	var all []guess
	for range mostEdits {
		from = s.widen(from)
		all = append(all, from...)
	}
	slices.SortStableFunc(all, func(a, b guess) int { return cmp.Compare(a.cost(), b.cost()) })
	var fresh []*trial
	uses := map[*knob]int{}
	for _, g := range all {
		// No knob is in more than half of a round's proposals, in case the screening flattered it.
		overused := slices.ContainsFunc(g.edits, func(e edit) bool { return uses[e.knob] >= newcomers/2+1 })
		if t := (&trial{edits: g.edits}); len(fresh) < newcomers && !overused && s.enter(t) {
			for _, e := range g.edits {
				uses[e.knob]++
			}
			fresh = append(fresh, t)
		}
	}
	s.out.Tried += len(fresh)
	return fresh
}

// mostGuesses bounds the guesses that are built on.
const mostGuesses = 200

// widen gives the best guesses that differ from these in one knob.
func (s *search) widen(from []guess) []guess {
	var wider []guess
	for _, single := range s.helpful {
		push := single.push
		way, farthest := cmp.Compare(push.steps, 0), s.farthest(push.knob)
		for _, g := range from {
			was := 0
			if i := slices.IndexFunc(g.edits, func(e edit) bool { return e.knob == push.knob }); i >= 0 {
				was = g.edits[i].steps
			}
			// A step the other way can trim an answer that goes too far.
			for n := -min(len(g.edits), 1); n <= reach*farthest; n += 1 + max(n, 0)/8 {
				e := push.turned(way * n)
				if es := g.edits.with(e); e.steps == way*n && e.steps != was && len(es) > 0 && len(es) <= mostEdits {
					wider = append(wider, guess{es, g.lead + float64(single.perStep*float64(e.steps-was)), g.leaps + 1})
				}
			}
		}
	}
	slices.SortStableFunc(wider, func(a, b guess) int { return cmp.Compare(a.cost(), b.cost()) })
	return wider[:min(len(wider), mostGuesses)]
}

// farthest is the most steps by which the pool turns a knob.
func (s *search) farthest(k *knob) int {
	most := 1
	for _, t := range s.pool {
		for _, e := range t.edits {
			if e.knob == k {
				most = max(most, e.steps, -e.steps)
			}
		}
	}
	return most
}
