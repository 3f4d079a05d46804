package statement

import (
	"slices"
	"strings"
	"unicode"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// findNames also reads an id with its name, which is how events and boards show a card.
func (p *phrase) findNames(book *core.Rulebook) bool {
	id, name, _ := strings.Cut(p.words, " ")
	if d := book.Card(id); d != nil && hasWords(d.Name, wordsOf(name)) {
		p.ids = []string{d.ID}
		return true
	}
	p.name = wordsOf(p.words)
	var alsoNamed []string
	for _, d := range book.Cards() {
		if hasWords(d.Name, p.name) {
			p.ids = append(p.ids, d.ID)
		} else if p.isAmong(d.AlsoNamed) {
			alsoNamed = append(alsoNamed, d.ID)
		}
	}
	if len(p.ids) == 0 {
		p.ids = alsoNamed
	}
	return len(p.ids) > 0
}

func wordsOf(folded string) []string {
	return strings.FieldsFunc(folded, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '\'' })
}

// hasWords reports whether each of the words is a whole word of the name.
func hasWords(name string, words []string) bool {
	left := wordsOf(textfile.Fold(name))
	for _, w := range words {
		i := slices.Index(left, w)
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return len(words) > 0
}

func noCard(book *core.Rulebook, words string) error {
	if why := book.LeftOut(words); why != "" {
		return Unclear("%s", why)
	}
	known := []string{anyLeader, "Blank"}
	for _, d := range book.Cards() {
		known = append(append(known, d.ID, d.Name), strings.Fields(d.Name)...)
	}
	hint := diag.Suggest(words, known)
	if hint == "" {
		hint = "write a card's id, whole words of its name, or leader"
	}
	return Unclear("the pack has no card %s; %s", quote(words), hint)
}

// names reports whether the words fit a printed card, wherever it is.
func (p phrase) names(d *core.Definition) bool {
	switch {
	case p.words == anyCard && p.numbers == nil:
		return true
	case d == nil || !p.hasNumbers(d):
		return false
	}
	return p.words == anyCard || p.words == anyLeader && d.Type == anyLeader || slices.Contains(p.ids, d.ID) || p.isAmong(d.AlsoNamed)
}

// namesCard is names for a card in the game, which goes by the names that it has now.
func (p phrase) namesCard(c core.Card) bool {
	if p.name == nil || c.Printed == nil || len(c.Names) == 1 && c.Names[0] == c.Printed.Name {
		return p.names(c.Printed)
	}
	return p.hasNumbers(c.Printed) && p.isAmong(c.Names)
}

func (p phrase) isAmong(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return hasWords(name, p.name) })
}

func (p phrase) hasNumbers(d *core.Definition) bool {
	for i, n := range p.numbers {
		if d.Numbers[fighterFields[i]] != n {
			return false
		}
	}
	return true
}

// findGainedName reads a name that no card prints, and that an effect has given a card which the viewer knows.
func (p *phrase) findGainedName(v core.View) bool {
	p.name = wordsOf(p.words)
	return slices.ContainsFunc(v.Effects(), func(e core.Effect) bool { return e.Change != nil && p.isAmong(e.Change.Names) })
}
