package statement

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// Position puts a view in words. It holds only what differs from the printed cards, and of a deck only
// its size. Golden files hold these words, so they stay as they are.
func Position(v core.View) []string {
	lines := []string{moment(v)}
	for p := core.A; p <= core.B; p++ {
		lines = append(lines, side(v, p)...)
	}
	if c, ok := v.Combat(); ok {
		lines = append(lines, "attack: "+attackWords(v, c))
	}
	for i, l := range v.Chain() {
		lines = append(lines, fmt.Sprintf("chain %d: %s", i+1, linkWords(v, l)))
	}
	locate := Locator(v)
	for _, e := range v.Effects() {
		switch {
		case e.Kind == "continuous" || e.Kind == "inherited": // it follows from the cards, and shows in their numbers
		case e.Card != nil:
			lines = append(lines, fmt.Sprintf("on %s: %s", locate(*e.Card), e))
		default:
			lines = append(lines, fmt.Sprintf("on %s: %s", e.Player, e))
		}
	}
	return lines
}

func moment(v core.View) string {
	switch {
	case v.Ending() != core.NotOver:
		return fmt.Sprintf("turn %d, winner: %s", v.Turn(), winnerWord(v))
	case v.Turn() == 0:
		return fmt.Sprintf("set-up, waiting for %s", v.Waiting())
	}
	text := fmt.Sprintf("turn %d, %s's %s phase, waiting for %s", v.Turn(), v.TurnPlayer(), v.PhaseName(), v.Waiting())
	if _, asked := v.Question(); asked {
		return text + " to answer"
	} else if v.InWindow() {
		return text + " in a window"
	}
	return text
}

func side(v core.View, p core.Player) (lines []string) {
	say := func(what string, value any) { lines = append(lines, fmt.Sprintf("%s %s: %v", p, what, value)) }
	if v.Life(p) != fullLife(v, p) {
		say("life", v.Life(p))
	}
	if up, down := v.Chakra(p); down > 0 || up != v.DealtChakra(p) {
		say("chakra", fmt.Sprintf("%d of %d", up, up+down))
	}
	if v.SummonRested(p) {
		say("summon", "rested")
	}
	counters := v.Counters(p)
	for _, name := range slices.Sorted(maps.Keys(counters)) {
		say("counters "+name, counters[name])
	}
	words := func(c core.Card) string { return cardWords(v, c) }
	for _, z := range v.Rulebook().Zones() {
		switch n := v.Count(p, z.Zone); {
		case z.Zone == core.Deck:
			say("deck size", n)
		case n == 0 || z.Zone == core.Chain:
		case z.Zone == core.Field: // a line each, so that a diff shows only the card that changed
			for _, c := range v.Cards(p, z.Zone) {
				say(map[bool]string{false: "field", true: "ex"}[c.InEXZone], words(c))
			}
		default:
			say(z.Name, listOf(v.Cards(p, z.Zone), words))
		}
	}
	for _, host := range hosts(v, p) {
		lines = append(lines, fmt.Sprintf("%s %s: %s", under, Locate(v, host.Ref), listOf(host.Under, words)))
	}
	return lines
}

func cardWords(v core.View, c core.Card) string {
	if c.Printed == nil {
		return "hidden card"
	}
	book := v.Rulebook()
	var notes []string
	for _, field := range book.Fields() {
		printed, prints := c.Printed.Numbers[field]
		if n := numberOf(v, c, field); prints && n != printed && field != "life" {
			notes = append(notes, fmt.Sprintf("%s %d", field, n))
		}
	}
	notes = append(notes, stateOf(c)...)
	notes = append(notes, changedWords("", c.Printed.Keywords, c.Keywords)...)
	if c.CopyOf != nil {
		notes = append(notes, "a copy of "+c.CopyOf.ID)
	}
	is := cmp.Or(c.CopyOf, c.Printed)
	notes = append(notes, changedWords("name ", append([]string{is.Name}, is.AlsoNamed...), c.Names)...)
	notes = append(notes, changedWords("trait ", is.Traits, c.Traits)...)
	notes = append(notes, changedWords("color ", is.Colors, c.Colors)...)
	for _, a := range c.Gained {
		if a.Granted {
			notes = append(notes, "granted "+qualified(a))
		}
	}
	if c.Negated {
		notes = append(notes, "negated")
	}
	text := core.Mention{Printed: c.Printed}.String() + ownNumbers(book, c.Printed)
	if len(notes) > 0 {
		text += " (" + strings.Join(notes, ", ") + ")"
	}
	return text
}

// changedWords says what a card has gained and lost, of its keywords or of another kind of word.
func changedWords(kind string, printed, now []string) (notes []string) {
	for _, word := range now {
		if !slices.Contains(printed, word) {
			notes = append(notes, "has "+kind+word)
		}
	}
	for _, word := range printed {
		if !slices.Contains(now, word) {
			notes = append(notes, "lacks "+kind+word)
		}
	}
	return notes
}

func attackWords(v core.View, c core.Combat) string {
	name := func(r *core.Ref) string {
		if r == nil {
			return "a card that has left"
		}
		return Locate(v, *r)
	}
	text := name(c.Attacker) + " attacks " + name(c.Target)
	if !slices.Contains(builtinSteps, c.Step) {
		text += ", in the " + c.Step + " step"
	}
	if c.Interrupted {
		text += " (interrupted)"
	}
	return text
}

func linkWords(v core.View, l core.Link) string {
	text := fmt.Sprintf("%s for %s (%s)", l.Card, l.Player, l.Ability.Name)
	if l.Mode != "" {
		text += ", " + l.Mode
	}
	if l.X != 0 {
		text += fmt.Sprintf(", x %d", l.X)
	}
	for _, r := range l.Targets {
		text += ", targets " + Locate(v, r)
	}
	if l.Negated {
		text += ", negated"
	}
	return text
}
