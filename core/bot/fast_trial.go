package bot

import (
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// shortCuts give the scores that the plain path does, for less. [greedy.follow] stops at
// each question, tries the answers in copies, and plays the best again. Here each line is played once, from
// the start and without a stop, and notes the questions that it passes.
//
// The one difference is that a line lists no moves on its way. So it meets no fault in the condition of a
// move that it does not make, which the game itself will meet if it comes there.
type shortCuts struct {
	off bool // a test holds the two paths to the same scores

	line inside.Line

	// What goes through package inside lives here, so that passing it allocates nothing.
	view  core.View
	move  core.Move
	moves []core.Move
}

// sample is View.Sample, for a viewer who is to move.
func (b *greedy) sample(view core.View, seed uint64) *core.Game {
	q := &b.quick
	if q.off {
		return view.Sample(seed)
	}
	q.view = view
	return core.Inside().Sample(&q.view, seed).(*core.Game)
}

// distinct appends the places of the moves that [repeats] lets through.
func (b *greedy) distinct(view core.View, moves []core.Move, places []int) []int {
	q := &b.quick
	if !q.off {
		q.view, q.moves = view, moves
		return core.Inside().Distinct(&q.view, &q.moves, places)
	}
	for i, m := range moves {
		if !repeats(view, moves[:i], m) {
			places = append(places, i)
		}
	}
	return places
}

// lineEnd is where a line led.
type lineEnd struct {
	score
	from, to int // the forks after its picks
}

// tryQuickly scores a move, or reports that it must be followed the plain way.
func (b *greedy) tryQuickly(from *core.Game, m core.Move) (score, bool) {
	q := &b.quick
	if q.off {
		return score{}, false
	}
	l := &q.line
	l.MostMoves, l.MostAnswers, l.MostOptions = longestLine/2, trialsPerMove, widestQuestion
	q.move, l.List, l.Picks, l.Forks, l.Answers = m, b.planning, l.Picks[:0], l.Forks[:0], l.Answers[:0]
	best, ok := b.playLine(from)
	for trials := trialsPerMove; ok && trials > 0 && best.from < best.to; {
		// The line so far took this fork's first answer.
		fork, last, pick := l.Forks[best.from], len(l.Picks), 0
		best.from++
		trials--
		l.Picks = append(l.Picks, 0)
		for i := fork.From + 1; ok && i < fork.To && trials > 0; i++ {
			trials--
			l.Picks[last] = l.Answers[i]
			var other lineEnd
			other, ok = b.playLine(from)
			if gain := other.total() - best.total(); gain != 0 && (gain > 0) == (fork.Player == int(b.me)) {
				best, pick = other, l.Answers[i]
			}
		}
		l.Picks[last] = pick
	}
	return best.score, ok
}

func (b *greedy) playLine(from *core.Game) (lineEnd, bool) {
	q := &b.quick
	first := len(q.line.Forks)
	b.work++
	end := core.Inside().Try(from, &q.move, &q.line).(*core.Game)
	if end == nil {
		return lineEnd{}, false
	}
	return lineEnd{b.conclude(end), first, len(q.line.Forks)}, true
}
