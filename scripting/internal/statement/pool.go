package statement

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// pool is the cards that a phrase is matched among. It reads each card once, and holds until a card moves.
type pool struct {
	sorter
	v      core.View
	refs   []core.Ref
	places map[core.Ref]int // in refs

	cards   []*core.Card // all those of the zones that refs reach into, since an ordinal counts them all
	byID    map[string][]*core.Card
	matched map[string]*matches
}

// matches is what a phrase finds without its ordinal.
type matches struct {
	items   []int            // of the pool, in order
	ranked  map[int][]int    // the same, by ordinal
	ordinal map[core.Ref]int // of each card that fits
	total   map[core.Ref]int // by sideOf
}

func newPool(v core.View, refs []core.Ref) *pool {
	p := &pool{v: v, places: make(map[core.Ref]int, len(refs))}
	for _, r := range refs {
		if _, listed := p.places[r]; !listed {
			p.places[r], p.refs = len(p.refs), append(p.refs, r)
		}
	}
	p.sorter = newSorter(len(p.refs), func(i int) any { return lookOf(v.Card(p.refs[i])) }, func(i, j int) bool { return v.Alike(p.refs[i], p.refs[j]) })
	return p
}

// sideOf stands for one player's side of a zone.
func sideOf(r core.Ref) core.Ref { return core.Ref{Owner: r.Owner, Zone: r.Zone} }

// look is what two cards share if nothing tells them apart.
type look struct {
	side     core.Ref
	printed  *core.Definition
	damage   int
	counters string
}

func lookOf(c core.Card) look {
	l := look{side: sideOf(c.Ref), printed: c.Printed, damage: c.Damage}
	if len(c.Counters) > 0 {
		l.counters = fmt.Sprint(c.Counters)
	}
	return l
}

func (p *pool) readCards() {
	p.byID, p.matched = map[string][]*core.Card{}, map[string]*matches{}
	read := map[core.Ref]bool{}
	for _, r := range p.refs {
		if read[sideOf(r)] {
			continue
		}
		read[sideOf(r)] = true
		cards := p.v.Cards(r.Owner, r.Zone)
		if r.Zone == core.Rules {
			cards = []core.Card{{Ref: r}}
		}
		for i := range cards {
			c := &cards[i]
			if p.cards = append(p.cards, c); c.Printed != nil {
				p.byID[c.Printed.ID] = append(p.byID[c.Printed.ID], c)
			}
		}
	}
}

func (p *pool) match(ph phrase) *matches {
	if p.matched == nil {
		p.readCards()
	}
	key := fmt.Sprint(ph.owner, ph.numbers, ph.in.name, ":", ph.words)
	if m := p.matched[key]; m != nil {
		return m
	}
	m, cards := &matches{ranked: map[int][]int{}, ordinal: map[core.Ref]int{}, total: map[core.Ref]int{}}, p.cards
	if ph.name == nil && len(ph.ids) == 1 {
		cards = p.byID[ph.ids[0]]
	}
	for _, c := range cards {
		if !ph.fits(*c) {
			continue
		}
		m.total[sideOf(c.Ref)]++
		m.ordinal[c.Ref] = m.total[sideOf(c.Ref)]
		if i, listed := p.places[c.Ref]; listed {
			m.items = append(m.items, i)
		}
	}
	slices.Sort(m.items)
	for _, i := range m.items {
		n := m.ordinal[p.refs[i]]
		m.ranked[n] = append(m.ranked[n], i)
	}
	p.matched[key] = m
	return m
}

// find lists the items that a phrase can mean. An ordinal counts one player's matching cards in one zone,
// usable or not.
func (p *pool) find(ph phrase) []int {
	if ph.ordinal > 0 {
		return p.match(ph).ranked[ph.ordinal]
	}
	return p.match(ph).items
}

// means reports whether a phrase can mean one of the pool's cards.
func (p *pool) means(ph phrase) func(core.Ref) bool {
	items := p.find(ph)
	return func(r core.Ref) bool {
		i, listed := p.places[r]
		_, found := slices.BinarySearch(items, i)
		return listed && found
	}
}

func (p *pool) refsOf(items []int) (refs []core.Ref) {
	for _, i := range items {
		refs = append(refs, p.refs[i])
	}
	return refs
}

// kindOf is equal for the pool's cards that nothing tells apart, and 0 for any other.
func (p *pool) kindOf(r core.Ref) int {
	if i, listed := p.places[r]; listed {
		return p.kind(i)
	}
	return 0
}

// spell is the shortest CARD that means r, and no other of the pool.
func (p *pool) spell(r core.Ref) string {
	if r.Zone == core.Rules {
		return theRules
	}
	place, listed := p.places[r]
	if !listed {
		return newPool(p.v, append(slices.Clip(p.refs), r)).spell(r)
	}
	book := p.v.Rulebook()
	owner, in := r.Owner.String()+"'s ", " in "+zoneName(book, r.Zone)
	if word := cardWord(p.v.Card(r)); word != anyCard {
		bare, _ := readPhrase(p.v, textfile.Fold(word))
		nth := ordinal(p.match(bare).ordinal[r]) + " " + word
		for _, try := range []string{word, owner + word, word + in, owner + word + in, nth, owner + nth, nth + in, owner + nth + in} {
			items, _ := readList(book, textfile.Fold(try))
			if len(items) != 1 || items[0] == none || strings.Contains(try, ":") {
				continue
			}
			if ph, err := readPhrase(p.v, items[0]); err == nil && slices.Equal(p.firsts(p.find(ph), 2), []int{place}) {
				return try
			}
		}
	}
	return owner + ordinal(int(r.Index)+1) + " " + anyCard + in
}

func cardWord(c core.Card) string {
	switch {
	case c.Printed == nil:
		return anyCard
	case c.Ref.Zone == core.Leader:
		return anyLeader
	}
	return c.Printed.ID
}

// Locate writes a card as `expect` and `explain` read it: with its owner, with an ordinal if it has
// a copy beside it, and with its zone unless that is the field.
func Locate(v core.View, r core.Ref) string { return newPool(v, []core.Ref{r}).locate(r) }

// Locator is [Locate] for many cards of one position.
func Locator(v core.View) func(core.Ref) string { return newPool(v, everyRef(v)).locate }

func (p *pool) locate(r core.Ref) string {
	text := cardWord(p.v.Card(r))
	if ph, err := readPhrase(p.v, textfile.Fold(text)); err == nil && p.match(ph).total[sideOf(r)] > 1 {
		text = ordinal(p.match(ph).ordinal[r]) + " " + text
	}
	if r.Zone != core.Field && r.Zone != core.Leader {
		text += " in " + zoneName(p.v.Rulebook(), r.Zone)
	}
	return r.Owner.String() + "'s " + text
}

func (p phrase) among(v core.View, refs []core.Ref) []core.Ref {
	all := newPool(v, refs)
	return all.refsOf(all.find(p))
}

// distinct keeps the first of the copies that nothing tells apart.
func distinct(v core.View, refs []core.Ref) (kept []core.Ref) {
	all, seen := newPool(v, refs), map[int]bool{}
	for i, r := range all.refs {
		if kind := all.kind(i); !seen[kind] {
			seen[kind], kept = true, append(kept, r)
		}
	}
	return kept
}
