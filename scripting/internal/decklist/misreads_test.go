package decklist

import (
	"strings"
	"testing"
)

func readsAs(t *testing.T, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if l := Parse("f", text, cards); spelt(l) != want || len(l.Faults)+len(l.Warnings) > 0 {
			t.Errorf("%q: got %s %v %v, want %s", text, spelt(l), l.Faults, l.Warnings, want)
		}
	}
}

func TestANumberInANameIsNoCount(t *testing.T) {
	readsAs(t, "3 N-002",
		"3 Choji Akimichi - Squad 7 N-002", "3 N-002 Choji Squad 7", "3x Squad 7 Choji (N-002)", "3xN-002 Squad 7",
		"Choji Squad 7 N-002 x3", "N-002 Squad 7 Choji 3", "Choji (Squad 7) N-002 3", "3 9 Tails Choji N-002", "3 Choji 2.0 N-002",
		"N-002,Choji Squad 7,3", "3\tChoji Akimichi 2\tN-002", "3 Squad 7 Cell 9 N-002", "Choji 3 N-002", "N-002 Choji 3",
	)
	readsAs(t, "1 N-002", "Choji Akimichi - Team 10 N-002", "N-002 Team 10")
	readsAs(t, "3 N-002, 2 N-004", "3 Squad 7 N-002 2 Squad 8 N-004", "3 N-002 Squad 7 2 N-004 Squad 8", "3 N-002 Choji 2 N-004")
}

func TestAWebAddressIsNoComment(t *testing.T) {
	readsAs(t, "1 N-001, 3 N-002",
		"From https://decks.example/7#top 1x N-001, 3x N-002 // 2x N-004",
		"https://decks.example/?cards=N-004,N-004\nN-001 (http://a.example/N-004) 3x N-002",
		"N-001,https://a.example/1?v=2,1\nhttps://a.example/2.png,N-002,3",
		"[N-001](https://a.example/x) x1, [N-002](https://a.example/y) x3",
	)
}

func TestJSONIsReadAsJSON(t *testing.T) {
	const pretty = `{
  "id": "deck-123", "name": "N-004 aggro #1", "url": "https://decks.example/5", "version": 2, "count": 4,
  "leader": "N-001",
  "cards": [
    {
      "count": 3,
      "cost": 2,
      "name": "Choji Akimichi",
      "id": "N-002",
      "image": "N-002_p1"
    }
  ],
  "sideboard": []
}`
	readsAs(t, "1 N-001, 3 N-002", pretty, "# mine\nformat 1\nMy deck\n```json\n"+pretty+"\n```\n",
		`["Exported from https://decks.example","N-001","N-002","N-002","N-002"]`,
		"{\n\"N-001\":\n1,\n\"N\\u002d002\":\n3\n}", "[\n[\n\"N-001\",\n1\n],\n[\n3,\n\"N-002\"\n]\n]",
		"[\n\"N-001\", // the Leader\n\"3x N-002\",\n]", `["N-001", 1, "N-002", "3"]`, `{"N-001": {}, "N-002": {"qty": 3.0, "pow": 7}}`,
		`{"leader": {"id": "N-001", "life": 15}, "main": [{"card": {"code": "N-002", "number": 2}, "quantity": "3"}]}`,
		"{\"carta\": \"N-001\"}\n{\"carta\": \"N-002\", \"veces\": 3}", `{"leader": "N-001", "list": "2 N-002\n1 N-002"}`,
		`{"Naruto (N-001)": 1, "Choji (N-002)": 3, "wins": 9}`, `{"leaderId": "N-001", "deck": {"N-002": 3}}`,
		`{"id": "N-001", "main": "3 N-002"}`, `[{"name": "Naruto (N-001)"}, {"card": "Choji (N-002)", "count": 3}]`,
		"[Leader]\n[N-001]\n[3] N-002", `["N-001"] x1, ["N-002"] x3`,
	)
	for text, want := range map[string]string{
		`{"id": "N-999", "count": 3}`:            `there is no card "N-999"`,
		`{"N-999": 3}`:                           `there is no card "N-999"`,
		`{"name": "Choji Akimichi", "count": 3}`: "about Choji Akimichi",
		`{"Choji Akimichi": 3}`:                  "about Choji Akimichi",
		`{"id": "N-002", "count": -3}`:           "not a count",
		`{"id": "N-002", "count": "three"}`:      "not a count",
		`{"id": "N-002", "a": 2, "b": 3}`:        "several numbers",
	} {
		l := Parse("f", "[\"N-001\",\n"+text+"]", cards)
		if len(l.Faults) != 1 || l.Faults[0].Line != 2 || !strings.Contains(l.Faults.Error(), want) {
			t.Errorf("%s: got %s %v, want %q at line 2", text, spelt(l), l.Faults, want)
		}
	}
}

func TestWarningsDropNothing(t *testing.T) {
	const side, name = "no sideboard", "N-002 is Choji Akimichi, not Naruto Uzumaki"
	for text, want := range map[string]string{
		"1 N-001\nSideboard\n3 N-002": side, "1 N-001\n// Side deck (3)\n3 N-002": side, "1 N-001\nSB: 3 N-002": side,
		"1 N-001\n!side\n3 N-002": side, "1 N-001\n3 N-002 (sideboard)": side, "\n1 N-001, Sideboard: 3 N-002": side,
		"{\"main\": [\"N-001\"],\n\"sideDeck\": {\"N-002\": 3}}":           side,
		"[\"N-001\",\n{\"id\": \"N-002\", \"n\": 3, \"board\": \"side\"}]": side,

		"1 N-001\n3 Naruto Uzumaki (N-002)": name, "1 N-001\nN-002 x3 naruto uzumaki": name, "1 N-001\n3,N-002,Naruto": name,
		"\n1 Naruto Uzumaki N-001 3 Naruto Uzumaki N-002":                           name,
		"[\"N-001\",\n{\"id\": \"N-002\", \"n\": 3, \"name\": \"Naruto Uzumaki\"}]": name,

		"[\"N-001\",\n\"3 N-002\" \"x\"]": "looks like JSON",
	} {
		l := Parse("f", text, cards)
		if spelt(l) != "1 N-001, 3 N-002" || len(l.Faults) > 0 || len(l.Warnings) != 1 || l.Warnings[0].Line != 2 || !strings.Contains(l.Warnings.Error(), want) {
			t.Errorf("%q: got %s %v %v, want %q at line 2", text, spelt(l), l.Faults, l.Warnings, want)
		}
	}
	for _, text := range []string{"- id: N-002\n  count: 3", "\n3\nN-002"} {
		if l := Parse("f", text, cards); len(l.Warnings) != 1 || l.Warnings[0].Line != 2 {
			t.Errorf("%q: got %v, want a warning of the count at line 2", text, l.Warnings)
		}
	}
	readsAs(t, "1 N-001, 3 N-002",
		"1 N-001\n3 N-002\nSideboard (0)", "Sideboard\nMain deck\n1 N-001\n3 N-002", "The dark side of Konoha\nN-001\n3 N-002",
		"Naruto 1 x N-001 Choji 3 x N-002", "1 Naruto (N-001)\n3 Choji Akimichi (N-002) with Naruto Uzumaki", "1 N-001\n3 N-002 Naruto Uzumaki Feast\n4",
	)
}
