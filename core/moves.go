package core

import (
	"math/bits"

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
	now, amended, seat := g.moments(p), g.book.Amended, &g.seats[p&1]
	if now&effect.YourMain != 0 || amended&playMoves != 0 {
		g.listPlays(p, now)
	}
	if g.aside || amended&effect.SupportMove != 0 || int32(bits.TrailingZeros32(g.watch.Prices)) <= seat.chakra {
		g.listSupports(p, now)
	}
	if g.watch.Activates&now != 0 || amended&effect.AbilityMove != 0 {
		g.listAbilities(p, now)
	}
	if amended&effect.AttackMove != 0 {
		g.listAmendedAttacks(p, g.checkAttackMoment(now))
	} else if now&(effect.YourMain|effect.YourBattle) != 0 && g.checkAttackMoment(now) == 0 {
		g.listAttacks(p)
	}
	if seat.spent > 0 && g.mayRecover(p, now) {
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

const playMoves = effect.NormalSummonMove | effect.EXSummonMove | effect.SetMove

func (g *Game) listPlays(p Player, now effect.Window) {
	amended := g.book.Amended&playMoves != 0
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

// inPlayHandle is the handle of the i-th card of inPlay.
func inPlayHandle(p Player, i int) Ref {
	if i < int(Field) {
		return Ref{p, Zone(i), 0}
	}
	return Ref{p, Field, uint16(i - int(Field))}
}
