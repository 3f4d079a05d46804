package core

import (
	"reflect"

	"github.com/jutsu/jutsu/core/effect"
)

// verdicts remembers whether printed cards fit a filter.
type verdicts struct {
	filter  *effect.Filter
	rules   *Rulebook
	decides bool        // in a zone and on a side that the filter looks at, a card that fits is a match
	steady  bool        // it would, but for being the ability's own
	byFace  [128]uint32 // the face, shifted past one of the two marks below
}

const (
	fitsNot = 1
	fitsYes = 2
)

// verdictTable has two places for a filter, by its address. A newcomer that finds both taken takes the second.
type verdictTable [257]*verdicts

// verdictsOf gives nil if each card must be tested.
func (g *Game) verdictsOf(filter *effect.Filter) *verdicts {
	if g.verdicts == nil || filter.Either != nil || filter.Inline || g.rules.plain {
		return nil
	}
	i := uint64(reflect.ValueOf(filter).Pointer()) * 0x9e3779b97f4a7c15 >> 56
	v := g.verdicts[i]
	if v != nil && v.filter != filter {
		i++
		v = g.verdicts[i]
	}
	if v == nil || v.filter != filter || v.rules != g.rules {
		others := *filter
		others.Other = false
		v = &verdicts{filter: filter, rules: g.rules, decides: asksOnlyOfFace(filter), steady: asksOnlyOfFace(&others)}
		g.verdicts[i] = v
	}
	return v
}

// findByVerdicts is findAmong, which it spares most of its tests.
func (g *Game) findByVerdicts(v *verdicts, f *frame, cards []cardIx) {
	all := g.cards
	for _, ix := range cards {
		if c := &all[ix]; v.surelyMatches(c) || !v.surelyMisses(c) && g.testAndRemember(v, f, ix) {
			g.pool = append(g.pool, ref{c.serial, ix, c.face})
		}
	}
}

func (v *verdicts) surelyMatches(c *card) bool { return v.says(c, fitsYes) && v.decides }
func (v *verdicts) surelyMisses(c *card) bool  { return v.says(c, fitsNot) }

func (v *verdicts) says(c *card, mark uint32) bool {
	return v.byFace[c.face%defIx(len(v.byFace))] == uint32(c.face)<<2|mark && c.isOrdinary()
}

func (g *Game) testAndRemember(v *verdicts, f *frame, ix cardIx) bool {
	c := &g.cards[ix]
	if verdict := &v.byFace[c.face%defIx(len(v.byFace))]; (*verdict>>2 != uint32(c.face) || *verdict == 0) && int(c.face) < len(g.rules.defs) {
		*verdict = uint32(c.face)<<2 | (fitsNot + uint32(truth(v.filter.FitsPrinted(&g.defs[c.face].Card))))
	}
	return g.test(f, v.filter, snapshot{g.current(ix), c}, ix, true)
}
