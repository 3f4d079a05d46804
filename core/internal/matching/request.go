// Package matching decides which picks can answer a request in several parts, such as "two Characters,
// one of them with The Taka". A candidate fills one part at most, so that is a bipartite matching. It
// knows nothing of cards.
package matching

import (
	"math/bits"
	"slices"
)

// MaxParts is the width of Parts.
const MaxParts = 64

// Parts is a set of a request's parts.
type Parts uint64

// AllParts is every part of any request.
const AllParts = ^Parts(0)

// Request asks for picks among candidates, each of which stands for a T.
type Request[T comparable] struct {
	Candidates []Candidate[T]
	Quotas     []Quota // one for each part
	Room       int     // how many of the picks must free a place
	overlaps   bool    // some candidate has been offered for several parts
}

// Candidate is something that may be picked.
type Candidate[T comparable] struct {
	Item   T
	Fits   Parts
	Frees  bool
	Picked bool
	part   int8 // the part that the matching gives it, or -1
}

// Quota is how many picks a part takes.
type Quota struct {
	Min, Max  int32
	load, cap int32
}

// Reset empties the request, and keeps its memory.
func (r *Request[T]) Reset() {
	r.Candidates, r.Quotas, r.Room, r.overlaps = r.Candidates[:0], r.Quotas[:0], 0, false
}

// CopyFrom makes the request a copy of another, in its own memory.
func (r *Request[T]) CopyFrom(o *Request[T]) {
	r.Candidates, r.Quotas, r.Room = append(r.Candidates[:0], o.Candidates...), append(r.Quotas[:0], o.Quotas...), o.Room
	r.overlaps = o.overlaps
}

// AddPart starts another part, and returns it.
func (r *Request[T]) AddPart(least, most int32) Parts {
	r.Quotas = append(r.Quotas, Quota{Min: least, Max: most})
	return 1 << (len(r.Quotas) - 1)
}

// Offer makes an item a candidate for the latest part.
func (r *Request[T]) Offer(item T) {
	part := Parts(1) << (len(r.Quotas) - 1)
	for i := 0; part > 1 && i < len(r.Candidates); i++ {
		if c := &r.Candidates[i]; c.Item == item {
			c.Fits, r.overlaps = c.Fits|part, true
			return
		}
	}
	r.Candidates = append(r.Candidates, Candidate[T]{})
	c := &r.Candidates[len(r.Candidates)-1]
	c.Item, c.Fits = item, part
}

// Open gives a request of one part so many blank candidates, for the caller to fill in with [Candidate.Set].
func (r *Request[T]) Open(n int) []Candidate[T] {
	from := len(r.Candidates)
	r.Candidates = slices.Grow(r.Candidates, n)[:from+n]
	return r.Candidates[from:]
}

// Set makes it a candidate for the first part.
func (c *Candidate[T]) Set(item T) { c.Item, c.Fits, c.Frees, c.Picked = item, 1, false, false }

// simple reports whether any candidate is as good as any other.
func (r *Request[T]) simple() bool { return len(r.Quotas) == 1 && r.Room == 0 }

// TakesAny reports whether, after so many picks, any candidate that fits and is not picked may be the next.
func (r *Request[T]) TakesAny(picks int) bool { return r.simple() && picks < int(r.Quotas[0].Max) }

// Feasible reports whether some picks meet the request.
func (r *Request[T]) Feasible() bool {
	switch {
	case len(r.Quotas) == 0:
		return r.Room == 0
	case r.simple():
		return len(r.Candidates) >= int(r.Quotas[0].Min)
	case r.separate():
		return r.eachHasMinimum(AllParts, false)
	}
	return r.meetsMinimums(AllParts, false) && (r.Room == 0 || r.fitsMaximums())
}

// Lower cuts the minimums down to what exists.
func (r *Request[T]) Lower() {
	if r.Feasible() {
		return
	}
	r.Room = 0
	r.meetsMinimums(AllParts, false)
	for i := range r.Quotas {
		r.Quotas[i].Min = r.Quotas[i].load
	}
}

// Quota is how many picks some parts take together.
func (r *Request[T]) Quota(parts Parts) (least, most int) {
	for i, q := range r.Quotas {
		if parts>>i&1 != 0 {
			least, most = least+int(q.Min), most+int(q.Max)
		}
	}
	return least, most
}

// Bounds is Quota, cut down to the candidates.
func (r *Request[T]) Bounds(parts Parts) (least, most int) {
	least, most = r.Quota(parts)
	candidates := 0
	for i := range r.Candidates {
		if r.Candidates[i].Fits&parts != 0 {
			candidates++
		}
	}
	return least, min(most, candidates)
}

// whole reports whether some parts are all of them.
func (r *Request[T]) whole(parts Parts) bool {
	return bits.TrailingZeros64(uint64(^parts)) >= len(r.Quotas)
}

