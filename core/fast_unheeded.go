package core

import "github.com/jutsu/jutsu/core/effect"

// stopRemembering spares a game the memory of each turn, if no script could ask for it. A reload may bring
// such a script, so only a game with a trail does without.
func (g *Game) stopRemembering() {
	if g.book.NeverRecalls && !g.rules.plain {
		g.watch.unheeded = ^(g.watch.own | g.watch.any)
	}
}

func (g *Game) remembers() bool { return g.watch.unheeded == 0 }

// heedsMoves reports whether anything remembers or answers a change of zone.
func (g *Game) heedsMoves() bool { return g.watch.unheeded&effect.ZoneChanges != effect.ZoneChanges }

// lacks reports whether a card is sure to have no ability of some kind.
func (g *Game) lacks(ix cardIx, kind effect.Kind) bool {
	c := &g.cards[ix]
	return c.isOrdinary() && g.gists[c.face].kinds>>(kind&31)&1 == 0 && !g.rules.plain
}

// usesLayers reports whether any of some auras may work in one of some layers.
func (g *Game) usesLayers(auras []aura, layers uint8) bool {
	for i := range auras {
		if auras[i].layers&layers != 0 {
			return true
		}
	}
	return g.rules.plain
}

// mayBindPlayers reports whether some card may forbid its controller something.
func (g *Game) mayBindPlayers() bool {
	for i := range g.changed {
		if g.changed[i].Cannot&effect.PlayerPermissions != 0 {
			return true
		}
	}
	return g.watch.bindsPlayers
}

// passesChecks reports whether settling is sure to find nothing to do, and then notes that it is done.
func (g *Game) passesChecks() bool {
	if g.isDue(redoControl|redoKOs) || g.watch.lethalAuras || len(g.waiting)+len(g.hiddenChances)+len(g.justMoved) > 0 || g.mayHaveLost() {
		return false
	}
	g.redo &^= redoChecks
	return true
}

// surelyStands reports whether a card is as printed, and has not reached its HP.
func (g *Game) surelyStands(ix cardIx) bool {
	c := &g.cards[ix]
	return c.isOrdinary() && c.damage < g.gists[c.face].fighter.HP
}
