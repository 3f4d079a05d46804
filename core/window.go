package core

import "github.com/jutsu/jutsu/core/effect"

// window is a time in which both players may respond, one after the other.
type window struct {
	open        bool
	afterSummon bool
	passes      uint8
}

// inWindow reports whether the mover may pass: in a window for both players, or in a step for one.
func (g *Game) inWindow() bool { return g.window.open || g.attack.waiting }

// inOnePlayerWindow reports whether one player acts alone. A chain of triggers can open a window for
// both in the middle of that.
func (g *Game) inOnePlayerWindow() bool { return g.attack.waiting && !g.window.open }

// moments is every timing window that is open for a player now.
func (g *Game) moments(p Player) effect.Window {
	mine := p == g.turnPlayer
	phase := &g.book.Phases[g.phase]
	now := effect.AnyMoment | effect.OpponentsTurn | phase.Opponents
	if mine {
		now = effect.AnyMoment | effect.YourTurn | phase.Yours
	}
	if !g.inWindow() {
		if mine && g.phase == effect.MainPhase {
			now |= effect.YourMain
		} else if mine && g.phase == effect.BattlePhase {
			now |= effect.YourBattle
		}
		return now
	}
	now |= effect.AnyWindow
	switch {
	case g.attack.active && mine:
		now |= g.book.Steps[g.attack.step].Yours
	case g.attack.active:
		now |= g.book.Steps[g.attack.step].Opponents
	case g.window.afterSummon && !mine:
		now |= effect.OpponentsSummon
	}
	if n := len(g.chain); n > 0 && g.chain[n-1].controller != p {
		if g.book.Abilities[g.chain[n-1].ability].Kind == effect.SupportAbility {
			now |= effect.OpponentsSupport
		} else {
			now |= effect.OpponentsAbility
		}
	}
	return now
}

// isMainFor reports whether a move of the Main phase may be made now: there, or in a pack's phase that lists it.
func (g *Game) isMainFor(move effect.MoveSet, now effect.Window) bool {
	return now&effect.YourMain != 0 || g.phaseLists(move, now)
}

func (g *Game) phaseLists(move effect.MoveSet, now effect.Window) bool {
	return g.book.Phases[g.phase].Moves&move != 0 && now&(effect.YourTurn|effect.AnyWindow) == effect.YourTurn
}

func (g *Game) openWindow(first Player) {
	g.window.open, g.window.passes, g.mover = true, 0, first
}

// pass hands priority over. Enough passes in a row close the window.
func (g *Game) pass(p Player) {
	g.emit(Passed, p)
	if !g.window.open {
		g.attack.waiting = false
		return
	}
	g.mover = p ^ 1
	g.window.passes++
	if int(g.window.passes) >= g.settings.Passes {
		g.closeWindow()
	}
}

func (g *Game) closeWindow() {
	g.window, g.mover, g.resolvingChain = window{}, g.turnPlayer, true
	g.settle()
	if !g.haltsAtChain() {
		g.resolveChain()
	}
}

// resolveChain settles the state after each link, so a player at 0 Life loses before the next one
// resolves. Triggers that would join a chain wait for the next.
func (g *Game) resolveChain() {
	for len(g.chain) > 0 && !g.over() && !g.window.open {
		g.resolveNextLink()
		g.settle()
		if g.settings.WindowBetweenLinks && len(g.chain) > 0 {
			g.openWindow(g.turnPlayer)
		}
	}
	g.resolvingChain = false
	if len(g.chain) == 0 && len(g.waiting) > 0 {
		for i := range g.waiting {
			g.waiting[i].forNextChain = false
		}
		g.settle()
	}
}
