package bot

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// DefaultIterations is the budget of the bot "search" for one move.
const DefaultIterations = 160

const (
	candidates = 6    // the most moves that are searched, of greedy's best
	horizon    = 2    // how many turns begin before a rollout is scored
	certain    = 4096 // the value of a won game
	evenOdds   = 900  // the lead that is valued at half of certain
	trust      = 150  // the value by which the search must beat greedy's move
	doubt      = 150  // and by how much more, with a move in which greedy sees no use
)

// search is single-observer information-set tree search. Each iteration plays in a fresh sample of what
// the bot cannot know, down one tree that all samples share, then by habit for a turn or two, and scores
// the position. At the root, the budget goes to greedy's best moves by successive halving, and they all
// play in the same samples, so that luck cancels out between them.
type search struct {
	greedy
	rng        rng
	iterations int
	habit      habit
	walk       walk
}

// NewSearch makes the bot "search" with a budget of your own: the iterations for each move. With too few
// to try two moves it plays as "greedy" does.
func NewSearch(seed uint64, iterations int) core.Chooser {
	return &search{greedy: greedy{seed: newRNG(seed)}, rng: newRNG(^seed), iterations: iterations}
}

// branch is a move at the root.
type branch struct {
	move core.Move
	node *node
	bias int
}

func (b branch) value() int { return b.node.mean() + b.bias }

func (s *search) Choose(view core.View, moves []core.Move) core.Move {
	ranked := s.rank(view, moves)
	n := min(len(ranked), candidates, s.iterations)
	if n < 2 || ranked[0].faulty || ranked[0].gain > victory/2 && view.Count(s.me.Opponent(), core.Support) == 0 {
		return ranked[0].move
	}
	branches := make([]branch, n)
	for i := range branches {
		branches[i] = branch{move: ranked[i].move, node: &node{}}
		if ranked[i].class() == 0 {
			branches[i].bias = -doubt
		}
	}
	branches[0].bias = trust
	left := s.iterations
	for len(branches) > 1 {
		rounds := bits.Len(uint(len(branches) - 1))
		for range left / rounds / len(branches) {
			seed := s.rng.next()
			sample := view.Sample(seed)
			for _, b := range branches {
				s.iterate(sample.CloneInto(&s.ofMove), seed, b)
				left--
			}
		}
		slices.SortStableFunc(branches, func(x, y branch) int { return cmp.Compare(y.value(), x.value()) })
		branches = branches[:(len(branches)+1)/2]
	}
	return branches[0].move
}

// iterate plays one branch in one sample, and credits each node on the way with how it turned out.
func (s *search) iterate(g *core.Game, seed uint64, b branch) {
	w := &s.walk
	*w = walk{habit: &s.habit, luck: newRNG(seed), first: b.move, at: b.node, path: append(w.path[:0], b.node), me: s.me, until: g.View(s.me).Turn() + horizon}
	// The walk stops Play at its horizon, and a script's fault stops it sooner. Either way the
	// position is scored as it stands.
	_, _ = g.Play(context.Background(), w, w)
	value := certain
	switch lead := s.appraise(g.View(s.me), s.me).total(); {
	case lead == -victory:
		value = -certain
	case lead != victory:
		value = int(certain * int64(lead) / int64(max(lead, -lead)+evenOdds))
	}
	for _, n := range w.path {
		n.visits++
		n.sum += value
	}
}