// Offers reports whether a candidate can be picked next for some parts, after so many picks: whether
// the picks would still belong to a whole answer. A matching that fills every minimum and another
// that seats every pick always combine into one that does both.
func (r *Request[T]) Offers(i int, parts Parts, picks int) bool {
	c := &r.Candidates[i]
	switch {
	case c.Picked || c.Fits&parts == 0:
		return false
	case r.simple():
		return r.TakesAny(picks)
	case r.separate():
		return r.count(c.Fits, true) < r.Quotas[bits.TrailingZeros64(uint64(c.Fits))].Max
	}
	if r.Room == 0 && r.whole(parts) && r.hasPartToItself(c) {
		return true
	}
	before := *c
	r.Pick(i, parts)
	// A pick for all of the parts narrows nothing, so the minimums can still be met.
	ok := r.fitsMaximums() && (r.whole(parts) || r.meetsMinimums(AllParts, false))
	*c = before
	return ok
}

// hasPartToItself reports whether a candidate fits a part that no pick could want.
func (r *Request[T]) hasPartToItself(c *Candidate[T]) bool {
	free := c.Fits
	for i := range r.Candidates {
		if other := &r.Candidates[i]; other.Picked {
			free &^= other.Fits
		}
	}
	return free != 0 && r.Quotas[bits.TrailingZeros64(uint64(free))].Max > 0
}

// Pick takes a candidate for one of some parts.
func (r *Request[T]) Pick(i int, parts Parts) {
	c := &r.Candidates[i]
	c.Picked, c.Fits = true, c.Fits&parts
}

// MayStop reports whether so many picks are a whole answer for some parts, and leave one for the others.
func (r *Request[T]) MayStop(parts Parts, picks int) bool {
	if least, _ := r.Quota(parts); picks < least || r.simple() {
		return picks >= least
	}
	if r.separate() {
		return r.eachHasMinimum(parts, true)
	}
	if !r.meetsMinimums(parts, true) {
		return false
	}
	if r.Room == 0 {
		return true
	}
	rest := Request[T]{Candidates: slices.Clone(r.Candidates), Quotas: slices.Clone(r.Quotas), Room: r.Room}
	rest.Close(parts)
	return rest.Room == 0 || rest.fitsMaximums()
}

// Close takes some parts out of the request, with the candidates that were picked for them.
func (r *Request[T]) Close(parts Parts) {
	for i := range r.Quotas {
		if parts>>i&1 != 0 {
			r.Quotas[i] = Quota{}
		}
	}
	for i := range r.Candidates {
		c := &r.Candidates[i]
		c.Fits &^= parts
		if c.Picked && c.Frees && r.Room > 0 {
			r.Room--
		}
		if c.Picked {
			c.Fits, c.Picked = 0, false
		}
	}
}

// unseat clears the matching, and gives each of some parts as many seats as its minimum or its maximum.
func (r *Request[T]) unseat(parts Parts, toMax bool) (seats int32) {
	for i := range r.Candidates {
		r.Candidates[i].part = -1
	}
	for i := range r.Quotas {
		q := &r.Quotas[i]
		switch q.load = 0; {
		case parts>>i&1 == 0:
			q.cap = 0
		case toMax:
			q.cap = q.Max
		default:
			q.cap = q.Min
		}
		seats += q.cap
	}
	return seats
}

func (r *Request[T]) meetsMinimums(parts Parts, picksOnly bool) bool {
	missing := r.unseat(parts, false)
	for i := 0; i < len(r.Candidates) && missing > 0; i++ {
		if (r.Candidates[i].Picked || !picksOnly) && r.seat(i, new(Parts)) {
			missing--
		}
	}
	return missing == 0
}

// fitsMaximums reports whether every pick has a seat, with seats left for the candidates that make room.
func (r *Request[T]) fitsMaximums() bool {
	r.unseat(AllParts, true)
	freed := 0
	for i := range r.Candidates {
		c := &r.Candidates[i]
		if c.Picked && !r.seat(i, new(Parts)) {
			return false
		}
		if c.Picked && c.Frees {
			freed++
		}
	}
	for i := 0; i < len(r.Candidates) && freed < r.Room; i++ {
		if c := &r.Candidates[i]; c.Frees && !c.Picked && r.seat(i, new(Parts)) {
			freed++
		}
	}
	return freed >= r.Room
}

// seat finds a part for a candidate, moving others along if need be.
func (r *Request[T]) seat(i int, tried *Parts) bool {
	for open := r.Candidates[i].Fits &^ *tried; open != 0; open = r.Candidates[i].Fits &^ *tried {
		p := bits.TrailingZeros64(uint64(open))
		*tried |= 1 << p
		q := &r.Quotas[p]
		found := q.load < q.cap
		if found {
			q.load++
		}
		for other := 0; other < len(r.Candidates) && !found; other++ {
			found = other != i && int(r.Candidates[other].part) == p && r.seat(other, tried)
		}
		if found {
			r.Candidates[i].part = int8(p)
			return true
		}
	}
	return false
}
