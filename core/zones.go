package core

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// maxCards bounds the cards of one game, tokens included.
const maxCards = 4000

// zone is a player's cards in a zone, in order of arrival; a deck is top first. Moving any of that
// player's cards shifts the slice's contents.
func (s *state) zone(p Player, z Zone) []cardIx {
	e := &s.edge[p&1]
	return s.order[p&1][e[z]:e[z+1]]
}

func (s *state) count(p Player, z Zone) int { return int(s.edge[p&1][z+1] - s.edge[p&1][z]) }

// inPlay is the cards whose abilities work: the rules card, the Leader and the field.
func (s *state) inPlay(p Player) []cardIx { return s.order[p&1][:s.edge[p&1][Field+1]] }

func (z Zone) inPlay() bool { return z <= Field }

func (s *state) rulesCard(p Player) cardIx { return s.order[p&1][0] }
func (s *state) leader(p Player) cardIx    { return s.order[p&1][1] }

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
		if (g.def(ix).Type == effect.EXType) == ex {
			limit--
		}
	}
	return limit
}

// newCard brings a card into the game, outside every zone that players see.
func (g *Game) newCard(p Player, d defIx) cardIx {
	g.watch.Add(g.defs[d].Watch)
	if spare := g.zone(p, gone); len(spare) > 0 {
		c := &g.cards[spare[0]]
		c.def, c.serial = d, g.tick()
		return spare[0]
	}
	if len(g.cards) >= maxCards {
		g.fail(fmt.Sprintf("the game would hold more than %d cards", maxCards), "create fewer tokens")
	}
	ix := cardIx(len(g.cards))
	g.cards = append(g.cards, card{serial: g.tick(), def: d, owner: p, zone: gone, known: everyone})
	g.order[p] = slices.Insert(g.order[p], int(g.edge[p][gone+1]), ix)
	for z := int(gone) + 1; z < len(g.edge[p]); z++ {
		g.edge[p][z]++
	}
	return ix
}

// relocate changes a card's place and nothing else: to the front of a zone, or to its end.
func (s *state) relocate(ix cardIx, to Zone, front bool) {
	c := &s.cards[ix]
	order, edge := s.order[c.owner&1], &s.edge[c.owner&1]
	i := int(edge[c.zone])
	for order[i] != ix {
		i++
	}
	for z := c.zone + 1; z <= to; z++ {
		edge[z]--
	}
	for z := to + 1; z <= c.zone; z++ {
		edge[z]++
	}
	j := int(edge[to+1]) - 1
	if front {
		j = int(edge[to])
	}
	for ; i < j; i++ {
		order[i] = order[i+1]
	}
	for ; i > j; i-- {
		order[i] = order[i-1]
	}
	order[j], c.zone = ix, to
}

// moveCard puts a card in another zone as a new card: no damage, modifiers or used abilities follow it.
func (g *Game) moveCard(ix cardIx, to Zone, front bool) ref {
	c := &g.cards[ix]
	d, old, serial := g.defs[c.def], c.serial, g.tick()
	if c.zone == Field {
		g.ghosts = append(g.ghosts, ghost{
			stats: *g.statsOf(ix), serial: old, successor: serial, damage: c.damage, rested: c.rested,
		})
	}
	if d.aura && (c.zone.inPlay() || to.inPlay()) || c.slot != 0 {
		g.touchEffects()
	}
	g.frail = g.frail || to == Field && d.Base.Numbers[effect.HP] == 0
	g.learnOfMove(ix, to)
	g.relocate(ix, to, front)
	c.serial, c.since, c.damage, c.rested, c.slot = serial, g.turn, 0, false, 0
	if len(g.modifiers) > 0 {
		g.expire(func(m *modifier) bool { return m.card.serial == old || m.while == old })
	}
	g.touch()
	return g.refTo(ix)
}

func (g *Game) shuffleDeck(p Player) {
	deck := g.zone(p, Deck)
	shuffle(&g.rng, deck)
	for _, ix := range deck {
		g.cards[ix].known = 0
	}
	g.touch()
}
