package core

import (
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// attack is the attack in progress. The attacker is the turn player's.
type attack struct {
	attacker, target ref
	cursor           uint8 // the row of Rulebook.attackRows that ran last
	step             effect.Step
	activations      int32 // in a window for one player

	active      bool
	waiting     bool // for the one player who may act in this step
	interrupted bool
	dealt       bool // its damage was worked out
	// A card that changes control leaves the attack, though it stays in play.
	attackerLeft, targetLeft bool
}

func (a *attack) withdraw(r ref) {
	a.attackerLeft = a.attackerLeft || a.attacker.is(r)
	a.targetLeft = a.targetLeft || a.target.is(r)
}

// attackTable lays out the steps of an attack. The first row is the declaration, which the move runs.
func attackTable(book *effect.Book) (rows []row) {
	for _, step := range book.StepOrder() {
		add := func(name string, run func(*Game)) {
			rows = append(rows, row{of: book.Steps[step].Name, name: name, step: step, run: run})
		}
		switch {
		case step == effect.Declare:
			add("declare", (*Game).fireAttackTriggers)
		case step == effect.Respond && book.Settings.NoResponseWindow:
		case step == effect.Respond:
			add("open", (*Game).openResponse)
		case step == effect.Damage:
			add("begin", (*Game).beginStep)
			add("deal", (*Game).dealBattleDamage)
		default:
			add("begin", (*Game).beginStep)
			add("open", (*Game).openStep)
		}
	}
	return append(rows, row{name: "battle_end", run: (*Game).fireBattleEnd}, row{name: "end", run: (*Game).endAttack})
}

func (g *Game) nextAttackRow() {
	if g.finishAttackQuietly() {
		return
	}
	g.attack.cursor++
	g.rules.attackRows[g.attack.cursor].run(g)
}

// declareAttack rests the attacker, and starts the steps.
func (g *Game) declareAttack(attackerIx, targetIx cardIx) {
	attacker, target := g.refTo(attackerIx), g.refTo(targetIx)
	if g.mayCompel() {
		g.countForcedAttack(attackerIx)
	}
	if g.book.Amended&effect.AttackMove != 0 {
		g.checkAttack(attackerIx, targetIx, g.moments(g.turnPlayer))
		g.payAmended(attacker)
	}
	g.attack = attack{active: true, step: effect.Declare}
	g.attack.attacker, g.attack.target = attacker, target
	g.touchConditions()
	g.emitBetween(Attacked, attacker, target)
	waited := len(g.waiting) + len(g.hiddenChances)
	g.fire(&happening{kind: effect.StepStart, player: g.turnPlayer})
	if len(g.waiting)+len(g.hiddenChances) > waited {
		g.settle()
	}
	g.rest(&happening{card: attacker, reason: reason{cause: effect.ByAttack}})
	g.touch()
	g.rules.attackRows[0].run(g)
}

// respondsFirst reports whether `respond` directly follows the declaration. Attack triggers can then
// go on its chain.
func (g *Game) respondsFirst() bool { return g.rules.attackRows[1].step == effect.Respond }

func (g *Game) fireAttackTriggers() {
	a, p, why := &g.attack, g.turnPlayer, reason{g.attack.attacker, effect.ByAttack}
	g.fire(&happening{kind: effect.Attacks, card: a.attacker, player: p, reason: why})
	g.fire(&happening{kind: effect.Attacked, card: a.target, player: p ^ 1, reason: why})
	if g.respondsFirst() {
		return
	}
	g.chainAttackTriggers(false)
	if n := len(g.chain); n > 0 {
		g.openWindow(g.chain[n-1].controller ^ 1)
	}
	g.settle()
}

// brokenOff reports whether the attack is interrupted, or its attacker or its target has left.
func (g *Game) brokenOff() bool {
	a := &g.attack
	return a.interrupted || a.attackerLeft || a.targetLeft || !g.live(a.attacker) || !g.live(a.target)
}

// stepHappens reports whether the present row runs: before damage while the attack holds, and
// afterwards if damage was worked out.
func (g *Game) stepHappens() bool {
	return g.attack.dealt || g.attack.cursor <= g.rules.damageRow && !g.brokenOff()
}

func (g *Game) enterStep() {
	a := &g.attack
	a.step = g.rules.attackRows[a.cursor].step
	g.touchConditions()
	if a.step >= effect.BuiltinSteps {
		g.emit(StepStarted, g.turnPlayer).detail = g.log.keep(&g.book.Steps[a.step].Name)
	}
	g.fire(&happening{kind: effect.StepStart, player: g.turnPlayer})
}

func (g *Game) beginStep() {
	if g.stepHappens() {
		g.enterStep()
		g.settle()
	}
}

func (g *Game) openResponse() {
	if !g.respondsFirst() && !g.stepHappens() {
		return
	}
	g.openWindow(g.firstToRespond(effect.NoParty))
	if len(g.waiting)+len(g.hiddenChances) > 0 { // the declaration's triggers come before this step's
		g.chainAttackTriggers(!g.settings.AttackTriggersImmediate)
		g.settle()
	}
	g.enterStep()
	g.settle()
}

func (g *Game) firstToRespond(first effect.Party) Player {
	if first == effect.Attacker || first == effect.NoParty && g.settings.AttackerResponds {
		return g.turnPlayer
	}
	return g.turnPlayer ^ 1
}

// openStep opens the window of a pack's step.
func (g *Game) openStep() {
	switch step := &g.book.Steps[g.attack.step]; {
	case !g.stepHappens() || step.Window == effect.NoParty:
	case step.Window == effect.BothParties:
		g.openWindow(g.firstToRespond(step.First))
	default:
		g.attack.waiting, g.attack.activations = true, 0
	}
}

// soleActor is who acts in a step for one player.
func (g *Game) soleActor() Player { return g.firstToRespond(g.book.Steps[g.attack.step].Window) }

// countActivation closes a window for one player once it has had its limit.
func (g *Game) countActivation() {
	g.attack.activations++
	if limit := g.book.Steps[g.attack.step].Limit; limit > 0 && g.attack.activations >= limit {
		g.attack.waiting = false
		g.settle()
	}
}

// dealBattleDamage reads the numbers now, and not at the declaration.
func (g *Game) dealBattleDamage() {
	a := &g.attack
	a.dealt = !g.brokenOff()
	switch {
	case a.dealt && g.book.DamageStep != nil:
		f := g.frameOf(g.rulesCard(g.turnPlayer), ability{Ability: g.book.DamageStep})
		f.id = g.tick()
		g.resolve(f)
	case a.dealt:
		g.fresh()
		field := effect.POW
		if g.cards[a.target.ix].zone == Leader {
			field = effect.DMG
		}
		g.battleDamage(&happening{card: a.target, reason: reason{by: a.attacker}, amount: g.current(a.attacker.ix).Numbers[field]})
	case !a.interrupted:
		g.emitBetween(AttackMissed, a.attacker, a.target)
	}
	g.settle()
}

func (g *Game) fireBattleEnd() {
	g.fire(&happening{kind: effect.BattleEnd, reason: reason{by: g.attack.attacker}, player: g.turnPlayer})
	g.settle()
	if g.over() {
		g.endAttack() // the battle has ended, so the final position shows none
	}
}

func (g *Game) endAttack() {
	g.attack = attack{}
	g.expire(func(s *span) bool { return s.lasts == effect.ThisBattle })
	if g.settings.DamageLasts == effect.DamageLastsBattle {
		g.healAll()
	}
	g.touch()
}

func (g *Game) interrupt() {
	if a := &g.attack; a.active && !a.interrupted {
		a.interrupted = true
		g.emitBetween(AttackInterrupted, a.attacker, a.target)
	}
}

// redirect makes another of the defender's cards the target, rested or not.
func (g *Game) redirect(r ref, why reason) {
	a := &g.attack
	if !a.active || !g.takesDamage(r) || g.cards[r.ix].controller == g.turnPlayer || r.is(a.target) && !a.targetLeft || g.checkTarget(r.ix).Has(check.TargetProtected) {
		return
	}
	a.target, a.targetLeft = r, false
	g.touch()
	g.emitBetween(AttackRedirected, a.attacker, r)
	g.fire(&happening{kind: effect.Redirected, card: r, reason: why, player: g.turnPlayer ^ 1})
}
