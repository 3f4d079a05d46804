package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// moments is every timing window that is open for a player now.
func (g *Game) moments(p Player) effect.Window {
	mine := p == g.turnPlayer
	now := effect.AnyMoment | effect.OpponentsTurn
	if mine {
		now = effect.AnyMoment | effect.YourTurn
	}
	if !g.window.open {
		if mine && g.phase == MainPhase {
			now |= effect.YourMain
		} else if mine && g.phase == BattlePhase {
			now |= effect.YourBattle
		}
		return now
	}
	now |= effect.AnyWindow
	switch {
	case g.attack.active && mine:
		now |= effect.YourAttack
	case g.attack.active:
		now |= effect.OpponentsAttack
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

func (g *Game) openWindow(first Player) {
	g.window.open, g.window.passes, g.mover = true, 0, first
}

// pass hands priority over. Two passes in a row close the window.
func (g *Game) pass(p Player) {
	g.emit(Passed, p)
	g.mover = p ^ 1
	if g.window.passes++; g.window.passes == 2 {
		g.closeWindow()
	}
}

// closeWindow resolves the chain from its last link. No one gets priority between links, but the
// state is settled after each, so a player at 0 Life loses before the next one resolves.
func (g *Game) closeWindow() {
	g.window, g.mover = window{}, g.turnPlayer
	for g.settle(); len(g.chain) > 0 && !g.over(); g.settle() {
		last := len(g.chain) - 1
		f := g.frameOfLink(&g.chain[last])
		g.resolve(f)
		g.chain = g.chain[:last]
		g.touch()
	}
	if g.attack.active && !g.over() {
		g.fight()
	}
}

// resolve runs a link's effect, and ends the link.
func (g *Game) resolve(f *frame) {
	switch {
	case f.negated:
		g.emitLink(Fizzled, &f.link)
	case g.skipped(f.ability, f.source.ix):
		g.emitLink(Skipped, &f.link)
	case f.targeted || g.pickTargets(f):
		g.dropLostTargets(f.id)
		g.emitLink(Resolved, &f.link)
		if fn := f.ab.Modes[f.mode].Effect; fn != nil {
			g.call(f, fn, true)
		}
		if g.drifting && len(g.replacing) == 0 {
			g.forgetAdrift()
		}
	}
	g.release(f.id)
	if f.ab.Kind == effect.SupportAbility && g.live(f.source) && g.cards[f.source.ix].zone == Chain {
		e := g.emitAbout(Moved, g.moveCard(f.source.ix, Trash, false))
		e.from, e.to = Chain, Trash
	}
}

// answeredBy is the link directly below f's, or the last link if f's is not on the chain.
func (g *Game) answeredBy(f *frame) *link {
	i := slices.IndexFunc(g.chain, func(l link) bool { return l.id == f.id })
	if i < 0 {
		i = len(g.chain)
	}
	if i == 0 {
		return nil
	}
	return &g.chain[i-1]
}

// join puts a link on the chain before its costs are paid and its choices made, so that the players
// see it there while they are asked.
func (g *Game) join(f *frame) {
	g.chain = append(g.chain, f.link)
	g.touch()
}

// aim makes the choices of the chain's last link: its mode, and its targets unless they wait.
func (g *Game) aim(f *frame) {
	g.pickMode(f)
	f.aimed = true
	g.chain[len(g.chain)-1] = f.link
	if !g.settings.TargetsAtResolution && !g.skipped(f.ability, f.source.ix) {
		g.pickTargets(f)
	}
	g.chain[len(g.chain)-1] = f.link
}
