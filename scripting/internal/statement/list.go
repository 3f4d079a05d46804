package statement

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

var (
	countBefore = regexp.MustCompile(`^(\d+) ?[x×] ?(\S.*)$`)
	wholeNumber = regexp.MustCompile(`^[-+]?\d+$`)
	countAfter  = regexp.MustCompile(`^(.*\S) [x×] ?(\d+)$`)
)

// readList divides folded text at its commas, and repeats each item that has a count.
func readList(book *core.Rulebook, text string) ([]string, error) {
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		count := "1"
		if strings.ContainsAny(item, "x×") && book.Card(item) == nil {
			if m := countBefore.FindStringSubmatch(item); m != nil {
				count, item = m[1], m[2]
			} else if m := countAfter.FindStringSubmatch(item); m != nil {
				item, count = m[1], m[2]
			}
		}
		n, err := strconv.Atoi(count)
		switch {
		case item == "":
			return nil, Unclear("this list has an empty item; remove the extra comma, or write none for no card")
		case err != nil || n > maxCards-len(items):
			return nil, Unclear("this list is longer than the limit of %d cards", maxCards)
		case n == 0:
			return nil, Unclear("a count is at least 1; write none for no card")
		}
		items = append(items, slices.Repeat([]string{item}, n)...)
	}
	return items, nil
}

// trait is one thing said of a card: "rested", "damage 5", "counters sand 2", "pow 16", "has Rush",
// "face up", "owned by B".
type trait struct {
	word string // the first, with a field as the pack spells it
	name string // of the counters or the keyword, or the owner
	n    int
}

var states = []string{"rested", "standing", "new"}

// The marks of a card. They give way to a pack's field, which a number follows, and to a card's name.
const (
	token    = "token"
	isToken  = "a token" // its trait's word, which no field can have
	faceUp   = "face up"
	faceDown = "face down"
	ownedBy  = "owned by"
)

// readMark reads a mark from the start of some words, and says how many it takes.
func readMark(words []string) (_ trait, used int) {
	two := strings.Join(words[:min(len(words), 2)], " ")
	switch {
	case two == faceUp || two == faceDown:
		return trait{word: two}, 2
	case two == ownedBy && len(words) > 2 && (words[2] == "a" || words[2] == "b"):
		return trait{word: two, name: strings.ToUpper(words[2])}, 3
	case len(words) > 0 && words[0] == token && (len(words) == 1 || !wholeNumber.MatchString(words[1])):
		return trait{word: isToken}, 1
	}
	return trait{}, 0
}

func readNumber(what, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, Unclear("%s is a whole number, not %s", what, quote(text))
	}
	return n, nil
}

// readTraits reads words to their end. A keyword takes all that are left.
func readTraits(book *core.Rulebook, words []string) ([]trait, error) {
	var traits []trait
	for len(words) > 0 {
		t, used := trait{word: words[0]}, 2
		fields := append(book.Fields(), "damage")
		field := slices.IndexFunc(fields, func(f string) bool { return textfile.Fold(f) == t.word })
		mark, marked := readMark(words)
		switch {
		case marked > 0:
			traits, words = append(traits, mark), words[marked:]
			continue
		case slices.Contains(states, t.word):
			traits, words = append(traits, t), words[1:]
			continue
		case (t.word == "has" || t.word == "lacks") && len(words) > 1:
			t.name = strings.Join(words[1:], " ")
			return append(traits, t), nil
		case t.word == "counters":
			used = 1 + slices.IndexFunc(words, func(w string) bool { _, err := strconv.Atoi(w); return err == nil })
			if used < 3 {
				return nil, Unclear("counters have a name and a number, as in `counters sand 2`")
			}
			t.name = strings.Join(words[1:used-1], " ")
		case field < 0:
			return nil, unknown("something that a card has", t.word, slices.Concat(states, fields, []string{"counters NAME N", "has KEYWORD", "lacks KEYWORD", token, faceUp, faceDown, ownedBy + " B"}))
		case len(words) < used:
			return nil, Unclear("a number follows %q", t.word)
		default:
			t.word = fields[field]
		}
		var err error
		if t.n, err = readNumber(t.word, words[used-1]); err != nil {
			return nil, err
		}
		traits, words = append(traits, t), words[used:]
	}
	return traits, nil
}

// entry is an item of a zone's list: a card, and what is said of it.
type entry struct {
	phrase
	traits []trait
}

func readEntries(v core.View, text string) ([]entry, error) {
	if text == none {
		return nil, nil
	}
	items, err := readList(v.Rulebook(), text)
	entries := make([]entry, len(items))
	for i, item := range items {
		if i > 0 && item == items[i-1] {
			entries[i] = entries[i-1]
		} else if entries[i], err = readEntry(v, item); err != nil {
			break
		}
	}
	return entries, err
}

// readEntry takes as the card an id, or else the most words that name one, and the rest as its traits.
func readEntry(v core.View, item string) (entry, error) {
	const longestName = 16
	book, words := v.Rulebook(), strings.Fields(item)
	if item == none {
		return entry{}, Unclear("`none` stands alone, and is not listed with cards")
	}
	if p := (phrase{text: words[0], words: words[0], owner: core.Nobody}); p.identify(book) && !markIsName(book, words) {
		if traits, err := readTraits(book, words[1:]); err == nil {
			return entry{p, traits}, nil
		}
	}
	for n := min(len(words), longestName); n > 0; n-- {
		if p, ok, _ := findPhrase(v, strings.Join(words[:n], " ")); ok {
			traits, err := readTraits(book, words[n:])
			return entry{p, traits}, err
		}
	}
	n := 1
	for n < min(len(words), longestName) && !slices.Contains(append(states, "damage", "counters", token, "face", "owned"), words[n]) {
		n++
	}
	_, err := readPhrase(v, strings.Join(words[:n], " "))
	return entry{}, err
}

// markIsName reports whether what looks like a mark after an id is the start of that card's name.
func markIsName(book *core.Rulebook, words []string) bool {
	_, used := readMark(words[1:])
	d := book.Card(words[0])
	return used > 0 && d != nil && hasWords(d.Name, words[1:1+used])
}
