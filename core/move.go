package core

import (
	"fmt"

	"github.com/jutsu/jutsu/core/effect"
)

// Zone is a place for cards. A pack's own zones follow the built-in ones; see [Rulebook.Zones].
type Zone uint8

// The built-in zones. Field is the Character and EX zones together. Rules holds one invisible card
// for each player, which carries the abilities of the rule scripts. Under holds the cards that lie
// under others, on their host's side; [Card.Under] gives each pile.
const (
	Rules    = Zone(effect.Rules)
	Leader   = Zone(effect.Leader)
	Field    = Zone(effect.Field)
	Trash    = Zone(effect.Trash)
	Chain    = Zone(effect.Chain)
	Support  = Zone(effect.Support)
	Hand     = Zone(effect.Hand)
	Deck     = Zone(effect.Deck)
	Excluded = Zone(effect.Excluded)
	Under    = Zone(effect.Under)
	gone     = Zone(effect.Gone)
)

// Ref is a handle to a card: its place in the present position. Owner is whose zone that is, and so
// the card's controller. Index counts from 0 in order of arrival, and in a deck from the top. A Ref
// holds until the game changes.
type Ref struct {
	Owner Player
	Zone  Zone
	Index uint16
}

// MarshalText writes the Ref as a short token, such as "A2.0".
func (r Ref) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%s%d.%d", r.Owner, r.Zone, r.Index), nil
}

// UnmarshalText reads what MarshalText writes.
func (r *Ref) UnmarshalText(text []byte) error {
	var owner rune
	var read Ref
	if _, err := fmt.Sscanf(string(text), "%c%d.%d", &owner, &read.Zone, &read.Index); err == nil && (owner == 'A' || owner == 'B') {
		read.Owner = Player(owner - 'A')
		if again, _ := read.MarshalText(); string(again) == string(text) {
			*r = read
			return nil
		}
	}
	return fmt.Errorf("%q is not a card's ref; use one from a view or a move", text)
}

// MoveKind is what a move does.
type MoveKind uint8

// The kinds of move. ChooseCard, ChooseOption and Done answer a question.
const (
	Keep         MoveKind = iota + 1 // the opening hand
	Mulligan                         // the opening hand
	Summon                           // Card: a normal summon or an EX
	Set                              // Card, face down
	Activate                         // the support or ability Option of Card
	Recover                          // rest the Leader for Chakra
	Battle                           // enter the Battle phase
	Attack                           // Target with Card
	End                              // the turn
	Pass                             // in a window
	ChooseCard                       // pick Card
	ChooseOption                     // pick Question.Options[Option]
	Done                             // pick no more
	Next                             // leave a pack's phase
	start                            // the judge's moves, which no list offers
	recheck
)

var moveKindNames = []string{
	"none", "keep", "mulligan", "summon", "set", "activate", "recover", "battle", "attack", "end", "pass",
	"choose_card", "choose_option", "done", "next",
}

// String is the kind in lower case, such as "choose_card".
func (k MoveKind) String() string { return spell(moveKindNames, k) }

// MarshalText writes the kind's String.
func (k MoveKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (k *MoveKind) UnmarshalText(text []byte) error {
	return unspell(moveKindNames, "kind of move", text, k)
}

// Move is one decision. Fields that its Kind does not use are zero, so moves compare with ==.
type Move struct {
	Player Player   `json:"player"`
	Kind   MoveKind `json:"kind"`
	Card   Ref      `json:"card,omitzero"`
	Target Ref      `json:"target,omitzero"`
	// Option is an [Ability.ID] for Activate, and an index of the options for ChooseOption.
	Option int32 `json:"option,omitzero"`
}

func (k MoveKind) answers() bool { return k >= ChooseCard && k <= Done }
