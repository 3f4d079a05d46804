package core

import "math/bits"

// demand is a request for cards in several parts, such as "two Characters, one of them with The
// Taka". A card fills one part at most, so deciding whether picks can be completed is a matching.
type demand struct {
	cards  []candidate
	parts  []quota
	room   int  // how many of the picks must free a place
	hidden bool // it looks in a hidden zone, so it is asked even without candidates
	search [2]bool
}

// maxParts is the width of candidate.fits.
const maxParts = 64

type candidate struct {
	card   ref
	fits   uint64 // a bit for each part that it could fill
	part   int8   // the part that the matching gives it, or -1
	frees  bool
	picked bool
	shown  bool // the chooser gets to see it
}

type quota struct {
	min, max  int32
	load, cap int32
}

func (d *demand) reset() {
	d.cards, d.parts, d.room, d.hidden, d.search = d.cards[:0], d.parts[:0], 0, false, [2]bool{}
}

func (d *demand) copyFrom(o *demand) {
	overwrite(&d.cards, o.cards)
	overwrite(&d.parts, o.parts)
	d.room, d.hidden, d.search = o.room, o.hidden, o.search
}

// offer makes a card a candidate for the latest part.
func (d *demand) offer(r ref, shown bool) {
	bit := uint64(1) << (uint(len(d.parts)-1) % maxParts)
	if len(d.parts) > 1 {
		for i := range d.cards {
			if d.cards[i].card.is(r) {
				d.cards[i].fits |= bit
				return
			}
		}
	}
	d.cards = append(d.cards, candidate{})
	c := &d.cards[len(d.cards)-1]
	c.card, c.fits, c.shown = r, bit, shown
}

// simple reports whether any candidate is as good as any other.
func (d *demand) simple() bool { return len(d.parts) == 1 && d.room == 0 }

// feasible reports whether some picks meet the demand.
func (d *demand) feasible() bool {
	switch {
	case len(d.parts) == 0:
		return d.room == 0
	case d.simple():
		return len(d.cards) >= int(d.parts[0].min)
	}
	return d.meetsMinimums(false) && (d.room == 0 || d.fitsMaximums())
}

// complete reports whether the picks so far are a whole answer.
func (d *demand) complete() bool {
	freed := 0
	for _, c := range d.cards {
		if c.picked && c.frees {
			freed++
		}
	}
	return freed >= d.room && d.meetsMinimums(true)
}

// lower cuts the minimums down to what exists.
func (d *demand) lower() {
	if !d.feasible() {
		d.room = 0
		d.meetsMinimums(false)
		for i := range d.parts {
			d.parts[i].min = d.parts[i].load
		}
	}
}

func (d *demand) clearMatching(toMax bool) (seats int32) {
	for i := range d.cards {
		d.cards[i].part = -1
	}
	for i := range d.parts {
		q := &d.parts[i]
		if q.load, q.cap = 0, q.min; toMax {
			q.cap = q.max
		}
		seats += q.cap
	}
	return seats
}

func (d *demand) meetsMinimums(picksOnly bool) bool {
	missing := d.clearMatching(false)
	for i := 0; i < len(d.cards) && missing > 0; i++ {
		if (d.cards[i].picked || !picksOnly) && d.seat(i, new(uint64)) {
			missing--
		}
	}
	return missing == 0
}

// fitsMaximums reports whether every pick has a seat, with seats left for the cards that make room.
func (d *demand) fitsMaximums() bool {
	d.clearMatching(true)
	freed := 0
	for i := range d.cards {
		if c := &d.cards[i]; c.picked && !d.seat(i, new(uint64)) {
			return false
		} else if c.picked && c.frees {
			freed++
		}
	}
	for i := 0; i < len(d.cards) && freed < d.room; i++ {
		if c := &d.cards[i]; c.frees && !c.picked && d.seat(i, new(uint64)) {
			freed++
		}
	}
	return freed >= d.room
}

// seat finds a part for a card, moving others along if need be.
func (d *demand) seat(i int, tried *uint64) bool {
	for open := d.cards[i].fits &^ *tried; open != 0; open = d.cards[i].fits &^ *tried {
		p := bits.TrailingZeros64(open)
		*tried |= 1 << p
		q := &d.parts[p]
		found := q.load < q.cap
		if found {
			q.load++
		}
		for other := 0; other < len(d.cards) && !found; other++ {
			found = other != i && int(d.cards[other].part) == p && d.seat(other, tried)
		}
		if found {
			d.cards[i].part = int8(p)
			return true
		}
	}
	return false
}
