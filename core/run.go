package core

import (
	"errors"
	"slices"
)

// stepBudget is what one move may spend, on Lua and on the kernel's own loops alike.
const stepBudget = 1_000_000

// What the kernel's own work takes from the budget.
const (
	opSteps       = 2
	triggerSteps  = 100
	questionSteps = 500
)

// attempt is all that it takes to run a move again from its base.
type attempt struct {
	move    Move
	answers []answer
	picks   []uint16
	skips   []skip
	redeals []redeal
}

// answer is the whole answer to one question: attempt.picks[from:to].
type answer struct {
	asker    int32
	kind     QuestionKind
	from, to int
}

// skip is an ability of one card that does nothing during a move.
type skip struct {
	ability int32
	card    cardIx
}

func (a *attempt) copyFrom(o *attempt) {
	a.move = o.move
	overwrite(&a.answers, o.answers)
	overwrite(&a.picks, o.picks)
	overwrite(&a.skips, o.skips)
	overwrite(&a.redeals, o.redeals)
}

// scratch is the working memory of a running move. Nothing in it outlives the move.
type scratch struct {
	steps    int
	answered int    // how many of the attempt's answers this run has used
	logged   int    // the events from before this run
	emitted  int    // events of this move so far
	muted    int    // how many of them an earlier run has published
	unheard  record // takes the place of a muted event

	frame      frame // of the function that is running
	groups     []group
	pool       []ref
	departures []departure
	replacing  []replacement
	hits       []happening
	bill       bill
	targets    demand
	triggers   triggerTrail
	drifting   bool
	unsteady   bool // since the start of the latest derive, a script has read what any move may change

	table table // who answers questions on the spot, during Play
}

// suspension is the panic that unwinds a move to wait for an answer.
type suspension struct{}

// step makes a legal move.
func (g *Game) step(m *Move) error {
	if !g.asking {
		g.begin(m)
		return g.run()
	}
	if !g.pick(m) {
		return nil
	}
	g.copyFrom(g.base)
	g.muted = g.emitted
	return g.run()
}

func (g *Game) begin(m *Move) {
	g.setBase(&g.state)
	g.attempt.start(m)
}

func (g *Game) setBase(s *state) {
	if g.base == nil {
		g.base = &state{}
	}
	g.base.copyFrom(s)
}

func (a *attempt) start(m *Move) {
	a.move = *m
	a.answers, a.picks, a.skips, a.redeals = a.answers[:0], a.picks[:0], a.skips[:0], a.redeals[:0]
}

// run plays the attempt from its base, up to its end or to a question that has no answer yet.
func (g *Game) run() error {
	g.asking, g.failed = false, nil
	g.logged = len(g.log.records)
	fault := g.guard((*Game).performStreak)
	if g.muted = 0; fault != nil || g.asking {
		g.catchUp()
	}
	if fault == nil {
		return nil
	}
	g.log.records = g.log.records[:g.logged]
	g.rewind(fault)
	return fault
}

func (g *Game) performStreak() {
	for g.perform(); g.follow(); {
		g.perform()
	}
}

func (g *Game) budget() { g.steps, g.answered, g.emitted, g.triggers.n = stepBudget, 0, 0, 0 }

// guard runs work that may reach a script, under a fresh budget.
func (g *Game) guard(work func(*Game)) (fault *Fault) {
	g.budget()
	defer func() {
		switch r := recover().(type) {
		case nil:
			return
		case suspension:
		case *Fault:
			fault = r
		default:
			panic(r)
		}
		g.frame = frame{}
		g.groups, g.pool, g.departures = g.groups[:0], g.pool[:0], g.departures[:0]
		g.replacing, g.hits, g.drifting = g.replacing[:0], g.hits[:0], false
	}()
	work(g)
	return nil
}

// survey brings the derived data and the legal moves up to date, and changes nothing else.
func (g *Game) survey() {
	g.fresh()
	g.listMoves()
}

