package core

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// maxCards bounds the cards of one game, tokens included.
const maxCards = 4000

// zoneStride is a power of two above effect.MaxZones.
const zoneStride = 32

// edgeOf indexes scalars.edge.
func edgeOf(p Player, z Zone) uint { return uint(p&1)*zoneStride + uint(z%zoneStride) }

// zone is a player's cards in a zone, in order of arrival; a deck is top first. Moving any of that
// player's cards shifts the slice's contents.
func (s *state) zone(p Player, z Zone) []cardIx {
	e := edgeOf(p, z)
	return s.order[s.edge[e]:s.edge[e+1]]
}

func (s *state) count(p Player, z Zone) int {
	e := edgeOf(p, z)
	return int(s.edge[e+1] - s.edge[e])
}

// inPlay is the cards whose abilities work: the rules card, the Leader and the field.
func (s *state) inPlay(p Player) []cardIx {
	return s.order[s.edge[edgeOf(p, Rules)]:s.edge[edgeOf(p, Field+1)]]
}

// owned is all of a player's cards.
func (s *state) owned(p Player) []cardIx {
	return s.order[s.edge[edgeOf(p, 0)]:s.edge[edgeOf(p, 0)+zoneStride]]
}

func (z Zone) inPlay() bool { return z <= Field }

func (s *state) rulesCard(p Player) cardIx { return s.order[s.edge[edgeOf(p, Rules)]] }
func (s *state) leader(p Player) cardIx    { return s.order[s.edge[edgeOf(p, Leader)]] }

// markEdges works out where each zone starts, for an order that is sorted by owner and zone.
func (s *state) markEdges() {
	clear(s.edge[:])
	for _, ix := range s.order {
		s.edge[edgeOf(s.cards[ix].owner, s.cards[ix].zone)+1]++
	}
	for e := 1; e < len(s.edge); e++ {
		s.edge[e] += s.edge[e-1]
	}
}

// at finds the card that a handle names.
func (g *Game) at(r Ref) (cardIx, bool) {
	if !r.Owner.plays() || int(r.Zone) >= len(g.book.Zones) || r.Zone == gone || int(r.Index) >= g.count(r.Owner, r.Zone) {
		return 0, false
	}
	return g.zone(r.Owner, r.Zone)[r.Index], true
}

func (s *state) handle(ix cardIx) Ref {
	c := &s.cards[ix]
	return Ref{Owner: c.owner, Zone: c.zone, Index: uint16(slices.Index(s.zone(c.owner, c.zone), ix))}
}

func (g *Game) def(ix cardIx) *def { return g.defs[g.cards[ix].def] }

// inEXZone reports whether a card of this kind stands in the EX zone when it is on the field.
func (g *Game) inEXZone(d *def) bool { return g.settings.EXZone && d.Type == effect.EXType }

// room is how many more cards of this kind fit in a zone. It is negative in a zone that a reload shrank.
func (g *Game) room(p Player, z Zone, d *def) int {
	switch limit := g.book.Zones[z].Limit; {
	case z == Field:
		return g.fieldRoom(p, d.Type == effect.EXType)
	case z == Support:
		return g.settings.Supports - g.count(p, z)
	case limit > 0:
		return limit - g.count(p, z)
	}
	return maxCards
}

func (g *Game) fieldRoom(p Player, ex bool) int {
	limit, n := g.settings.Characters, g.count(p, Field)
	if !g.settings.EXZone {
		return limit - n
	}
	if ex {
		if limit = g.settings.EXCharacters; limit == 0 {
			return maxCards
		}
	}
	for _, ix := range g.zone(p, Field) {
		if (g.cards[ix].kind == effect.EXType) == ex {
			limit--
		}
	}
	return limit
}

// newCard brings a card into the game, outside every zone that players see.
func (g *Game) newCard(p Player, d defIx) cardIx {
	g.watch.Add(g.defs[d].Watch)
	if spare := g.zone(p, gone); len(spare) > 0 {
		g.become(spare[0], d)
		g.cards[spare[0]].serial = g.tick()
		return spare[0]
	}
	if len(g.cards) >= maxCards {
		g.fail(fmt.Sprintf("the game would hold more than %d cards", maxCards), "create fewer tokens")
	}
	ix := cardIx(len(g.cards))
	g.cards = append(g.cards, card{serial: g.tick(), owner: p, zone: gone, known: everyone})
	g.become(ix, d)
	g.order = slices.Insert(g.order, int(g.edge[edgeOf(p, gone)+1]), ix)
	for e := edgeOf(p, gone) + 1; e < uint(len(g.edge)); e++ {
		g.edge[e]++
	}
	return ix
}

// relocate changes a card's place and nothing else: to the front of a zone, or to its end.
func (s *state) relocate(ix cardIx, to Zone, front bool) {
	c := &s.cards[ix]
	order, source, target := s.order, edgeOf(c.owner, c.zone), edgeOf(c.owner, to)
	i := int(s.edge[source])
	if source == target+1 && order[i] == ix && !front { // as a draw is: the edge moves, and no card
		s.edge[source]++
		c.zone = to
		return
	}
	for order[i] != ix {
		i++
	}
	for e := source; e < target; e++ {
		s.edge[e+1]--
	}
	for e := target; e < source; e++ {
		s.edge[e+1]++
	}
	j := int(s.edge[target+1]) - 1
	if front {
		j = int(s.edge[target])
	}
	if i < j {
		copy(order[i:j], order[i+1:])
	} else if i > j {
		copy(order[j+1:], order[j:i])
	}
	order[j], c.zone = ix, to
}

// moveCard puts a card in another zone as a new card: no damage, modifiers or used abilities follow it.
func (g *Game) moveCard(ix cardIx, to Zone, front bool) ref {
	c := &g.cards[ix]
	old, serial := c.serial, g.tick()
	if c.zone == Field {
		g.ghosts = append(g.ghosts, ghost{
			stats: *g.statsOf(ix), serial: old, successor: serial, damage: c.damage, rested: c.rested,
		})
	}
	if c.marks&aura != 0 && (c.zone.inPlay() || to.inPlay()) || c.slot != 0 {
		g.touchEffects()
	}
	if to == Field && g.defs[c.def].Base.Numbers[effect.HP] == 0 {
		g.frail = true
	}
	g.learnOfMove(ix, to)
	g.relocate(ix, to, front)
	c.serial, c.since, c.damage, c.rested, c.slot = serial, g.turn, 0, false, 0
	for i := range g.modifiers {
		if g.modifiers[i].needs(old) {
			g.expire(func(m *modifier) bool { return m.needs(old) })
			break
		}
	}
	g.touch()
	return ref{serial: serial, ix: ix, def: c.def}
}

func (g *Game) shuffleDeck(p Player) {
	deck := g.zone(p, Deck)
	shuffle(&g.rng, deck)
	for _, ix := range deck {
		g.cards[ix].known = 0
	}
	g.touch()
}
