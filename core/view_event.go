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
	Moved                              // Card, From, To, Cause; a place in that zone as Text; into a pile, Text is "under" and Other the host
	Rested                             // Card, Cause
	Stood                              // Card
	LifeGained                         // Amount, Total
	LifeLost                           // Amount, Total, Cause
	ChakraPaid                         // Amount, Total
	ChakraRecovered                    // Amount, Total
	Revealed                           // Card, From
	Looked                             // Card, From
	Shuffled                           // the player's deck, or else the zone From
	Modified                           // Card, or else the player; Ability, Change, and that in words as Text
	CountersChanged                    // Card, Amount (negative if removed), Total, and the name as Text
	Prevented                          // Card: an effect leaves it as it is, for the reason in Text
	Printed                            // Card, Ability, Text: a script's print, for the Judge alone
	Rewound                            // a fault took the game back to before a move
	GameEnded                          // Player is the winner, and Text the Ending
	Stacked                            // Card covers Other; From
	Peeled                             // Card goes to the trash, and Other carries on
	Transformed                        // Other becomes Card
	ControlChanged                     // Card, as it was; Player now controls it
	Retargeted                         // Other takes the place of Card as a target
	Copied                             // Card resolves the Ability of Other
	ChoseSecretly                      // Card, Ability; Text, for Player alone. A Chose follows when the effect ends.
	Rolled                             // Card, Ability, Amount
	Raised                             // a pack's own event as Text; Card, Amount
	ChakraSpent                        // Amount, Total
	ChakraAdded                        // Amount, Total
	ChakraRemoved                      // Amount, Total
	ExtraTurn                          //
	PhaseSkipped                       // the player's next phase with the name in Text will not happen
	PhaseStarted                       // a pack's phase, as Text
	StepStarted                        // a pack's step of an attack, as Text
	eventKinds
)

const _ = uint64(1) << (eventKinds - 1) // every kind has a bit in Events

var eventKindNames = []string{
	"kept", "mulliganed", "turn_started", "battle_entered", "drew", "summoned", "support_set", "activated",
	"triggered", "targeted", "chose", "passed", "resolved", "negated", "fizzled", "skipped", "scheduled",
	"attacked", "attack_redirected", "attack_interrupted", "attack_missed", "damaged", "healed", "ko", "moved",
	"rested", "stood", "life_gained", "life_lost", "chakra_paid", "chakra_recovered", "revealed", "looked",
	"shuffled", "modified", "counters_changed", "prevented", "printed", "rewound", "game_ended",
	"stacked", "peeled", "transformed", "control_changed", "retargeted", "copied", "chose_secretly", "rolled", "raised",
	"chakra_spent", "chakra_added", "chakra_removed", "extra_turn", "phase_skipped", "phase_started", "step_started",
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
	Change  *Change   `json:"change,omitempty"`
}

// Mention is a card in an event or a link. The zero Mention is no card, or the rule scripts.
type Mention struct {
	Owner   Player      `json:"owner"`             // whose side it is on
	Printed *Definition `json:"printed,omitempty"` // nil if it is hidden
	Hidden  bool        `json:"hidden,omitempty"`
	// Instance is the [Card.Instance] that it had. It is 0 if it is hidden, or has long since moved on.
	Instance int `json:"instance,omitempty"`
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
		for i := log.next(0, wanted); i < len(log.entries); i = log.next(i+1, wanted) {
			if r := &log.entries[i]; r.kind != Prevented || r.card.seen.include(v.viewer) {
				var e Event
				if v.describe(&e, r); !yield(e) {
					return
				}
			}
		}
	}
}

func (v View) mention(s sighting) Mention {
	switch {
	case s.face == effect.RulesCard:
		return Mention{}
	case !s.seen.include(v.viewer):
		return Mention{Owner: s.side, Hidden: true}
	}
	return Mention{Owner: s.side, Printed: v.g.defs[s.face].info, Instance: int(s.instance)}
}

// underHost is the place of a card that goes into a pile, which tells that from a pack's own zone "pile".
const underHost = "under"

// zoneName is what an event calls a zone. Its words say "from the pile".
func (g *Game) zoneName(z Zone) string {
	if z == Under {
		return "pile"
	}
	return g.zoneDef(z).Name
}

// describe fills in a zero Event.
func (v View) describe(e *Event, r *logEntry) {
	g := v.g
	e.Kind, e.Player, e.Amount, e.Total = r.kind, r.player, int(r.amount), int(r.total)
	e.Card, e.Other = v.mention(r.card), v.mention(r.other)
	if r.from != Rules && r.from != gone {
		e.From = g.zoneName(r.from)
	}
	if r.to != Rules {
		e.To = g.zoneName(r.to)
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
	case r.kind == Moved && r.total > 0:
		e.Text, e.Total = effect.PlaceNames[r.total-1], 0
	case r.kind == Moved && r.to == Under:
		e.Text = underHost
	case r.kind == Modified:
		parts, first := g.log.parts[r.total:][:r.amount], &g.log.parts[r.total]
		e.Text, e.Change, e.Amount, e.Total = g.changeWords(parts, first), g.changeOf(parts...), 0, 0
	case r.kind == ChoseSecretly && !only(r.player).include(v.viewer):
	case r.detail > 0:
		e.Text = *g.log.details[r.detail-1]
	}
}
