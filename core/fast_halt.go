package core

import "github.com/jutsu/jutsu/core/effect"

// halt is a move that waits at one of the commonest questions, having simply returned. It goes on from the
// position as it stands, where any other move is run again from its base. A clone does not take it over.
type halt struct {
	goOn  func(*Game) // the rest of the move, or nil if it has not halted
	frame frame
	used  happening // of an activation
}

// mayHalt reports whether a player's next question would have to wait for its answer.
func (g *Game) mayHalt(p Player) bool {
	return g.players.choosers[p&1] == nil && g.trial.line == nil && g.answered >= len(g.attempt.answers) && !g.over() &&
		len(g.attempt.skips) == 0 && !g.rules.plain
}

// haltAt leaves the move at the question that has been opened.
func (g *Game) haltAt(f *frame, goOn func(*Game)) {
	g.beforeAsking(f)
	g.openAnswers()
	g.answered++
	g.halt.goOn, g.halt.frame = goOn, *f
}

// resume makes the rest of a halted move, with what is left of its budget.
func (g *Game) resume() error {
	goOn := g.halt.goOn
	g.halt.goOn = nil
	return g.runWith(goOn)
}

// haltsForTarget halts for the only target of an ability, if the pick is all that its question changes.
func (g *Game) haltsForTarget(f *frame, goOn func(*Game)) bool {
	if targets := f.ab.Modes[f.mode].Targets; len(targets) != 1 || !g.mayHalt(f.controller) || !g.openTarget(f, &targets[0]) {
		return false
	}
	f.targeted = true
	g.haltAt(f, goOn)
	return true
}

// haltsAtChain halts for the target of the first link that a closed window resolves.
func (g *Game) haltsAtChain() bool {
	if len(g.chain) == 0 || g.window.open {
		return false
	}
	l := &g.chain[g.nextLink()]
	if l.targeted || l.negated || !g.mayHalt(l.controller) {
		return false
	}
	g.loop.generation = l.generation
	return g.haltsForTarget(g.frameOfLink(l), func(g *Game) {
		g.takeTarget(&g.halt.frame)
		g.chain[g.nextLink()].targeted = true
		g.resolveChain()
		g.finishMove()
	})
}

// haltsAtTrigger begins to settle the end of a move that has fired one trigger, and halts for its target.
func (g *Game) haltsAtTrigger() bool {
	sole := func() bool {
		return len(g.waiting) == 1 && len(g.hiddenChances) == 0 && g.mayHalt(g.waiting[0].controller) && resolvesAtOnce(g, &g.waiting[0])
	}
	if !sole() {
		return false
	}
	g.runChecks()
	if !sole() || g.book.Abilities[g.waiting[0].ability].Kind != effect.Trigger {
		return false
	}
	l := g.nextTrigger(resolvesAtOnce)
	f := g.frameOfLink(&l)
	if !g.takeTrigger(f) {
		return false
	}
	g.pickMode(f)
	halted := g.haltsForTarget(f, func(g *Game) {
		f := g.halt.frame
		g.takeTarget(&f)
		g.resolve(&f)
		g.settleMove()
	})
	if !halted {
		g.resolve(f)
	}
	return halted
}

// dropHalt is for a halted move that will not go on.
func (g *Game) dropHalt() {
	if g.halt.goOn != nil {
		g.halt.goOn = nil
		g.abandon()
	}
}
