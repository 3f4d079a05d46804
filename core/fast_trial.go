package core

import "github.com/jutsu/jutsu/core/internal/inside"

// trial is a bot's line, while it is played. It does what Apply would in a clone, but keeps no snapshot to
// rewind to, answers each question where it arises, and lists no moves on the way.
type trial struct {
	line         *inside.Line // nil outside a trial
	from         *Game
	moves, forks int
	passed       bool
}

// keepMoves is surveyLeniently for a sample whose viewer has the moves already.
func (g *Game) keepMoves() {
	if g.isDue(redoDerive) && g.guard((*Game).fresh) != nil {
		g.redo |= redoEffects
		g.surveyLeniently()
	}
}

// tryLine plays a line in a copy, whose memory serves all the lines from this game. It gives nil if it gives up.
func (g *Game) tryLine(m *Move, line *inside.Line) *Game {
	if g.tried == nil {
		g.tried = &Game{log: eventLog{unread: ^uint64(0)}}
	}
	if !g.tried.try(g, m, line) {
		return nil
	}
	return g.tried
}

func (g *Game) try(from *Game, m *Move, line *inside.Line) bool {
	if g.rules != from.rules || len(g.defs) != len(from.defs) || &g.defs[0] != &from.defs[0] {
		g.useRulebook(from.rules, &from.faces)
	}
	g.log.clear()
	g.verdicts = from.verdicts // on loan, since from may go to another goroutine once it is recycled
	g.trial, g.meter, g.asking = trial{line: line, from: from}, from.meter, from.asking
	if g.asking {
		m = g.finishAnswer(from, m)
	} else {
		g.copyFrom(&from.state)
		g.attempt.start(m)
	}
	ok := m != nil && g.guard((*Game).playLine) == nil && !g.asking && g.trial.moves <= line.MostMoves
	if g.over() {
		g.abandon()
	}
	g.trial.line, g.trial.from, g.verdicts = nil, nil, nil
	return ok
}

// finishAnswer answers another game's open question, beginning with m, and goes back to the start of its move.
// It gives nil if the line gives up.
func (g *Game) finishAnswer(from *Game, m *Move) *Move {
	from.catchUp()
	g.attempt.copyFrom(&from.attempt)
	g.question.copyFrom(&from.question)
	for first := true; m != nil && !g.pick(m); first = false {
		if first {
			g.copyFrom(&from.state) // to tell the next picks apart
		}
		m = g.answerInTrial()
	}
	g.copyFrom(from.base)
	return m
}

// rejoinSample spares a line the redeal at the question that it began with, since the game that it is tried
// from has that position.
func (g *Game) rejoinSample() bool {
	t := &g.trial
	if t.line == nil || g.answered != len(t.from.attempt.answers) || g.attempt.guesses() || g.rules.plain {
		return false
	}
	g.copyFrom(&t.from.state)
	g.fresh()
	return true
}

// playLine makes the line's move, and then passes. Only a line that gives up leaves a question open.
func (g *Game) playLine() {
	t := &g.trial
	g.perform()
	for ; !g.over() && g.inWindow() && t.moves <= t.line.MostMoves; t.moves++ {
		if !g.passWithoutClosing() {
			g.attempt.start(&Move{Player: g.mover, Kind: Pass})
			g.renewBudget()
			t.passed = true
			g.perform()
		}
	}
	if t.line.List && !g.asking {
		g.renewBudget()
		g.listMoves()
	}
}

// passWithoutClosing makes a pass that only hands priority over, in a game that logs nothing.
func (g *Game) passWithoutClosing() bool {
	if !g.window.open || int(g.window.passes)+1 >= g.settings.Passes || int(g.turnMoves)+1 >= g.settings.MoveLimit || g.rules.plain {
		return false
	}
	g.turnMoves++
	g.window.passes++
	g.mover ^= 1
	return true
}

// answerInTrial gives the line's answer to the open question, or nil if the line gives up.
func (g *Game) answerInTrial() *Move {
	t, q := &g.trial, &g.question
	line := t.line
	t.moves++
	switch {
	case t.moves >= line.MostMoves || len(g.moves) > line.MostOptions:
		return nil
	case len(g.moves) == 1 || q.kind == OrderQuestion || q.kind == TriggerQuestion:
		return &g.moves[0]
	case t.forks < len(line.Picks):
		t.forks++
		return &g.moves[line.Picks[t.forks-1]]
	}
	from, view := len(line.Answers), g.View(q.player)
	line.Answers = view.distinct(g.moves, line.MostAnswers, line.Answers)
	for range line.Answers[from:] {
		line.Cards = append(line.Cards, inside.NoPick)
	}
	fork := inside.Fork{Player: int(q.player), From: from, To: len(line.Answers)}
	if !t.passed {
		fork.Path = g.path()
	}
	line.Forks = append(line.Forks, fork)
	return &g.moves[0]
}

// knownPick is answerInTrial for a question with so many moves, if that needs no list of them, and otherwise -1.
func (t *trial) knownPick(options int) int {
	line := t.line
	if t.moves+1 >= line.MostMoves || options > line.MostOptions || options > 1 && t.forks >= len(line.Picks) {
		return -1
	}
	t.moves++
	if options == 1 {
		return 0
	}
	t.forks++
	return line.Picks[t.forks-1]
}
