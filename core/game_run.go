package core

import "slices"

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
	player   Player
	from, to int
	// secretAmong is the number of options, for as long as the opponent does not know which was picked.
	secretAmong int
}

func (a *attempt) copyFrom(o *attempt) {
	a.move = o.move
	overwrite(&a.answers, o.answers)
	overwrite(&a.picks, o.picks)
	overwrite(&a.skips, o.skips)
	overwrite(&a.redeals, o.redeals)
}

func (a *attempt) start(m *Move) {
	a.move = *m
	a.answers, a.picks, a.skips, a.redeals = a.answers[:0], a.picks[:0], a.skips[:0], a.redeals[:0]
}

// guesses reports whether a sample has changed an answer that is still a secret.
func (a *attempt) guesses() bool {
	return slices.ContainsFunc(a.redeals, func(r redeal) bool { return r.guessed })
}

// scratch is the working memory of a running move. Nothing in it outlives the move.
type scratch struct {
	steps    int
	answered int      // how many of the attempt's answers this run has used
	emitted  int      // events of this move so far
	muted    int      // how many of them an earlier run has published
	unheard  logEntry // takes the place of a muted event
	loop     loopWatch

	frame  frame // of the function that is running
	groups []group
	pool   []ref

	departures    []departure
	wipes         []wipe
	replacing     []replacement
	hits          []happening // damage since K.O.s were checked
	justMoved     []happening
	hiddenChances []hiddenChance
	secrets       []secret
	usedUp        []uint32 // the stamps of effects that have had their last use

	bill           bill
	candidates     request
	proposed       attack // that is being checked
	resolvingChain bool
	paymentReads   int  // how often scripts have read ctx.x or ctx.paid
	readsPosition  bool // since the latest derive began, a script has read what any move may change

	trial   trial
	players players // who answers questions on the spot, during Play
}

// abandon empties the working memory of a move that has been unwound.
func (s *scratch) abandon() {
	s.frame, s.proposed.active, s.resolvingChain = frame{}, false, false
	s.groups, s.pool, s.departures, s.wipes, s.replacing = s.groups[:0], s.pool[:0], s.departures[:0], s.wipes[:0], s.replacing[:0]
	s.hits, s.justMoved, s.hiddenChances, s.secrets = s.hits[:0], s.justMoved[:0], s.hiddenChances[:0], s.secrets[:0]
}

// suspension is the panic that unwinds a move to wait for an answer.
type suspension struct{}

// step makes a legal move.
func (g *Game) step(m *Move) error {
	if !g.asking {
		g.beginOnTrail(m)
		return g.run()
	}
	if !g.pick(m) {
		return nil
	}
	if g.halt.goOn != nil {
		return g.resume()
	}
	g.catchUp()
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
		g.base = g.rules.blankBase()
	}
	g.base.copyFrom(s)
}

// run plays the attempt from its base, up to its end or to a question that has no answer yet.
func (g *Game) run() error {
	g.renewBudget()
	return g.runWith((*Game).perform)
}

func (g *Game) runWith(work func(*Game)) error {
	g.asking, g.failed = false, nil
	logged := len(g.log.entries)
	fault := g.catchFault(work)
	g.muted = 0
	if g.asking && g.restorePaused() {
		fault = nil // whatever happened after the question counts for nothing
	}
	if g.over() {
		g.abandon()
	}
	if fault == nil {
		return nil
	}
	g.log.entries = g.log.entries[:logged]
	g.catchUp()
	g.rewind(fault)
	g.foresight.line = nil
	g.trail.moves = g.trail.moves[:min(g.trail.before, len(g.trail.moves))]
	g.leaveTrail()
	return fault
}

// guard runs work that may reach a script, under a fresh budget.
func (g *Game) guard(work func(*Game)) *Fault {
	g.renewBudget()
	return g.catchFault(work)
}

func (g *Game) catchFault(work func(*Game)) (fault *Fault) {
	finished := false
	defer func() {
		if finished {
			return
		}
		switch r := recover().(type) {
		case nil, suspension:
		case *Fault:
			fault = r
		default:
			panic(r)
		}
		g.abandon()
		g.resumeDeriving()
	}()
	work(g)
	finished = true
	return nil
}

func (g *Game) renewBudget() {
	g.steps, g.answered, g.emitted, g.usedUp = stepBudget, 0, 0, g.usedUp[:0]
	g.loop.triggers, g.loop.questions, g.loop.turns, g.loop.generation = 0, 0, 0, 0
}

// pick takes a legal answer. When that completes the question it records the answer, and reports so.
func (g *Game) pick(m *Move) bool {
	q := &g.question
	g.trail.noteAnswer(m)
	if m.Kind != Done {
		i := int(m.Option)
		if m.Kind == ChooseCard {
			i = slices.Index(q.places, m.Card)
		}
		q.take(i)
		if _, most := q.request.Quota(q.parts); len(q.picks) < most && g.listAnswers() {
			return false
		}
	}
	g.recordAnswer()
	return true
}

func (g *Game) recordAnswer() {
	q, a := &g.question, &g.attempt
	recorded := answer{asker: q.asker, kind: q.kind, player: q.player, from: len(a.picks), to: len(a.picks) + len(q.picks)}
	if q.secret {
		recorded.secretAmong = len(q.options)
	}
	a.picks, a.answers = append(a.picks, q.picks...), append(a.answers, recorded)
	g.asking = false
}

// ask returns the answer to g.question: the recorded one, or else that of a Chooser. With neither it
// unwinds the move, and leaves the half-resolved position for the player to see.
func (g *Game) ask(f *frame) []uint16 {
	q := &g.question
	if g.over() {
		q.picks = q.picks[:0]
		return nil
	}
	g.beforeAsking(f)
	if g.answered >= len(g.attempt.answers) || !g.recall() {
		g.awaitAnswer()
	}
	if len(g.attempt.redeals) > 0 && !g.rejoinSample() {
		g.redealAtAnswer()
	}
	g.answered++
	return q.picks
}

func (g *Game) beforeAsking(f *frame) {
	g.question.picks = g.question.picks[:0]
	g.fresh()
	if f != nil {
		g.charge(f, questionSteps)
		g.countQuestion(f)
	}
}

func (g *Game) openAnswers() {
	if g.question.kind.ofCards() {
		g.placeCandidates()
	}
	g.asking = true
	g.listAnswers()
}

func (g *Game) awaitAnswer() {
	q := &g.question
	if g.answerAtOnce() {
		return
	}
	g.openAnswers()
	for g.asking {
		m := g.decide(q.player)
		if m == nil {
			g.suspend()
			return
		}
		g.pick(m)
	}
}

// recall takes the next recorded answer. After a skip, or in a sample, the questions can differ, so an
// answer that no longer fits is dropped with all that follow it.
func (g *Game) recall() bool {
	q, a := &g.question, &g.attempt
	recorded := a.answers[g.answered]
	picks := a.picks[recorded.from:recorded.to]
	mayDiffer := len(a.skips) > 0 || a.guesses()
	if mayDiffer && !q.accepts(recorded, picks) {
		a.answers = a.answers[:g.answered]
		return false
	}
	q.picks = append(q.picks, picks...)
	return true
}
