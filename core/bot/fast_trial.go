package bot

import (
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// shortCuts give the scores that the plain path does, for less. [greedy.follow] stops at
// each question, tries the answers in copies, and plays the best again. Here each line is played once, from
// the start and without a stop, and notes the questions that it passes.
//
// The lines of a move are kept until the next decision. If that is one of their forks, they are its lines too.
// Greedy plays no line whose board the kernel can sketch, and takes no sample until a line needs one.
//
// The one difference is that a line lists no moves on its way. So it meets no fault in the condition of a
// move that it does not make, which the game itself will meet if it comes there.
type shortCuts struct {
	off bool // a test holds the two paths to the same scores

	line     inside.Line
	ends     []lineEnd    // of the lines that take each of line.Answers, and then first answers
	foreseen inside.Fork  // the open question, if it is one of line.Forks
	now      inside.Board // that sketches start from
	turn     int          // of the latest decision

	// What goes through package inside lives here, so that passing it allocates nothing.
	view  core.View
	move  core.Move
	moves []core.Move
}

const (
	noAnswer  = -1
	mostForks = 512 // that are kept
)

// startDecision keeps the lines that the open question is a fork of, and reports whether the view can stand in
// for a sample until a line has to be played.
func (q *shortCuts) startDecision(view core.View) bool {
	if q.off {
		return false
	}
	q.view = view
	path, likeSample := core.Inside().Foresee(&q.view, &q.line)
	i := -1
	if path != 0 && q.turn == view.Turn() && len(q.line.Forks) < mostForks {
		i = slices.IndexFunc(q.line.Forks, func(f inside.Fork) bool { return f.Path == path })
	}
	if i < 0 {
		q.forgetLines()
	} else {
		q.foreseen = q.line.Forks[i]
	}
	q.turn = view.Turn()
	return likeSample
}

// sampleOf gives an origin its game, if it has none yet.
func (q *shortCuts) sampleOf(p *origin) *core.Game {
	switch {
	case p.game != nil:
	case q.off:
		p.game = p.view.Sample(p.seed)
	default:
		q.view = p.view
		p.game = core.Inside().Sample(&q.view, p.seed).(*core.Game)
	}
	return p.game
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
	from, to int  // the forks after its picks
	work     int  // 0 if the line has not been played
	planning bool // as it was scored
}

// forgetLines starts on a position of which no line has been played.
func (q *shortCuts) forgetLines() {
	l := &q.line
	l.MostMoves, l.MostAnswers, l.MostOptions = longestLine/2, trialsPerMove, widestQuestion
	l.Forks, l.Answers, l.Cards, q.ends, q.foreseen = l.Forks[:0], l.Answers[:0], l.Cards[:0], q.ends[:0], inside.Fork{}
}

// foreseenAnswer is the place in line.Answers of one of the open question's moves, or noAnswer.
func (q *shortCuts) foreseenAnswer(move int) int {
	for i := q.foreseen.From; i < q.foreseen.To; i++ {
		if q.line.Answers[i] == move {
			return i
		}
	}
	return noAnswer
}

// tryQuickly scores a move, or reports that it must be followed the plain way.
func (b *greedy) tryQuickly(from *origin, m core.Move, answer int) (score, bool) {
	q := &b.quick
	if q.off {
		return score{}, false
	}
	l := &q.line
	q.move, l.List, l.Picks = m, b.planning, l.Picks[:0]
	var best, other lineEnd
	ok, sketchedFork := true, false
	switch {
	case b.valuer != nil || answers(m):
		ok = b.playLine(from, answer, &best)
	case b.sketchFork(from):
		best.from, best.to, sketchedFork = len(l.Forks)-1, len(l.Forks), true
	case !b.sketchLine(from, inside.NoPick, &best):
		ok = b.playLine(from, answer, &best)
	}
	for trials := trialsPerMove; ok && trials > 0 && best.from < best.to; sketchedFork = false {
		// The line so far took this fork's first answer.
		fork, last, pick := l.Forks[best.from], len(l.Picks), 0
		best.from++
		trials--
		l.Picks = append(l.Picks, 0)
		if sketchedFork {
			ok = b.playLine(from, fork.From, &best)
		}
		for i := fork.From + 1; ok && i < fork.To && trials > 0; i++ {
			trials--
			l.Picks[last] = l.Answers[i]
			ok = b.playLine(from, i, &other)
			if gain := other.total() - best.total(); gain != 0 && (gain > 0) == (fork.Player == int(b.me)) {
				best, pick = other, l.Answers[i]
			}
		}
		l.Picks[last] = pick
	}
	return best.score, ok
}

func (q *shortCuts) makeRoomForEnds() {
	for len(q.ends) < len(q.line.Answers) {
		q.ends = append(q.ends, lineEnd{})
	}
}

// playLine plays the line whose last pick is this answer, unless an earlier decision has. It counts as work
// either way, so that what a bot learns and searches does not depend on that.
func (b *greedy) playLine(from *origin, answer int, end *lineEnd) bool {
	q := &b.quick
	if answer != noAnswer && q.ends[answer].work > 0 && q.ends[answer].planning == b.planning {
		*end = q.ends[answer]
		b.work += end.work
		return true
	}
	if answer != noAnswer && q.line.Cards[answer] != inside.NoPick && q.move.Kind == core.Activate && b.sketchLine(from, q.line.Cards[answer], end) {
		q.ends[answer] = *end
		return true
	}
	first, work := len(q.line.Forks), b.work
	b.work++
	game := core.Inside().Try(q.sampleOf(from), &q.move, &q.line).(*core.Game)
	q.makeRoomForEnds()
	if game == nil {
		return false
	}
	end.score, end.from, end.to, end.planning = b.conclude(game), first, len(q.line.Forks), b.planning
	end.work = b.work - work
	if answer != noAnswer {
		q.ends[answer] = *end
	}
	for i := first; i < end.to; i++ {
		same := &q.ends[q.line.Forks[i].From]
		*same = *end
		same.from = i + 1
	}
	return true
}
