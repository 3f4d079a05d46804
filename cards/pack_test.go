package cards_test

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
)

func TestPackHasNoFaultOrWarning(t *testing.T) {
	if found := scripting.Check(cards.FS); len(found) > 0 {
		t.Error(found)
	}
}

func TestEveryFolderIsEmbedded(t *testing.T) {
	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if _, err := fs.Stat(cards.FS, entry.Name()); err != nil && entry.IsDir() && entry.Name()[0] != '.' {
			t.Errorf("%s is missing from the go:embed line", entry.Name())
		}
	}
}

// Designers declare names such as Blocker and scroll themselves, and a second declaration is a fault.
func TestOptionalNamesStayFree(t *testing.T) {
	book := load(t).Rulebook()
	if keywords := book.Keywords(); len(keywords) != 1 || keywords["Rush"] == "" {
		t.Errorf("the keywords are %v, want Rush alone", keywords)
	}
	if slices.Contains(book.Fields(), "cost") {
		t.Error("the field cost is always loaded")
	}
	if slices.ContainsFunc(book.Zones(), func(z core.ZoneInfo) bool { return z.Name == "scroll" }) {
		t.Error("the zone scroll is always loaded")
	}
}

func TestOnlyThePlaytestSetIsInvented(t *testing.T) {
	for _, card := range load(t).Rulebook().Cards() {
		if card.Invented != (card.Set == "playtest") {
			t.Errorf("%s is in the set %s, and has invented = %v", card.ID, card.Set, card.Invented)
		}
	}
}

// A scenario can show only that a deck is legal, so the refusals are here.
func TestDeckRulesRefuse(t *testing.T) {
	for _, test := range []struct{ set, list, want string }{
		{"deck.size=4", "N-001, 3x N-002", "must have 4"},
		{"deck.size=4", "N-001, 4x N-002", "deck.copies"},
		{"deck.size=5 deck.copies=4", "N-001, 5x N-002", "may have 4"},
		{"deck.size=1 deck.max_size=2", "N-001, 3x N-002", "from 1 to 2"},
		{"deck.size=4 deck.copies_by=name", "N-001, 2x N-003, 2x N-004", "4 cards named Naruto Uzumaki"},
		{"deck.size=3", "N-001, 3x N-010", "deck.match_leader_color"},
		{"deck.size=3", "N-012, 3x P-014", "Sasori is limited"},
		{"deck.size=1", "N-001, P-015", "token"},
		{"deck.size=3 scripts=ban-list", "N-001, 3x P-007", "limited list"},
		{`deck.size=1 scripts=ban-list house.banned=["N-002","N-004"]`, "N-001, N-004", "ban list"},
		{"deck.size=1 scripts=ban-list house.banned=N-004", "N-001, N-004", "ban list"},
		{`deck.size=2 scripts=ban-list house.limited=["N-004"] house.limited_copies=1`, "N-001, 2x N-004", "limited list"},
	} {
		_, err := load(t, scripting.Set(strings.Fields(test.set)...)).ReadDeck("test.deck", []byte(test.list))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %s, %q gives %v; want %q in the error", test.set, test.list, err, test.want)
		}
	}
}

func TestEachProfileHasItsOwnDecks(t *testing.T) {
	for profile, want := range map[string][2]string{"standard": {"red", "blue"}, "demo": {"red-demo", "blue-demo"}} {
		if got := load(t, scripting.Profile(profile)).DefaultDecks(); got != want {
			t.Errorf("%s plays %v, want %v", profile, got, want)
		}
	}
}

// The four decks stay legal, and no script faults, with each optional rule and with all of them.
func TestRandomGamesFinishUnderTheOptionalRules(t *testing.T) {
	rules := optionalRules(t)
	for _, profile := range []string{"standard", "demo"} {
		for _, scripts := range append([]string{"[]", "[" + strings.Join(rules, ",") + "]"}, rules...) {
			pack := load(t, scripting.Profile(profile), scripting.Set("scripts="+scripts))
			for seed := range uint64(20) {
				if err := playRandomly(t, pack, seed); err != nil {
					t.Fatalf("%s, scripts=%s, seed %d: %v", profile, scripts, seed, err)
				}
			}
		}
	}
}

func playRandomly(t *testing.T, pack *scripting.Pack, seed uint64) error {
	game, err := pack.NewGame(core.Setup{Seed: seed})
	if err != nil {
		return err
	}
	player, err := bot.New("random", seed)
	if err != nil {
		return err
	}
	_, err = game.Play(t.Context(), player, player)
	return err
}
