package cli

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
)

func TestADeckIsPrintedWithItsBacks(t *testing.T) {
	cards := []*core.Definition{
		{ID: "C-1", Back: "C-2"}, {ID: "C-2", Front: "C-1"}, {ID: "C-3", Back: "C-4"}, {ID: "C-4", Front: "C-3"},
		{ID: "L-1", Type: "leader", Front: "L-2"}, {ID: "L-2", Type: "leader", Back: "L-1"},
	}
	got := printedCards(cards, &core.DeckList{Cards: []core.DeckEntry{{ID: "C-1", Count: 3}, {ID: "L-2", Count: 1}}})
	want := []core.DeckEntry{{ID: "L-2", Count: 1}, {ID: "L-1", Count: 1}, {ID: "C-1", Count: 3}, {ID: "C-2", Count: 3}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
