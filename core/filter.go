package core

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// face is a card as a script reads it: as it is, or as it last was if it has gone.
type face struct {
	def    *def
	stats  *effect.Stats
	owner  Player
	zone   Zone
	rested bool
	damage int32
}

func (g *Game) faceOf(r ref) face {
	c := &g.cards[r.ix]
	if c.serial == r.serial {
		return face{g.defs[c.def], g.statsOf(r.ix), c.owner, c.zone, c.rested, c.damage}
	}
	d := g.defs[r.def]
	if last := g.ghostOf(r); last != nil {
		return face{d, &last.stats, c.owner, Field, last.rested, last.damage}
	}
	return face{def: d, stats: &d.Base, owner: c.owner, zone: c.zone}
}

// findAll adds to the pool every card that matches, the controller's first.
func (g *Game) findAll(f *frame, filter *effect.Filter) {
	zones := filter.Zones & effect.Everywhere
	plain := plainFilter(filter)
	for p, sides := f.controller, cmp.Or(filter.Side, effect.BothSides); sides != 0; p, sides = p^1, sides>>1 {
		for left := zones; left != 0 && sides&1 != 0; left &= left - 1 {
			cards := g.zone(p, Zone(bits.TrailingZeros32(uint32(left))))
			g.steps -= len(cards)
			if plain {
				g.poolFitting(filter, cards, f.source.serial)
				continue
			}
			for _, ix := range cards {
				if g.test(f, filter, g.refTo(ix), true) {
					g.pool = append(g.pool, g.refTo(ix))
				}
			}
		}
	}
}

func (g *Game) poolFitting(filter *effect.Filter, cards []cardIx, self uint32) {
	for _, ix := range cards {
		if c := &g.cards[ix]; c.passes(filter, self) && (!filter.Narrow || g.fitsNarrowly(filter, c)) {
			g.pool = append(g.pool, ref{serial: c.serial, ix: ix, def: c.def})
		}
	}
}

// plainFilter reports whether passes can test a filter: it runs no script, and looks in whole zones.
func plainFilter(filter *effect.Filter) bool {
	return filter.Either == nil && filter.Where == nil && filter.Zones&^effect.Everywhere == 0
}

// plainOnField reports whether a filter is plain, and looks nowhere but on the field.
func plainOnField(filter *effect.Filter) bool {
	return filter.Zones == effect.Field.Set() && plainFilter(filter)
}

// passes tests a card that is known to be in a plain filter's zone and on its side. The card fits if
// the filter is not Narrow, or fitsNarrowly too. They are apart so that the loops can inline this one.
func (c *card) passes(filter *effect.Filter, self uint32) bool {
	return !shunned(filter, c.kind, c.rested) && (!filter.Other || c.serial != self)
}

func (g *Game) fitsNarrowly(filter *effect.Filter, c *card) bool {
	d := g.defs[c.def]
	if filter.Worded && (filter.Hints&d.words == 0 || !hasWords(filter, d)) {
		return false
	}
	stats := &d.Base
	if c.slot != 0 {
		stats = &g.stats[c.slot-1].Stats
	}
	return hasNumbers(filter, d, stats)
}

// enoughOnField counts a selection's candidates on the field, as far as its minimum. It
// gives no answer for a filter that looks anywhere else, or runs a script.
func (g *Game) enoughOnField(s *effect.Selection, source cardIx) effect.Maybe {
	filter, missing, c := s.Filter, s.Min, &g.cards[source]
	if missing == 0 {
		return effect.Yes
	}
	if !plainOnField(filter) {
		return effect.Unsaid
	}
	sides := cmp.Or(filter.Side, effect.BothSides)
	for p := c.owner; sides != 0; p, sides = p^1, sides>>1 {
		if sides&1 == 0 {
			continue
		}
		for _, ix := range g.zone(p, Field) {
			if o := &g.cards[ix]; o.passes(filter, c.serial) && (!filter.Narrow || g.fitsNarrowly(filter, o)) {
				if missing--; missing == 0 {
					return effect.Yes
				}
			}
		}
	}
	return effect.No
}

