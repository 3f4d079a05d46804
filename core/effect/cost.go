package effect

import (
	"cmp"
	"fmt"
	"strings"
)

// Amount is a number that a script gives outright or computes. In a cost it may be Open: the payer
// then picks any amount from N to Max.
type Amount struct {
	N    int32
	Fn   Func
	Open bool
	Max  int32
}

// Cost is paid whole or not at all, and only with the payer's own cards.
type Cost struct {
	Chakra, Life Amount
	Counters     []CounterCost
	Cards        []CardCost // in the order of the Ways
	// OneOf, if set, replaces the rest: the payer picks one of these.
	OneOf []*Cost
}

// CounterCost takes counters from the ability's own card.
type CounterCost struct {
	Name string
	Amount
}

// CardCost is the cards that a cost takes in one way: the ability's own, or a different one for each part.
type CardCost struct {
	Way   Way
	Self  bool
	Parts []Selection
}

// Way is what a cost does with a card.
type Way uint8

// The ways, in the order of WayNames, which is the order of payment. Those from PayTrash on use the
// card up, so that it serves only one of them.
const (
	PayRest Way = iota
	PayReveal
	PayTrash
	PayKO
	PayExclude
	PayToHand
	PayToDeck
	PayOnto // the summoned card covers it
	Ways
)

// WayNames spells each Way.
var WayNames = []string{"rest", "reveal", "trash", "ko", "exclude", "to_hand", "to_deck", "onto"}

// Selections lists every part of the cost that picks cards, those of its choices included.
func (c *Cost) Selections() (all []Selection) {
	if c == nil {
		return nil
	}
	for _, cards := range c.Cards {
		all = append(all, cards.Parts...)
	}
	for _, choice := range c.OneOf {
		all = append(all, choice.Selections()...)
	}
	return all
}

// Words says what a cost takes, such as "2 Chakra and trash 1 card".
func (c *Cost) Words() string {
	var parts []string
	add := func(a Amount, what string) {
		if a.Open {
			parts = append(parts, "any amount of "+what)
		} else if a.N > 0 {
			parts = append(parts, fmt.Sprint(a.N, " ", what))
		}
	}
	add(c.Chakra, "Chakra")
	add(c.Life, "Life")
	for _, counters := range c.Counters {
		add(counters.Amount, counters.Name+" counters")
	}
	for _, cards := range c.Cards {
		parts = append(parts, fmt.Sprintf(wayWords[cards.Way], cards.words()))
	}
	return cmp.Or(strings.Join(parts, " and "), "nothing")
}

var wayWords = [Ways]string{
	"rest %s", "reveal %s", "trash %s", "K.O. %s", "exclude %s", "return %s to the hand", "put %s under the deck", "cover %s",
}

func (c CardCost) words() string {
	var least, most int32
	for _, s := range c.Parts {
		least, most = least+s.Min, most+s.Max
	}
	cards := fmt.Sprint(most, " cards")
	if most == 1 {
		cards = "1 card"
	}
	switch {
	case c.Self:
		return "this card"
	case least < most:
		return "up to " + cards
	}
	return cards
}
