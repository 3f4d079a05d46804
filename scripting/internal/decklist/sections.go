package decklist

import (
	"slices"
	"strings"
)

var (
	// sideWords name cards that are listed beside a deck.
	sideWords = strings.Fields("sideboard sidedeck side-deck side-board side !side sb maybeboard maybe considering banquillo reserva")
	// countWords are what other tools call an entry's count.
	countWords = strings.Fields("count qty quantity copies amount cnt num n q cantidad copias")
)

// namesSideboard reports whether some words are a sideboard's heading, or put an entry in one.
func namesSideboard(line []token) bool {
	is := func(words ...string) func(token) bool {
		return func(t token) bool { return !t.printed && slices.Contains(words, t.text) }
	}
	other := func(t token) bool {
		return !is(sideWords...)(t) && !is(headingWords...)(t) && t.text != "board" && !countForm.MatchString(t.text)
	}
	headed := func(t token) bool { return t.heading && is(sideWords...)(t) }
	return slices.ContainsFunc(line, is("sideboard", "maybeboard")) && len(line) <= 3 || slices.ContainsFunc(line, headed) ||
		slices.ContainsFunc(line, is(sideWords...)) && !slices.ContainsFunc(line, other)
}

// noteSection follows the headings, a comment that stands for one included.
func (p *parser) noteSection(line []token) {
	words := slices.DeleteFunc(slices.Clone(line), func(t token) bool { return t.kind != word })
	switch {
	case namesSideboard(words):
		p.sideboard = p.line
	case len(words) > 0 && words[0].text == "main":
		p.sideboard = 0
	}
}

// noteEntry warns, once a sideboard has a card, that it is read as part of the deck.
func (p *parser) noteEntry() {
	if p.sideboard > 0 && !p.sideboardSeen {
		p.sideboardSeen = true
		p.warn(p.sideboard, "delete the sideboard's cards, or put # before each, unless they belong in the deck",
			"this game has no sideboard, so these cards count as part of the deck")
	}
}

// loneCount is a line with a count and no card, such as "3" or "count: 3".
type loneCount struct {
	line  int
	typed string
}

// noteLoneCount warns of a small count next to a line whose id has none. A large one is a total.
func (p *parser) noteLoneCount(line []token) {
	const most = 20
	last := line[len(line)-1]
	labelled := len(line) == 1 || len(line) == 2 && (slices.Contains(countWords, line[0].text) || line[0].text == "x")
	if labelled && last.kind == count && last.n != 1 && last.n <= most {
		p.lone = loneCount{p.line, last.typed}
		p.checkLoneCount()
	}
}

func (p *parser) checkLoneCount() {
	const nearby = 2 // a name may stand between
	if gap := p.lone.line - p.uncounted; p.lone.line > 0 && p.uncounted > 0 && max(gap, -gap) <= nearby {
		p.warn(p.lone.line, entryHint+", on one line", "the count %q has no id on its line, so it counts nothing", p.lone.typed)
		p.lone = loneCount{}
	}
}
