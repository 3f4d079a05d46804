package core

import (
	"encoding/json"
	"iter"

	"github.com/jutsu/jutsu/core/effect"
)

// EventKind is what happened. Later releases may add kinds.
type EventKind uint8

// The kinds of event. Each comment names the fields that it fills, beside Player.
const (
	Kept              EventKind = iota // the opening hand
	Mulliganed                         // the opening hand
	TurnStarted                        // Amount is the turn
	BattleEntered                      //
	Drew                               // Card
	Summoned                           // Card, From, Cause
	SupportSet                         // Card
	Activated                          // Card, Ability, From
	Triggered                          // Card, Ability: a trigger, a replacement or a delayed effect is used
	Targeted                           // Card, by Other's Ability
	Chose                              // Card and From; or an option as Text, for Card's Ability
	Passed                             //
	Resolved                           // Card, Ability, and its mode as Text; also a paid requirement or amend
	Negated                            // Card, Ability
	Fizzled                            // Card, Ability: a negated link ends
	Skipped                            // Card, Ability: see Game.Skip
	Scheduled                          // Card, Ability: a delayed effect starts to wait
	Attacked                           // Card attacks Other
	AttackRedirected                   // Card now attacks Other
	AttackInterrupted                  // Card, Other
	AttackMissed                       // Card or Other has left the field
	Damaged                            // Card, by Other; Amount, Total, Cause
	Healed                             // Card, Amount, Total
	KOd                                // Card, by Other; Cause
	Moved                              // Card, From, To, Cause; to a deck, the place as Text
	Rested                             // Card, Cause
	Stood                              // Card
	LifeGained                         // Amount, Total
	LifeLost                           // Amount, Total, Cause
	ChakraPaid                         // Amount, Total
	ChakraRecovered                    // Amount, Total
	Revealed                           // Card, From
	Looked                             // Card, From
	Shuffled                           // the player's deck
	Modified                           // Card, or else the player; Ability, and the change as Text
	CountersChanged                    // Card, Amount (negative if removed), Total, and the name as Text
	Prevented                          // Card: an effect leaves it as it is, for the reason in Text
	Printed                            // Card, Ability, Text: a script's print, for the Judge alone
	Rewound                            // a fault took the game back to before a move
	GameEnded                          // Player is the winner, and Text the Ending
)

var eventKindNames = []string{
	"kept", "mulliganed", "turn_started", "battle_entered", "drew", "summoned", "support_set", "activated",
	"triggered", "targeted", "chose", "passed", "resolved", "negated", "fizzled", "skipped", "scheduled",
	"attacked", "attack_redirected", "attack_interrupted", "attack_missed", "damaged", "healed", "ko", "moved",
	"rested", "stood", "life_gained", "life_lost", "chakra_paid", "chakra_recovered", "revealed", "looked",
	"shuffled", "modified", "counters_changed", "prevented", "printed", "rewound", "game_ended",
}

// String is the kind in lower case, such as "life_lost".
func (k EventKind) String() string { return spell(eventKindNames, k) }

// MarshalText writes the kind's String.
func (k EventKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (k *EventKind) UnmarshalText(text []byte) error {
	return unspell(eventKindNames, "kind of event", text, k)
}

// Event is something that happened, as one viewer may know it. It stays valid as the game goes on.
type Event struct {
	Kind    EventKind `json:"kind"`
	Player  Player    `json:"player"`
	Card    Mention   `json:"card,omitzero"`
	Other   Mention   `json:"other,omitzero"`
	Ability *Ability  `json:"ability,omitempty"`
	From    string    `json:"from,omitempty"` // a zone's name
	To      string    `json:"to,omitempty"`   // a zone's name, or "gone" for a token that leaves the field
	Cause   string    `json:"cause,omitempty"`
	Amount  int       `json:"amount,omitempty"`
	Total   int       `json:"total,omitempty"` // the Life, Chakra, damage or counters afterwards
	Text    string    `json:"text,omitempty"`
}

// Mention is a card in an event or a link. The zero Mention is no card, or the rule scripts.
type Mention struct {
	Owner   Player      `json:"owner"`
	Printed *Definition `json:"printed,omitempty"` // nil if it is hidden
	Hidden  bool        `json:"hidden,omitempty"`
}

// MarshalJSON writes the event's fields, and its String as "words".
func (e Event) MarshalJSON() ([]byte, error) {
	type fields Event
	return json.Marshal(struct {
		fields
		Words string `json:"words"`
	}{fields(e), e.String()})
}

// Events yields what the latest call that changed the game caused, each event once over the whole
// game. With kinds, it yields only those.
func (v View) Events(kinds ...EventKind) iter.Seq[Event] {
	wanted := ^uint64(0)
	if len(kinds) > 0 {
		wanted = 0
		for _, k := range kinds {
			wanted |= 1 << k
		}
	}
	if v.viewer != Judge {
		wanted &^= 1 << Printed
	}
	return func(yield func(Event) bool) {
		log := &v.g.log
		for i := log.next(0, wanted); i < len(log.records); i = log.next(i+1, wanted) {
			if r := &log.records[i]; r.kind != Prevented || r.seen.include(v.viewer) {
				var e Event
				if v.describe(&e, r); !yield(e) {
					return
				}
			}
		}
	}
}

func (v View) mention(d defIx, owner Player, known knowers) Mention {
	switch {
	case d == effect.RulesCard:
		return Mention{}
	case !known.include(v.viewer):
		return Mention{Owner: owner, Hidden: true}
	}
	return Mention{Owner: owner, Printed: v.g.defs[d].info}
}

// describe fills in a zero Event.
func (v View) describe(e *Event, r *record) {
	g := v.g
	e.Kind, e.Player, e.Amount, e.Total = r.kind, r.player, int(r.amount), int(r.total)
	e.Card = v.mention(r.card, r.owner, r.seen)
	if r.other != effect.RulesCard {
		e.Other = v.mention(r.other, r.otherOwner, r.otherSeen)
	}
	if r.from != Rules && r.from != gone {
		e.From = g.book.Zones[r.from].Name
	}
	if r.to != Rules {
		e.To = g.book.Zones[r.to].Name
	}
	if r.cause != effect.ByRule {
		e.Cause = effect.CauseNames[r.cause]
	}
	if r.ability > 0 && (!e.Card.Hidden || r.kind == Targeted || r.kind == Modified) {
		e.Ability, e.Total = g.rules.abilities[r.ability-1], 0
		if r.kind == Resolved && len(e.Ability.Modes) > 0 {
			e.Text = e.Ability.Modes[r.total]
		}
	}
	switch {
	case r.kind == GameEnded:
		e.Text, e.Total = Ending(r.total).String(), 0
	case r.kind == Moved && r.to == Deck:
		e.Text, e.Total = effect.DeckPlaceNames[r.total], 0
	case r.detail > 0:
		switch detail := g.log.details[r.detail-1].(type) {
		case *string:
			e.Text = *detail
		case *effect.Change:
			e.Text, e.Total = g.changeWords(detail, Player(r.total)), 0
		}
	}
}
