package core

import "github.com/jutsu/jutsu/core/effect"

// A scan reads a zone's cards, and gives a bit for each card that has some property. It makes no call, which is
// what makes it fast.

// lanes is three such sets of bits side by side, so that one shift and one add take a card into all of them.
type lanes uint64

// mostScanned is how many cards a lane has bits for.
const mostScanned = 21

func lanesOf(first, second, third bool) lanes {
	return lanes(oneIf(first) | oneIf(second)<<mostScanned | oneIf(third)<<(2*mostScanned))
}

func (l lanes) split() (first, second, third uint64) {
	const all = 1<<mostScanned - 1
	return uint64(l & all), uint64(l >> mostScanned & all), uint64(l >> (2 * mostScanned))
}

func oneIf(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// mainMoment is every window that is open in a player's own Main phase.
const mainMoment = effect.AnyMoment | effect.YourTurn | effect.YourMain

// plentyOfChakra stands for any more too.
const plentyOfChakra = 3

// cardLanes is what the scans read of a printed card, for a player who has so much Chakra.
type cardLanes struct {
	inHand lanes // it is a normal Character; it has a support; that might be activated in the Main phase
	inPlay lanes // an ability might be activated in the Main phase; it has no Rush; only the checks can tell how it fights
	fits   uint64
}

// laneTables has the lanes of every face, by their player's Chakra.
type laneTables [plentyOfChakra + 1][]cardLanes

func (t *laneTables) add(o *outline) {
	for chakra := range t {
		inMain := func(use int) bool {
			return o.open[use]&mainMoment != 0 && (chakra == plentyOfChakra || int(o.chakra[use]) <= chakra)
		}
		t[chakra] = append(t[chakra], cardLanes{
			lanesOf(o.normal, o.settable, inMain(inHandInOwnTurn)), lanesOf(inMain(whenInPlay), !o.mayRush, !o.fightsPlainly), o.fits,
		})
	}
}

func (t *laneTables) with(chakra int32) []cardLanes { return t[min(uint32(chakra), plentyOfChakra)] }

func scanHand(cards []card, table []cardLanes, hand []cardIx) (normal, settable, supports uint64) {
	found := lanes(0)
	for i := len(hand) - 1; i >= 0; i-- {
		found = found<<1 + table[cards[hand[i]].face].inHand
	}
	return found.split()
}

// inPlayScan has a bit for a player's rules card, their Leader and each card of their field.
type inPlayScan struct {
	printed lanes  // see cardLanes
	state   lanes  // it is rested; it arrived in this turn; some effect is on it
	fits    uint64 // the sieves that an unchanged card of the field fits
}

func scanInPlay(cards []card, table []cardLanes, inPlay []cardIx, turn int32) inPlayScan {
	var printed, state lanes
	var fits uint64
	for i := len(inPlay) - 1; i >= 0; i-- {
		c := &cards[inPlay[i]]
		face := &table[c.face]
		printed, state = printed<<1+face.inPlay, state<<1+lanes(oneIf(c.rested))
		if c.since == turn {
			state |= 1 << mostScanned
		}
		if !c.isOrdinary() {
			state |= 1 << (2 * mostScanned)
		} else if i >= int(Field) {
			fits |= face.fits
		}
	}
	return inPlayScan{printed, state, fits}
}

// scanOpen gives the cards whose support or ability might be activated, at any moment.
func (g *Game) scanOpen(zone []cardIx, use int, now effect.Window, chakra int32) (found uint64) {
	cards, gists := g.cards, g.gists
	for i := len(zone) - 1; i >= 0; i-- {
		o := &gists[cards[zone[i]].face]
		found = found<<1 + oneIf(o.open[use&3]&now != 0)&oneIf(int32(o.chakra[use&3]) <= chakra)
	}
	return found
}
