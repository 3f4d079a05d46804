package effect

// Card is a printed card. A Book's cards are never changed after Book.Index.
type Card struct {
	ID          string
	Name        string
	AlsoNamed   []string
	Type        Type
	Colors      []string
	Traits      []string
	Text        string // with its {placeholders} filled in
	SupportName string
	HasSupport  bool
	Token       bool
	Invented    bool
	Image       string // a path inside the pack, or ""
	Set         string
	Back        string // the id of its other face, or ""

	// Numbers has a value for every field: the printed one or the field's default. Printed has a
	// bit for each field that the card prints.
	Numbers Numbers
	Printed uint32

	// Key holds the spellings that filters compare, folded for case and accents.
	Key CardKey

	// What the card's script declares.
	Keywords     []KeywordValue
	Abilities    []*Ability
	Requirements *Requirements
	DeckRules    []DeckRule

	CardIndex
}

// CardKey is a card's identity in the folded form that filters use.
type CardKey struct {
	ID, Name                  string
	AlsoNamed, Colors, Traits []string
}

// Prints reports whether the card prints a field.
func (c *Card) Prints(f NumberField) bool { return c.Printed&(1<<f) != 0 }

// IsCharacter reports whether the card is a Character, EX included.
func (c *Card) IsCharacter() bool { return c.Type == CharacterType || c.Type == EXType }

// Stats are a card's numbers, keywords and permissions, which effects change.
type Stats struct {
	Numbers           Numbers
	Keywords          KeywordSet
	Can, Cannot, Must Permission
	Shield            Shield // with sides as players: the low half is A's effects, the high half B's
	Negated           bool
}

// Requirements are what a player's summon of a card asks for.
type Requirements struct {
	Pos  Pos
	Cost *Cost
	From ZoneSet // where it may be summoned from; none is the hand
	When Func
	Hint string
	// Ability stands for the requirements wherever a fault or a question names its source.
	Ability *Ability
}

// DeckRule says how many cards of a kind a deck may hold, or must.
type DeckRule struct {
	Of      *Filter // nil is the card that declares the rule
	Limit   int     // NoLimit if there is none
	Each    bool    // the limit is for each id, and replaces deck.copies; otherwise it is for all matches together
	AtLeast int
	Only    *Filter // what every card but the Leader must match, if anything
	Text    string
}

// NoLimit is the Limit of a DeckRule that has none.
const NoLimit = -1
