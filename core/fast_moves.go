package core

import (
	"math"
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// listOrdinaryMoves is listMoves for an ordinary position. It makes each check once for all the cards
// that share it, and lets a card's outline answer where it can.
func (g *Game) listOrdinaryMoves(p Player, now effect.Window) {
	seat, inMain := &g.seats[p&1], now&effect.YourMain != 0
	var ready readyCards
	if inMain || g.watch.activates&now != 0 || now&effect.YourBattle != 0 {
		ready = g.readyInPlay(p, now)
	}
	if inMain {
		g.listOrdinaryPlays(p, ready.fits, now)
	}
	if seat.chakra > 0 || g.watch.freeSupports || g.discounts {
		g.listOrdinarySupports(p, now)
	}
	for left := ready.activate; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		ix := g.order[int(g.edge[edgeOf(p, Rules)])+i]
		g.listSimple(ix, &g.outline(ix).activated, effect.Activated, inPlayHandle(p, i), now)
	}
	if now&effect.AnyWindow != 0 && g.settings.RecoveryWhen == effect.RecoverOwnMain {
		g.offer(p, Pass)
		return
	}
	if ready.attack != 0 && g.checkAttackMoment(now) == 0 {
		g.listOrdinaryAttacks(p, ready.attack)
	}
	if seat.spent > 0 && !g.cards[g.leader(p)].rested {
		g.offerIfLegal(p, Recover, g.checkRecovery(p, now))
	}
	g.offerIfLegal(p, Battle, g.checkBattle(now))
	g.offer(p, g.wayOn())
}

func (g *Game) outline(ix cardIx) *outline { return &g.defs[g.cards[ix].face].outline }

// readyCards is what one look at a player's rules card, Leader and field finds, with a bit for each in turn.
type readyCards struct {
	activate, attack uint64 // those that might
	fits             uint64 // the sieves that some card may fit
}

// mostInPlay is how many cards readyCards has bits for.
const mostInPlay = 64

func (g *Game) readyInPlay(p Player, now effect.Window) (ready readyCards) {
	cards, gists, chakra, turn, bit := g.cards, g.gists, g.seats[p&1].chakra, g.turn, uint64(1)
	for _, ix := range g.zonesFrom(p, Rules, Field) {
		c := &cards[ix]
		o := &gists[c.face]
		ready.fits |= o.fits
		if o.abilityOpen&now != 0 && int32(o.abilityChakra) <= chakra {
			ready.activate |= bit
		}
		waits := truth(c.since == turn) &^ truth(o.mayRush)
		if !c.isOrdinary() {
			ready.fits, waits = fitsNothing-1, 0
		}
		ready.attack |= bit & uint64(int64(waits|truth(c.rested))-1)
		bit <<= 1
	}
	ready.attack &^= 1 // the rules card
	return ready
}

// listOrdinaryPlays writes down both moves of every card, and keeps those that are legal. The processor
// cannot guess which those are, so that is faster than asking first.
func (g *Game) listOrdinaryPlays(p Player, fits uint64, now effect.Window) {
	maySummon := uint8(truth(int(g.seats[p&1].summons) < g.settings.NormalSummons && g.fieldRoom(p, effect.CharacterType) > 0))
	maySet := uint8(truth(g.count(p, Support) < g.settings.Supports))
	cards, gists, hand := g.cards, g.gists, g.zone(p, Hand)
	moves, n := g.roomFor(2*len(hand)), 0
	blank := [2]Move{{Player: p, Kind: Summon, Card: Ref{p, Hand, 0}}, {Player: p, Kind: Set, Card: Ref{p, Hand, 0}}}
	for i, ix := range hand {
		o := &gists[cards[ix].face]
		summon, set := o.normal&maySummon, o.settable&maySet
		if o.needs&^fits == 0 {
			summon, set = g.checkSpecialPlays(ix, set, now)
		}
		m := &moves[n]
		*m = blank[0]
		m.Card.Index, n = uint16(i), n+int(summon)
		m = &moves[n]
		*m = blank[1]
		m.Card.Index, n = uint16(i), n+int(set)
	}
	g.moves = moves[:n]
}

// roomFor is the list of moves with at least n more places.
func (g *Game) roomFor(n int) []Move {
	if cap(g.moves)-len(g.moves) < n {
		g.moves = slices.Grow(g.moves, n)
	}
	return g.moves[:cap(g.moves)]
}

// checkSpecialPlays gives 1 for each of a summon and a set that is legal, of a card that is no normal Character.
func (g *Game) checkSpecialPlays(ix cardIx, maySet uint8, now effect.Window) (summon, set uint8) {
	if o := g.outline(ix); o.summon == trashesMaterials {
		return uint8(truth(g.hasMaterials(ix, o.materials, now))), maySet
	}
	return uint8(truth(g.checkSummon(ix, now) == check.Legal)), uint8(truth(g.checkSet(ix, now) == check.Legal))
}

