package core

import "github.com/jutsu/jutsu/core/effect"

// attackWindow is the moment at which attacks are declared.
func (g *Game) attackWindow() effect.Window {
	if g.settings.BattlePhase {
		return effect.YourBattle
	}
	// A reload can remove the Battle phase while the game is in it.
	return effect.YourMain | effect.YourBattle
}

func (g *Game) checkAttackMoment(now effect.Window) (failed codes) {
	if now&g.attackWindow() == 0 {
		failed.add(wrongPhase)
	}
	if now&effect.AnyWindow != 0 {
		failed.add(windowOpen)
	}
	if int(g.turn) < g.settings.CombatFromTurn {
		failed.add(tooEarly)
	}
	return failed
}

// checkAttacker also gives the checks of a target that this attacker need not pass.
func (g *Game) checkAttacker(ix cardIx) (failed, ignored codes) {
	c, s := &g.cards[ix], g.statsOf(ix)
	owner := &g.seats[c.owner&1]
	cannot := s.Cannot | owner.cannot
	can := (s.Can | owner.can) &^ cannot
	if c.rested {
		failed.add(isRested)
	}
	if d := g.defs[c.def]; cannot&effect.Attack != 0 || !d.Prints(effect.DMG) && !d.Prints(effect.POW) {
		failed.add(prohibited)
	}
	if c.zone == Field && c.since == g.turn && can&effect.AttackWhenSummoned == 0 {
		failed.add(summonedThisTurn)
	}
	if can&effect.AttackStanding != 0 {
		ignored.add(targetStanding)
	}
	return failed, ignored
}

func (g *Game) checkTarget(target cardIx) (failed codes) {
	c, d, s := &g.cards[target], g.def(target), g.statsOf(target)
	owner := &g.seats[c.owner&1]
	if c.zone == Field && !d.Prints(effect.HP) || (s.Cannot|owner.cannot)&effect.BeAttacked != 0 {
		failed.add(targetProtected)
	}
	if c.zone == Field && !c.rested && !g.settings.AttackAny && (s.Can|owner.can)&effect.BeAttacked == 0 {
		failed.add(targetStanding)
	}
	return failed
}

func (g *Game) attackable(ix cardIx) bool {
	z := g.cards[ix].zone
	return (z == Leader || z == Field) && !g.checkTarget(ix).has(targetProtected)
}

func (g *Game) checkAttack(attacker, target cardIx, now effect.Window) code {
	failed, ignored := g.checkAttacker(attacker)
	return g.conclude(effect.AttackMove, attacker, g.checkAttackMoment(now)|failed|g.checkTarget(target)&^ignored)
}

// declareAttack rests the attacker, fires the attack triggers and opens the window.
func (g *Game) declareAttack(attackerIx, targetIx cardIx) {
	p := g.cards[attackerIx].owner
	attacker, target := g.refTo(attackerIx), g.refTo(targetIx)
	if g.book.Amended&effect.AttackMove != 0 {
		g.checkAttack(attackerIx, targetIx, g.moments(p))
		g.payAmended(attacker)
	}
	g.attack = attack{attacker: attacker, target: target, active: true}
	g.emitBetween(Attacked, attacker, target)
	g.rest(happening{card: attacker, cause: effect.ByAttack})
	g.touch()
	first := p ^ 1
	if g.settings.AttackerResponds {
		first = p
	}
	g.openWindow(first)
	g.fire(&happening{kind: effect.Attacks, card: attacker, by: attacker, player: p, cause: effect.ByAttack})
	g.fire(&happening{kind: effect.Attacked, card: target, by: attacker, player: p ^ 1, cause: effect.ByAttack})
	if len(g.waiting) > 0 {
		g.chainAttackTriggers()
	}
}

