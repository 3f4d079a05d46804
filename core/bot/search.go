package bot

import (
	"context"
	"math"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// defaultIterations is the most that the bot "search" spends on one move.
const defaultIterations = 360

const (
	candidates = 6    // the most moves that are searched, of greedy's best
	horizon    = 3    // how many turns begin before a rollout is scored
	certain    = 4096 // the value of a won game
	evenOdds   = 900  // the lead that is valued at half of certain
	trust      = 15   // the value by which another move must beat greedy's
	doubt      = 100  // and by how much more, if greedy sees no use in it
	fewest     = 8    // samples before any move is dropped
)

// search is single-observer information-set tree search. Each iteration plays in a sample of what the
// bot cannot know, down a tree that all samples share, then by habit for two or three turns, and
// scores the position.
//
// At the root, greedy's move races its rivals. They all play in the same samples, so that luck cancels
// out, and a rival is dropped as soon as it is clearly behind. A plain choice therefore costs little.
type search struct {
	greedy
	rng        rng
	iterations int
	habit      habit
	walk       walk
}

// NewSearch makes the bot "search" with a budget of your own: the most iterations for one move, where
// [New] allows a few hundred. With too few to try two moves it plays as "greedy" does.
func NewSearch(seed uint64, iterations int) core.Chooser {
	return &search{greedy: greedy{seed: newRNG(seed)}, rng: newRNG(^seed), iterations: iterations}
}

// rival is a move at the root, with the sums of how far it led greedy's in each sample.
type rival struct {
	move            core.Move
	node            *node
	handicap        int64
	n, sum, squares int64
}

func (r *rival) record(lead int64) { r.n, r.sum, r.squares = r.n+1, r.sum+lead, r.squares+lead*lead }

// lead is the mean lead after the handicap, moved by so many halves of its standard error.
func (r *rival) lead(halves int64) int64 {
	mean := r.sum / r.n
	standardError := int64(math.Sqrt(float64((r.squares/r.n - mean*mean) / max(r.n-1, 1))))
	return mean - r.handicap + halves*standardError/2
}

func (s *search) Choose(view core.View, moves []core.Move) core.Move {
	ranked := s.rank(view, moves)
	favourite, root := ranked[0], &node{}
	if favourite.faulty || s.iterations < 2 {
		return favourite.move
	}
	var rivals []*rival
	for _, o := range ranked[1:min(len(ranked), candidates, s.iterations)] {
		r := &rival{move: o.move, node: &node{}, handicap: trust}
		if o.class() == 0 {
			r.handicap += doubt
		}
		rivals = append(rivals, r)
	}
	for left := s.iterations; len(rivals) > 0 && left > len(rivals); {
		left -= len(rivals) + 1
		seed := s.rng.next()
		sample := view.Sample(seed)
		par := s.iterate(sample, seed, favourite.move, root)
		for _, r := range rivals {
			r.record(int64(s.iterate(sample, seed, r.move, r.node) - par))
		}
		sample.Recycle()
		if root.visits < fewest {
			continue
		}
		bar := int64(0)
		for _, r := range rivals {
			bar = max(bar, r.lead(0))
		}
		rivals = slices.DeleteFunc(rivals, func(r *rival) bool { return r.lead(3) < bar })
		if len(rivals) == 1 && rivals[0].lead(-5) > 0 {
			break
		}
	}
	best, top := favourite.move, int64(0)
	for _, r := range rivals {
		if lead := r.lead(-1); lead > top {
			best, top = r.move, lead
		}
	}
	return best
}

// iterate plays on from a move in a sample, and credits each node on the way with the value that it reached.
func (s *search) iterate(sample *core.Game, seed uint64, m core.Move, at *node) int {
	g, w := sample.Clone(), &s.walk
	defer g.Recycle()
	view := g.View(s.me)
	*w = walk{habit: &s.habit, luck: newRNG(seed), me: s.me, first: m, at: at, path: append(w.path[:0], at), until: view.Turn() + horizon}
	// The walk stops Play at its horizon, and a script's fault stops it sooner. Either way the
	// position is scored as it stands.
	_, _ = g.Play(context.Background(), w, w)
	value := certain
	switch lead := s.appraise(view, s.me).total(); {
	case lead == -victory:
		value = -certain
	case lead != victory:
		value = int(certain * int64(lead) / int64(max(lead, -lead)+evenOdds))
	}
	for _, n := range w.path {
		n.visits++
		n.sum += value
	}
	return value
}
