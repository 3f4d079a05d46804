package core

import "github.com/jutsu/jutsu/core/effect"

// findAll adds to the pool every card that matches, the controller's first.
func (g *Game) findAll(f *frame, filter *effect.Filter) {
	verdicts := g.verdictsOf(filter)
	if filter.Side.Includes(true) {
		g.findOnSide(f, filter, verdicts, f.controller)
	}
	if filter.Side.Includes(false) {
		g.findOnSide(f, filter, verdicts, f.controller^1)
	}
}

func (g *Game) findOnSide(f *frame, filter *effect.Filter, verdicts *verdicts, p Player) {
	for z := range zonesIn(filter.Zones) {
		cards := g.zone(p, z)
		g.steps -= len(cards)
		if verdicts != nil {
			g.findByVerdicts(verdicts, f, cards)
		} else {
			g.findAmong(f, filter, cards)
		}
	}
}

func (g *Game) findAmong(f *frame, filter *effect.Filter, cards []cardIx) {
	for _, ix := range cards {
		if g.test(f, filter, snapshot{g.current(ix), &g.cards[ix]}, ix, true) {
			g.pool = append(g.pool, g.refTo(ix))
		}
	}
}

// matches tests a card that is already in hand, so it ignores a zone that is only the filter's default.
func (g *Game) matches(f *frame, filter *effect.Filter, r ref) bool {
	return g.test(f, filter, g.snapshotOf(r), r.ix, false)
}

// test is the one matcher of filters. With searching, the filter's zones count even if they are its default.
func (g *Game) test(f *frame, filter *effect.Filter, s snapshot, ix cardIx, searching bool) bool {
	if filter.Either != nil {
		return g.testEither(f, filter, s, ix, searching)
	}
	if !filter.Rested.Allows(s.rested) || !filter.Fits(&s.Card, &s.Stats) || !filter.Side.Includes(s.controller == f.controller) ||
		filter.Other && s.serial == f.source.serial || (searching || filter.Placed) && !g.within(filter.Zones, s.zone, s.Type) ||
		filter.FaceUp != effect.Unsaid && !filter.FaceUp.Allows(!g.liesHidden(s.card)) {
		return false
	}
	return filter.Where == nil || f.guessing || g.testWhere(f, filter, ref{s.serial, ix, s.face})
}

func (g *Game) testEither(f *frame, filter *effect.Filter, s snapshot, ix cardIx, searching bool) bool {
	for _, e := range filter.Either {
		if g.test(f, e, s, ix, searching) {
			return true
		}
	}
	return false
}

func (g *Game) testWhere(f *frame, filter *effect.Filter, r ref) bool {
	inner, reads := *f, g.paymentReads
	inner.subject, inner.inline = r, filter.Inline
	return g.isMet(&inner, filter.Where) || f.unpaid && g.paymentReads != reads
}

// searchedBy is the players in whose decks a filter looks.
func searchedBy(f *frame, filter *effect.Filter) (owners knowers) {
	for _, e := range filter.Either {
		owners |= searchedBy(f, e)
	}
	for p := A; p <= B && filter.Either == nil && filter.Zones.Has(effect.Deck); p++ {
		if filter.Side.Includes(p == f.controller) {
			owners |= only(p)
		}
	}
	return owners
}
