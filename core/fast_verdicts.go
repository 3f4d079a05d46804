package core

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/jutsu/jutsu/core/effect"
)

// verdicts remembers whether printed cards fit a filter.
type verdicts struct {
	filter *effect.Filter
	rules  *Rulebook

	// In a zone and on a side that the filter looks at, a card that fits it is a match:
	decides bool // always
	steady  bool // unless it is the ability's own
	nearly  bool // unless it is that, or is not rested or standing as asked

	readsStats bool // it tests a card's present numbers or keywords
	open       bool // it runs no script, and looks at one zone, which everyone sees
	zone       Zone

	byFace [128]uint8 // the face's tag, with one of the two marks below
}

const (
	fitsNot = 1
	fitsYes = 2
)

// tagOf tells apart the faces that share a place in byFace. One that is too large for a byte is never remembered.
func tagOf(face defIx) uint32 { return uint32(face) >> 7 << 2 }

// verdictTable has two places for a filter, by its address. A newcomer that finds both taken takes the second.
type verdictTable [257]*verdicts

// verdictsOf gives nil if each card must be tested.
func (g *Game) verdictsOf(filter *effect.Filter) *verdicts {
	if g.verdicts == nil {
		return nil
	}
	i := uint64(uintptr(unsafe.Pointer(filter))) * 0x9e3779b97f4a7c15 >> 56
	if v := g.verdicts[i]; v != nil && v.filter == filter && v.rules == g.rules {
		return v
	}
	return g.otherVerdicts(filter, i)
}

func (g *Game) otherVerdicts(filter *effect.Filter, i uint64) *verdicts {
	if filter.Either != nil || filter.Inline || g.rules.plain {
		return nil
	}
	if v := g.verdicts[i]; v != nil && v.filter != filter {
		i++
	}
	if v := g.verdicts[i]; v != nil && v.filter == filter && v.rules == g.rules {
		return v
	}
	v, rest := &verdicts{filter: filter, rules: g.rules, decides: asksOnlyOfFace(filter)}, *filter
	rest.Other = false
	v.steady = asksOnlyOfFace(&rest)
	rest.Rested = effect.Unsaid
	v.nearly = asksOnlyOfFace(&rest)
	zones := uint32(filter.Zones & effect.Everywhere)
	v.open = filter.Where == nil && bits.OnesCount32(zones) == 1 && filter.Zones&g.rules.hiddenZones == 0
	v.readsStats, v.zone = filter.Keywords != 0, Zone(bits.TrailingZeros32(zones))
	for _, r := range filter.Numbers {
		v.readsStats = v.readsStats || !r.Base
	}
	g.verdicts[i] = v
	return v
}

// mostSifted is how many cards sift has bits for.
const mostSifted = 64

// sift gives a bit for each card that matches, of some in a zone and on a side that the filter looks at.
func (g *Game) sift(v *verdicts, f *frame, cards []cardIx) uint64 {
	fitting, unknown := v.lookUp(g.cards, cards, v.readsStats || g.unusualEffects)
	if unknown == 0 && v.decides {
		return fitting
	}
	found := uint64(0)
	for left := fitting | unknown; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		c, matches := &g.cards[cards[i]], false
		if unknown>>i&1 != 0 || !v.nearly {
			matches = g.testAndRemember(v, f, cards[i])
		} else {
			matches = v.filter.Rested.Allows(c.rested) && (!v.filter.Other || c.serial != f.source.serial)
		}
		found |= uint64(truth(matches)) << i
	}
	return found
}

// lookUp gives a bit for each card that is known to fit, and for each that has no verdict.
func (v *verdicts) lookUp(all []card, cards []cardIx, changesCount bool) (fitting, unknown uint64) {
	changes, bit := -uint16(truth(changesCount)), uint64(1)
	for _, ix := range cards {
		c := &all[ix]
		switch uint32(v.byFace[c.face%defIx(len(v.byFace))]) ^ tagOf(c.face) | uint32(c.changes&changes)<<2 {
		case fitsYes:
			fitting |= bit
		case fitsNot:
		default:
			unknown |= bit
		}
		bit <<= 1
	}
	return fitting, unknown
}

// findByVerdicts is findAmong, which it spares most of its tests.
func (g *Game) findByVerdicts(v *verdicts, f *frame, cards []cardIx) {
	for ; len(cards) > 0; cards = cards[min(len(cards), mostSifted):] {
		for found := g.sift(v, f, cards[:min(len(cards), mostSifted)]); found != 0; found &= found - 1 {
			g.pool = append(g.pool, g.refTo(cards[bits.TrailingZeros64(found)]))
		}
	}
}

func (g *Game) testAndRemember(v *verdicts, f *frame, ix cardIx) bool {
	c := &g.cards[ix]
	verdict, tag := &v.byFace[c.face%defIx(len(v.byFace))], tagOf(c.face)
	if (uint32(*verdict)&^3 != tag || *verdict == 0) && tag < math.MaxUint8 && int(c.face) < len(g.rules.defs) {
		*verdict = uint8(tag) | (fitsNot + uint8(truth(v.filter.FitsPrinted(&g.defs[c.face].Card))))
	}
	return g.test(f, v.filter, snapshot{g.current(ix), c}, ix, true)
}
