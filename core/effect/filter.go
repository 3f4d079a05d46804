package effect

import "slices"

// Side names players from the point of view of an ability's controller.
type Side uint8

// The sides.
const (
	Yours Side = 1 << iota
	Opponents
	BothSides = Yours | Opponents
)

// Includes reports whether the side covers the ability's own player, or else the other. No side is both.
func (s Side) Includes(yours bool) bool {
	if yours {
		return s != Opponents
	}
	return s != Yours
}

// Filter describes cards. Every condition must hold, and a list means any of its items.
type Filter struct {
	// Either, if set, replaces the conditions: a card matches if it matches one of these.
	Either []*Filter

	// Zones is where a search looks. Placed says that the script named them: otherwise they are a
	// default, which a test of cards already in hand ignores.
	Zones  ZoneSet
	Placed bool
	Side   Side

	Types    TypeSet // none is any
	EX       Maybe
	Rested   Maybe
	FaceUp   Maybe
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
}

// Fits tests the conditions on what a card is. Those on where it is, and Where, need a game.
func (f *Filter) Fits(card *Card, stats *Stats) bool {
	if f.Types != 0 && !f.Types.Has(card.Type) || !f.EX.Allows(card.Type == EXType) || f.Keywords != 0 && f.Keywords&stats.Keywords == 0 {
		return false
	}
	for _, r := range f.Numbers {
		n := stats.Numbers[r.Field]
		if r.Base {
			n = card.Numbers[r.Field]
		}
		if n < r.Min || n > r.Max || r.Field == Chakra && !card.HasSupport {
			return false
		}
	}
	return f.IDs == nil && f.Names == nil && f.Traits == nil && f.Colors == nil || f.fitsWords(&card.Key)
}

func (f *Filter) fitsWords(key *CardKey) bool {
	return (f.IDs == nil || slices.Contains(f.IDs, key.ID)) &&
		(f.Names == nil || slices.Contains(f.Names, key.Name) || ShareAny(f.Names, key.AlsoNamed)) &&
		(f.Traits == nil || ShareAny(f.Traits, key.Traits)) &&
		(f.Colors == nil || ShareAny(f.Colors, key.Colors))
}

// FitsPrinted tests a card outside any game. A nil filter matches nothing.
func (f *Filter) FitsPrinted(card *Card) bool {
	switch {
	case f == nil:
		return false
	case f.Either != nil:
		return slices.ContainsFunc(f.Either, func(e *Filter) bool { return e.FitsPrinted(card) })
	}
	return f.Fits(card, &card.Base)
}

// ShareAny reports whether two lists have a word in common.
func ShareAny(a, b []string) bool {
	for _, s := range a {
		if slices.Contains(b, s) {
			return true
		}
	}
	return false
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
	return f.Types != 0 || f.EX != Unsaid || f.Keywords != 0 || f.Where != nil ||
		len(f.Numbers)+len(f.IDs)+len(f.Names)+len(f.Traits)+len(f.Colors) > 0
}
