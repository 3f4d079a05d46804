package catalog

import (
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
)

var cards = []*core.Definition{
	{ID: "A-1", Name: "Jūgo", Type: "character", Colors: []string{"blue"}, Traits: []string{"Taka"}, Text: "Reduce A-2's damage.", Numbers: map[string]int{"pow": 10}},
	{ID: "A-2", Name: "Kakashi Hatake", Type: "character", Colors: []string{"Red"}, Traits: []string{"Team 7"}, Text: "K.O. an opponent’s card."},
	{ID: "A-20", Name: "ガアラ", Type: "leader", Colors: []string{"red", "blue"}, Keywords: []string{"Rush"}, HasSupport: true, Support: "Invocación", Text: "+1"},
}

// find gives the ids of the cards that a query finds.
func find(cards []*core.Definition, query string) string {
	found, _ := newIndex(cards, nil, factsOf).search(cards, query)
	var ids []string
	for _, d := range found {
		ids = append(ids, d.ID)
	}
	return strings.Join(ids, " ")
}

func TestWordsAndIDs(t *testing.T) {
	for query, want := range map[string]string{
		"": "A-1 A-2 A-20", "a-2": "A-2", "a2": "A-2", "A-20 a-1 A-1": "A-20 A-1", "A-": "A-1 A-2 A-20",
		"JUGO": "A-1", "ju\u0304go": "A-1", "hátake  kakashi": "A-2", "kaka": "A-2", "invocacion": "A-20",
		"red": "A-2 A-20", "redu": "A-1", "red blue": "A-20", "red character": "A-2", "team 7": "A-2",
		"ko": "A-2", "opponent's": "A-2", "rush": "A-20", "support": "A-20", "+": "A-20",
		"ガアラ": "A-20", "カアラ": "", "red taka": "", "hatake-character": "", "???": "",
	} {
		if got := find(cards, query); got != want {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func TestListAlignsWideLettersAndSpellsEscapes(t *testing.T) {
	var b strings.Builder
	List(&b, []string{"pow", "hp"}, []*core.Definition{cards[0], cards[2], {ID: "E", Name: "\x1b[2J", Type: "ex"}})
	want := `ID    NAME     TYPE       COLOR     POW  SUPPORT
A-1   Jūgo     character  blue      10
A-20  ガアラ   leader     red/blue  -    Invocación
E     \x1b[2J  ex                   -
`
	if b.String() != want {
		t.Errorf("got\n%swant\n%s", b.String(), want)
	}
}
