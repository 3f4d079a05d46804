package core

import (
	"fmt"

	"github.com/jutsu/jutsu/core/effect"
)

// Rules can hold a game in one turn, or keep both players from moving. Past these limits that is a fault
// of the script that does it.
const (
	maxForcedAttacks = 100 // in one turn
	maxIdleTurns     = 10  // that begin during one move
)

// theDuty stands for the ability in a skip, since the effect that gives the duty goes on working.
const theDuty = -2

// countForcedAttack faults the effect that keeps a card attacking. If that fault is skipped, the duty
// lapses for the turn.
func (g *Game) countForcedAttack(attacker cardIx) {
	c := &g.cards[attacker]
	for i := range g.applied {
		m := &g.applied[i]
		if m.must&effect.Attack == 0 || m.card.serial != c.serial && (m.card.some() || m.player != c.controller) {
			continue
		}
		g.forcedAttacks++
		if g.forcedAttacks == maxForcedAttacks && m.ability >= 0 && !g.skipped(theDuty, attacker) {
			a := g.book.Abilities[m.ability]
			panic(&Fault{
				File: a.Pos.File, Line: a.Pos.Line, Ability: a.Name, culprit: skip{theDuty, attacker}, known: everyone,
				Message: fmt.Sprintf("the turn never ends: %s must attack, and has been made to %d times", g.defs[c.face].label(), maxForcedAttacks),
				Hint:    "give what stands it again once_per_turn = true",
			})
		}
		return
	}
}

// checkIdleTurns faults a skip that goes on keeping both players from moving.
func (g *Game) checkIdleTurns() {
	if g.loop.turns > maxIdleTurns {
		g.fail(fmt.Sprintf("no player has had a move for %d turns, since their phases are skipped", maxIdleTurns),
			"leave them a Main or a Battle phase, or a phase of your own that opens moves")
	}
}
