package cards_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
)

// checkRows wants a page of the manual to have a table row that starts with each of the texts.
func checkRows(t *testing.T, page string, rows []string) {
	t.Helper()
	data, err := os.ReadFile("../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		if !strings.Contains(string(data), "\n"+row) {
			t.Errorf("docs/%s has no row that starts with: %s", page, row)
		}
	}
}

func TestManualListsTheRules(t *testing.T) {
	var rows []string
	demo := settingsOf(t, "demo")
	for key, standard := range settingsOf(t, "standard") {
		differs := ""
		if value, ok := demo[key]; ok {
			differs = spell(value) + " "
		}
		rows = append(rows, fmt.Sprintf("| `%s` | %s | %s|", key, spell(standard), differs))
	}
	for _, name := range append(optionalRules(t), core.RefusalCodes()...) {
		rows = append(rows, "| `"+name+"` |")
	}
	checkRows(t, "rules.md", rows)
}

func TestManualListsTheCards(t *testing.T) {
	var rows []string
	for _, card := range load(t).Rulebook().Cards() {
		rows = append(rows, fmt.Sprintf("| %s | %s |", card.ID, card.Name))
	}
	checkRows(t, "cards.md", rows)
}
