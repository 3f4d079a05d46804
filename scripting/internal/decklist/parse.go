package decklist

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// The limits of a list.
const (
	MaxCount  = 1000 // of one card
	maxWords  = 10_000
	maxFaults = 100
)

const entryHint = `an entry is a count and a card's id, such as "3x N-002"`

// headingWords may follow a count in a heading, as in "50 cards".
var headingWords = strings.Fields(`card cards total deck main leader leaders character characters ex support supports
	chakra summon in cartas mazo lider personajes`)

// Card is what a list needs to know of a card.
type Card struct{ ID, Name string }

// Catalog is the cards that a list may name.
type Catalog interface {
	// Find takes a folded id.
	Find(id string) (Card, bool)
	// Hint says what someone who typed these words for a card may have meant, or is "".
	Hint(words string) string
}

// Entry is all the copies of one card.
type Entry struct {
	ID    string
	Count int
	Line  int // the first that names it
}

// List is a deck list, as far as it could be read.
type List struct {
	Entries []Entry
	Faults  diag.List // without their source lines
	// Unread counts the copies in the entries that have a fault.
	Unread int
}

// Parse reads a list of clean text.
func Parse(file, text string, cards Catalog) List {
	p := parser{file: file, cards: cards, places: map[string]int{}}
	for line := range strings.Lines(text) {
		p.line++
		line, _, _ = strings.Cut(line, "#")
		line, _, _ = strings.Cut(line, "//")
		p.read(tokens(line))
	}
	return p.List
}

type parser struct {
	List
	file   string
	cards  Catalog
	line   int
	places map[string]int // in Entries
}

// fault reports a line. If the card that was meant can be guessed from words, that is the hint.
func (p *parser) fault(words, format string, args ...any) {
	d := diag.Diagnostic{File: p.file, Line: p.line, Message: fmt.Sprintf(format, args...), Hint: entryHint}
	switch {
	case len(p.Faults) > maxFaults:
		return
	case len(p.Faults) == maxFaults:
		d.Message = fmt.Sprintf("this list has more than %d faults, and the rest are not shown", maxFaults)
	case words != "":
		if hint := p.cards.Hint(words); hint != "" {
			d.Hint = hint
		}
	}
	p.Faults = append(p.Faults, d)
}

func (p *parser) read(line []token) {
	if len(line) > maxWords {
		p.fault("", "this line has more than the limit of %d words", maxWords)
		return
	}
	for i := range line {
		line[i].classify(p.cards)
	}
	leanCounts(line)
	line = dropHeading(dropNames(line))
	if !slices.ContainsFunc(line, func(t token) bool { return isEntry(t, line) }) {
		p.readWithoutID(line)
		return
	}
	if i := slices.IndexFunc(line, func(t token) bool { return t.kind == badCount }); i >= 0 {
		p.fault("", "%q is not a count: it must be a whole number of copies", diag.Shorten(line[i].typed, 40))
		return
	}
	for i, t := range line[1:] {
		line[i].worded = t.kind == word && t.text != "x" && t.clause == line[i].clause && line[i].lean != 0
	}
	items := slices.DeleteFunc(slices.Clone(line), func(t token) bool { return t.kind == word })
	for i, t := range items {
		if t.kind != count {
			continue
		}
		if id := owner(items, i); id != nil {
			id.n, id.counted = t.n, true
			continue
		}
		p.Unread += min(t.n, MaxCount)
		p.fault(words(line, t.clause), "the count %q belongs to no card's id", diag.Shorten(t.typed, 40))
	}
	for _, t := range items {
		if t.kind == cardID {
			p.add(t)
		}
	}
}

// isEntry reports whether a word makes its line an entry. An unknown id among other words and no
// count is a title, such as "Top-8 at the regional".
func isEntry(t token, line []token) bool {
	return t.kind == cardID && (t.card.ID != "" || t.counted || len(line) == 1 || line[0].kind == count ||
		line[len(line)-1].kind == count || serialNumber.MatchString(t.text))
}

// dropHeading removes "Characters (30):" from the front of a line.
func dropHeading(line []token) []token {
	n := slices.IndexFunc(line, func(t token) bool { return !t.heading || t.kind == cardID || t.lean != 0 })
	if n > 0 && !line[n].heading && line[0].kind == word {
		return line[n:]
	}
	return line
}

// readWithoutID skips a heading, and reports an entry that gives a count but no id.
func (p *parser) readWithoutID(line []token) {
	named := slices.ContainsFunc(line, func(t token) bool {
		return t.kind == word && t.text != "x" && !slices.Contains(headingWords, t.text)
	})
	for i, t := range line {
		if named && t.kind == count && (t.lean != 0 || i == 0 && t.n < 100) {
			p.Unread += min(t.n, MaxCount)
			name := words(line, -1)
			p.fault(name, "%q is not the id of a card", diag.Shorten(name, 60))
			return
		}
	}
}

// words joins the plain words of one clause, or with -1 those of the whole line.
func words(line []token, clause int) string {
	var kept []string
	for _, t := range line {
		if t.kind == word && t.text != "x" && (clause < 0 || t.clause == clause) && len(kept) < 20 {
			kept = append(kept, t.typed)
		}
	}
	return strings.Join(kept, " ")
}

// owner is the id that the count items[i] belongs to, or nil.
func owner(items []token, i int) *token {
	free := func(j int) *token {
		if j < 0 || j >= len(items) || items[j].kind != cardID || items[j].counted {
			return nil
		}
		return &items[j]
	}
	t, before, after := items[i], free(i-1), free(i+1)
	switch {
	case before == nil:
		// In "3x Typo, N-002" the count is not that of N-002.
		if after != nil && after.clause != t.clause && t.worded {
			return nil
		}
		return after
	case after == nil:
		return before
	case (before.clause == t.clause) != (after.clause == t.clause):
		if before.clause == t.clause {
			return before
		}
		return after
	case t.lean == leansForward:
		return after
	}
	return before
}

func (p *parser) add(t token) {
	if !t.counted {
		t.n = 1
	}
	place, listed := p.places[t.card.ID]
	switch {
	case t.card.ID == "":
		p.Unread += min(t.n, MaxCount)
		p.fault(t.typed, "there is no card %q", diag.Shorten(t.typed, 60))
	case t.n > MaxCount || listed && p.Entries[place].Count+t.n > MaxCount:
		p.fault("", "this is more than the limit of %d copies of %s", MaxCount, t.card.ID)
	case listed:
		p.Entries[place].Count += t.n
	case t.n > 0:
		p.places[t.card.ID] = len(p.Entries)
		p.Entries = append(p.Entries, Entry{ID: t.card.ID, Count: t.n, Line: p.line})
	}
}