func (g *Game) rewind(fault *Fault) {
	failed := &attempt{}
	failed.copyFrom(&g.attempt)
	failed.skips = append(failed.skips, fault.culprit)
	g.copyFrom(g.base)
	g.asking = false
	for i := range g.attempt.redeals {
		g.redeal(&g.attempt.redeals[i])
	}
	g.attempt.skips, failed.redeals = g.attempt.skips[:0], nil
	g.surveyLeniently()
	fault.Move = g.View(Nobody).Describe(g.attempt.move)
	g.failed = failed
	g.emit(Rewound, g.attempt.move.Player)
}

// surveyLeniently surveys a position that must be playable whatever its scripts do, by leaving out
// each ability that faults. A position that a skip or a redeal led to can have some.
func (g *Game) surveyLeniently() {
	logged := len(g.log.records)
	for {
		fault := g.guard((*Game).survey)
		if fault == nil {
			break
		}
		g.outdated = true
		if slices.Contains(g.attempt.skips, fault.culprit) {
			g.moves = g.moves[:0]
			g.offer(g.mover, g.giveWay())
			break
		}
		g.attempt.skips = append(g.attempt.skips, fault.culprit)
	}
	g.log.records = g.log.records[:logged]
}

// ErrNothingToSkip is the error of a Skip that follows no fault.
var ErrNothingToSkip = errors.New("no move has just failed, so there is nothing to skip")

// Skip plays the move that a fault has just rewound again, without the ability that failed. The
// answers that other abilities were given stand.
func (g *Game) Skip() error {
	failed := g.failed
	if failed == nil {
		return ErrNothingToSkip
	}
	g.log.clear()
	g.begin(&failed.move)
	g.attempt.copyFrom(failed)
	culprit := failed.skips[len(failed.skips)-1]
	g.attempt.answers = slices.DeleteFunc(g.attempt.answers, func(a answer) bool { return a.asker == culprit.ability })
	return g.run()
}

func (g *Game) skipped(ability int32, ix cardIx) bool {
	return len(g.attempt.skips) > 0 && slices.Contains(g.attempt.skips, skip{ability, ix})
}

// perform carries out the attempt's move, and all that follows from it.
func (g *Game) perform() {
	m := &g.attempt.move
	p := m.Player
	g.turnMoves++
	if m.Kind != Pass && m.Kind != recheck {
		g.window.passes = 0
	}
	switch m.Kind {
	case start:
		g.turnMoves--
		g.startGame()
	case recheck:
		g.turnMoves--
	case Keep, Mulligan:
		g.decideHand(p, m.Kind == Mulligan)
	case Summon:
		g.summonFromHand(g.zone(p, Hand)[m.Card.Index])
	case Set:
		g.setSupport(g.zone(p, Hand)[m.Card.Index])
	case Activate:
		g.activate(g.zone(p, m.Card.Zone)[m.Card.Index], g.book.Abilities[m.Option])
	case Recover:
		g.recovery(p)
	case Battle:
		g.enterBattle()
	case Attack:
		g.declareAttack(g.zone(p, m.Card.Zone)[m.Card.Index], g.zone(p^1, m.Target.Zone)[m.Target.Index])
	case End:
		g.endTurn()
	case Pass:
		g.pass(p)
	}
	g.settle()
	if !g.over() && int(g.turnMoves) >= g.settings.MoveLimit {
		g.finish(Nobody, MoveLimit)
	}
	if len(g.ghosts)+len(g.counters) > 0 {
		g.tidy()
	}
	g.survey()
}

// tidy drops the last values of departed cards once nothing is left that could read them.
func (g *Game) tidy() {
	if len(g.chain) > 0 || g.attack.active {
		return
	}
	g.ghosts = g.ghosts[:0]
	if len(g.counters) > 0 {
		g.counters = slices.DeleteFunc(g.counters, func(c counter) bool { return c.n == 0 || !g.live(c.card) })
	}
}
