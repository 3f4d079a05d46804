package core

import (
	"fmt"
	"strings"

	"github.com/jutsu/jutsu/core/internal/deck"
)

// DeckList is what a player brings. The Leader is known by its type, and the Chakra and Summon cards
// may be left out. The order of the entries matters only for cards that start in a pack's zone.
type DeckList struct {
	Name  string      `json:"name,omitempty"`
	Cards []DeckEntry `json:"cards"`
}

// DeckEntry is some copies of a card.
type DeckEntry struct {
	ID    string `json:"id"`
	Count int    `json:"count"`
}

// DeckFault is a broken deck rule.
type DeckFault struct {
	Card    string // the id of the card at fault, or "" for the deck as a whole
	Message string
}

// DeckError says why a deck cannot be played.
type DeckError struct {
	Player Player
	Faults []DeckFault
}

func (e *DeckError) Error() string {
	messages := make([]string, len(e.Faults))
	for i, f := range e.Faults {
		messages[i] = f.Message
	}
	return fmt.Sprintf("%s's deck is not legal: %s", e.Player, strings.Join(messages, "; "))
}

// CheckDeck lists every deck rule that a deck breaks.
func (r *Rulebook) CheckDeck(list DeckList) []DeckFault { return deckFaults(r.buildDeck(list)) }

func (r *Rulebook) buildDeck(list DeckList) *deck.Deck {
	entries := make([]deck.Entry, len(list.Cards))
	for i, e := range list.Cards {
		entries[i] = deck.Entry(e)
	}
	return deck.Build(r.book, entries)
}

func deckFaults(d *deck.Deck) (faults []DeckFault) {
	for _, f := range d.Faults {
		faults = append(faults, DeckFault(f))
	}
	return faults
}
