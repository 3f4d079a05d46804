package effect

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
	Narrow   bool // it has EX, or any of the conditions from IDs to Numbers

	// Where is a script's own test. Inline says that it was made by the function now running, and
	// so shares that function's groups.
	Where  Func
	Inline bool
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
	return f.Types != 0 || f.Narrow || f.Where != nil
}
