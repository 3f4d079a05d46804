package core

import (
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// checkAttackMoment makes the checks of an attack that depend on no card.
func (g *Game) checkAttackMoment(now effect.Window) (failed check.Failed) {
	// A reload can remove the Battle phase while the game is in it.
	inPhase := now&effect.YourBattle != 0 || !g.settings.BattlePhase && now&effect.YourMain != 0
	if !inPhase && !g.phaseLists(effect.AttackMove, now) && (!g.battleSkipped || now&effect.YourMain == 0) {
		failed.Add(check.WrongPhase)
	}
	if now&effect.AnyWindow != 0 {
		failed.Add(check.WindowOpen)
	}
	if int(g.turn) < g.settings.CombatFromTurn {
		failed.Add(check.TooEarly)
	}
	if g.battleSkipped {
		failed.Add(check.Prohibited)
	}
	return failed
}

// checkAttacker also gives the checks of a target that this attacker need not pass.
func (g *Game) checkAttacker(ix cardIx) (failed, ignored check.Failed) {
	c, is := &g.cards[ix], g.current(ix)
	seat := &g.seats[c.controller&1]
	cannot := is.Cannot | seat.cannot
	can := (is.Can | seat.can) &^ cannot
	if c.rested {
		failed.Add(check.Rested)
	}
	if cannot&effect.Attack != 0 || !is.Prints(effect.DMG) && !is.Prints(effect.POW) {
		failed.Add(check.Prohibited)
	}
	if c.zone == Field && c.since == g.turn && can&effect.AttackWhenSummoned == 0 {
		failed.Add(check.SummonedThisTurn)
	}
	if can&effect.AttackStanding != 0 {
		ignored.Add(check.TargetStanding)
	}
	return failed, ignored
}

func (g *Game) checkTarget(target cardIx) (failed check.Failed) {
	c, is := &g.cards[target], g.current(target)
	seat := &g.seats[c.controller&1]
	if c.zone == Field && !is.Prints(effect.HP) || (is.Cannot|seat.cannot)&effect.BeAttacked != 0 {
		failed.Add(check.TargetProtected)
	}
	if c.zone == Field && !c.rested && !g.settings.AttackAny && (is.Can|seat.can)&effect.BeAttacked == 0 {
		failed.Add(check.TargetStanding)
	}
	return failed
}

// restriction is the `attacks_only` that keeps an attacker from a target, or nil.
func (g *Game) restriction(attacker, target cardIx) *modifier {
	c := &g.cards[attacker]
	for i := range g.applied {
		m := &g.applied[i]
		if m.part != attacksOnlyPart || m.card.serial != c.serial && (m.card.some() || m.player != c.controller) {
			continue
		}
		if !g.matches(g.frameOfModifier(m), m.change.AttacksOnly, g.refTo(target)) {
			return m
		}
	}
	return nil
}

// checkAttack checks an attack, and leaves its price in g.bill.
func (g *Game) checkAttack(attacker, target cardIx, now effect.Window) check.Code {
	failed, ignored := g.checkAttacker(attacker)
	failed |= g.checkAttackMoment(now) | g.checkTarget(target)&^ignored
	if g.restriction(attacker, target) != nil {
		failed.Add(check.TargetProtected)
	}
	g.proposed = attack{attacker: g.refTo(attacker), target: g.refTo(target), active: true, step: effect.Declare}
	code := g.conclude(effect.AttackMove, attacker, failed)
	g.proposed.active = false
	return code
}

// dutyBound finds a card that must attack, and has an attack that costs nothing: now, or once its player
// has entered the Battle phase.
func (g *Game) dutyBound(p Player, now effect.Window) (ix cardIx, found bool) {
	must := func(ix cardIx) bool { return (g.current(ix).Must|g.seats[p].must)&effect.Attack != 0 }
	if !g.mayCompel() || g.forcedAttacks >= maxForcedAttacks {
		return 0, false
	}
	ix, found = g.freeAttacker(p, now, must)
	if found || g.checkBattle(now) != check.Legal {
		return ix, found
	}
	g.phase = effect.BattlePhase
	g.derive()
	ix, found = g.freeAttacker(p, g.moments(p), must)
	g.phase = effect.MainPhase
	g.derive()
	return ix, found
}

func (g *Game) freeAttacker(p Player, now effect.Window, wanted func(cardIx) bool) (cardIx, bool) {
	for _, attacker := range g.fighters(p) {
		if !wanted(attacker) {
			continue
		}
		for _, target := range g.fighters(p ^ 1) {
			g.bill.reset(p, ref{})
			if g.checkAttack(attacker, target, now) == check.Legal && g.bill.isFree() {
				return attacker, true
			}
		}
	}
	return 0, false
}