// hasMaterials gives each filter the first card that is free. If that leaves one without, or there is no
// room, only the full check can tell.
func (g *Game) hasMaterials(ix cardIx, materials []sieve, now effect.Window) bool {
	p := g.cards[ix].controller
	field, taken := g.zone(p, Field), uint64(0)
	if len(materials) > len(field) {
		return false
	}
next:
	for m := range materials {
		matched := false
		for i, material := range field {
			if !g.passes(&materials[m], material, ix) {
				continue
			}
			if matched = true; i < 64 && taken&(1<<i) == 0 {
				taken |= 1 << i
				continue next
			}
		}
		return matched && g.checkSummon(ix, now) == check.Legal
	}
	return !g.settings.EXZone && len(field) <= g.settings.Characters || g.fieldRoom(p, effect.EXType) > 0 || g.checkSummon(ix, now) == check.Legal
}

func (g *Game) listOrdinarySupports(p Player, now effect.Window) {
	chakra, where := g.seats[p&1].chakra, inHandInOthersTurn
	if p == g.turnPlayer {
		where = inHandInOwnTurn
	}
	if g.discounts {
		chakra = math.MaxInt32
	}
	cards, gists := g.cards, g.gists
	if g.rules.supportOpen[where]&now != 0 {
		for i, ix := range g.zone(p, Hand) {
			if o := &gists[cards[ix].face]; o.supportOpen[where]&now != 0 && int32(o.supportChakra) <= chakra {
				g.listSimple(ix, &g.outline(ix).support, effect.SupportAbility, Ref{p, Hand, uint16(i)}, now)
			}
		}
	}
	for i, ix := range g.zone(p, Support) {
		if o := &gists[cards[ix].face]; o.supportOpen[whenSet]&now != 0 && int32(o.supportChakra) <= chakra {
			g.listSimple(ix, &g.outline(ix).support, effect.SupportAbility, Ref{p, Support, uint16(i)}, now)
		}
	}
}

// inPlayHandle is the handle of the i-th card among a player's rules card, Leader and field.
func inPlayHandle(p Player, i int) Ref {
	if i < int(Field) {
		return Ref{p, Zone(i), 0}
	}
	return Ref{p, Field, uint16(i - int(Field))}
}

// listSimple lists the abilities of a card that is in its time, and not too dear.
func (g *Game) listSimple(ix cardIx, s *simpleAbility, kind effect.Kind, card Ref, now effect.Window) {
	switch a := s.ability; {
	case a == nil || !g.cards[ix].isOrdinary():
		g.listActivations(ix, kind, now)
	case a.OncePerTurn && slices.Contains(g.turnUses, g.turnUseOf(a, card.Owner, g.cards[ix].serial, 0)):
	case a.When != nil && !g.isMet(g.frameOf(ix, ability{Ability: a}), a.When):
	case s.chakra > g.seats[card.Owner&1].chakra:
	case s.targets == 0 || g.enoughOnField(ix, s):
		m := g.offer(card.Owner, Activate)
		m.Card, m.Option = card, a.ID
	}
}

// enoughOnField counts the candidates for a target, as far as its minimum.
func (g *Game) enoughOnField(ix cardIx, s *simpleAbility) bool {
	you, missing := g.cards[ix].controller, s.targets
	for p := A; p <= B; p++ {
		if !s.target.Side.Includes(p == you) {
			continue
		}
		for _, other := range g.zone(p, Field) {
			if !g.passes(&s.target, other, ix) || p != you && g.cannot(other, effect.BeTargeted) {
				continue
			}
			missing--
			if missing == 0 {
				return true
			}
		}
	}
	return false
}

// listOrdinaryAttacks copies the latest list of targets for an attacker that ignores the same checks.
func (g *Game) listOrdinaryAttacks(p Player, attackers uint64) {
	var from, to int
	var listedFor check.Failed
	for inPlay := g.zonesFrom(p, Rules, Field); attackers != 0; attackers &= attackers - 1 {
		var failed, ignored check.Failed
		i := bits.TrailingZeros64(attackers)
		if ix := inPlay[i]; !g.cards[ix].isOrdinary() || !g.gists[g.cards[ix].face].fightsPlainly {
			failed, ignored = g.checkAttacker(ix)
		}
		switch card := inPlayHandle(p, i); {
		case failed != 0:
		case from == to || ignored != listedFor:
			from, listedFor = len(g.moves), ignored
			g.listTargets(card, ignored)
			to = len(g.moves)
		default:
			moves, n := g.roomFor(to-from), len(g.moves)
			for j := from; j < to; j, n = j+1, n+1 {
				m := &moves[n]
				*m = moves[j]
				m.Card = card
			}
			g.moves = moves[:n]
		}
	}
}

func (g *Game) listTargets(card Ref, ignored check.Failed) {
	p := card.Owner ^ 1
	cards, gists, targets := g.cards, g.gists, g.fighters(p)
	standingToo := truth(g.settings.AttackAny || ignored.Has(check.TargetStanding))
	moves, n := g.roomFor(len(targets)), len(g.moves)
	blank, first := Move{Player: card.Owner, Kind: Attack, Card: card, Target: Ref{p, Field, 0}}, n
	for j, ix := range targets {
		c := &cards[ix]
		open := truth(c.rested) | truth(j == 0) | standingToo
		if !c.isOrdinary() || !gists[c.face].fightsPlainly {
			open = truth(g.checkTarget(ix)&^ignored == 0)
		}
		m := &moves[n]
		*m = blank
		m.Target.Index, n = uint16(j-1), n+int(open)
	}
	if n > first && moves[first].Target.Index == math.MaxUint16 {
		moves[first].Target = Ref{p, Leader, 0}
	}
	g.moves = moves[:n]
}
