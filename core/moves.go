package core

import (
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// listMoves works out the legal moves. It is built from the checks that explain a refusal, but makes
// each once for all the cards that share it, and stops early where no rule script could waive a failure.
func (g *Game) listMoves() {
	g.moves = g.moves[:0]
	p := g.mover
	switch {
	case g.over():
		return
	case g.phase == SetupPhase:
		g.offer(p, Keep)
		g.offer(p, Mulligan)
		return
	}
	now := g.moments(p)
	if now&effect.YourMain != 0 || g.book.Amended&(effect.NormalSummonMove|effect.EXSummonMove|effect.SetMove) != 0 {
		g.listPlays(p, now)
	}
	if g.aside || g.book.Amended&effect.SupportMove != 0 || int32(bits.TrailingZeros32(g.watch.Prices)) <= g.seats[p&1].chakra {
		g.listSupports(p, now)
	}
	if g.watch.Activates&now != 0 || g.book.Amended&effect.AbilityMove != 0 {
		g.listAbilities(p, now)
	}
	if now&g.attackWindow() != 0 || g.book.Amended&effect.AttackMove != 0 {
		g.listAttacks(p, now)
	}
	if g.seats[p&1].spent > 0 && g.mayRecover(p, now) {
		g.offer(p, Recover)
	}
	if g.checkBattle(now) == legal {
		g.offer(p, Battle)
	}
	g.offer(p, g.giveWay())
}

// offer lists a move, for the caller to fill in. Go builds a struct of more than four fields on the
// stack and then copies it, and the processor stalls on reading what it has just written field by
// field. The busiest lists are filled in place for that reason.
func (g *Game) offer(p Player, kind MoveKind) *Move {
	g.moves = append(g.moves, Move{})
	m := &g.moves[len(g.moves)-1]
	m.Player, m.Kind = p, kind
	return m
}

// giveWay is the move that is always legal: a pass in a window, and otherwise the end of the turn.
func (g *Game) giveWay() MoveKind {
	if g.window.open {
		return Pass
	}
	return End
}

func (g *Game) checkBattle(now effect.Window) code {
	switch {
	case !g.settings.BattlePhase:
		return noBattlePhase
	case now&effect.AnyWindow != 0:
		return windowOpen
	case now&effect.YourMain == 0:
		return wrongPhase
	}
	return legal
}

func (g *Game) listPlays(p Player, now effect.Window) {
	const plays = effect.NormalSummonMove | effect.EXSummonMove | effect.SetMove
	amended := g.book.Amended&plays != 0
	cannotSummon, _ := g.checkSummoner(p, false, now)
	maySummon, maySet, fielded := cannotSummon == 0, g.checkSetter(p, now) == 0, g.count(p, Field)
	for i, ix := range g.zone(p, Hand) {
		c := &g.cards[ix]
		summon, set := maySummon, maySet && c.marks&settable != 0
		if amended || c.slot != 0 || c.marks&bound != 0 {
			summon, set = g.checkSummon(ix, now) == legal, g.checkSet(ix, now) == legal
		} else if c.marks&demanding != 0 {
			summon = len(g.defs[c.def].materials) <= fielded && g.maySummon(ix, now)
		}
		if summon {
			g.offer(p, Summon).Card = Ref{p, Hand, uint16(i)}
		}
		if set {
			g.offer(p, Set).Card = Ref{p, Hand, uint16(i)}
		}
	}
}

func (g *Game) listSupports(p Player, now effect.Window) {
	seat := &g.seats[p&1]
	plain := g.book.Amended&effect.SupportMove == 0 && seat.cannot&effect.Activate == 0
	if p == g.turnPlayer {
		g.listSupportsIn(p, Hand, inHandInOwnTurn, now, plain)
	} else if g.rules.handAlways || !plain {
		g.listSupportsIn(p, Hand, inHandInOthersTurn, now, plain)
	}
	if g.count(p, Support) > 0 {
		g.listSupportsIn(p, Support, whenSet, now, plain && g.settings.UsableWhenSet)
	}
}

func (g *Game) listSupportsIn(p Player, z Zone, where int, now effect.Window, plain bool) {
	cards, chakra := g.cards, g.seats[p&1].chakra
	for i, ix := range g.zone(p, z) {
		if c := &cards[ix]; !plain || c.slot != 0 {
			g.listActivations(ix, effect.SupportAbility, Ref{p, z, uint16(i)}, now)
		} else if c.supportOpen[where]&now != 0 && int32(c.supportChakra) <= chakra {
			g.listSole(ix, &g.defs[c.def].support, effect.SupportAbility, Ref{p, z, uint16(i)}, now)
		}
	}
}

// listSole lists the abilities of a card that has passed the glance.
func (g *Game) listSole(ix cardIx, s *sole, kind effect.Kind, card Ref, now effect.Window) {
	usable := effect.Yes
	switch a := s.ability; {
	case a == nil:
		usable = effect.Unsaid
	case a.OncePerTurn && slices.Contains(g.uses, g.useOf(a, card.Owner, g.cards[ix].serial)):
		return
	case s.target != nil:
		usable = g.enoughOnField(s.target, ix)
	}
	if usable == effect.Yes {
		g.offerActivation(card, s.ability)
	} else if usable == effect.Unsaid {
		g.listActivations(ix, kind, card, now)
	}
}

func (g *Game) listActivations(ix cardIx, kind effect.Kind, card Ref, now effect.Window) {
	for _, a := range g.abilitiesOf(ix, kind) {
		if g.mayActivate(ix, a, now) {
			g.offerActivation(card, a)
		}
	}
}

func (g *Game) offerActivation(card Ref, a *effect.Ability) {
	m := g.offer(card.Owner, Activate)
	m.Card, m.Option = card, a.ID
}

func (g *Game) listAbilities(p Player, now effect.Window) {
	cards, seat := g.cards, &g.seats[p&1]
	plain := g.book.KeywordsWith[effect.Activated] == 0 && g.book.Amended&effect.AbilityMove == 0 && seat.cannot&effect.Activate == 0
	for i, ix := range g.inPlay(p) {
		switch c := &cards[ix]; {
		case plain && (c.abilityOpen&now == 0 || int32(c.abilityChakra) > seat.chakra):
		case plain && c.slot == 0:
			g.listSole(ix, &g.defs[c.def].activated, effect.Activated, inPlayHandle(p, i), now)
		default:
			g.listActivations(ix, effect.Activated, inPlayHandle(p, i), now)
		}
	}
}

func (g *Game) listAttacks(p Player, now effect.Window) {
	moment := g.checkAttackMoment(now)
	if g.book.Amended&effect.AttackMove != 0 {
		g.listAmendedAttacks(p, moment)
		return
	}
	if moment != 0 {
		return
	}
	// Attackers that ignore the same checks have the same targets, so the latest list is copied.
	var from, to int
	var listedFor codes
	seat := &g.seats[p&1]
	for i, ix := range g.inPlay(p)[1:] {
		c := &g.cards[ix]
		if c.rested {
			continue
		}
		var failed, ignored codes
		if c.slot != 0 || c.marks&oddFighter != 0 || seat.can|seat.cannot != 0 {
			failed, ignored = g.checkAttacker(ix)
		} else if c.since == g.turn && c.zone == Field {
			continue
		}
		if failed != 0 {
			continue
		}
		card := inPlayHandle(p, i+1)
		if from == to || ignored != listedFor {
			from, listedFor = len(g.moves), ignored
			g.listTargets(card, ignored)
			to = len(g.moves)
			continue
		}
		for j := from; j < to; j++ {
			g.moves = append(g.moves, g.moves[j])
			g.moves[len(g.moves)-1].Card = card
		}
	}
}

func (g *Game) listTargets(card Ref, ignored codes) {
	p := card.Owner ^ 1
	seat := &g.seats[p&1]
	anyTarget := g.settings.AttackAny || ignored.has(targetStanding)
	for j, ix := range g.inPlay(p)[1:] {
		c := &g.cards[ix]
		open := c.zone == Leader || (c.rested || anyTarget) && c.kind != effect.LeaderType
		if c.slot != 0 || c.marks&oddFighter != 0 || seat.can|seat.cannot != 0 {
			open = g.checkTarget(ix)&^ignored == 0
		}
		if open {
			m := g.offer(card.Owner, Attack)
			m.Card, m.Target = card, inPlayHandle(p, j+1)
		}
	}
}

func (g *Game) listAmendedAttacks(p Player, moment codes) {
	for i, attacker := range g.inPlay(p)[1:] {
		failed, ignored := g.checkAttacker(attacker)
		for j, target := range g.inPlay(p ^ 1)[1:] {
			if g.conclude(effect.AttackMove, attacker, moment|failed|g.checkTarget(target)&^ignored) == legal {
				m := g.offer(p, Attack)
				m.Card, m.Target = inPlayHandle(p, i+1), inPlayHandle(p^1, j+1)
			}
		}
	}
}

// inPlayHandle is the handle of the i-th card of inPlay.
func inPlayHandle(p Player, i int) Ref {
	if i < int(Field) {
		return Ref{p, Zone(i), 0}
	}
	return Ref{p, Field, uint16(i - int(Field))}
}
