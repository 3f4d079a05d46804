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
	s := outlook{p: p, now: now, chakra: int16(min(seat.chakra, math.MaxInt16)), where: inHandInOthersTurn}
	if p == g.turnPlayer {
		s.where = inHandInOwnTurn
	}
	if inMain || g.watch.activates&now != 0 {
		g.scanInPlay(&s)
	}
	if g.discounts {
		s.chakra = math.MaxInt16
	}
	supports := s.chakra > 0 || g.watch.freeSupports
	if inMain || supports && g.rules.supportOpen[s.where]&now != 0 {
		g.scanHand(&s)
	}
	if inMain {
		g.listOrdinaryPlays(&s)
	}
	if s.supports != 0 {
		g.listSimple(&s, Hand, s.supports)
	}
	if supports && g.count(p, Support) > 0 {
		g.listSimple(&s, Support, g.scanSupports(&s))
	}
	if s.abilities != 0 {
		g.listSimple(&s, Rules, s.abilities)
	}
	if now&effect.AnyWindow != 0 && g.settings.RecoveryWhen == effect.RecoverOwnMain {
		g.offer(p, Pass)
		return
	}
	if now&effect.AnyWindow == 0 && g.checkAttackMoment(now) == 0 {
		g.listOrdinaryAttacks(p)
	}
	if seat.spent > 0 && !g.cards[g.leader(p)].rested {
		g.offerIfLegal(p, Recover, g.checkRecovery(p, now))
	}
	g.offerIfLegal(p, Battle, g.checkBattle(now))
	g.offer(p, g.wayOn())
}

func (g *Game) outline(ix cardIx) *outline { return &g.defs[g.cards[ix].face].outline }

func (g *Game) listOrdinaryPlays(s *outlook) {
	p, summons, sets := s.p, s.normal, s.settable
	if int(g.seats[p&1].summons) >= g.settings.NormalSummons || summons != 0 && g.fieldRoom(p, effect.CharacterType) <= 0 {
		summons = 0
	}
	if g.count(p, Support) >= g.settings.Supports {
		sets = 0
	}
	for left := s.special; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		ix := g.zone(p, Hand)[i]
		if o := g.outline(ix); o.summon == trashesMaterials {
			summons |= uint64(truth(g.hasMaterials(s, ix, o.materials))) << i
		} else {
			summons |= uint64(truth(g.checkSummon(ix, s.now) == check.Legal)) << i
			sets = sets&^(1<<i) | uint64(truth(g.checkSet(ix, s.now) == check.Legal))<<i
		}
	}
	if summons|sets != 0 {
		g.moves = writePlays(g.roomFor(2*g.count(p, Hand)), p, summons, sets)
	}
}

// writePlays writes down both moves of a card, and keeps those that are legal. The processor cannot guess
// which those are, so that is faster than asking first.
func writePlays(moves []Move, p Player, summons, sets uint64) []Move {
	blank, n := &blankPlays[p&1], uint64(0)
	for left := summons | sets; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		m := &moves[n]
		*m = blank[0]
		m.Card.Index, n = uint16(i), n+summons>>i&1
		m = &moves[n]
		*m = blank[1]
		m.Card.Index, n = uint16(i), n+sets>>i&1
	}
	return moves[:n]
}

var blankPlays = [2][2]Move{
	{{Player: A, Kind: Summon, Card: Ref{A, Hand, 0}}, {Player: A, Kind: Set, Card: Ref{A, Hand, 0}}},
	{{Player: B, Kind: Summon, Card: Ref{B, Hand, 0}}, {Player: B, Kind: Set, Card: Ref{B, Hand, 0}}},
}

// roomFor is the list of moves with at least n more places.
func (g *Game) roomFor(n int) []Move {
	if cap(g.moves)-len(g.moves) < n {
		g.moves = slices.Grow(g.moves, n)
	}
	return g.moves[:cap(g.moves)]
}

func (g *Game) hasMaterials(s *outlook, ix cardIx, materials []sieve) bool {
	field := g.zone(s.p, Field)
	if len(materials) > len(field) {
		return false
	}
	if len(materials) != 1 || !materials[0].surelyPasses(s.surelyFits) {
		if found, sure := g.findMaterials(field, ix, materials); !found {
			return !sure && g.checkSummon(ix, s.now) == check.Legal
		}
	}
	return g.hasRoomForEX(s.p) || g.checkSummon(ix, s.now) == check.Legal
}

// hasRoomForEX reports whether an EX has a place once any one card of the field has gone.
func (g *Game) hasRoomForEX(p Player) bool {
	return !g.settings.EXZone && g.count(p, Field) <= g.settings.Characters || g.fieldRoom(p, effect.EXType) > 0
}

// findMaterials gives each filter the first card that is free. If that leaves one without a card that it
// matches, only the full check can tell.
func (g *Game) findMaterials(field []cardIx, ix cardIx, materials []sieve) (found, sure bool) {
	taken := uint64(0)
	for m := range materials {
		matching := g.passing(&materials[m], field, ix)
		free := matching &^ taken
		if free == 0 {
			return false, matching == 0
		}
		taken |= free & -free
	}
	return true, true
}

// listSimple lists the supports of some cards of a zone, or the abilities of some in play, which are given as Rules.
// Each card is in its time, and may not be too dear.
func (g *Game) listSimple(s *outlook, z Zone, cards uint64) {
	first, chakra := int(g.edge[edgeOf(s.p, z)]), g.seats[s.p&1].chakra
	for ; cards != 0; cards &= cards - 1 {
		i := bits.TrailingZeros64(cards)
		ix := g.order[first+i]
		c := &g.cards[ix]
		o := &g.defs[c.face].outline
		simple, kind, card := &o.support, effect.SupportAbility, Ref{s.p, z, uint16(i)}
		if z == Rules {
			simple, kind, card = &o.activated, effect.Activated, inPlayHandles[s.p&1][i]
		}
		switch a := simple.ability; {
		case a == nil || !c.isOrdinary():
			g.listActivations(ix, kind, s.now)
		case a.OncePerTurn && slices.Contains(g.turnUses, g.turnUseOf(a, s.p, c.serial, 0)):
		case a.When != nil && !g.isMet(g.frameOf(ix, ability{Ability: a}), a.When):
		case simple.chakra > chakra:
		case simple.targets == 0 || simple.anyOfYours && simple.target.surelyPasses(s.surelyFits) || g.enoughOnField(ix, simple):
			m := g.offer(s.p, Activate)
			m.Card, m.Option = card, a.ID
		}
	}
}

// enoughOnField counts the candidates for a target, as far as its minimum.
func (g *Game) enoughOnField(ix cardIx, s *simpleAbility) bool {
	you, missing := g.cards[ix].controller, int(s.targets)
	if s.target.Side.Includes(true) {
		missing -= bits.OnesCount64(g.passing(&s.target, g.zone(you, Field), ix))
	}
	if missing <= 0 || !s.target.Side.Includes(false) {
		return missing <= 0
	}
	field := g.zone(you^1, Field)
	for left := g.passing(&s.target, field, ix); left != 0 && missing > 0; left &= left - 1 {
		missing -= int(truth(!g.cannot(field[bits.TrailingZeros64(left)], effect.BeTargeted)))
	}
	return missing <= 0
}
