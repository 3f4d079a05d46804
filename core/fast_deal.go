package core

import (
	"slices"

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
	ix       cardIx
	was, now defIx
	zone     Zone
	token    bool
}

// redealSideAgain is redealSide, through the memory of the last deal.
func (g *Game) redealSideAgain(viewer, p Player) {
	last := &g.lastDeals[viewer&1][p&1]
	if last.rules == g.rules && last.before == g.rng && !g.rules.plain && g.hidesTheSame(viewer, p, last.swaps) {
		cards := g.cards
		for _, s := range last.swaps {
			c := &cards[s.ix]
			c.printed, c.face, c.token = s.now, s.now, s.token
		}
		g.rng = last.after
		return
	}
	last.rules, last.before, last.swaps = g.rules, g.rng, last.swaps[:0]
	for _, ix := range g.side(p) {
		if c := &g.cards[ix]; !c.known.include(viewer) {
			last.swaps = append(last.swaps, swap{ix: ix, was: c.printed, zone: c.zone})
		}
	}
	g.redealSide(viewer, p)
	last.after = g.rng
	for i := range last.swaps {
		s := &last.swaps[i]
		s.now, s.token = g.cards[s.ix].printed, g.cards[s.ix].token
	}
}

func (g *Game) hidesTheSame(viewer, p Player, swaps []swap) bool {
	cards, needed, n := g.cards, knowersFor(viewer), 0
	for _, ix := range g.zonesFrom(p, Support, zoneStride-1) { // the zones before it are public
		c := &cards[ix]
		if c.known&needed == needed {
			continue
		}
		if uint(n) >= uint(len(swaps)) || swaps[n].ix != ix || swaps[n].was != c.printed || swaps[n].zone != c.zone {
			return false
		}
		n++
	}
	return n == len(swaps)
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
	defs = defs[:0]
	for d, n := range counts[:len(g.defs)] {
		for range n {
			defs = append(defs, defIx(d))
		}
	}
}