// fight is the damage step and the end of the battle. Stats are read now, and not at the declaration.
func (g *Game) fight() {
	a := g.attack
	if !a.interrupted && g.live(a.attacker) && g.live(a.target) {
		g.freshFor(effect.AnyNumber)
		field := effect.POW
		if g.cards[a.target.ix].zone == Leader {
			field = effect.DMG
		}
		g.battleDamage(happening{card: a.target, by: a.attacker, amount: g.statsOf(a.attacker.ix).Numbers[field]})
	} else if !a.interrupted {
		g.emitBetween(AttackMissed, a.attacker, a.target)
	}
	if g.settle(); g.over() {
		return
	}
	if g.watched(effect.BattleEnd) {
		g.fire(&happening{kind: effect.BattleEnd, by: a.attacker, player: g.cards[a.attacker.ix].owner})
		g.settle()
	}
	g.attack = attack{}
	g.expire(func(m *modifier) bool { return m.lasts == effect.ThisBattle })
	if g.settings.DamageLasts == effect.DamageLastsBattle {
		g.healAll()
	}
	g.touch()
}

func (g *Game) battleDamage(h happening) {
	h.kind, h.cause, h.player = effect.BattleDamage, effect.ByBattle, g.cards[h.card.ix].owner
	if !g.live(h.card) || g.replaced(&h, nil) {
		return
	}
	if h.amount > 0 {
		g.fire(&h)
	}
	g.damage(h)
}

// damage marks a Character, or comes off a Leader's Life.
func (g *Game) damage(h happening) {
	c := &g.cards[h.card.ix]
	h.kind, h.player = effect.Damaged, c.owner
	if h.amount == 0 || !g.live(h.card) || c.zone != Leader && c.zone != Field || g.replaced(&h, nil) {
		return
	}
	if c = &g.cards[h.card.ix]; c.zone == Leader {
		g.fire(&h)
		g.loseLife(h)
		return
	}
	c.damage = saturate(int64(c.damage) + int64(h.amount))
	g.touch()
	g.frail = true
	g.hits = append(g.hits, h)
	e := g.emitBetween(Damaged, h.card, h.by)
	e.amount, e.total, e.cause = h.amount, c.damage, h.cause
	g.fire(&h)
}

func (g *Game) heal(ix cardIx, n int32) {
	c := &g.cards[ix]
	if n = min(n, c.damage); n > 0 {
		c.damage -= n
		g.touch()
		e := g.emitAbout(Healed, g.refTo(ix))
		e.amount, e.total = n, c.damage
	}
}

func (g *Game) healAll() {
	for p := A; p <= B; p++ {
		for _, ix := range g.zone(p, Field) {
			if n := g.cards[ix].damage; n > 0 {
				g.heal(ix, n)
			}
		}
	}
}

func (g *Game) loseLife(h happening) {
	h.kind, h.card = effect.LifeLost, ref{}
	if h.amount == 0 || h.cause != effect.ByCost && g.replaced(&h, nil) {
		return
	}
	s := &g.seats[h.player]
	s.life = saturate(int64(s.life) - int64(h.amount))
	g.touch()
	e := g.emit(LifeLost, h.player)
	e.amount, e.total, e.cause = h.amount, s.life, h.cause
	g.fire(&h)
}

func (g *Game) gainLife(p Player, n int32) {
	if n > 0 {
		s := &g.seats[p]
		s.life = saturate(int64(s.life) + int64(n))
		g.touch()
		e := g.emit(LifeGained, p)
		e.amount, e.total = n, s.life
	}
}

// rest rests a standing card in play. Only an effect's resting can be replaced: the others are a price.
func (g *Game) rest(h happening) {
	c := &g.cards[h.card.ix]
	h.kind, h.player = effect.Rested, c.owner
	if !g.live(h.card) || c.rested || c.zone != Leader && c.zone != Field || h.cause == effect.ByEffect && g.replaced(&h, nil) {
		return
	}
	g.cards[h.card.ix].rested = true
	g.touch()
	if h.cause != effect.ByAttack {
		e := g.emitAbout(Rested, h.card)
		e.cause = h.cause
	}
	g.fire(&h)
}
