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
		g.listSupports(p, Hand, now)
		g.listSupports(p, Support, now)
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

// offer lists a move, for the caller to fill in.
func (g *Game) offer(p Player, kind MoveKind) *Move {
	m := extend(&g.moves)
	m.Player, m.Kind = p, kind
	return m
}

// fill writes a move in place, as extend explains.
func (m *Move) fill(kind MoveKind, card, target Ref) {
	*m = Move{}
	m.Player, m.Kind, m.Card, m.Target = card.Owner, kind, card, target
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

// spaceFor makes space for n more moves, and returns the list with that space in it. Writing every
// candidate and counting only the legal ones spares the processor a branch that it cannot predict.
func (g *Game) spaceFor(n int) (moves []Move, listed int) {
	listed = len(g.moves)
	return slices.Grow(g.moves, n)[:listed+n], listed
}

func (g *Game) listPlays(p Player, now effect.Window) {
	const plays = effect.NormalSummonMove | effect.EXSummonMove | effect.SetMove
	amended := g.book.Amended&plays != 0
	cannotSummon, _ := g.checkSummoner(p, false, now)
	maySummon, maySet := truth(cannotSummon == 0), truth(g.checkSetter(p, now) == 0)
	hand, cards, defs := g.zone(p, Hand), g.cards, g.defs
	moves, n := g.spaceFor(2 * len(hand))
	for i, ix := range hand {
		c := &cards[ix]
		d := defs[c.def]
		summon, set := maySummon, maySet&truth(d.HasSupport)
		if amended || c.slot != 0 || d.Base.Cannot != 0 {
			summon, set = truth(g.checkSummon(ix, now) == legal), truth(g.checkSet(ix, now) == legal)
		} else if d.demanding {
			summon = truth(g.maySummon(ix, now))
		}
		if summon|set == 0 {
			continue
		}
		card := Ref{p, Hand, uint16(i)}
		moves[n].fill(Summon, card, Ref{})
		n += int(summon)
		moves[n].fill(Set, card, Ref{})
		n += int(set)
	}
	g.moves = moves[:n]
}

func (g *Game) listSupports(p Player, z Zone, now effect.Window) {
	seat := &g.seats[p&1]
	plain := g.book.Amended&effect.SupportMove == 0 && seat.cannot&effect.Activate == 0
	where := inHandInOthersTurn
	switch {
	case z == Support:
		where, plain = whenSet, plain && g.settings.UsableWhenSet
	case p == g.turnPlayer:
		where = inHandInOwnTurn
	case !g.rules.handAlways && plain:
		return
	}
	zone := g.zone(p, z)
	for i := 0; i < len(zone); i++ {
		if plain {
			if i += g.countClosed(zone[i:], where, now, seat.chakra); i == len(zone) {
				return
			}
		}
		ix, card := zone[i], Ref{p, z, uint16(i)}
		c := &g.cards[ix]
		s := &g.defs[c.def].support
		if plain && c.slot == 0 && s.ability != nil && (s.target == nil || g.enoughOnField(s.target, ix) == effect.Yes) {
			g.offerActivation(card, s.ability)
		} else {
			g.listActivations(ix, effect.SupportAbility, card, now)
		}
	}
}

// countClosed counts the first cards whose supports are plainly out of their time, or too dear. It
// makes no call, so that its loop stays in registers.
//
//go:noinline
func (g *Game) countClosed(zone []cardIx, where int, now effect.Window, chakra int32) int {
	cards, defs := g.cards, g.defs
	for i, ix := range zone {
		c := &cards[ix]
		if s := &defs[c.def].support; c.slot != 0 || s.open[where&3]&now != 0 && s.chakra <= chakra {
			return i
		}
	}
	return len(zone)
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
	keywords := g.book.KeywordsWith[effect.Activated] != 0
	cards, defs := g.cards, g.defs
	for i, ix := range g.inPlay(p) {
		if keywords || len(defs[cards[ix].def].Of[effect.Activated]) > 0 {
			g.listActivations(ix, effect.Activated, inPlayHandle(p, i), now)
		}
	}
}

func (g *Game) listAttacks(p Player, now effect.Window) {
	amended := g.book.Amended&effect.AttackMove != 0
	moment := g.checkAttackMoment(now)
	if moment != 0 && !amended {
		return
	}
	// Attackers that ignore the same checks have the same targets, so the latest list is copied.
	var from, to int
	var listedFor codes
	cards := g.cards
	for i, ix := range g.inPlay(p)[1:] {
		if cards[ix].rested && !amended {
			continue
		}
		failed, ignored := g.checkAttacker(ix)
		card := inPlayHandle(p, i+1)
		switch {
		case amended || failed == 0 && (from == to || ignored != listedFor):
			from, listedFor = len(g.moves), ignored
			g.listTargets(ix, card, moment|failed, ignored)
			to = len(g.moves)
		case failed == 0:
			for j := from; j < to; j++ {
				m := g.offer(p, Attack)
				m.Card, m.Target = card, g.moves[j].Target
			}
		}
	}
}

func (g *Game) listTargets(attacker cardIx, card Ref, failed, ignored codes) {
	p := card.Owner
	targets := g.inPlay(p ^ 1)[1:]
	moves, n := g.spaceFor(len(targets))
	for j, target := range targets {
		moves[n].fill(Attack, card, inPlayHandle(p^1, j+1))
		n += int(truth(g.conclude(effect.AttackMove, attacker, failed|g.checkTarget(target)&^ignored) == legal))
	}
	g.moves = moves[:n]
}

// inPlayHandle is the handle of the i-th card of inPlay.
func inPlayHandle(p Player, i int) Ref {
	if i < int(Field) {
		return Ref{p, Zone(i), 0}
	}
	return Ref{p, Field, uint16(i - int(Field))}
}
