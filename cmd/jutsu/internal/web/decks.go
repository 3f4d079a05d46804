package web

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// deck is what a seat brings. The zero deck is that of the setting play.decks.
type deck struct {
	name  string           // of one of the pack's decks, which each game reads again
	cards []core.DeckEntry // or else a list of the player's own
}

// deckNames tell the table what is played, and never a list of someone's own.
func deckNames(decks [2]deck) (names [2]string) {
	for p, d := range decks {
		if names[p] = d.name; len(d.cards) > 0 {
			names[p] = "own list"
		}
	}
	return names
}

// recognise finds the pack's deck that a list is, if there is one.
func recognise(pack *scripting.Pack, list core.DeckList) deck {
	counts := func(l core.DeckList) map[string]int {
		copies := map[string]int{}
		for _, e := range l.Cards {
			copies[e.ID] += e.Count
		}
		return copies
	}
	for _, name := range pack.Decks() {
		if own, err := pack.Deck(name); err == nil && maps.Equal(counts(own), counts(list)) {
			return deck{name: name}
		}
	}
	return deck{cards: list.Cards}
}

func (d deck) under(pack *scripting.Pack, p core.Player) (core.DeckList, error) {
	if len(d.cards) == 0 {
		return pack.Deck(cmp.Or(d.name, pack.DefaultDecks()[p]))
	}
	list := core.DeckList{Cards: d.cards}
	// The faults name the list's cards, and whoever asks may not be its owner.
	if len(pack.Rulebook().CheckDeck(list)) > 0 {
		return list, fmt.Errorf("%s's own list is not legal under these rules; choose a deck for %[1]s", p)
	}
	return list, nil
}

// deckOrder is a deck in a request: one of the pack's by name, a pasted list, or cards.
type deckOrder struct {
	Name  string           `json:"name"`
	List  string           `json:"list"`
	Cards []core.DeckEntry `json:"cards"`
}

func (o *deckOrder) list(pack *scripting.Pack) (core.DeckList, error) {
	switch {
	case o.Name != "" && (o.List != "" || o.Cards != nil), o.List != "" && o.Cards != nil:
		return core.DeckList{}, errors.New("a deck has only one of `name`, `list` and `cards`")
	case o.Name != "":
		return pack.Deck(o.Name)
	case o.Cards == nil:
		return pack.ReadDeck("list", []byte(o.List))
	}
	list := core.DeckList{Cards: o.Cards}
	var faults scripting.Diagnostics
	for _, f := range pack.Rulebook().CheckDeck(list) {
		faults = append(faults, scripting.Diagnostic{Message: f.Message})
	}
	if faults != nil {
		return list, faults
	}
	return list, nil
}

func (o *deckOrder) read(pack *scripting.Pack) (deck, error) {
	list, err := o.list(pack)
	if o.Name != "" {
		return deck{name: cmp.Or(list.Name, o.Name)}, err
	}
	return deck{cards: list.Cards}, err
}

// checkedDeck is a deck as the builder shows it.
type checkedDeck struct {
	Cards  []deckLine            `json:"cards"`
	Size   int                   `json:"size"` // without the Leader, Chakra and Summon cards
	Faults scripting.Diagnostics `json:"faults,omitempty"`
	Text   string                `json:"text"` // as a deck's file
}

type deckLine struct {
	core.DeckEntry
	Name string `json:"name"`
	Type string `json:"type"`
}

// checkDeck counts a deck and lists its broken rules. It keeps nothing.
func (s *Server) checkDeck(_ *link, req request) (reply, error) {
	pack, err := s.packFor(req.Profile)
	if err != nil {
		return reply{}, err
	}
	list, err := req.Deck.list(pack)
	faults, listed := errors.AsType[scripting.Diagnostics](err)
	if err != nil && !listed {
		return reply{}, err
	}
	checked := &checkedDeck{Cards: []deckLine{}, Faults: faults}
	for _, e := range list.Cards {
		d := cmp.Or(pack.Rulebook().Card(e.ID), &core.Definition{})
		checked.Cards = append(checked.Cards, deckLine{e, d.Name, d.Type})
		if !slices.Contains([]string{"leader", "chakra", "summon"}, d.Type) {
			checked.Size += e.Count
		}
	}
	key := func(l deckLine) string { return fmt.Sprint(l.Type != "leader", l.ID) }
	slices.SortFunc(checked.Cards, func(a, b deckLine) int { return strings.Compare(key(a), key(b)) })
	checked.Text = "format 1\n"
	for _, l := range checked.Cards {
		checked.Text += fmt.Sprintf("%dx %s  # %s\n", l.Count, l.ID, strings.Join(strings.Fields(l.Name), " "))
	}
	return reply{Deck: checked}, nil
}

// choices are what a new game can be made of, under one profile.
type choices struct {
	Profiles []string  `json:"profiles"`
	Players  []string  `json:"players"`
	Decks    []string  `json:"decks"` // those that are legal
	Defaults [2]string `json:"defaults"`
}

func (s *Server) listChoices(_ *link, req request) (reply, error) {
	pack, err := s.packFor(req.Profile)
	if err != nil {
		return reply{}, err
	}
	c := &choices{Profiles: pack.Profiles(), Players: opponents(), Decks: []string{}, Defaults: pack.DefaultDecks()}
	for _, name := range pack.Decks() {
		if _, err := pack.Deck(name); err == nil {
			c.Decks = append(c.Decks, name)
		}
	}
	return reply{Choices: c}, nil
}
