package effect

import (
	"slices"
	"strings"
)

// Book is all that a pack declares under one profile. Start one with NewBook, append to its
// tables, and call Index once.
type Book struct {
	Settings Settings
	Zones    []ZoneDef
	Fields   []FieldDef
	Types    []TypeDef
	Keywords []*Keyword
	Timings  []*Timing
	Events   []string
	Windows  []string
	Phases   []PhaseDef
	Steps    []StepDef
	// Cards starts with the BuiltinCards. Cards[RulesCard] carries the abilities and the deck rules
	// of every rule script.
	Cards   []*Card
	LeftOut []LeftOut
	// NeverRecalls promises that no script performs OpHappened or OpTally.
	NeverRecalls bool

	BookIndex
}

// The cards that every Book has, by their place in Book.Cards.
const (
	RulesCard = iota
	BlankLeader
	BlankCard
	BuiltinCards
)

// NewBook returns a Book with the built-in zones, fields, types, events, phases, steps and cards.
func NewBook(s Settings) *Book {
	const fighter = 1<<DMG | 1<<POW
	builtin := func(name string, t Type, n Numbers, printed uint32) *Card {
		key := strings.ToLower(name)
		return &Card{ID: name, Name: name, Type: t, Numbers: n, Printed: printed, Key: CardKey{ID: key, Name: key}}
	}
	return &Book{
		Settings: s,
		Events:   slices.Clip(EventNames),
		Windows:  slices.Clip(WindowNames),
		Phases:   builtinPhases(),
		Steps:    builtinSteps(),
		Zones: []ZoneDef{
			Rules: {Name: "rules"}, Leader: {Name: "leader"}, Field: {Name: "field"}, Trash: {Name: "trash"},
			Chain: {Name: "chain"}, Support: {Name: "support", SeenBy: SeenByOwner},
			Hand: {Name: "hand", SeenBy: SeenByOwner}, Deck: {Name: "deck", SeenBy: SeenByNobody},
			Excluded: {Name: "excluded"}, Gone: {Name: "gone"},
		},
		Fields: []FieldDef{
			DMG: {Name: "dmg"}, POW: {Name: "pow"}, HP: {Name: "hp"}, Life: {Name: "life"}, Chakra: {Name: "chakra"},
		},
		Types: []TypeDef{
			LeaderType:    {Name: "leader", Fields: []NumberField{DMG, POW}, Cannot: BeSummoned | BeSet},
			CharacterType: {Name: "character", Fields: []NumberField{DMG, POW, HP}},
			EXType:        {Name: "ex", Fields: []NumberField{DMG, POW, HP}, Special: true},
			ChakraType:    {Name: "chakra", Cannot: BeSummoned | BeSet},
			SummonType:    {Name: "summon", Cannot: BeSummoned | BeSet},
			RulesType:     {Name: "rules", Cannot: BeSummoned | BeSet},
		},
		Cards: []*Card{
			RulesCard:   builtin("rules", RulesType, Numbers{}, 0),
			BlankLeader: builtin("Leader", LeaderType, Numbers{DMG: 1, POW: 3}, fighter),
			BlankCard:   builtin("Blank", CharacterType, Numbers{DMG: 1, POW: 1, HP: 1}, fighter|1<<HP),
		},
	}
}

// Zone describes a zone, Under included.
func (b *Book) Zone(z Zone) *ZoneDef {
	if z == Under {
		return &under
	}
	return &b.Zones[z]
}

var under = ZoneDef{Name: "under"}

// InPlay is the zones in which abilities work, unless they name others.
func (b *Book) InPlay() ZoneSet {
	return Rules.Set() | Leader.Set() | Field.Set() | b.zonesWhere(func(z *ZoneDef) bool { return z.InPlay })
}

// Hidden is the zones whose cards not everyone sees.
func (b *Book) Hidden() ZoneSet {
	return b.zonesWhere(func(z *ZoneDef) bool { return z.SeenBy != SeenByEveryone })
}

func (b *Book) zonesWhere(holds func(*ZoneDef) bool) (set ZoneSet) {
	for z := range b.Zones {
		if holds(&b.Zones[z]) {
			set |= Zone(z).Set()
		}
	}
	return set
}

// ZoneNamed finds the zones that a script or a scenario means by a lower-case name. Beside the
// zones themselves, "characters" and "ex" name the two parts of the field. A pack's own zone
// "under" hides the built-in one.
func (b *Book) ZoneNamed(name string) (ZoneSet, bool) {
	switch name {
	case "characters":
		return Field.Set() | InCharacterZone, true
	case "ex":
		return Field.Set() | InEXZone, true
	}
	for z, def := range b.Zones {
		if def.Name == name && Everywhere.Has(Zone(z)) {
			return Zone(z).Set(), true
		}
	}
	if name == under.Name {
		return Under.Set(), true
	}
	return 0, false
}

// ZoneNames lists the names that ZoneNamed knows.
func (b *Book) ZoneNames() []string {
	names := []string{"characters", "ex"}
	for z, def := range b.Zones {
		if Everywhere.Has(Zone(z)) {
			names = append(names, def.Name)
		}
	}
	if !slices.Contains(names, under.Name) {
		names = append(names, under.Name)
	}
	return names
}

// FieldNamed finds a number field by its lower-case name.
func (b *Book) FieldNamed(name string) (NumberField, bool) {
	for f, def := range b.Fields {
		if def.Name == name {
			return NumberField(f), true
		}
	}
	return 0, false
}

// Card finds a card by its id, as printed or as folded in its Key. It is nil if there is none.
func (b *Book) Card(id string) *Card {
	if c, ok := b.byID[id]; ok {
		return c
	}
	return b.byID[strings.ToLower(strings.TrimSpace(id))]
}
