package decklist

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

type names map[string]string

func (n names) Find(id string) (Card, bool) {
	name, ok := n[id]
	if !ok {
		return Card{}, false
	}
	card := Card{ID: strings.ToUpper(id), Name: name}
	if id == "n-002" {
		card.Phrases = []string{"Team 10", "Naruto Uzumaki Feast"}
	}
	return card, true
}

func (n names) All() (all []Card) {
	for _, id := range slices.Sorted(maps.Keys(n)) {
		card, _ := n.Find(id)
		all = append(all, card)
	}
	return all
}

func (names) Hint(words string) string { return "about " + words }

var cards = names{
	"n-001": "Naruto Uzumaki", "n-002": "Choji Akimichi", "n-003": "Team 7 Cell 2", "n-004": "Shadow Clone",
	"clone": "Clone", "101": "Numbered", "x-1": "Jūgo, the Calm",
}

func spelt(l List) string {
	var parts []string
	for _, e := range l.Entries {
		parts = append(parts, fmt.Sprintf("%d %s", e.Count, e.ID))
	}
	return strings.Join(parts, ", ")
}

func TestFormsOfOneList(t *testing.T) {
	for _, text := range []string{
		"1x N-001\n3x N-002", "1xN-001\n3xN-002", "1 x N-001\n3 x N-002", "N-001 x1\nN-002 x3", "N-001x1 N-002X3",
		"1 N-001 3 N-002", "N-001 1 N-002 3", "N-001 x 1 N-002 x 3", "1x N-001, 3x N-002", "N-001, 3 N-002", "N-001 3x N-002",
		"N-001 1x, N-002 3x", "x1 N-001\nx3 N-002", "1× n-001; 3×N–002", "N-001 * 1\nN-002*3", "N-001 (1)\nN-002 (x3)",
		"1 N-001 Naruto Uzumaki\n3 N-002 Choji Akimichi", "1 Naruto Uzumaki (N-001)\n3 Choji [N-002]",
		"Leader\n1 N-001\n\nCharacters (30)\n3 N-002\nTotal: 31\n31 cards", "Leader: N-001\nCharacters (30): 3 N-002",
		"// red\n1x N-001 # 2x N-003\n3x N-002 // x4", "1 N-001_p1\n2 N-002\n1xN-002_P2", "1,N-001\n3,N-002", "N-001;1\nN-002;3",
		"id,name,count\nN-001,Naruto,1\nN-002,Choji,3", "1\tN-001\n3\u00a0N-002 ", "- 1x N-001\n• 3x N-002.", "N-001: 1\n3: N-002",
		`["Exported","N-001","N-002","N-002","N-002"]`, `{"N-001": 1, "N-002": 3}`, "1 N-001\n0 N-003\n3 N-002",
		"Top-8 at the 2027 regional\n2027 list\n1 N-001\n3 N-002", "1 Leader\nN-001\n30 Characters\n3 N-002",
	} {
		if l := Parse("f", text, cards); spelt(l) != "1 N-001, 3 N-002" || len(l.Faults) > 0 {
			t.Errorf("%q: got %s %v", text, spelt(l), l.Faults)
		}
	}
}

func TestNamesAreNotCountsOrIDs(t *testing.T) {
	for text, want := range map[string]string{
		"3 N-003 Team 7 Cell 2": "3 N-003", "3 Team 7 Cell 2 (N-003)": "3 N-003", "N-003 Team 7 Cell 2": "1 N-003",
		"3 N-004 Shadow Clone": "3 N-004", "3 Shadow Clone (N-004)": "3 N-004", "2 Clone (clone)": "2 CLONE",
		"3 101": "3 101", "2xX-1": "2 X-1", "1x N-001, 2x Jugo, the Calm (X-1)": "1 N-001, 2 X-1",
	} {
		if l := Parse("f", text, cards); spelt(l) != want || len(l.Faults) > 0 {
			t.Errorf("%q: got %s %v, want %s", text, spelt(l), l.Faults, want)
		}
	}
}

func TestNoCopyIsDropped(t *testing.T) {
	for text, want := range map[string]string{
		"3x N-999":                        `there is no card "N-999"`,
		"3xN-999":                         `there is no card "N-999"`,
		"N-999":                           `there is no card "N-999"`,
		"N-999 Somebody":                  `there is no card "N-999"`,
		"Somebody (N-999) 3":              `there is no card "N-999"`,
		"3 N002":                          "about N002",
		"3 Choji Akimichi":                "about Choji Akimichi",
		"Choji x3":                        `"Choji" is not the id of a card`,
		"3x Choji, 1x N-002":              "belongs to no card",
		"3x Choji, N-002":                 "belongs to no card",
		"3 N-002 2":                       "belongs to no card",
		"3 N-004 Shadow 3 Choji Akimichi": "belongs to no card",
		"-3 N-002":                        "not a count",
		"2.5 N-002":                       "not a count",
		"99999999999999999999999x N-002":  "limit of 1000 copies",
		"600 N-002 600 N-002":             "limit of 1000 copies",
	} {
		l := Parse("f", "1 N-001\n"+text, cards)
		if len(l.Faults) != 1 || l.Faults[0].Line != 2 || !strings.Contains(l.Faults.Error(), want) {
			t.Errorf("%q: got %s %v, want %q at line 2", text, spelt(l), l.Faults, want)
		}
	}
}

func TestFaultsAreBounded(t *testing.T) {
	if l := Parse("f", strings.Repeat("3x N-999\n", 5000), cards); len(l.Faults) != maxFaults+1 {
		t.Errorf("got %d faults", len(l.Faults))
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Leader: N-001\n3x N-002_p1, Team 7 Cell 2 (N-003) x2 // note")
	f.Add("3 \xff N-002 x")
	f.Add(`{"leader": "N-001", "side": [{"card": {"id": "N-002"}, "name": "Clone", "n": 3}, ["N-003", 2]]}`)
	f.Fuzz(func(t *testing.T, text string) {
		l := Parse("f", text, cards)
		for _, e := range l.Entries {
			if e.Count < 1 || e.Count > MaxCount || e.Line < 1 {
				t.Errorf("bad entry %v", e)
			}
		}
		plain := ""
		for _, e := range l.Entries {
			plain += fmt.Sprintf("%dx %s\n", e.Count, e.ID)
		}
		if again := Parse("f", plain, cards); spelt(again) != spelt(l) {
			t.Errorf("%s reads back as %s", spelt(l), spelt(again))
		}
	})
}
