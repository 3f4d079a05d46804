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
type Card struct {
	ID, Name string
	Phrases  []string // what else it prints that a list may quote: its traits and its support's name
}

// Catalog is the cards that a list may name.
type Catalog interface {
	// Find takes a folded id.
	Find(id string) (Card, bool)
	// All lists every card, in the order of their ids.
	All() []Card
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
	// Written is the same copies in the order of the list, with repeats kept apart.
	Written []Entry
	Faults  diag.List // without their source lines
	// Warnings are about what was read, but perhaps not as it was meant.
	Warnings diag.List
	// Unread counts the copies in the entries that have a fault.
	Unread int
}

// Parse reads a list of clean text.
func Parse(file, text string, cards Catalog) List {
	p := parser{file: file, cards: cards, places: map[string]int{}}
	for offset := 0; offset < len(text); {
		p.line++
		line, _, _ := strings.Cut(text[offset:], "\n")
		taken := 0
		if !p.notJSON && startsJSON.MatchString(line) {
			taken = p.readJSON(text, offset)
		}
		if taken == 0 {
			p.readLine(line)
			taken = len(line) + 1
		}
		offset += taken
	}
	return p.List
}

type parser struct {
	List
	file   string
	cards  Catalog
	line   int
	places map[string]int // in Entries
	names  *nameIndex

	strict  string // the text as JSON takes it
	notJSON bool

	sideboard     int // the line that opens the one being read, or 0
	sideboardSeen bool
	lone          loneCount
	uncounted     int // the last line with an id and no count
}

func (p *parser) warn(line int, hint, format string, args ...any) {
	if len(p.Warnings) < maxFaults {
		p.Warnings = append(p.Warnings, diag.Diagnostic{File: p.file, Line: line, Message: fmt.Sprintf(format, args...), Hint: hint, Warning: true})
	}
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

func (p *parser) readLine(text string) {
	text, comment := uncomment(text)
	line := tokens(text)
	if len(line) > maxWords {
		p.fault("", "this line has more than the limit of %d words", maxWords)
		return
	}
	p.noteSection(tokens(comment))
	if len(line) == 0 {
		return
	}
	for i := range line {
		line[i].classify(p.cards)
	}
	leanCounts(line)
	markPrinted(line)
	p.noteSection(line)
	p.rankNumbers(line)
	line = dropHeading(dropNames(line))
	if !slices.ContainsFunc(line, func(t token) bool { return isEntry(t, line) }) {
		p.readWithoutID(line)
		return
	}
	line = settleNumbers(line)
	if i := slices.IndexFunc(line, func(t token) bool { return t.kind == badCount }); i >= 0 {
		p.notACount(line[i].typed)
		return
	}
	items, spare := pair(line)
	for _, t := range spare {
		p.Unread += min(t.n, MaxCount)
		p.fault(words(line, t.clause), "the count %q belongs to no card's id", diag.Shorten(t.typed, 40))
	}
	for _, t := range items {
		if t.kind == cardID {
			p.add(t)
		}
	}
	p.checkNames(line)
}

func (p *parser) notACount(typed string) {
	p.fault("", "%q is not a count: it must be a whole number of copies", diag.Shorten(typed, 40))
}

// pair gives each count to its id. items is the line without its words, and spare the numbers left over.
func pair(line []token) (items, spare []token) {
	for i, t := range line {
		if i+1 < len(line) {
			next := line[i+1]
			t.worded = next.kind == word && next.text != "x" && next.clause == t.clause && t.lean != 0
		}
		if t.kind != word {
			items = append(items, t)
		}
	}
	for i, t := range items {
		if t.kind == cardID {
			continue
		}
		if id := owner(items, i); id != nil && t.kind == count {
			id.n, id.counted = t.n, true
		} else {
			spare = append(spare, t)
		}
	}
	return items, spare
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
	p.noteLoneCount(line)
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
	p.noteEntry()
	if !t.counted {
		t.n, p.uncounted = 1, p.line
		p.checkLoneCount()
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
		if t.n > 0 {
			p.Written = append(p.Written, Entry{ID: t.card.ID, Count: t.n, Line: p.line})
		}
	case t.n > 0:
		p.places[t.card.ID] = len(p.Entries)
		p.Entries = append(p.Entries, Entry{ID: t.card.ID, Count: t.n, Line: p.line})
		p.Written = append(p.Written, p.Entries[len(p.Entries)-1])
	}
}
