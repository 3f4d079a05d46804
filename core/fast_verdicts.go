package core

import "github.com/jutsu/jutsu/core/effect"

// verdicts remembers whether printed cards fit a filter. Only a game whose memory is used again and again
// keeps any, so that a stored game or a short-lived clone stays small.
type verdicts struct {
	rules   *Rulebook
	decides bool // in a zone and on a side that the filter looks at, a card that fits is a match
	byFace  [128]struct {
		face        defIx
		known, fits bool
	}
}

// mostVerdicts bounds the filters that a game remembers, since a function that is not traced makes new ones.
const mostVerdicts = 256

func (g *Game) keepVerdicts() {
	if g.verdicts == nil {
		g.verdicts = map[*effect.Filter]*verdicts{}
	}
}

// verdictsOf gives nil if each card must be tested.
func (g *Game) verdictsOf(filter *effect.Filter) *verdicts {
	v := g.verdicts[filter]
	if v != nil && v.rules == g.rules {
		return v
	}
	if g.verdicts == nil || g.rules.plain || filter.Either != nil || filter.Inline {
		return nil
	}
	if len(g.verdicts) >= mostVerdicts {
		clear(g.verdicts)
	}
	v = &verdicts{rules: g.rules, decides: asksOnlyOfFace(filter)}
	g.verdicts[filter] = v
	return v
}

// findByVerdicts is findAmong, which it spares most of its tests.
func (g *Game) findByVerdicts(v *verdicts, f *frame, filter *effect.Filter, cards []cardIx) {
	for _, ix := range cards {
		c := &g.cards[ix]
		verdict := &v.byFace[c.face%defIx(len(v.byFace))]
		if (verdict.face != c.face || !verdict.known) && int(c.face) < len(g.rules.defs) {
			verdict.face, verdict.known, verdict.fits = c.face, true, filter.FitsPrinted(&g.defs[c.face].Card)
		}
		known := verdict.face == c.face && c.isOrdinary()
		if known && !verdict.fits {
			continue
		}
		if known && v.decides || g.test(f, filter, snapshot{g.current(ix), c}, ix, true) {
			g.pool = append(g.pool, g.refTo(ix))
		}
	}
}
