package statement

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Check holds a view to an Expect. One that is not met gives ErrCheck.
func Check(v core.View, st *Statement) error {
	if p, what, value, ok := cutSubject(st.Rest); ok && value != "" {
		return checkPlayer(v, p, what, value)
	}
	text := textfile.Fold(st.Rest)
	i := strings.LastIndexByte(text, ':')
	subject, value := strings.TrimSpace(text[:max(i, 0)]), strings.TrimSpace(text[i+1:])
	if subject == "" || value == "" {
		return Unclear("this line reads like `expect A life: 13`, `expect A hand: none` or `expect A's N-004: pow 16`")
	}
	switch subject {
	case "turn":
		return checkNumber("the turn", v.Turn(), value)
	case "phase":
		return checkWord("the phase", v.Phase().String(), value, phases())
	case "waiting":
		return checkWord("the waiting player", playerWord(v.Waiting()), value, []string{"A", "B", none})
	case "winner":
		return checkWord("the winner", winnerWord(v), value, []string{"A", "B", none, "draw"})
	case "chain":
		return checkChain(v, value)
	}
	r, err := Card(v, subject, false)
	if err != nil {
		return err
	}
	var wrong []string
	for item := range strings.SplitSeq(value, ",") {
		traits, err := readTraits(v.Rulebook(), strings.Fields(item))
		if err == nil && len(traits) == 0 {
			err = Unclear("this list has an empty item; remove the extra comma")
		}
		if err != nil {
			return err
		}
		found, err := differences(v, v.Card(r), traits)
		if err != nil {
			return err
		}
		wrong = append(wrong, found...)
	}
	if len(wrong) > 0 {
		return unmet("%s %s", Locate(v, r), strings.Join(wrong, "; "))
	}
	return nil
}

func phases() []string {
	var names []string
	for p := core.Phase(0); !strings.HasPrefix(p.String(), "unknown"); p++ {
		names = append(names, p.String())
	}
	return names
}

func playerWord(p core.Player) string {
	if p == core.Nobody {
		return none
	}
	return p.String()
}

func winnerWord(v core.View) string {
	if v.Ending() != core.NotOver && v.Winner() == core.Nobody {
		return "draw"
	}
	return playerWord(v.Winner())
}

func checkNumber(what string, is int, value string) error {
	want, err := readNumber(what, value)
	if err == nil && want != is {
		return unmet("%s is %d, not %d", what, is, want)
	}
	return err
}

func checkWord(what, is, want string, words []string) error {
	i := slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, want) })
	switch {
	case i < 0:
		return unknown("a value for "+what, want, words)
	case words[i] != is:
		return unmet("%s is %s, not %s", what, is, words[i])
	}
	return nil
}

func checkPlayer(v core.View, p core.Player, what, value string) error {
	whose := fmt.Sprintf("%s's %s", p, what)
	switch what {
	case "life":
		return checkNumber(whose, v.Life(p), value)
	case "chakra":
		up, _ := v.Chakra(p)
		return checkNumber(whose, up, value)
	case "summon":
		is := "standing"
		if v.SummonRested(p) {
			is = "rested"
		}
		return checkWord(whose+" card", is, value, states[:2])
	}
	book := v.Rulebook()
	name, sized := strings.CutSuffix(what, " size")
	top := what == "deck top"
	if top {
		name = "deck"
	}
	zone, err := placeNamed(book, name)
	if err != nil {
		return unknown("a zone or a number", what, append(subjects(book), "hand size"))
	}
	cards := zone.cards(v, p)
	if sized {
		return checkNumber(whose, len(cards), value)
	}
	entries, err := readEntries(book, value)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if e.ordinal > 0 {
			return Unclear("a zone's list has no ordinals; write a count instead, as in `2x N-002`")
		}
		if _, err := differences(v, core.Card{Printed: &core.Definition{}}, e.traits); err != nil {
			return err
		}
	}
	if top {
		cards = cards[:min(len(cards), max(len(entries), 1))]
	}
	fits := func(e, c int) bool {
		if top && e != c || !entries[e].fits(cards[c]) {
			return false
		} else if len(entries[e].traits) == 0 {
			return true
		}
		wrong, err := differences(v, cards[c], entries[e].traits)
		return err == nil && len(wrong) == 0
	}
	if len(cards) != len(entries) || !pairsUp(len(cards), fits) {
		return unmet("%s is not as expected; it is: %s", whose, listOf(cards, func(c core.Card) string { return asGiven(book, c) }))
	}
	return nil
}

// pairsUp reports whether n entries and n cards can be paired off, since a name can fit several cards.
func pairsUp(n int, fits func(entry, card int) bool) bool {
	holder := slices.Repeat([]int{-1}, n)
	var take func(e int, tried []bool) bool
	take = func(e int, tried []bool) bool {
		for c := range n {
			if holder[c] < 0 && fits(e, c) {
				holder[c] = e
				return true
			}
		}
		for c := range n {
			if holder[c] >= 0 && !tried[c] && fits(e, c) {
				if tried[c] = true; take(holder[c], tried) {
					holder[c] = e
					return true
				}
			}
		}
		return false
	}
	for e := range n {
		if !take(e, make([]bool, n)) {
			return false
		}
	}
	return true
}

