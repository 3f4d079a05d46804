package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/internal/inside"
	"github.com/jutsu/jutsu/core/internal/random"
)

// lastDeal spares a sample from shuffling a player's hidden cards as the last one did. A bot uses one seed
// for a whole turn, and the hidden cards seldom change between its moves.
type lastDeal struct {
	rules         *Rulebook
	before, after random.Source
	swaps         []swap
}

// swap is a hidden card, and what it was dealt as.
type swap struct {
	was, now defIx
	zone     Zone
}

// redealSideAgain is redealSide, through the memory of the last deal.
func (g *Game) redealSideAgain(viewer, p Player) {
	if g.rules.plain {
		g.redealSide(viewer, p)
		return
	}
	last, side := &g.lastDeals[viewer&1][p&1], g.zonesFrom(p, Support, zoneStride-1) // the zones before it are public
	if last.rules != g.rules || last.before != g.rng || !last.repeat(g.cards, side, knowersFor(viewer)) {
		g.dealAnew(last, side, knowersFor(viewer))
	}
	g.rng = last.after
}

// repeat deals as the last time. If the hidden cards have changed, it puts them back and reports false.
func (d *lastDeal) repeat(cards []card, side []cardIx, needed knowers) bool {
	swaps, n := d.swaps, uint(0)
	for _, ix := range side {
		c := &cards[ix]
		if needed&^c.known == 0 {
			continue
		}
		if n >= uint(len(swaps)) || swaps[n].was != c.printed || swaps[n].zone != c.zone {
			return d.undo(cards, side, needed, n)
		}
		c.printed, c.face = swaps[n].now, swaps[n].now
		n++
	}
	return n == uint(len(swaps)) || d.undo(cards, side, needed, n)
}

func (d *lastDeal) undo(cards []card, side []cardIx, needed knowers, n uint) bool {
	for swaps := d.swaps[:n]; len(swaps) > 0; side = side[1:] {
		if c := &cards[side[0]]; needed&^c.known != 0 {
			c.printed, c.face, swaps = swaps[0].was, swaps[0].was, swaps[1:]
		}
	}
	return false
}

func (g *Game) dealAnew(d *lastDeal, side []cardIx, needed knowers) {
	cards, n := g.cards, 0
	swaps, hidden, defs := inside.Resize(&d.swaps, len(side)), make([]cardIx, 0, 64), make([]defIx, 0, 64)
	hidden, defs = slices.Grow(hidden, len(side))[:len(swaps)], slices.Grow(defs, len(side))[:len(swaps)]
	for _, ix := range side {
		if c := &cards[ix]; needed&^c.known != 0 {
			swaps[n].was, swaps[n].zone, hidden[n], defs[n] = c.printed, c.zone, ix, c.printed
			n++
		}
	}
	d.rules, d.before, d.swaps = g.rules, g.rng, swaps[:n]
	g.dealHidden(hidden[:n], defs[:n])
	d.after = g.rng
	for i, now := range defs[:n] {
		c := &cards[hidden[i]]
		c.printed, c.face, swaps[i].now = now, now, now
	}
}

// sortDefs counts the cards of a small pack, which is faster than comparing them.
func (g *Game) sortDefs(defs []defIx) {
	var counts [128]uint16
	if len(g.defs) > len(counts) || g.rules.plain {
		slices.Sort(defs)
		return
	}
	for _, d := range defs {
		counts[d%128]++
	}
	var place uint16
	for d, n := range counts[:len(g.defs)] {
		counts[d], place = place, place+n
	}
	for _, d := range append(make([]defIx, 0, 64), defs...) {
		defs[counts[d%128]] = d
		counts[d%128]++
	}
}
