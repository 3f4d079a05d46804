package playtest

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/statement"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// byAnyWord completes a line that starts no other: `summon hatake`, or `hatake` alone. Each typed word
// must begin a word of the line, or of the name of a card in it.
func byAnyWord(v core.View, typed string, found []string) (lines []string) {
	words := strings.Fields(strings.ReplaceAll(typed, ",", " "))
	if len(found) > 0 || len(words) == 0 {
		return nil
	}
	_, lettered := statement.PlayerNamed(words[0])
	var candidates []string
	for _, l := range statement.Legal(v) {
		if !lettered && v.Viewer() != core.Judge {
			l = l[len("A "):]
		}
		if words[0] == "why" {
			l = "why " + l
		}
		candidates = append(candidates, l)
	}
	if words[0] == "explain" {
		for _, card := range knownCards(v) {
			if strings.Contains(card, "'s ") && v.Rulebook().Card(card) == nil {
				candidates = append(candidates, "explain "+card)
			}
		}
	}
	return slices.DeleteFunc(candidates, func(l string) bool {
		has := strings.Fields(textfile.Fold(l))
		for word := range strings.FieldsSeq(l) {
			if d := v.Rulebook().Card(strings.TrimSuffix(word, ":")); d != nil {
				has = append(has, strings.Fields(textfile.Fold(d.Name))...)
			}
		}
		return slices.ContainsFunc(words, func(w string) bool {
			return !slices.ContainsFunc(has, func(h string) bool { return strings.HasPrefix(h, w) })
		})
	})
}
