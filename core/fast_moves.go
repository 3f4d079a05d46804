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
	seat, inWindow := &g.seats[p&1], now&effect.AnyWindow != 0
	chakra, inMain := seat.chakra, now == mainMoment
	if g.discounts {
		chakra = math.MaxInt32
	}
	var inPlay inPlayScan
	if !inWindow {
		inPlay = scanInPlay(g.cards, g.lanes.with(chakra), g.zonesFrom(p, Rules, Field), g.turn)
	}
	var supports, abilities uint64
	affords, inHand := chakra > 0 || g.watch.freeSupports, inHandInOthersTurn-int(oneIf(p == g.turnPlayer))
	if inMain {
		supports = g.listOrdinaryPlays(p, &inPlay, chakra)
		abilities, _, _ = inPlay.printed.split()
	} else if affords && g.rules.open[inHand&3]&now != 0 {
		supports = g.scanOpen(g.zone(p, Hand), inHand, now, chakra)
	}
	if supports != 0 {
		g.listSimple(Ref{p, Hand, 0}, supports, inPlay.fits, now)
	}
	if affords && g.count(p, Support) > 0 {
		if set := g.scanOpen(g.zone(p, Support), whenSet, now, chakra); set != 0 {
			g.listSimple(Ref{p, Support, 0}, set, inPlay.fits, now)
		}
	}
	if !inMain && g.watch.activates&now != 0 {
		abilities = g.scanOpen(g.zonesFrom(p, Rules, Field), whenInPlay, now, chakra)
	}
	if abilities != 0 {
		g.listSimple(Ref{p, Rules, 0}, abilities, inPlay.fits, now)
	}
	if inWindow && g.settings.RecoveryWhen == effect.RecoverOwnMain {
		g.offer(p, Pass)
		return
	}
	if !inWindow && g.checkAttackMoment(now) == 0 {
		g.listOrdinaryAttacks(p, &inPlay)
	}
	if seat.spent > 0 && !g.cards[g.leader(p)].rested {
		g.offerIfLegal(p, Recover, g.checkRecovery(p, now))
	}
	g.offerIfLegal(p, Battle, g.checkBattle(now))
	g.offer(p, g.wayOn())
}

func (g *Game) outline(ix cardIx) *outline { return &g.defs[g.cards[ix].face].outline }

// listOrdinaryPlays lists the summons and the sets, and gives the supports of the hand that might be activated.
func (g *Game) listOrdinaryPlays(p Player, inPlay *inPlayScan, chakra int32) (supports uint64) {
	hand := g.zone(p, Hand)
	normal, sets, supports := scanHand(g.cards, g.lanes.with(chakra), hand)
	summons := normal
	if int(g.seats[p&1].summons) >= g.settings.NormalSummons || g.fieldRoom(p, effect.CharacterType) <= 0 {
		summons = 0
	}
	if g.count(p, Support) >= g.settings.Supports {
		sets = 0
	}
	_, _, changed := inPlay.state.split()
	for left := (1<<(len(hand)&63) - 1) &^ normal; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		ix := hand[i]
		if changed == 0 && g.gists[g.cards[ix].face].needs&^inPlay.fits != 0 {
			continue
		}
		if o := g.outline(ix); o.summon == trashesMaterials {
			summons |= oneIf(g.hasMaterials(p, ix, o.materials, inPlay.fits)) << i
		} else {
			summons |= oneIf(g.checkSummon(ix, mainMoment) == check.Legal) << i
			sets = sets&^(1<<i) | oneIf(g.checkSet(ix, mainMoment) == check.Legal)<<i
		}
	}
	if summons|sets != 0 {
		g.moves = writePlays(g.roomFor(2*len(hand)), p, summons, sets)
	}
	return supports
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

func (g *Game) hasMaterials(p Player, ix cardIx, materials []sieve, fits uint64) bool {
	if len(materials) > g.count(p, Field) {
		return false
	}
	if len(materials) != 1 || !materials[0].decides || materials[0].bit&fits == 0 {
		if found, sure := g.findMaterials(g.zone(p, Field), ix, materials); !found {
			return !sure && g.checkSummon(ix, mainMoment) == check.Legal
		}
	}
	return g.hasRoomForEX(p) || g.checkSummon(ix, mainMoment) == check.Legal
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

// listSimple lists the supports of some cards of a zone, or the abilities of some in play, whose zone is given
// as Rules. Each card is in its time. Fits is the sieves that some card of their player's field is known to fit.
func (g *Game) listSimple(zone Ref, cards, fits uint64, now effect.Window) {
	first, chakra, kind := int(g.edge[edgeOf(zone.Owner, zone.Zone)]), g.seats[zone.Owner&1].chakra, oneIf(zone.Zone == Rules)
	for ; cards != 0; cards &= cards - 1 {
		i := bits.TrailingZeros64(cards)
		ix, card := g.order[first+i], Ref{zone.Owner, zone.Zone, uint16(i)}
		if kind != 0 {
			card = inPlayHandles[zone.Owner&1][i]
		}
		c := &g.cards[ix]
		if sure := &g.gists[c.face].sure[kind]; sure.needs&^fits == 0 && sure.chakra <= chakra && c.isOrdinary() {
			m := g.offer(zone.Owner, Activate)
			m.Card, m.Option = card, sure.id
		} else {
			g.listUnsure(ix, card, effect.Kind(kind), now)
		}
	}
}

func (g *Game) listUnsure(ix cardIx, card Ref, kind effect.Kind, now effect.Window) {
	c := &g.cards[ix]
	s := &g.defs[c.face].outline.simple[kind&1]
	switch a := s.ability; {
	case a == nil || !c.isOrdinary():
		g.listActivations(ix, kind, now)
	case a.OncePerTurn && slices.Contains(g.turnUses, g.turnUseOf(a, card.Owner, c.serial, 0)):
	case a.When != nil && !g.isMet(g.frameOf(ix, ability{Ability: a}), a.When):
	case s.chakra > g.seats[card.Owner&1].chakra:
	case s.targets == 0 || g.enoughOnField(ix, s):
		m := g.offer(card.Owner, Activate)
		m.Card, m.Option = card, a.ID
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
