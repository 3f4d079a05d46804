package bot

import (
	"cmp"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// greedy tries each move on one sample, with nobody responding, and makes the one that gains most.
// With a valuer to score positions, it is the bot "expert".
type greedy struct {
	inside.Ours
	seed rng
	appraiser
	me       core.Player
	trials   int // how many more answers the move at hand may try
	options  []option
	quick    shortCuts
	places   []int
	sequels  *sequels // nil unless it is an expert
	planning bool     // the lines of the move at hand may end in a sequel
	looping  bool     // a line has gone on asking for so long that looking ahead is of no use
	work     int      // the lines that it has played, as a measure of its time
}

// option is a move, and what it led to.
type option struct {
	move   core.Move
	gain   int  // over doing nothing
	useful bool // it is better than giving way
	faulty bool // a script failed
}

const (
	trialsPerMove = 12  // answers to its questions that are tried for one move
	loopingLine   = 64  // moves after which a line looks like a loop
	longestLine   = 200 // moves after which a line is scored as it stands
)

func (b *greedy) Choose(view core.View, moves []core.Move) core.Move {
	b.looping = b.looping || len(moves) >= loopingLine && ordering(view)
	if b.looping && answers(moves[0]) {
		return moves[0]
	}
	return favourite(b.weigh(view, moves))
}

// origin is the position that moves are tried from.
type origin struct {
	view core.View
	game *core.Game // whose hidden cards are a guess, or nil until one is needed
	seed uint64     // of that guess
}

// weigh tries the moves that differ.
func (b *greedy) weigh(view core.View, moves []core.Move) []option {
	b.me, b.options, b.looping = view.Viewer(), b.options[:0], false
	if moves[0].Kind == core.Keep {
		b.options = append(b.options, option{move: b.openingHand(view, moves)})
		return b.options
	}
	// One seed for the whole turn keeps a plan from changing with the guess at the hidden cards.
	seed := b.seed + rng(view.Turn())
	from := origin{view: view, seed: seed.next()}
	if !b.quick.startDecision(view) {
		from.view = b.quick.sampleOf(&from).View(b.me)
	}
	options := b.weighIn(&from, moves)
	if from.game != nil {
		from.game.Recycle()
	}
	return options
}

func (b *greedy) weighIn(from *origin, moves []core.Move) []option {
	if b.sequels != nil {
		b.sequels.note(from.view, moves)
	}
	if isWide(moves) {
		moves = shortlist(b.quick.sampleOf(from), moves)
	}
	idle := moves[len(moves)-1]
	now, idleFails := b.appraiseOrigin(from.view), false
	if idle.Kind == core.Pass {
		now, idleFails = b.try(from, idle, noAnswer)
	}
	b.places = b.distinct(from.view, moves, b.places[:0])
	options := inside.Resize(&b.options, len(b.places))
	for n, i := range b.places {
		m, o := moves[i], &options[n]
		o.move, o.gain, o.useful, o.faulty = m, 0, m.Kind == core.Battle, givesWay(m) && idleFails
		if !givesWay(m) && m.Kind != core.Battle {
			var after score
			after, o.faulty = b.try(from, m, b.quick.foreseenAnswer(i))
			o.gain = after.total() - now.total()
			// An attack that is not made is lost with the turn, so any gain will do.
			o.useful = o.gain > 0 || answers(m) || m.Kind == core.Attack && after.held > now.held
		}
		b.looping = b.looping && answers(m)
		if b.looping {
			return options[:n+1]
		}
	}
	return options
}

// favourite is the first of the best moves.
func favourite(options []option) core.Move {
	best, top := &options[0], -1
	for i := range options {
		if o, class := &options[i], options[i].class(); class > top || class == top && o.gain > best.gain {
			best, top = o, class
		}
	}
	return best.move
}

// compare puts the better option first. One whose script fails comes before all others: a bot that avoided
// it would hide the mistake from the designer.
func (o *option) compare(other *option) int {
	if lead := other.class() - o.class(); lead != 0 {
		return lead
	}
	return cmp.Compare(other.gain, o.gain)
}

func (o *option) class() int {
	switch {
	case o.faulty && givesWay(o.move):
		return 4
	case o.faulty:
		return 3
	case o.useful:
		return 2
	case givesWay(o.move):
		return 1
	}
	return 0
}

// try scores a move, and reports whether a script failed on the way. The answer is for the short cuts.
func (b *greedy) try(from *origin, m core.Move, answer int) (score, bool) {
	b.planning = b.plans(from.view, m)
	if s, ok := b.tryQuickly(from, m, answer); ok {
		return s, false
	}
	b.trials = trialsPerMove
	return b.follow(b.quick.sampleOf(from), m, true)
}

// follow makes a move in a copy and plays on until the chain is empty. With care it tries the answers to each
// question, and otherwise it takes the first.
func (b *greedy) follow(from *core.Game, m core.Move, care bool) (score, bool) {
	g := from.Clone()
	defer g.Recycle()
	view := g.View(b.me)
	b.work++
	for length := range longestLine {
		if length == loopingLine {
			b.looping, b.trials = true, 0
		}
		if g.Apply(m) != nil {
			return b.appraise(view, b.me), true
		}
		if g.Over() {
			break
		}
		moves := g.Moves()
		if m = moves[len(moves)-1]; m.Kind == core.Pass {
			continue
		}
		if !answers(m) {
			break
		}
		if m = moves[0]; care && len(moves) > 1 && b.trials > 0 && !ordering(view) {
			m = b.answer(g, shortlist(g, moves))
		}
	}
	return b.conclude(g), false
}

// answer is the pick that is best for whoever is asked.
func (b *greedy) answer(g *core.Game, moves []core.Move) core.Move {
	best, top := moves[0], -2*victory
	view := g.View(best.Player)
	for i, m := range moves {
		if b.trials == 0 || repeats(view, moves[:i], m) {
			continue
		}
		b.trials--
		after, _ := b.follow(g, m, false)
		gain := after.total()
		if m.Player != b.me {
			gain = -gain
		}
		if gain > top {
			best, top = m, gain
		}
	}
	return best
}

func givesWay(m core.Move) bool {
	return m.Kind == core.End || m.Kind == core.Pass || m.Kind == core.Next
}

func answers(m core.Move) bool {
	return m.Kind == core.ChooseCard || m.Kind == core.ChooseOption || m.Kind == core.Done
}

// repeats reports whether an earlier move does the same with another copy of the card.
func repeats(view core.View, earlier []core.Move, m core.Move) bool {
	if m.Card.Zone == core.Rules {
		return false
	}
	var printed *core.Definition
	for _, o := range earlier {
		copied := o.Card
		if o.Card.Index = m.Card.Index; o != m {
			continue
		}
		if printed == nil {
			printed = view.Card(m.Card).Printed
		}
		if view.Card(copied).Printed == printed && (copied.Zone != core.Field || view.Alike(copied, m.Card)) {
			return true
		}
	}
	return false
}

// ordering reports whether the open question only asks for an order, which a score seldom shows.
func ordering(view core.View) bool {
	q, _ := view.Question()
	return q.Kind == core.OrderQuestion || q.Kind == core.TriggerQuestion
}

// openingHand redraws a hand in which fewer than half of the cards can be summoned without a price.
func (b *greedy) openingHand(view core.View, moves []core.Move) core.Move {
	if b.valuer != nil {
		return b.weighHand(view, moves)
	}
	hand, plain := view.Count(view.Viewer(), core.Hand), 0
	for i := range hand {
		if c := view.Card(core.Ref{Owner: view.Viewer(), Zone: core.Hand, Index: uint16(i)}); c.Printed != nil && c.Printed.Type == "character" {
			plain++
		}
	}
	want := core.Keep
	if 2*plain < hand {
		want = core.Mulligan
	}
	return moves[max(0, slices.IndexFunc(moves, func(m core.Move) bool { return m.Kind == want }))]
}
