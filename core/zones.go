package core

import (
	"cmp"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/random"
)

// maxCards bounds the cards of one game, tokens included.
const maxCards = 4000

// zoneStride is a power of two above every zone.
const zoneStride = 32

const _ = uint(zoneStride - 1 - effect.Under)

// edgeOf indexes scalars.edge.
func edgeOf(p Player, z Zone) uint { return uint(p&1)*zoneStride + uint(z%zoneStride) }

// zone is the cards on a player's side of a zone, top first, which is their order of arrival unless an
// effect says otherwise. Moving any card shifts the slice's contents.
func (s *state) zone(p Player, z Zone) []cardIx {
	e := edgeOf(p, z)
	return s.order[s.edge[e]:s.edge[e+1]]
}

func (s *state) count(p Player, z Zone) int {
	e := edgeOf(p, z)
	return int(s.edge[e+1] - s.edge[e])
}

// zonesFrom is the cards of several neighbouring zones.
func (s *state) zonesFrom(p Player, first, last Zone) []cardIx {
	return s.order[s.edge[edgeOf(p, first)]:s.edge[edgeOf(p, last)+1]]
}

// side is all the cards on a player's side.
func (s *state) side(p Player) []cardIx { return s.zonesFrom(p, 0, zoneStride-1) }

// fighters is the cards that may attack and be attacked: the Leader and the field.
func (s *state) fighters(p Player) []cardIx { return s.zonesFrom(p, Leader, Field) }

// inPlay is a player's rules card, Leader and field, and then the pack's zones that are in play.
func (g *Game) inPlay(p Player) []cardIx {
	return g.withZones(g.zonesFrom(p, Rules, Field), p, g.rules.packZonesInPlay)
}

// withZones is a list of cards followed by those in some zones.
func (s *state) withZones(cards []cardIx, p Player, zones effect.ZoneSet) []cardIx {
	if zones != 0 {
		return s.appendZones(cards, p, zones)
	}
	return cards
}

func (s *state) appendZones(cards []cardIx, p Player, zones effect.ZoneSet) []cardIx {
	cards = slices.Clip(cards)
	for z := range zonesIn(zones) {
		cards = append(cards, s.zone(p, z)...)
	}
	return cards
}

// zonesIn yields the zones of a set, in order.
func zonesIn(zones effect.ZoneSet) iter.Seq[Zone] {
	return func(yield func(Zone) bool) {
		for left := zones & effect.Everywhere; left != 0 && yield(Zone(bits.TrailingZeros32(uint32(left)))); {
			left &= left - 1
		}
	}
}

func (z Zone) set() effect.ZoneSet { return effect.Zone(z).Set() }

func (g *Game) isInPlay(z Zone) bool { return g.rules.zonesInPlay&z.set() != 0 }

// isCharacterZone reports whether a zone is in play, and not the Leader's or the rules'.
func (g *Game) isCharacterZone(z Zone) bool { return z >= Field && g.isInPlay(z) }

func (g *Game) zoneDef(z Zone) *effect.ZoneDef { return g.book.Zone(effect.Zone(z)) }

func (s *state) rulesCard(p Player) cardIx { return s.order[s.edge[edgeOf(p, Rules)]] }
func (s *state) leader(p Player) cardIx    { return s.order[s.edge[edgeOf(p, Leader)]] }

// markEdges works out where each zone starts, for an order that is sorted by side and zone.
func (s *state) markEdges() {
	clear(s.edge[:])
	for _, ix := range s.order {
		s.edge[edgeOf(s.cards[ix].controller, s.cards[ix].zone)+1]++
	}
	for e := 1; e < len(s.edge); e++ {
		s.edge[e] += s.edge[e-1]
	}
}

// exists reports whether a side of a zone is one that a handle can name.
func (g *Game) exists(p Player, z Zone) bool {
	return p.plays() && z != gone && (int(z) < len(g.book.Zones) || z == Under)
}

// at finds the card that a handle names.
func (g *Game) at(r Ref) (cardIx, bool) {
	if !g.exists(r.Owner, r.Zone) || int(r.Index) >= g.count(r.Owner, r.Zone) {
		return 0, false
	}
	return g.zone(r.Owner, r.Zone)[r.Index], true
}

func (s *state) handle(ix cardIx) Ref {
	c := &s.cards[ix]
	return Ref{Owner: c.controller, Zone: c.zone, Index: uint16(slices.Index(s.zone(c.controller, c.zone), ix))}
}

// zoneFor is where a summon puts a card of this type.
func (g *Game) zoneFor(t effect.Type) Zone { return cmp.Or(Zone(g.book.Types[t].Zone), Field) }

// inEXZone reports whether a card of this type stands in the EX zone when it is on the field.
func (g *Game) inEXZone(t effect.Type) bool { return g.settings.EXZone && t == effect.EXType }

// within reports whether a card of this type, in this zone, is in a set that may name a part of the field.
func (g *Game) within(zones effect.ZoneSet, z Zone, t effect.Type) bool {
	switch {
	case zones&z.set() == 0:
		return false
	case z != Field || zones&(effect.InCharacterZone|effect.InEXZone) == 0:
		return true
	case g.inEXZone(t):
		return zones&effect.InEXZone != 0
	}
	return zones&effect.InCharacterZone != 0
}

