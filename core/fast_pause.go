package core

// A panic takes longer than most moves. So a move that must wait for an answer is put aside as it stands,
// and what is left of it runs out on a copy that is marked as over, where verbs do nothing and nothing is asked.

// pause is the position and the question of a move that waits, while the rest of it runs out.
type pause struct {
	active bool
	state
	question question
	moves    []Move
	emitted  int
	log      eventLog
}

// stepsToRunOut stops a script that goes round until it gets an answer.
const stepsToRunOut = 1000

// suspend leaves a move at its open question. If it returns, the question has no picks.
func (g *Game) suspend() {
	if g.rules.plain || !g.question.kind.ofCards() || len(g.secrets) > 0 || g.pause == nil {
		panic(suspension{})
	}
	p := g.pause
	p.active, p.emitted, p.log = true, g.emitted, g.log
	p.copyFrom(&g.state)
	p.question, g.question = g.question, p.question
	p.moves, g.moves = g.moves, p.moves
	g.question.picks = g.question.picks[:0]
	g.ending, g.steps, g.always = MoveLimit, min(g.steps, stepsToRunOut), 0
}

// restorePaused brings back what suspend put aside, and reports whether there was any.
func (g *Game) restorePaused() bool {
	p := g.pause
	if p == nil || !p.active {
		return false
	}
	p.active, g.emitted, g.log = false, p.emitted, p.log
	p.state, g.state = g.state, p.state
	p.question, g.question = g.question, p.question
	p.moves, g.moves = g.moves, p.moves
	g.abandon()
	g.resumeDeriving()
	return true
}
