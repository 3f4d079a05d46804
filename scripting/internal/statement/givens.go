package statement

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// Givens states the Judge's view as edits to a blank position. It leaves out what `given` cannot say:
// the turn, the chain and effects in force.
func Givens(v core.View) []string {
	blank := map[core.Zone]string{core.Leader: "Leader", core.Deck: "20x Blank"}
	var lines []string
	for p := core.A; p <= core.B; p++ {
		give := func(what string, value any) { lines = append(lines, fmt.Sprintf("given %s %s: %v", p, what, value)) }
		for _, z := range v.Rulebook().Zones() {
			list := listOf(v.Cards(p, z.Zone), func(c core.Card) string { return asGiven(v.Rulebook(), c) })
			if z.Zone != core.Chain && list != cmp.Or(blank[z.Zone], none) {
				give(z.Name, list)
			}
		}
		for _, host := range hosts(v, p) {
			list := listOf(host.Under, func(c core.Card) string { return asGiven(v.Rulebook(), c) })
			lines = append(lines, fmt.Sprintf("given %s %s: %s", under, Locate(v, host.Ref), list))
		}
		if v.Life(p) != fullLife(v, p) {
			give("life", v.Life(p))
		}
		if up, down := v.Chakra(p); up+down != v.DealtChakra(p) {
			give("chakra", fmt.Sprintf("%d of %d", up, up+down))
		} else if down > 0 {
			give("chakra", up)
		}
		if v.SummonRested(p) {
			give("summon", "rested")
		}
	}
	return lines
}

// GivenDeck states a player's deck, in the Judge's view.
func GivenDeck(v core.View, p core.Player) string {
	return fmt.Sprintf("given %s deck: %s", p, listOf(v.Cards(p, core.Deck), func(c core.Card) string { return asGiven(v.Rulebook(), c) }))
}

func fullLife(v core.View, p core.Player) int {
	return v.Card(core.Ref{Owner: p, Zone: core.Leader}).Printed.Numbers["life"]
}

// listOf writes cards in order, with a count for neighbours that read the same.
func listOf(cards []core.Card, words func(core.Card) string) string {
	var items []string
	for i := 0; i < len(cards); {
		item, n := words(cards[i]), 1
		for i+n < len(cards) && words(cards[i+n]) == item {
			n++
		}
		if i += n; n > 1 {
			item = fmt.Sprintf("%dx %s", n, item)
		}
		items = append(items, item)
	}
	if len(items) == 0 {
		return none
	}
	return strings.Join(items, ", ")
}

// ownNumbers writes the numbers that a judge gave a copy instead of the printed ones.
func ownNumbers(book *core.Rulebook, d *core.Definition) string {
	printed, text := book.Card(d.ID), ""
	if printed == d {
		return ""
	}
	fighter := d.ID == "Blank"
	if fighter {
		text = fmt.Sprintf(" %d/%d/%d", d.Numbers["dmg"], d.Numbers["pow"], d.Numbers["hp"])
	}
	for _, field := range book.Fields() {
		n, has := d.Numbers[field]
		if was, had := printed.Numbers[field]; has && (!had || n != was) && (!fighter || !slices.Contains(fighterFields, field)) {
			text += fmt.Sprintf(" %s %d", field, n)
		}
	}
	return text
}

// stateOf lists what has happened to a card, in the words of `given`.
func stateOf(c core.Card) []string {
	var words []string
	if c.Rested {
		words = append(words, "rested")
	}
	if c.New {
		words = append(words, "new")
	}
	if c.FaceUp {
		words = append(words, faceUp)
	}
	if c.Token && !c.Printed.Token {
		words = append(words, token)
	}
	if c.Owner != c.Ref.Owner {
		words = append(words, ownedBy+" "+c.Owner.String())
	}
	if c.Damage > 0 {
		words = append(words, fmt.Sprintf("damage %d", c.Damage))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Counters)) {
		words = append(words, fmt.Sprintf("counters %s %d", name, c.Counters[name]))
	}
	return words
}

func asGiven(book *core.Rulebook, c core.Card) string {
	if c.Printed == nil {
		return "hidden card"
	}
	return strings.Join(append([]string{c.Printed.ID + ownNumbers(book, c.Printed)}, stateOf(c)...), " ")
}

// GivenRolls fixes the next rolls.
func GivenRolls(numbers []int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return "given " + rolls + ": " + strings.Join(words, ", ")
}

// GivenWith adds one card to a zone. A deck gets it on top, and a Leader takes the other's place.
func GivenWith(p core.Player, z core.ZoneInfo, d *core.Definition) string {
	switch z.Zone {
	case core.Deck:
		z.Name += " top"
	case core.Leader:
	default:
		z.Name += adding
	}
	return fmt.Sprintf("given %s %s: %s", p, z.Name, d.ID)
}
