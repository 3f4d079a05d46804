package effect

import "math/bits"

// Side names players from the point of view of an ability's controller.
type Side uint8

// The sides.
const (
	Yours Side = 1 << iota
	Opponents
	BothSides = Yours | Opponents
)

// Filter describes cards. Every condition must hold, and a list means any of its items.
type Filter struct {
	// Either, if set, replaces the conditions: a card matches if it matches one of these.
	Either []*Filter

	// Zones is where a search looks. Placed says that the script named them: otherwise they are a
	// default, which a test of cards already in hand ignores.
	Zones  ZoneSet
	Placed bool
	Side   Side

	Types    uint32 // a bit for each Type; 0 is any
	EX       Maybe
	Rested   Maybe
	Other    bool
	IDs      []string // folded, as CardKey is
	Names    []string
	Traits   []string
	Colors   []string
	Keywords KeywordSet
	Numbers  []Range

	// Where is a script's own test. Inline says that it was made by the function now running, and
	// so shares that function's groups.
	Where  Func
	Inline bool

	// What Index works out.
	Shuns  uint64 // a bit for each type, standing and then rested, that Types, EX or Rested rules out
	Worded bool   // it has IDs, Names, Traits or Colors
	Hints  uint64 // the WordBits of those, of which a card that matches has some
	Narrow bool   // it is Worded, or has Keywords or Numbers
}

// Index fills in the derived fields, once the conditions are final.
func (f *Filter) Index() *Filter {
	const standing = 0x5555555555555555
	f.Shuns = 0
	if f.Types != 0 {
		f.Shuns = ^uint64(0)
		for left := f.Types; left != 0; left &= left - 1 {
			f.Shuns &^= 3 << (2 * bits.TrailingZeros32(left))
		}
	}
	f.shun(f.EX, 3<<(2*EXType))
	f.shun(f.Rested, standing<<1)
	f.Worded = len(f.IDs)+len(f.Names)+len(f.Traits)+len(f.Colors) > 0
	f.Hints = WordBits(f.IDs) | WordBits(f.Names) | WordBits(f.Traits) | WordBits(f.Colors)
	f.Narrow = f.Worded || f.Keywords != 0 || len(f.Numbers) > 0
	return f
}

// WordBits hashes each word to a bit. Lists that share no bit share no word.
func WordBits(words []string) (set uint64) {
	for _, word := range words {
		var hash uint32
		for i := range len(word) {
			hash = hash*31 + uint32(word[i])
		}
		set |= 1 << (hash % 61)
	}
	return set
}

// shun rules out the cards that answer a condition wrongly, given those that answer yes.
func (f *Filter) shun(condition Maybe, yes uint64) {
	switch condition {
	case Yes:
		f.Shuns |= ^yes
	case No:
		f.Shuns |= yes
	}
}

// Range bounds a number field, as it is now or, with Base, as printed.
type Range struct {
	Field    NumberField
	Base     bool
	Min, Max int32
}

// ReadsFace reports whether matching needs to know what a card is, and not only where it is.
func (f *Filter) ReadsFace() bool {
	for _, e := range f.Either {
		if e.ReadsFace() {
			return true
		}
	}
	return f.Types != 0 || f.EX != Unsaid || f.Narrow || f.Where != nil
}
