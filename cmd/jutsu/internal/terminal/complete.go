package terminal

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// complete lists the lines that the viewer could mean, this table's own included.
func (t *table) complete(viewer core.Player, typed string) []string {
	lines := t.Session.Complete(viewer, typed)
	for _, l := range []string{"card ", "hand", "field", "log", "support", "trash"} {
		if strings.HasPrefix(l, fold(typed)) && !strings.HasSuffix(typed, " ") {
			lines = append(lines, l)
		}
	}
	word, rest, spaced := strings.Cut(strings.TrimLeft(typed, " "), " ")
	if spaced && fold(word) == "card" {
		lines = append(lines, cardLines(t.Session.Pack().Rulebook(), rest)...)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// cardLines completes `card`, from any word of a name or from the start of an id.
func cardLines(rules *core.Rulebook, typed string) (lines []string) {
	for _, d := range rules.Cards() {
		if strings.Contains(" "+fold(d.Name), " "+fold(typed)) {
			lines = append(lines, "card "+d.Name)
		} else if strings.HasPrefix(fold(d.ID), fold(typed)) {
			lines = append(lines, "card "+d.ID)
		}
	}
	return lines
}
