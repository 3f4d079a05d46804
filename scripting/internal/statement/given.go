package statement

import (
	"fmt"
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

const (
	rolls  = "rolls"
	adding = " add" // after a zone's name
)

// Give makes the edit of a Given.
func Give(g *core.Game, st *Statement) error {
	if list, ok := cutRolls(st); ok {
		return giveRolls(g, list)
	}
	if text, ok := strings.CutPrefix(textfile.Fold(st.Rest), under+" "); ok {
		return givePile(g, text, st.Rest)
	}
	p, what, value, ok := cutSubject(st.Rest)
	if !ok || value == "" {
		return Unclear("this line reads like `given A hand: N-004, 2x N-002`, or `given A hand: none`")
	}
	switch what {
	case "life":
		n, err := readNumber(what, value)
		if err != nil {
			return err
		}
		return g.SetLife(p, n)
	case "chakra":
		up, total, err := readChakra(value)
		if err != nil {
			return err
		} else if total == nil {
			return g.SetChakra(p, up)
		}
		return g.SetChakraCards(p, up, *total)
	case "summon":
		if value != "rested" && value != "standing" {
			return unknown("a state of the Summon card", value, states[:2])
		}
		return g.SetSummonRested(p, value == "rested")
	}
	return giveZone(g, p, what, value, st.Rest)
}

// readChakra reads "2", or "2 of 4".
func readChakra(value string) (up int, total *int, err error) {
	first, second, counted := strings.Cut(value, " of ")
	if up, err = readNumber("chakra", first); err != nil || !counted {
		return up, nil, err
	}
	n, err := readNumber("the number of Chakra cards", second)
	return up, &n, err
}

// editedZone reads "hand", "hand add" or "deck top", and gives the word after the zone with its space.
func editedZone(book *core.Rulebook, what string) (_ place, how string, _ error) {
	if zone, err := placeNamed(book, what); err == nil {
		return zone, "", nil
	} else if what == "deck top" {
		return place{"deck", core.Deck}, " top", nil
	} else if zone, err := placeNamed(book, strings.TrimSuffix(what, adding)); err == nil {
		return zone, adding, nil
	}
	return place{}, "", unknown("a zone or a number", what, append(subjects(book), "hand"+adding))
}

func giveZone(g *core.Game, p core.Player, what, list, line string) error {
	zone, how, err := editedZone(g.Rulebook(), what)
	if err != nil {
		return err
	} else if zone.zone == core.Under {
		return Unclear("a pile is given with the card above it, as in `given under %s's N-007: N-004`", p)
	}
	entries, err := readEntries(g.View(core.Judge), list)
	if err != nil {
		return err
	}
	cards, err := placedIn(g.Rulebook(), core.Ref{Owner: p, Zone: zone.zone}, entries, line)
	switch {
	case err != nil:
		return err
	case how == "":
		return g.SetZone(p, zone.name, cards)
	case how == adding:
		return g.AddToZone(p, zone.name, cards)
	}
	return g.PutOnDeck(p, cards)
}

// cutRolls finds the list of `given rolls: 6, 1`.
func cutRolls(st *Statement) (list string, ok bool) {
	subject, list, _ := strings.Cut(textfile.Fold(st.Rest), ":")
	return strings.TrimSpace(list), st.Kind == Given && strings.TrimSpace(subject) == rolls
}

// FixesRolls reports whether a line is `given rolls`.
func (st *Statement) FixesRolls() bool {
	_, ok := cutRolls(st)
	return ok
}

func giveRolls(g *core.Game, list string) error {
	switch list {
	case "":
		return Unclear("this line reads like `given rolls: 6, 1`, or `given rolls: none`")
	case none:
		return g.SetRolls(nil)
	}
	items, err := readList(g.Rulebook(), list)
	if err != nil {
		return err
	}
	numbers := make([]int, len(items))
	for i, item := range items {
		if numbers[i], err = readNumber("a roll", item); err != nil {
			return err
		}
	}
	return g.SetRolls(numbers)
}

// placedIn turns a list into the new cards for one side of a zone.
func placedIn(book *core.Rulebook, at core.Ref, entries []entry, line string) (cards []core.Placed, err error) {
	cards = make([]core.Placed, len(entries))
	for i, e := range entries {
		if cards[i], err = e.placed(book, at, line); err != nil {
			return nil, err
		}
	}
	return cards, nil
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

func (e entry) placed(book *core.Rulebook, at core.Ref, line string) (core.Placed, error) {
	ids := e.ids
	if e.words == anyLeader {
		ids = []string{anyLeader}
	}
	// Of the cards of one name, only the Leaders can be a Leader, and only the others anything else.
	if fit := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return (book.Card(id).Type == anyLeader) != (at.Zone == core.Leader) }); len(fit) > 0 {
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
		case faceUp, faceDown:
			c.FaceUp = t.word == faceUp
			if at.Zone != core.Support {
				return c, Unclear("a card is given %s only in the support zone", t.word)
			}
		case ownedBy:
			c.Stolen = t.name != at.Owner.String()
		case isToken:
			c.Token = true
		case "damage":
			c.Damage = t.n
		case "counters":
			c.Counters[asTyped(t.name, line)] += t.n
		case "has", "lacks":
			return c, Unclear("a keyword, a trait, a name or a color cannot be given; it comes from a card or an effect")
		default:
			c.Numbers[t.word] = t.n
		}
	}
	return c, nil
}

// Edited is a Given as a viewer may know it: without fixed rolls, or the cards of a zone that they cannot see.
func Edited(v core.View, st *Statement) string {
	if v.Viewer() == core.Judge {
		return st.Text
	} else if st.FixesRolls() {
		return "given " + rolls + ": (hidden)"
	}
	p, what, _, ofPlayer := cutSubject(st.Rest)
	zone, _, _ := editedZone(v.Rulebook(), what)
	for _, z := range v.Rulebook().Zones() {
		seen := z.SeenBy == "everyone" || z.SeenBy == "owner" && v.Viewer() == p
		if ofPlayer && z.Zone == zone.zone && !seen {
			return fmt.Sprintf("given %s %s: (hidden)", p, what)
		}
	}
	return st.Text
}
