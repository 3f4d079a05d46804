package statement

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// cutSubject reads "A hand: ...", the form that `given` and most of `expect` share.
func cutSubject(text string) (p core.Player, what, value string, ok bool) {
	subject, value, colon := strings.Cut(textfile.Fold(text), ":")
	word, what, _ := strings.Cut(subject, " ")
	p, ok = PlayerNamed(word)
	return p, strings.TrimSpace(what), strings.TrimSpace(value), ok && colon
}

// Give makes the edit of a Given.
func Give(g *core.Game, st *Statement) error {
	p, what, value, ok := cutSubject(st.Rest)
	if !ok || value == "" {
		return Unclear("this line reads like `given A hand: N-004, 2x N-002`, or `given A hand: none`")
	}
	switch what {
	case "life", "chakra":
		n, err := readNumber(what, value)
		if err != nil {
			return err
		} else if what == "life" {
			return g.SetLife(p, n)
		}
		return g.SetChakra(p, n)
	case "summon":
		if value != "rested" && value != "standing" {
			return unknown("a state of the Summon card", value, states[:2])
		}
		return g.SetSummonRested(p, value == "rested")
	}
	book := g.Rulebook()
	zone, err := placeNamed(book, what)
	if err != nil && what != "deck top" {
		return unknown("a zone or a number", what, subjects(book))
	}
	entries, err := readEntries(book, value)
	if err != nil {
		return err
	}
	cards := make([]core.Placed, len(entries))
	for i, e := range entries {
		if cards[i], err = e.placed(book, zone.zone, st.Rest); err != nil {
			return err
		}
	}
	if what == "deck top" {
		return g.PutOnDeck(p, cards)
	}
	return g.SetZone(p, zone.name, cards)
}

func subjects(book *core.Rulebook) []string {
	names := []string{"life", "chakra", "summon", "deck top"}
	for _, p := range places(book) {
		names = append(names, p.name)
	}
	return names
}

// asTyped gives a folded name its accents back, since a script's counters keep theirs.
func asTyped(name, line string) string {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(line, ",", " ")))
	n := strings.Count(name, " ") + 1
	for i := 1; i+n <= len(words); i++ {
		if typed := strings.Join(words[i:i+n], " "); words[i-1] == "counters" && textfile.Fold(typed) == name {
			return typed
		}
	}
	return name
}

func (e entry) placed(book *core.Rulebook, z core.Zone, line string) (core.Placed, error) {
	ids := e.ids
	if e.words == anyLeader {
		ids = []string{anyLeader}
	}
	// Of the cards of one name, only the Leaders can be a Leader, and only the others anything else.
	if fit := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return (book.Card(id).Type == anyLeader) != (z == core.Leader) }); len(fit) > 0 {
		ids = fit
	}
	c := core.Placed{Numbers: map[string]int{}, Counters: map[string]int{}}
	switch {
	case len(ids) == 0 || e.owner != core.Nobody || e.ordinal > 0 || e.in.name != "":
		return c, Unclear("a given card is a new one, so write only its id or its name, not %s", quote(e.text))
	case len(ids) > 1:
		return c, ambiguous(e.text, ids)
	}
	c.ID = ids[0]
	for i, n := range e.numbers {
		c.Numbers[fighterFields[i]] = n
	}
	for _, t := range e.traits {
		switch t.word {
		case "rested", "standing":
			c.Rested = t.word == "rested"
		case "new":
			c.New = true
		case "damage":
			c.Damage = t.n
		case "counters":
			c.Counters[asTyped(t.name, line)] += t.n
		case "has", "lacks":
			return c, Unclear("a keyword cannot be given; it comes from a card or an effect")
		default:
			c.Numbers[t.word] = t.n
		}
	}
	return c, nil
}

// Edited is a Given as a viewer may know it: without the cards of a zone that they cannot see.
func Edited(v core.View, st *Statement) string {
	p, what, _, _ := cutSubject(st.Rest)
	for _, z := range v.Rulebook().Zones() {
		seen := v.Viewer() == core.Judge || z.SeenBy == "everyone" || z.SeenBy == "owner" && v.Viewer() == p
		if textfile.Fold(z.Name) == strings.TrimSuffix(what, " top") && !seen {
			return fmt.Sprintf("given %s %s: (hidden)", p, what)
		}
	}
	return st.Text
}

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
		if v.Life(p) != fullLife(v, p) {
			give("life", v.Life(p))
		}
		if up, down := v.Chakra(p); down > 0 {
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
