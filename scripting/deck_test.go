package scripting

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
)

func TestDeck(t *testing.T) {
	p := small.load(t)
	want := core.DeckList{Name: "red", Cards: []core.DeckEntry{{ID: "N-001", Count: 1}, {ID: "N-002", Count: 3}, {ID: "N-009", Count: 3}}}
	for range 3 {
		got, err := p.Deck("Red")
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Fatal(diff, err)
		}
		got.Cards[0].Count = 9 // the caller's own copy
	}
	got, err := p.ReadDeck("lists/red.txt", []byte("\ufeff1x n-001, 3 Jugo (N-002_p1), N-009 x3\r\n"))
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
	_, err = p.Deck("rde")
	expect(t, asDiagnostics(t, err), `the pack has no deck "rde"…did you mean "red"?`)
}

func TestEveryBrokenDeckRuleIsNamed(t *testing.T) {
	p := small.with(files{"rules/big.toml": ""}).load(t)
	for text, want := range map[string][]string{
		"1 N-001\n4 N-002\n# blue\n1 N-019\n2 N-009": {"d:1: the deck has 7 cards…--rules…big", "d:2: …4 copies of N-002…2 | 4 N-002", "d:4: N-019…colour"},
		"3 N-002\n3 N-009":                           {"d:1: …no Leader"},
		"1 N-001\n3 N-002\n3 N-09":                   {`d:3: there is no card "N-09"…3 | 3 N-09…did you mean "N-009"?`},
		"1 N-001\n4 N-002\n3 N-999":                  {"d:1: the deck has 7 cards", "d:2: …4 copies", "d:3: there is no card"},
		"1 N-01\n3 N-002\n3 N-009":                   {`d:1: there is no card "N-01"`},
		"1 N-001\n3 N-002\n3 Kakashi":                {"d:3: …Kakashi is N-009"},
		"# nothing\n":                                {"d:1: this deck list names no card"},
		"%PDF-1.7":                                   {"d:1: …PDF"},
		strings.Repeat(" ", 1<<20+1):                 {"d:1: …limit of 1 MiB"},
	} {
		_, err := p.ReadDeck("d", []byte(text))
		expect(t, asDiagnostics(t, err), want...)
	}
}

func TestNewGamePlaysTheDefaultDecks(t *testing.T) {
	if g, err := small.load(t).NewGame(core.Setup{Seed: 1}); err != nil || len(g.Moves()) == 0 {
		t.Errorf("got %v", err)
	}
	p := small.load(t, Set("play.decks=red,green"))
	_, err := p.NewGame(core.Setup{})
	expect(t, asDiagnostics(t, err), `no deck "green"`)
	if _, err := p.NewGame(core.Setup{Turn: 3}); err != nil {
		t.Errorf("a position needs no decks, but: %v", err)
	}
}

func FuzzReadDeck(f *testing.F) {
	p := small.load(f)
	f.Add([]byte(small["decks/red.deck"]))
	f.Add([]byte("Leader: N-001\n5 Chakra (C-001), Jūgo N-002 x3\n3xN-009_p1"))
	f.Fuzz(func(t *testing.T, data []byte) {
		deck, err := p.ReadDeck("d", data)
		if err != nil {
			if found := asDiagnostics(t, err); !found.HasErrors() || found[0].Line < 1 {
				t.Errorf("refused without a fault at a line: %v", found)
			}
		} else if _, err := p.NewGame(core.Setup{A: deck, B: deck}); err != nil {
			t.Errorf("a deck that was accepted cannot be played: %v", err)
		}
	})
}