func checkChain(v core.View, value string) error {
	entries, err := readEntries(v.Rulebook(), value)
	if err != nil {
		return err
	}
	links := v.Chain()
	ok := len(links) == len(entries)
	for i, e := range entries {
		if len(e.traits) > 0 {
			return Unclear("a link of the chain is only a card, as in `expect chain: N-004, N-009`")
		}
		if !ok {
			continue
		}
		l := links[i]
		if ok = e.owner == core.Nobody || e.owner == l.Player; l.Card == (core.Mention{}) {
			ok = ok && e.words == theRules
		} else if e.ordinal > 0 || e.in.name != "" {
			ok = ok && l.Ref != nil && e.matches(v, *l.Ref)
		} else {
			ok = ok && e.names(l.Card.Printed)
		}
	}
	if !ok {
		return unmet("the chain is not as expected; it is: %s", chainOf(links))
	}
	return nil
}

func chainOf(links []core.Link) string {
	var items []string
	for _, l := range links {
		switch {
		case l.Card.Hidden:
			items = append(items, anyCard)
		case l.Card.Printed == nil:
			items = append(items, theRules)
		default:
			items = append(items, l.Card.Printed.ID)
		}
	}
	if len(items) == 0 {
		return none
	}
	return strings.Join(items, ", ")
}

// numberOf is a card's present number in a field.
func numberOf(v core.View, c core.Card, field string) int {
	switch field {
	case "dmg":
		return c.DMG
	case "pow":
		return c.POW
	case "hp":
		return c.HP
	case "chakra":
		return c.Chakra
	case "damage":
		return c.Damage
	case "life":
		if c.Ref.Zone == core.Leader {
			return v.Life(c.Ref.Owner)
		}
		return c.Printed.Numbers[field]
	}
	return c.Fields[field]
}

// differences says how a card differs from what is said of it.
func differences(v core.View, c core.Card, traits []trait) (wrong []string, _ error) {
	if c.Printed == nil && len(traits) > 0 {
		return nil, Unclear("that card is hidden")
	}
	for _, t := range traits {
		note := func(ok bool, format string, args ...any) {
			if !ok {
				wrong = append(wrong, fmt.Sprintf(format, args...))
			}
		}
		switch t.word {
		case "rested":
			note(c.Rested, "is standing, not rested")
		case "standing":
			note(!c.Rested, "is rested, not standing")
		case "new":
			note(c.New, "is not new")
		case "counters":
			n := 0
			for name, count := range c.Counters {
				if textfile.Fold(name) == t.name {
					n += count
				}
			}
			note(n == t.n, "has counters %s %d, not %d", t.name, n, t.n)
		case "has", "lacks":
			held, exact, err := keywordOf(v.Rulebook(), c, t.name)
			if err != nil {
				return nil, err
			}
			if held == "" {
				note(t.word == "lacks", "lacks %s", t.name)
			} else {
				note(exact == (t.word == "has"), "has %s", held)
			}
		default:
			n := numberOf(v, c, t.word)
			note(n == t.n, "has %s %d, not %d", t.word, n, t.n)
		}
	}
	return wrong, nil
}

// keywordOf finds a keyword on a card, with any number, and says whether its number is the one named.
func keywordOf(book *core.Rulebook, c core.Card, named string) (held string, exact bool, _ error) {
	known := slices.Sorted(maps.Keys(book.Keywords()))
	bare := func(keyword string) string {
		i := strings.LastIndexByte(keyword, ' ')
		if _, err := strconv.Atoi(keyword[i+1:]); err != nil || i < 0 || slices.ContainsFunc(known, func(k string) bool { return textfile.Fold(k) == keyword }) {
			return keyword
		}
		return keyword[:i]
	}
	name := bare(named)
	if !slices.ContainsFunc(known, func(k string) bool { return textfile.Fold(k) == name }) {
		return "", false, unknown("a keyword", name, known)
	}
	for _, k := range c.Keywords {
		if folded := textfile.Fold(k); bare(folded) == name {
			return k, name == named || folded == named, nil
		}
	}
	return "", false, nil
}

// Expectations states the main facts of the Judge's view as checks.
func Expectations(v core.View) []string {
	var lines []string
	for p := core.A; p <= core.B; p++ {
		ids := listOf(v.Cards(p, core.Field), func(c core.Card) string { return c.Printed.ID })
		lines = append(lines, fmt.Sprintf("expect %s life: %d", p, v.Life(p)), fmt.Sprintf("expect %s field: %s", p, ids))
	}
	if links := v.Chain(); len(links) > 0 {
		lines = append(lines, "expect chain: "+chainOf(links))
	}
	if v.Ending() != core.NotOver {
		lines = append(lines, "expect winner: "+winnerWord(v))
	}
	return lines
}
