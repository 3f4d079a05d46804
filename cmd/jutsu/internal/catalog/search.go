package catalog

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// Words splits text into its runs of letters and digits, in lower case and without accents. Full stops
// and apostrophes do not split, so "K.O." is "ko".
func Words(text string) []string {
	return strings.Fields(norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		// Only the marks of Latin, Greek and Cyrillic letters go: in kana a mark makes another syllable.
		case r >= 0x300 && r <= 0x36f, strings.ContainsRune(".'‘’ʼ", r):
			return -1
		case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFKD.String(text))))
}

// phrase has a space on both sides of each word, so that a whole word is a substring.
func phrase(text string) string { return " " + strings.Join(Words(text), " ") + " " }

// searchable is all that a card can be found by. Two spaces part its pieces, so no term spans two.
func searchable(d *core.Definition) string {
	pieces := slices.Concat([]string{d.ID, d.Name, d.Type, d.Set, d.Support, d.Text}, d.AlsoNamed, d.Colors, d.Traits, d.Keywords)
	for _, a := range d.Abilities {
		pieces = append(pieces, a.Timings...)
	}
	if d.HasSupport {
		pieces = append(pieces, "support")
	}
	var b strings.Builder
	for _, piece := range pieces {
		b.WriteString(phrase(piece))
	}
	return b.String()
}

// Search gives the pack's cards that match a query: ids, or words, and any conditions such as pow>=7
// and trait:Akatsuki. The error explains a condition that cannot be read.
func Search(pack *scripting.Pack, query string) ([]*core.Definition, error) {
	rules := pack.Rulebook()
	withData := func(d *core.Definition) facts { return factsOf(d).with("", pack.CardData(d.ID)) }
	return newIndex(rules.Cards(), rules.Fields(), withData).search(rules.Cards(), query)
}

func (x index) search(cards []*core.Definition, query string) ([]*core.Definition, error) {
	conditions, words, err := x.parse(query)
	found := withWords(cards, words)
	if err != nil && len(found) == 0 {
		return nil, err
	}
	for _, c := range conditions {
		meets := x.test(c)
		found = slices.DeleteFunc(found, func(d *core.Definition) bool { return !meets(d) })
	}
	return found, nil
}

// withWords gives the cards that the terms name by their ids, or else those that have every term. A
// term is a whole word if some card has it as one, so that "red" does not find "reduce"; otherwise it
// may be part of a word.
func withWords(cards []*core.Definition, terms []string) []*core.Definition {
	if named := withIDs(cards, terms); len(named) > 0 {
		return named
	}
	texts := make(map[*core.Definition]string, len(cards))
	for _, d := range cards {
		texts[d] = searchable(d)
	}
	found := slices.Clone(cards)
	for _, term := range terms {
		wanted := phrase(term)
		has := func(d *core.Definition) bool { return strings.Contains(texts[d], wanted) }
		if strings.TrimSpace(wanted) == "" { // only signs
			has = func(d *core.Definition) bool { return strings.Contains(d.ID+" "+d.Name+" "+d.Text, term) }
		} else if !slices.ContainsFunc(cards, has) {
			wanted = strings.TrimSpace(wanted)
		}
		found = slices.DeleteFunc(found, func(d *core.Definition) bool { return !has(d) })
	}
	return found
}

// withIDs is the cards with these ids, or nil if a term is not an id.
func withIDs(cards []*core.Definition, terms []string) (named []*core.Definition) {
	for _, term := range terms {
		id := strings.Join(Words(term), "")
		i := slices.IndexFunc(cards, func(d *core.Definition) bool { return strings.EqualFold(d.ID, term) })
		if i < 0 && id != "" {
			i = slices.IndexFunc(cards, func(d *core.Definition) bool { return strings.Join(Words(d.ID), "") == id })
		}
		if i < 0 {
			return nil
		}
		if !slices.Contains(named, cards[i]) {
			named = append(named, cards[i])
		}
	}
	return named
}
