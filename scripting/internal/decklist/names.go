package decklist

import (
	"slices"
	"strings"
)

func sameWords(a, b []token) bool {
	return slices.EqualFunc(a, b, func(x, y token) bool { return x.text == y.text })
}

// dropNames removes each card's own name from beside its id, since a name may hold a number or
// spell another id.
func dropNames(line []token) []token {
	for i := 0; i < len(line); i++ {
		if line[i].card.Name == "" {
			continue
		}
		name := tokens(line[i].card.Name)
		switch n := len(name); {
		case n == 1 && name[0].text == line[i].text && (i+1 == len(line) || !line[i+1].bracketed):
		case i+n < len(line) && sameWords(line[i+1:i+1+n], name):
			line[i].named = true
			line = slices.Delete(line, i+1, i+1+n)
		case i >= n && sameWords(line[i-n:i], name):
			line[i].clause, line[i].named = line[i-n].clause, true
			line, i = slices.Delete(line, i-n, i), i-n
		}
	}
	return line
}

// markPrinted marks the words that the line's own cards print, such as the trait "Team 7". A number
// among them is no count.
func markPrinted(line []token) {
	phrases, seen := map[string][][]token{}, map[string]bool{}
	for _, t := range line {
		if t.card.ID == "" || seen[t.card.ID] {
			continue
		}
		seen[t.card.ID] = true
		for _, text := range append([]string{t.card.Name}, t.card.Phrases...) {
			if words := tokens(text); len(words) > 0 && !slices.ContainsFunc(phrases[words[0].text], func(o []token) bool { return sameWords(o, words) }) {
				phrases[words[0].text] = append(phrases[words[0].text], words)
			}
		}
	}
	for i := range line {
		for _, words := range phrases[line[i].text] {
			here := line[i:min(i+len(words), len(line))]
			if !sameWords(here, words) || here[0].clause != here[len(here)-1].clause {
				continue
			}
			for j := range here {
				here[j].printed = true
				if len(here) > 1 && here[j].isNumber() {
					here[j].kind = word
				}
			}
		}
	}
}

// isNumber reports whether a token is a number with no x, which a name may hold.
func (t token) isNumber() bool { return t.kind == badCount || t.kind == count && t.lean == 0 }

// How surely a number is part of a name, by what stands beside it in its clause.
const (
	notInName  = iota
	startsName // 3 9 Tails N-003
	endsName   // 3 Team 7 N-009
	insideName // 3 Team 7 Captain N-009
)

func (p *parser) rankNumbers(line []token) {
	beside := func(i, j int, kinds ...kind) bool {
		return j >= 0 && j < len(line) && line[j].clause == line[i].clause && slices.Contains(kinds, line[j].kind) && line[j].text != "x"
	}
	for i, t := range line {
		before, after := beside(i, i-1, word), beside(i, i+1, word)
		switch {
		case !t.isNumber():
		case after && !line[i+1].printed && len(p.namedAt(line[i+1:])) > 0: // it counts a card that lacks its id
		case before && after:
			line[i].inName = insideName
		case before:
			line[i].inName = endsName
		case after && beside(i, i-1, count):
			line[i].inName = startsName
		}
	}
}

// settleNumbers takes numbers for parts of names only where the line has more counts than its ids can
// take, and only if every id that had a count keeps one.
func settleNumbers(line []token) []token {
	items, spare := pair(line)
	for rank := insideName; rank > notInName && len(spare) > 0; rank-- {
		other := slices.Clone(line)
		for i, t := range other {
			if t.inName >= rank {
				other[i].kind = word
			}
		}
		if fewer, left := pair(other); len(left) == 0 && countedIDs(fewer) >= countedIDs(items) {
			return other
		}
	}
	return line
}

func countedIDs(items []token) (n int) {
	for _, t := range items {
		if t.counted {
			n++
		}
	}
	return n
}

// maxNameWords is the longest name that is looked for among a line's words.
const maxNameWords = 12

// nameIndex finds cards by their folded names.
type nameIndex struct{ whole, first map[string][]Card }

func spelling(words []token) string {
	var b strings.Builder
	for _, t := range words {
		b.WriteString(t.text + " ")
	}
	return b.String()
}

func indexNames(cards []Card) *nameIndex {
	index := &nameIndex{map[string][]Card{}, map[string][]Card{}}
	for _, c := range cards {
		name := tokens(c.Name)
		if len(name) > 1 || len(name) == 1 && !slices.Contains(headingWords, name[0].text) {
			index.whole[spelling(name)] = append(index.whole[spelling(name)], c)
			index.first[name[0].text] = append(index.first[name[0].text], c)
		}
	}
	return index
}

// namedAt lists the cards whose name these words start with. One word alone may be a first name.
func (p *parser) namedAt(words []token) []Card {
	if p.names == nil {
		p.names = indexNames(p.cards.All())
	}
	for n := min(len(words), maxNameWords); n > 0; n-- {
		if found := p.names.whole[spelling(words[:n])]; found != nil {
			return found
		}
	}
	if len(words) == 1 {
		return p.names.first[words[0].text]
	}
	return nil
}

// checkNames warns of a name that is another card's than that of the id beside it.
func (p *parser) checkNames(line []token) {
	line = slices.DeleteFunc(slices.Clone(line), func(t token) bool { return t.text == "x" })
	var ids []int
	for i, t := range line {
		if t.kind == cardID {
			ids = append(ids, i)
		}
	}
	for start, end := 0, 0; start < len(line); start = max(end, start+1) {
		end = start
		for end < len(line) && line[end].kind == word && line[end].clause == line[start].clause {
			end++
		}
		if end == start {
			continue
		}
		var beside []token
		for _, i := range []int{end, start - 1, start - 2, end + 1, ids[0]} {
			near := i >= max(start-2, 0) && i <= min(end+1, len(line)-1) && line[i].clause == line[start].clause
			if near && line[i].kind == cardID && !line[i].named || len(ids) == 1 && i == ids[0] {
				beside = append(beside, line[i])
			}
		}
		if len(beside) > 0 && !slices.ContainsFunc(beside, func(id token) bool { return holdsName(line[start:end], id) }) {
			p.checkName(line[start:end], beside[0])
		}
	}
}

// holdsName reports whether some words have the name of an id's card in them, or are its first name.
func holdsName(words []token, id token) bool {
	own := tokens(id.card.Name)
	if len(own) == 0 || len(words) == 1 && words[0].text == own[0].text {
		return true
	}
	return strings.Contains(" "+spelling(words), " "+spelling(own))
}

func (p *parser) checkName(words []token, id token) {
	if id.named || holdsName(words, id) || len(p.Warnings) >= maxFaults {
		return
	}
	// What another card on the line prints is no excuse for this one.
	both := append([]token{id}, words...)
	for i := range both {
		both[i].printed = false
	}
	markPrinted(both)
	words = both[1:]
	var other []Card
	for i := range words {
		if other == nil && !words[i].printed && (i == 0 || i < len(words)-1 || words[i].bracketed) {
			other = p.namedAt(words[i:])
		}
	}
	if len(other) > 0 {
		p.warn(p.line, "correct the name or the id: "+other[0].Name+" is "+idsOf(other),
			"%s is %s, not %s; the id decides", id.card.ID, id.card.Name, other[0].Name)
	}
}

// idsOf lists the first few ids that share the first card's name.
func idsOf(cards []Card) string {
	list := cards[0].ID
	for _, c := range cards[1:min(len(cards), 8)] {
		if c.Name == cards[0].Name {
			list += " or " + c.ID
		}
	}
	return list
}
