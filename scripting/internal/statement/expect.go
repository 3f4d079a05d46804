package statement

import (
	"cmp"
	"fmt"
	"slices"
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
		return checkWord("the phase", v.PhaseName(), value, phases(v.Rulebook()))
	case "waiting":
		return checkWord("the waiting player", playerWord(v.Waiting()), value, []string{"A", "B", none})
	case "winner":
		return checkWord("the winner", winnerWord(v), value, []string{"A", "B", none, "draw"})
	case "chain":
		return checkChain(v, value)
	}
	if pile, ok := strings.CutPrefix(text, under+" "); ok && !isAboutCard(v, subject, value) {
		return checkPile(v, pile)
	}
	if subject == "step" && !isAboutCard(v, subject, value) {
		combat, _ := v.Combat()
		return checkWord("the step", cmp.Or(combat.Step, none), value, allOf(v.Rulebook().Steps(), builtinSteps, []string{none}))
	}
	return checkCard(v, subject, value)
}

var builtinSteps = []string{"declare", "respond", "damage"}

// phases lists the pack's phases, and the built-in ones whether it plays them or not.
func phases(book *core.Rulebook) []string {
	var builtin []string
	for p := range core.PackPhase {
		builtin = append(builtin, p.String())
	}
	return allOf(builtin, book.Phases())
}

// allOf joins lists, with each word once.
func allOf(lists ...[]string) (all []string) {
	for _, word := range slices.Concat(lists...) {
		if !slices.Contains(all, word) {
			all = append(all, word)
		}
	}
	return all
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
	i := slices.IndexFunc(words, func(w string) bool { return textfile.Fold(w) == want })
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
		return checkChakra(v, p, value)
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
	entries, err := readEntries(v, value)
	if err != nil {
		return err
	}
	if top {
		cards = cards[:min(len(cards), max(len(entries), 1))]
	}
	return checkList(v, whose, cards, entries, top)
}

func checkChakra(v core.View, p core.Player, value string) error {
	up, down := v.Chakra(p)
	want, total, err := readChakra(value)
	switch {
	case err != nil:
		return err
	case total == nil && want != up:
		return unmet("%s's chakra is %d, not %d", p, up, want)
	case total != nil && (want != up || *total != up+down):
		return unmet("%s's chakra is %d of %d, not %d of %d", p, up, up+down, want, *total)
	}
	return nil
}

// checkList holds some cards to a list, which names them all.
func checkList(v core.View, whose string, cards []core.Card, entries []entry, ordered bool) error {
	for _, e := range entries {
		if e.ordinal > 0 {
			return Unclear("a zone's list has no ordinals; write a count instead, as in `2x N-002`")
		}
		if _, err := differences(v, core.Card{Printed: &core.Definition{}}, e.traits); err != nil {
			return err
		}
	}
	fits := func(e, c int) bool {
		if ordered && e != c || !entries[e].fits(cards[c]) {
			return false
		} else if len(entries[e].traits) == 0 {
			return true
		}
		wrong, err := differences(v, cards[c], entries[e].traits)
		return err == nil && len(wrong) == 0
	}
	if len(cards) != len(entries) || !pairsUp(len(cards), fits) {
		return unmet("%s is not as expected; it is: %s", whose, listOf(cards, func(c core.Card) string { return asGiven(v.Rulebook(), c) }))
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
	entries, err := readEntries(v, value)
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
			ok = ok && l.Ref != nil && len(e.among(v, []core.Ref{*l.Ref})) > 0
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
