package decklist

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

type kind uint8

const (
	word     kind = iota
	count         // 3, 3x or x3
	badCount      // -3 or 2.5
	cardID
)

// The ways that a count leans.
const (
	leansBack    = -1 // x3
	leansForward = 1  // 3x
)

type token struct {
	text      string // folded
	typed     string
	clause    int // which part of the line, between commas
	heading   bool
	bracketed bool
	kind      kind
	lean      int
	worded    bool // a count such as 3x has a name after it
	n         int
	counted   bool // an id has its count in n
	card      Card // of an id that the pack knows
	named     bool // an id has its own name beside it
	printed   bool // a card on the line prints this word
	inName    int  // how surely a number is part of a name
}

var (
	countForm    = regexp.MustCompile(`^(x?)(\d+)(x?)$`)
	badCountForm = regexp.MustCompile(`^x?[-+]?\d+(?:\.\d*)?x?$`)
	countThenID  = regexp.MustCompile(`^(\d+)x(.+)$`)
	idThenCount  = regexp.MustCompile(`^(.+)x(\d+)$`)
	idForm       = regexp.MustCompile(`^[a-z]+(?:\d*-\d+|\d{3,})\w*$`)
	serialNumber = regexp.MustCompile(`-\d{3}`)
	timesSigns   = strings.NewReplacer("×", " x ", "✕", " x ", "*", " x ")
)

// Separators are the characters that end a word, beside white space. No id holds one.
const Separators = `,;:|()[]{}<>"“”=`

// tokens cuts a line into words. Those before its first colon are marked as a heading.
func tokens(line string) []token {
	var out []token
	line = timesSigns.Replace(line)
	clause, start, colons := 0, 0, 0
	for i, r := range line + " " {
		if !unicode.IsSpace(r) && !strings.ContainsRune(Separators, r) {
			continue
		}
		if typed := strings.Trim(line[start:i], "'‘’`"); strings.ContainsFunc(typed, isLetterOrDigit) {
			out = append(out, token{text: textfile.Fold(typed), typed: typed, clause: clause, bracketed: r == ')' || r == ']'})
		}
		start = i + utf8.RuneLen(r)
		if r == ',' || r == ';' {
			clause++
		}
		if r == ':' {
			if colons++; colons == 1 {
				for j := range out {
					out[j].heading = true
				}
			}
		}
	}
	return out
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// classify says what a word is. A count may be joined to its id.
func (t *token) classify(cards Catalog) {
	if m := countForm.FindStringSubmatch(t.text); m != nil && (m[1] == "" || m[3] == "") {
		// A pack may number its cards: 101 is then an id, but 3 is always a count.
		if _, known := cards.Find(t.text); !known || len(t.text) < 3 {
			t.kind, t.n, t.lean = count, number(m[2]), len(m[3])-len(m[1])
			return
		}
	}
	for _, known := range []bool{true, false} {
		if m := countThenID.FindStringSubmatch(t.text); m != nil && t.isID(m[2], cards, known) {
			t.n, t.counted = number(m[1]), true
			return
		}
		if known && t.isID(t.text, cards, known) {
			return
		}
		if m := idThenCount.FindStringSubmatch(t.text); m != nil && t.isID(m[1], cards, known) {
			t.n, t.counted = number(m[2]), true
			return
		}
	}
	if !t.isID(t.text, cards, false) && badCountForm.MatchString(t.text) {
		t.kind = badCount
	}
}

// isID makes the token an id if text is a known one, or else if it has the form of one.
func (t *token) isID(text string, cards Catalog, known bool) bool {
	text = strings.TrimRight(text, ".")
	if !known {
		if !idForm.MatchString(text) {
			return false
		}
		if text != t.text {
			t.typed = strings.ToUpper(text)
		}
		t.kind = cardID
		return true
	}
	card, ok := cards.Find(text)
	if i := strings.LastIndexByte(text, '_'); !ok && i > 0 {
		card, ok = cards.Find(text[:i]) // an art suffix
	}
	if ok {
		t.kind, t.card = cardID, card
	}
	return ok
}

// number reads digits. Too many of them give the largest int.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// leanCounts gives a lone x to the count beside it, as in "3 x N-002" and "N-002 x 3".
func leanCounts(line []token) {
	plain := func(i int) bool { return i >= 0 && i < len(line) && line[i].kind == count && line[i].lean == 0 }
	for i, t := range line {
		switch {
		case t.text != "x":
		case plain(i - 1):
			line[i-1].lean = leansForward
		case plain(i + 1):
			line[i+1].lean = leansBack
		}
	}
}
