package effect

import "strings"

// Book is all that a pack declares under one profile. Start one with NewBook, append to its
// tables, and call Index once.
type Book struct {
	Settings Settings
	Zones    []ZoneDef
	Fields   []FieldDef
	Types    []TypeDef
	Keywords []*Keyword
	Timings  []*Timing
	// Cards starts with the BuiltinCards. Cards[RulesCard] carries the abilities and the deck rules
	// of every rule script.
	Cards []*Card

	BookIndex
}

// The cards that every Book has, by their place in Book.Cards.
const (
	RulesCard = iota
	BlankLeader
	BlankCard
	BuiltinCards
)

// NewBook returns a Book with the built-in zones, fields, types and cards.
func NewBook(s Settings) *Book {
	const fighter = 1<<DMG | 1<<POW
	builtin := func(name string, t Type, n Numbers, printed uint32) *Card {
		key := strings.ToLower(name)
		return &Card{ID: name, Name: name, Type: t, Numbers: n, Printed: printed, Key: CardKey{ID: key, Name: key}}
	}
	return &Book{
		Settings: s,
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
			EXType:        {Name: "ex", Fields: []NumberField{DMG, POW, HP}},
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

// ZoneNamed finds the zones that a script or a scenario means by a lower-case name. Beside the
// zones themselves, "characters" and "ex" name the two parts of the field.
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
