package scripting

// Difference is a card, a rule or a deck that two versions of a pack do not share.
type Difference struct {
	Kind   string      `json:"kind"`           // "card", "profile", "rule script", "helper" or "deck"
	ID     string      `json:"id"`             // a card's id, a script's path, or the name of a profile or a deck
	Name   string      `json:"name,omitempty"` // a card's name
	Change string      `json:"change"`         // "added", "removed" or "changed"
	Keys   []KeyChange `json:"keys,omitempty"` // what has changed, by key
}

// KeyChange is one value that differs: a card's key such as "support.chakra", the text of its
// "script", a setting, or a deck's copies of the card with that id. Nil is a key that is not there.
type KeyChange struct {
	Key string `json:"key"`
	Old any    `json:"old"`
	New any    `json:"new"`
}

// Diff lists all that differs from an older pack: cards, then rules, then decks. Unlike
// [Pack.Changes], it covers every profile and every key, and gives the values.
func (p *Pack) Diff(old *Pack) []Difference {
	var found []Difference
	for _, d := range p.inner().Diff(old.inner()) {
		var keys []KeyChange
		for _, k := range d.Keys {
			keys = append(keys, KeyChange(k))
		}
		found = append(found, Difference{d.Kind, d.ID, d.Name, d.Change, keys})
	}
	return found
}

// CardData is a copy of a card's TOML, with any [Set] applied, or nil if the pack has no such card.
// A table such as "meta" or "values" is a map[string]any, a whole number an int64, and a date its text.
func (p *Pack) CardData(cardID string) map[string]any { return p.inner().CardData(cardID) }
