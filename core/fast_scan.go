package core

import "github.com/jutsu/jutsu/core/effect"

// A scan reads the gists of a zone's cards, and gives a bit for each card that has some property. It makes no
// call and takes no branch, which is what makes it fast.

// mostScanned is how many cards a scan has bits for.
const mostScanned = 64

// outlook is a player's moment, and what the scans have found in it.
type outlook struct {
	p      Player
	where  uint8 // of their hand
	chakra int16
	now    effect.Window

	abilities          uint64 // of the rules card, the Leader and the field: those that might be activated
	mayFit, surelyFits uint64 // the sieves that some card of the field may fit, and does
	normal, settable   uint64 // of the hand
	special, supports  uint64 // of the hand: those that might be summoned in another way, and activated
}

func flag(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func (g *Game) scanInPlay(s *outlook) {
	cards, gists, inPlay := g.cards, g.gists, g.zonesFrom(s.p, Rules, Field)
	var abilities, fits, changed uint64
	for i := len(inPlay) - 1; i >= 0; i-- {
		c := &cards[inPlay[i]]
		o := &gists[c.face]
		abilities = abilities<<1 + flag(o.abilityOpen&s.now != 0)&flag(o.abilityChakra <= s.chakra)
		changed |= uint64(c.changes)
		if c.zone == Field && c.isOrdinary() {
			fits |= o.fits
		}
	}
	s.abilities, s.mayFit, s.surelyFits = abilities, fits, fits
	if changed != 0 {
		s.mayFit = fitsNothing - 1
	}
}

func (g *Game) scanHand(s *outlook) {
	cards, gists, hand, unfit := g.cards, g.gists, g.zone(s.p, Hand), ^s.mayFit
	var normal, settable, special, supports uint64
	for i := len(hand) - 1; i >= 0; i-- {
		o := &gists[cards[hand[i]].face]
		normal, settable = normal<<1+uint64(o.normal), settable<<1+uint64(o.settable)
		special = special<<1 + flag(o.needs&unfit == 0)
		supports = supports<<1 + flag(o.supportOpen[s.where&3]&s.now != 0)&flag(o.supportChakra <= s.chakra)
	}
	s.normal, s.settable, s.special, s.supports = normal, settable, special, supports
}

func (g *Game) scanSupports(s *outlook) (supports uint64) {
	cards, gists, set := g.cards, g.gists, g.zone(s.p, Support)
	for i := len(set) - 1; i >= 0; i-- {
		o := &gists[cards[set[i]].face]
		supports = supports<<1 + flag(o.supportOpen[whenSet]&s.now != 0)&flag(o.supportChakra <= s.chakra)
	}
	return supports
}

// scanFighters gives those that are rested, those that arrived in this turn and have no Rush, and those of
// which only the checks can tell.
func (g *Game) scanFighters(fighters []cardIx) (rested, waiting, unsure uint64) {
	cards, gists, turn, changes := g.cards, g.gists, g.turn, -uint16(flag(g.statuses))
	for i := len(fighters) - 1; i >= 0; i-- {
		c := &cards[fighters[i]]
		o := &gists[c.face]
		rested = rested<<1 + flag(c.rested)
		waiting = waiting<<1 + flag(c.since == turn)&^flag(o.mayRush)
		unsure = unsure<<1 + flag(c.changes&changes|uint16(flag(!o.fightsPlainly)) != 0)
	}
	return rested, waiting, unsure
}
