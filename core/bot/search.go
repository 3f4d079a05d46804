package bot

import (
	"math"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// defaultIterations is the most that the bot "search" spends on one move.
const defaultIterations = 360

const (
	linesPerIteration = 5
	candidates        = 4    // the most moves that are searched, of the expert's best
	fewest            = 3    // samples before any move is dropped
	longestTurn       = 200  // moves after which a rollout is scored as it stands
	certain           = 4096 // the value of a won game
	evenOdds          = 900  // the lead that is valued at half of certain
	trust             = 15   // the value by which another move must beat the expert's
)

// search races the expert's best moves. Each is played in a sample of what the bot cannot know, and experts
// in both seats then play out the turn. So it sees what a move's order spoils, and what the opponent may answer.
//
// All the moves play in the same samples, so that luck cancels out, and a rival is dropped as soon as it is
// clearly behind. A plain choice therefore costs little.
type search struct {
	*greedy
	rng     rng
	budget  int // lines for one move
	players [2]*greedy
}

// NewSearch makes the bot "search" with a budget of your own: the most iterations for one move, where
// [New] allows a few hundred. An iteration is a few moves tried. With fewer than two it plays as "greedy" does.
func NewSearch(seed uint64, iterations int) core.Chooser {
	if iterations < 2 {
		return &greedy{seed: newRNG(seed)}
	}
	return (*Lesson)(nil).search(seed, iterations)
}

func (l *Lesson) search(seed uint64, iterations int) *search {
	s := &search{greedy: l.expert(seed), rng: newRNG(^seed), budget: min(iterations, math.MaxInt/linesPerIteration) * linesPerIteration}
	for p := range s.players {
		s.players[p] = newExpert(0, s.valuer)
		s.players[p].me = core.Player(p)
	}
	return s
}

// rival is a move at the root, with the sums of how far it led the expert's in each sample.
type rival struct {
	move            core.Move
	n, sum, squares int64
}

func (r *rival) record(lead int64) { r.n, r.sum, r.squares = r.n+1, r.sum+lead, r.squares+lead*lead }

// lead is the mean lead beyond trust, moved by so many halves of its standard error.
func (r *rival) lead(halves int64) int64 {
	mean := r.sum / r.n
	standardError := int64(math.Sqrt(float64((r.squares/r.n - mean*mean) / max(r.n-1, 1))))
	return mean - trust + halves*standardError/2
}

func (s *search) Choose(view core.View, moves []core.Move) core.Move {
	ranked := s.weigh(view, moves)
	slices.SortStableFunc(ranked, func(a, b option) int { return a.compare(&b) })
	favourite := ranked[0]
	if favourite.faulty {
		return favourite.move
	}
	var rivals []*rival
	for _, o := range ranked[1:min(len(ranked), candidates)] {
		rivals = append(rivals, &rival{move: o.move})
	}
	s.work = 0
	for samples := 1; len(rivals) > 0 && s.work < s.budget; samples++ {
		sample := view.Sample(s.rng.next())
		par := s.rollOut(sample, favourite.move)
		for _, r := range rivals {
			r.record(int64(s.rollOut(sample, r.move) - par))
		}
		sample.Recycle()
		if samples < fewest {
			continue
		}
		bar := int64(0)
		for _, r := range rivals {
			bar = max(bar, r.lead(0))
		}
		rivals = slices.DeleteFunc(rivals, func(r *rival) bool { return r.lead(3) < bar })
		if len(rivals) == 1 && samples > 2*fewest && rivals[0].lead(-5) > 0 {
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

// rollOut makes a move in a copy of a sample, and gives the value of the position at the end of that turn.
// A script's fault stops it sooner.
func (s *search) rollOut(sample *core.Game, m core.Move) int {
	g := sample.Clone()
	defer g.Recycle()
	s.players[s.me].sequels.copyFrom(s.sequels)
	s.players[s.me^1].sequels.copyFrom(&sequels{})
	for left := longestTurn; left > 0 && m.Kind != core.End; left-- {
		if g.Apply(m) != nil || g.Over() {
			break
		}
		moves := g.Moves()
		m = moves[0]
		if player := s.players[m.Player]; len(moves) > 1 {
			player.quick.forgetLines()
			m = favourite(player.weighIn(&origin{view: g.View(m.Player), game: g}, moves))
			s.work, player.work = s.work+player.work, 0
		}
		s.work++
	}
	s.work++
	view := g.View(s.me)
	switch {
	case view.Winner() == s.me:
		return certain
	case view.Winner() == s.me.Opponent():
		return -certain
	}
	lead := int64(s.appraise(view, s.me).held)
	return int(certain * lead / (max(lead, -lead) + evenOdds))
}
