package core

// knowers records who knows what a card is. It is the one gate for hidden information: views,
// events, refusals and samples all ask it.
type knowers uint8

const (
	everyone knowers = 1<<A | 1<<B
	// placeUnknown marks a card that a search picked, and that still lies in the shuffled deck. Its
	// finder knows what it is but not where.
	placeUnknown knowers = 1 << 2
)

func only(p Player) knowers { return 1 << (p & 1) }

// knowersFor is who must know a card for a viewer to see it.
func knowersFor(viewer Player) knowers {
	switch viewer {
	case A, B:
		return only(viewer)
	case Judge:
		return 0
	}
	return everyone
}

func (k knowers) include(viewer Player) bool { return knowersFor(viewer)&^k == 0 }

// sees reports whether the viewer knows which card lies in this card's place.
func (s *state) sees(viewer Player, ix cardIx) bool {
	k := s.cards[ix].known
	return viewer == Judge || k&placeUnknown == 0 && k.include(viewer)
}

// lookers is who sees the cards on a player's side of a zone without any effect.
func (g *Game) lookers(p Player, z Zone) knowers { return g.rules.lookers[edgeOf(p, z)] }

func (g *Game) isHiddenZone(z Zone) bool { return g.rules.hiddenZones&z.set() != 0 }

// liesHidden reports whether a card lies where not everyone sees it, whoever happens to know it.
func (g *Game) liesHidden(c *card) bool { return g.isHiddenZone(c.zone) && !c.faceUp }

// renewInstance gives a card an id that nobody can link to its last.
func (s *state) renewInstance(ix cardIx) {
	s.instances++
	s.cards[ix].instance = s.instances
}

// learnOfMove updates who knows a card that is about to move. Players remember a card that they saw
// go to a hand or a deck, but never one that goes into a face-down slot. Its instance id follows it
// only from one public place to another.
func (g *Game) learnOfMove(ix cardIx, p Player, to Zone) {
	c := &g.cards[ix]
	lookers := g.lookers(p, to)
	if lookers != everyone || g.liesHidden(c) {
		g.renewInstance(ix)
	}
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

// learn lets players know what a card is, where it lies. In a hand it gets a new instance id, since the
// old one could tell them that a copy which they once saw has stayed there.
func (s *state) learn(ix cardIx, who knowers) {
	c := &s.cards[ix]
	if c.zone == Hand && who&^c.known != 0 {
		s.renewInstance(ix)
	}
	c.known |= who
	s.seats[c.owner&1].exposed = s.seats[c.owner&1].exposed || c.zone == Hand
}

// reveal shows a card to both players. It stays where it is.
func (g *Game) reveal(r ref) {
	g.learn(r.ix, everyone)
	g.emitAbout(Revealed, r).from = g.cards[r.ix].zone
}

// look shows a card to one player.
func (g *Game) look(p Player, r ref) {
	g.learn(r.ix, only(p))
	e := g.emitAbout(Looked, r)
	e.player, e.from, e.card.seen = p, g.cards[r.ix].zone, only(p)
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
		if other.known&watcher != 0 && (!faceUp || other.printed == c.printed) {
			other.known &^= watcher
			if faceUp {
				return
			}
		}
	}
}

// forgetFound ends what a search taught about cards that its effect left in the deck.
func (g *Game) forgetFound() {
	for p := A; p <= B; p++ {
		for _, ix := range g.zone(p, Deck) {
			if c := &g.cards[ix]; c.known&placeUnknown != 0 {
				c.known = 0
				g.renewInstance(ix)
			}
		}
	}
	g.redo &^= redoKnowledge
}
