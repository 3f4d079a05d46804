package core

import "github.com/jutsu/jutsu/core/effect"

// knowers records who knows what a card is. It is the one gate for hidden information: views,
// events, refusals and samples all ask it.
type knowers uint8

const (
	everyone knowers = 1<<A | 1<<B
	// adrift marks a card that a search picked, and that still lies in the shuffled deck. Its finder
	// knows what it is but not where.
	adrift knowers = 1 << 2
)

func only(p Player) knowers { return 1 << (p & 1) }

func (k knowers) include(viewer Player) bool {
	switch viewer {
	case A, B:
		return k&only(viewer) != 0
	case Judge:
		return true
	}
	return k&everyone == everyone
}

// sees reports whether the viewer knows which card lies in this card's place.
func (s *state) sees(viewer Player, ix cardIx) bool {
	k := s.cards[ix].known
	return viewer == Judge || k&adrift == 0 && k.include(viewer)
}

// lookers is who sees the cards of a zone without any effect.
func (g *Game) lookers(owner Player, z Zone) knowers {
	switch g.book.Zones[z].SeenBy {
	case effect.SeenByEveryone:
		return everyone
	case effect.SeenByOwner:
		return only(owner)
	}
	return 0
}

// learnOfMove updates who knows a card that is about to move. Players remember a card that they saw
// go to a hand or a deck, but never one that goes into a face-down slot.
func (g *Game) learnOfMove(ix cardIx, to Zone) {
	c := &g.cards[ix]
	lookers := g.lookers(c.owner, to)
	if c.zone == Hand && g.seats[c.owner&1].exposed {
		g.blurHand(ix, lookers == everyone)
	}
	if to == Hand || to == Deck {
		lookers |= c.known & everyone
	}
	c.known = lookers
	if to == Hand && lookers == everyone {
		g.seats[c.owner&1].exposed = true
	}
}

// learn lets players know what a card is, where it lies.
func (s *state) learn(ix cardIx, who knowers) {
	c := &s.cards[ix]
	c.known |= who
	s.seats[c.owner&1].exposed = s.seats[c.owner&1].exposed || c.zone == Hand
}

// blurHand makes the opponent forget what a card leaving the hand would otherwise give away. If it
// leaves face down it could be any card there. If it leaves face up, it could be the copy they knew of.
func (g *Game) blurHand(leaving cardIx, faceUp bool) {
	c := &g.cards[leaving]
	watcher := only(c.owner ^ 1)
	if faceUp && c.known&watcher != 0 {
		return
	}
	for _, ix := range g.zone(c.owner, Hand) {
		other := &g.cards[ix]
		if other.known&watcher != 0 && (!faceUp || other.def == c.def) {
			other.known &^= watcher
			if faceUp {
				return
			}
		}
	}
}

// forgetAdrift ends what a search taught about cards that its effect left in the deck.
func (g *Game) forgetAdrift() {
	for p := A; p <= B; p++ {
		for _, ix := range g.zone(p, Deck) {
			if c := &g.cards[ix]; c.known&adrift != 0 {
				c.known = 0
			}
		}
	}
	g.drifting = false
}

// nameFor is what a viewer may call a card.
func (g *Game) nameFor(viewer Player, ix cardIx) string {
	if !g.sees(viewer, ix) {
		return "a hidden card"
	}
	return g.def(ix).title()
}
