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

func checkCard(v core.View, subject, value string) error {
	r, err := Card(v, subject, false)
	if err != nil {
		return err
	}
	traits, err := readChecks(v.Rulebook(), value)
	if err != nil {
		return err
	}
	wrong, err := differences(v, v.Card(r), traits)
	if err == nil && len(wrong) > 0 {
		return unmet("%s %s", Locate(v, r), strings.Join(wrong, "; "))
	}
	return err
}

// readChecks reads "pow 16, rested, has Rush".
func readChecks(book *core.Rulebook, value string) (all []trait, _ error) {
	for item := range strings.SplitSeq(value, ",") {
		traits, err := readTraits(book, strings.Fields(item))
		if err != nil {
			return nil, err
		} else if len(traits) == 0 {
			return nil, Unclear("this list has an empty item; remove the extra comma")
		}
		all = append(all, traits...)
	}
	return all, nil
}

// isAboutCard reports whether a check reads as one of a card, which may well be called "Shadow Step".
func isAboutCard(v core.View, subject, value string) bool {
	_, named, _ := findPhrase(v, subject)
	_, err := readChecks(v.Rulebook(), value)
	return named && err == nil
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
		case faceUp:
			note(isFaceUp(v.Rulebook(), c), "is face down, not face up")
		case faceDown:
			note(!isFaceUp(v.Rulebook(), c), "is face up, not face down")
		case isToken:
			note(c.Token, "is not a token")
		case ownedBy:
			note(c.Owner.String() == t.name, "is owned by %s, not %s", c.Owner, t.name)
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
			if kind, has := wordOf(c, t.name); err != nil && kind != "" { // a pack's keyword comes first
				note(has == (t.word == "has"), "%s %s", map[bool]string{true: "has", false: "lacks"}[has], t.name)
			} else if err != nil {
				return nil, err
			} else if held == "" {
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

func isFaceUp(book *core.Rulebook, c core.Card) bool {
	hidden := func(z core.ZoneInfo) bool { return z.Zone == c.Ref.Zone && z.SeenBy != "everyone" }
	return c.FaceUp || !slices.ContainsFunc(book.Zones(), hidden)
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

// wordOf reads "trait Akatsuki", "name Tobi" or "color red", and finds it on a card. The kind is "" for other words.
func wordOf(c core.Card, named string) (kind string, has bool) {
	kind, word, _ := strings.Cut(named, " ")
	words, known := map[string][]string{"name": c.Names, "trait": c.Traits, "color": c.Colors, "colour": c.Colors}[kind]
	if !known || word == "" {
		return "", false
	}
	return kind, slices.ContainsFunc(words, func(w string) bool { return strings.ReplaceAll(textfile.Fold(w), ",", "") == word })
}