// matches tests a card that is already in hand, so it ignores a zone that is only the filter's default.
func (g *Game) matches(f *frame, filter *effect.Filter, r ref) bool {
	return g.test(f, filter, r, false)
}

func (g *Game) test(f *frame, filter *effect.Filter, r ref, placed bool) bool {
	if filter.Either != nil {
		return slices.ContainsFunc(filter.Either, func(e *effect.Filter) bool { return g.test(f, e, r, placed) })
	}
	c := g.faceOf(r)
	side := effect.Yours
	if c.owner != f.controller {
		side = effect.Opponents
	}
	if filter.Side != 0 && filter.Side&side == 0 || (placed || filter.Placed) && !g.within(filter.Zones, &c) ||
		filter.Other && r.is(f.source) || !matchesFace(filter, c.def, c.stats, c.rested) {
		return false
	}
	if filter.Where == nil {
		return true
	}
	inner := *f
	inner.subject, inner.inline = r, filter.Inline
	return g.holds(&inner, filter.Where)
}

func (g *Game) within(zones effect.ZoneSet, c *face) bool {
	if !zones.Has(effect.Zone(c.zone)) {
		return false
	}
	if c.zone != Field || zones&(effect.InCharacterZone|effect.InEXZone) == 0 {
		return true
	}
	if g.inEXZone(c.def) {
		return zones&effect.InEXZone != 0
	}
	return zones&effect.InCharacterZone != 0
}

func matchesFace(filter *effect.Filter, d *def, stats *effect.Stats, rested bool) bool {
	return !shunned(filter, d.Type, rested) && hasNumbers(filter, d, stats) && (!filter.Worded || hasWords(filter, d))
}

func shunned(filter *effect.Filter, kind effect.Type, rested bool) bool {
	return filter.Shuns>>((2*uint(kind)+uint(truth(rested)))&63)&1 != 0
}

// hasNumbers tests the number conditions and the keywords.
func hasNumbers(filter *effect.Filter, d *def, stats *effect.Stats) bool {
	for _, r := range filter.Numbers {
		n := stats.Numbers[r.Field]
		if r.Base {
			n = d.Numbers[r.Field]
		}
		if n < r.Min || n > r.Max || r.Field == effect.Chakra && !d.HasSupport {
			return false
		}
	}
	return filter.Keywords == 0 || filter.Keywords&stats.Keywords != 0
}

func hasWords(filter *effect.Filter, d *def) bool {
	return (filter.IDs == nil || slices.Contains(filter.IDs, d.Key.ID)) &&
		(filter.Names == nil || slices.Contains(filter.Names, d.Key.Name)) &&
		(filter.Traits == nil || shareAny(filter.Traits, d.Key.Traits)) &&
		(filter.Colors == nil || shareAny(filter.Colors, d.Key.Colors))
}

// matchesPrinted tests a card outside any game, for a deck rule.
func matchesPrinted(filter *effect.Filter, d *def) bool {
	if filter == nil {
		return false
	}
	if filter.Either != nil {
		return slices.ContainsFunc(filter.Either, func(e *effect.Filter) bool { return matchesPrinted(e, d) })
	}
	return matchesFace(filter, d, &d.Base, filter.Rested == effect.Yes)
}

// searches reports whether a filter looks in a player's deck.
func searches(f *frame, filter *effect.Filter, p Player) bool {
	if filter.Either != nil {
		return slices.ContainsFunc(filter.Either, func(e *effect.Filter) bool { return searches(f, e, p) })
	}
	side := effect.Yours
	if p != f.controller {
		side = effect.Opponents
	}
	return filter.Zones.Has(effect.Deck) && (filter.Side == 0 || filter.Side&side != 0)
}

func shareAny(a, b []string) bool {
	for _, s := range a {
		if slices.Contains(b, s) {
			return true
		}
	}
	return false
}