// takesPlace reports whether a card takes one of the places that a card of type t needs in a zone.
func (g *Game) takesPlace(ix cardIx, z Zone, t effect.Type) bool {
	return g.cards[ix].zone == z && (z != Field || g.inEXZone(g.current(ix).Type) == g.inEXZone(t))
}

// room is how many more cards of this type fit in a zone. It is negative in a zone that a reload shrank.
func (g *Game) room(p Player, z Zone, t effect.Type) int {
	switch z {
	case Field:
		return g.fieldRoom(p, t)
	case Support:
		return g.settings.Supports - g.count(p, z)
	}
	if limit := g.zoneDef(z).Limit; limit > 0 {
		return limit - g.count(p, z)
	}
	return maxCards
}

func (g *Game) fieldRoom(p Player, t effect.Type) int {
	limit := g.settings.Characters
	if !g.settings.EXZone {
		return limit - g.count(p, Field)
	}
	if t == effect.EXType {
		limit = cmp.Or(g.settings.EXCharacters, 2*maxCards)
	}
	for _, ix := range g.zone(p, Field) {
		if (g.current(ix).Type == effect.EXType) == (t == effect.EXType) {
			limit--
		}
	}
	return limit
}

// newCard brings a card into the game, outside every zone that players see.
func (g *Game) newCard(p Player, d defIx) cardIx {
	g.watchCard(g.defs[d])
	if g.count(p, gone) == 0 {
		if len(g.cards) >= maxCards {
			g.fail(fmt.Sprintf("the game would hold more than %d cards", maxCards), "create fewer tokens")
		}
		g.order = slices.Insert(g.order, int(g.edge[edgeOf(p, gone)]), cardIx(len(g.cards)))
		g.cards = append(g.cards, card{owner: p, controller: p, home: p, zone: gone, known: everyone})
		for e := edgeOf(p, gone) + 1; e < uint(len(g.edge)); e++ {
			g.edge[e]++
		}
	}
	ix := g.zone(p, gone)[0]
	g.become(ix, d)
	g.cards[ix].serial = g.tick()
	g.renewInstance(ix)
	return ix
}

// relocate changes a card's place and nothing else: to the top of a player's zone, or to its end.
func (g *Game) relocate(ix cardIx, p Player, to Zone, top bool) {
	c := &g.cards[ix]
	order, source, target := g.order, edgeOf(c.controller, c.zone), edgeOf(p, to)
	g.touchPlaces(c, source, target)
	c.controller, c.zone = p, to
	i := int(g.edge[source])
	if order[i] == ix && target+1 == source && !top { // a draw, above all
		g.edge[source]++
		return
	}
	for order[i] != ix {
		i++
	}
	for e := source; e < target; e++ {
		g.edge[e+1]--
	}
	for e := target; e < source; e++ {
		g.edge[e+1]++
	}
	j := int(g.edge[target+1]) - 1
	if top {
		j = int(g.edge[target])
	}
	if i < j {
		copy(order[i:j], order[i+1:])
	} else if i > j {
		copy(order[j+1:], order[j:i])
	}
	order[j] = ix
}

// moveCard changes a card's zone, as an event that triggers can answer.
func (g *Game) moveCard(ix cardIx, p Player, to Zone, why reason) ref {
	was, from := g.refTo(ix), g.cards[ix].zone
	if from == gone || !g.heedsMoves() {
		return g.putCard(ix, p, to)
	}
	g.rememberMove(ix, to)
	now := g.putCard(ix, p, to)
	g.noticeMove(was, now, from, why)
	return now
}

// putCard puts a card in another zone as a new card, front up: no damage, lasting effects or used
// abilities follow it. Nothing answers that, so it serves the deal and the judge.
func (g *Game) putCard(ix cardIx, p Player, to Zone) ref {
	c := &g.cards[ix]
	old, now := c.serial, ref{serial: g.tick(), ix: ix, face: c.printed}
	if readable := g.isInPlay(c.zone) || c.zone == Under || len(g.paid) > 0 && g.leavesAsCost(old); readable || c.changes != 0 {
		g.keepLastValues(ix, readable).successor = now
	}
	g.beforeMove(ix, to)
	g.noteMoved(c)
	g.learnOfMove(ix, p, to)
	g.relocate(ix, p, to, false)
	c.serial, c.since, c.face, c.home, c.host = now.serial, g.turn, c.printed, p, 0
	c.damage, c.changes, c.rested, c.faceUp = 0, 0, false, false
	if len(g.modifiers)+len(g.delayed) > 0 {
		g.endEffectsOf(old)
	}
	g.touch()
	return now
}

// shuffle puts a player's cards in a zone in a random order, which nobody knows.
func (g *Game) shuffle(p Player, z Zone) {
	cards, known := g.zone(p, z), g.lookers(p, z)
	random.Shuffle(&g.rng, cards)
	for _, ix := range cards {
		if !g.cards[ix].faceUp {
			g.cards[ix].known = known
		}
		g.renewInstance(ix)
	}
	g.touchOrder(edgeOf(p, z))
	g.touch()
}

func (g *Game) shuffleByEffect(p Player, z Zone) {
	g.shuffle(p, z)
	if e := g.emit(Shuffled, p); z != Deck {
		e.from = z
	}
}
