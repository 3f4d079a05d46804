package core

import (
	"fmt"
	"math/bits"

	"github.com/jutsu/jutsu/core/effect"
)

// sieve is a filter that the list of moves tries again and again, with what it makes of each printed card.
type sieve struct {
	*effect.Filter
	bit     uint64 // in outline.fits, or 0 once the bits have run out
	decides bool   // on a side that it looks at, a card that fits is a match
}

// The last bit is for a sieve that no card fits.
const (
	maxSieves   = 63
	fitsNothing = 1 << maxSieves
)

// sieves gives filters that ask the same of a card the same bit.
type sieves struct {
	bits    map[string]uint64
	filters []*effect.Filter // by bit
	closed  bool             // the rulebook is complete, and a judge's copy of a card adds nothing to it
}

func (s *sieves) of(f *effect.Filter) sieve {
	asked := *f
	asked.Zones, asked.Placed, asked.Side = 0, false, 0
	key := fmt.Sprintf("%#v", asked)
	if s.bits == nil && !s.closed {
		s.bits = map[string]uint64{}
	}
	if s.bits[key] == 0 && len(s.filters) < maxSieves && !s.closed {
		s.bits[key], s.filters = 1<<len(s.filters), append(s.filters, f)
	}
	return sieve{f, s.bits[key], asksOnlyOfFace(f)}
}

// fitting is the sieves that a printed card fits, once they are all known.
func (s *sieves) fitting(d *def) (fits uint64) {
	for i := 0; s.closed && i < len(s.filters); i++ {
		fits |= uint64(truth(s.filters[i].FitsPrinted(&d.Card))) << i
	}
	return fits
}

// passing gives a bit for each match among a field that the sieve looks at, for an ability of the source.
func (g *Game) passing(s *sieve, field []cardIx, source cardIx) (found uint64) {
	cards, gists, unsure := g.cards, g.gists, uint64(0)
	for i := len(field) - 1; i >= 0; i-- {
		c := &cards[field[i]]
		found, unsure = found<<1+oneIf(gists[c.face].fits&s.bit == s.bit), unsure<<1+oneIf(!c.isOrdinary())
	}
	if !s.decides || s.bit == 0 {
		unsure |= found
	}
	for ; unsure != 0; unsure &= unsure - 1 {
		i := bits.TrailingZeros64(unsure)
		found = found&^(1<<i) | oneIf(g.matches(g.frameOf(source, ability{}), s.Filter, g.refTo(field[i])))<<i
	}
	return found
}
