package core

import (
	"iter"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// listMoves works out the legal moves, by making the checks that explain a refusal.
func (g *Game) listMoves() {
	g.moves = g.moves[:0]
	p := g.mover
	switch {
	case g.over():
		return
	case g.decidingHands():
		g.offer(p, Keep)
		g.offer(p, Mulligan)
		return
	}
	now := g.moments(p)
	if g.isOrdinary() && g.fitsScans() {
		g.listOrdinaryMoves(p, now)
		return
	}
	for z := range inHandFirst(g.rules.furtherZones(effect.SummonMoves|effect.SetMove) | g.summonZones()) {
		g.listEach(p, z, now, (*Game).listPlays)
	}
	for z := range inHandFirst(g.rules.furtherZones(effect.SupportMove) | Support.set()) {
		g.listEach(p, z, now, (*Game).listSupports)
	}
	for _, ix := range g.withAbilities(p, effect.Activated) {
		g.listAbilities(ix, now)
	}
	g.listAttacks(p, now)
	g.offerIfLegal(p, Recover, g.checkRecovery(p, now))
	g.offerIfLegal(p, Battle, g.checkBattle(now))
	if way := g.wayOn(); way != End || g.checkEnd(p, now) == check.Legal {
		g.offer(p, way)
	}
}

// inHandFirst yields the hand, and then some other zones.
func inHandFirst(zones effect.ZoneSet) iter.Seq[Zone] {
	return func(yield func(Zone) bool) {
		if yield(Hand) {
			zonesIn(zones &^ Hand.set())(yield)
		}
	}
}

// wayOn is the move that goes on without doing anything: a pass, `next`, or the end of the turn.
func (g *Game) wayOn() MoveKind {
	switch {
	case g.inWindow():
		return Pass
	case g.inPhaseWithMoves():
		return Next
	}
	return End
}

// offer lists a move, for the caller to fill in. Filling it in place spares the processor a stall.
func (g *Game) offer(p Player, kind MoveKind) *Move {
	g.moves = append(g.moves, Move{})
	m := &g.moves[len(g.moves)-1]
	m.Player, m.Kind = p, kind
	return m
}

func (g *Game) offerIfLegal(p Player, kind MoveKind, code check.Code) {
	if code == check.Legal {
		g.offer(p, kind)
	}
}

func (g *Game) listEach(p Player, z Zone, now effect.Window, list func(*Game, cardIx, effect.Window)) {
	for _, ix := range g.zone(p, z) {
		list(g, ix, now)
	}
}

func (g *Game) listPlays(ix cardIx, now effect.Window) {
	if g.checkSummon(ix, now) == check.Legal {
		g.offer(g.mover, Summon).Card = g.handle(ix)
	}
	if g.checkSet(ix, now) == check.Legal {
		g.offer(g.mover, Set).Card = g.handle(ix)
	}
}

func (g *Game) listSupports(ix cardIx, now effect.Window) {
	g.listActivations(ix, effect.SupportAbility, now)
}
func (g *Game) listAbilities(ix cardIx, now effect.Window) {
	g.listActivations(ix, effect.Activated, now)
}

// listActivations lists each ability once, however many copies of it the card has.
func (g *Game) listActivations(ix cardIx, kind effect.Kind, now effect.Window) {
	first := len(g.moves)
	for _, a := range g.abilitiesOf(ix, kind) {
		listed := slices.ContainsFunc(g.moves[first:], func(m Move) bool { return m.Option == a.ID })
		if !listed && g.checkActivate(ix, a, now) == check.Legal {
			m := g.offer(g.mover, Activate)
			m.Card, m.Option = g.handle(ix), a.ID
		}
	}
}

func (g *Game) listAttacks(p Player, now effect.Window) {
	if g.checkAttackMoment(now)&^g.rules.waivable != 0 {
		return
	}
	for _, attacker := range g.fighters(p) {
		for _, target := range g.fighters(p ^ 1) {
			if g.checkAttack(attacker, target, now) == check.Legal {
				m := g.offer(p, Attack)
				m.Card, m.Target = g.handle(attacker), g.handle(target)
			}
		}
	}
}

// perform carries out the attempt's move, and all that follows from it.
func (g *Game) perform() {
	m := &g.attempt.move
	p := m.Player
	if m.Kind != start && m.Kind != recheck {
		g.turnMoves++
	}
	if m.Kind != Pass && m.Kind != recheck {
		g.window.passes, g.triggerChains = 0, 0
	}
	switch m.Kind {
	case start:
		g.startGame()
	case Keep, Mulligan:
		g.decideHand(p, m.Kind == Mulligan)
	case Summon:
		g.summon(g.cardAt(m.Card))
	case Set:
		g.setSupport(g.cardAt(m.Card))
	case Activate:
		g.activate(g.cardAt(m.Card), m.Option)
	case Recover:
		g.recovery(p)
	case Battle:
		g.awaiting, g.wantsBattle = false, true
	case Attack:
		g.declareAttack(g.cardAt(m.Card), g.cardAt(m.Target))
	case End, Next:
		g.awaiting = false
	case Pass:
		g.pass(p)
	}
	if g.halt.goOn == nil {
		g.finishMove()
	}
}

// finishMove plays on from a move, until a player must decide.
func (g *Game) finishMove() {
	g.playOn()
	if len(g.waiting) == 0 || !g.haltsAtTrigger() {
		g.settleMove()
	}
}

func (g *Game) settleMove() {
	g.settle()
	if !g.over() && int(g.turnMoves) >= g.settings.MoveLimit {
		g.finish(Nobody, MoveLimit)
	}
	if len(g.departed)+len(g.counters) > 0 {
		g.forgetDeparted()
	}
	g.survey()
}

func (s *state) cardAt(r Ref) cardIx { return s.zone(r.Owner, r.Zone)[r.Index] }

// survey brings the derived data and the legal moves up to date, and changes nothing else.
func (g *Game) survey() {
	g.fresh()
	if g.trial.line == nil {
		g.listMoves()
	}
}
