package catalog

import (
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
)

var numbered = []*core.Definition{
	{ID: "B-1", Name: "Itachi", Colors: []string{"red"}, Traits: []string{"Akatsuki"}, Numbers: map[string]int{"pow": 7, "chakra": 2}},
	{ID: "B-2", Name: "Kisame", Colors: []string{"blue"}, Traits: []string{"Akatsuki", "Team 10"}, Numbers: map[string]int{"pow": 10}, Text: "Draw 7."},
	{ID: "B-3", Name: "Sakura", Colors: []string{"red"}, Traits: []string{"Team 7"}, Numbers: map[string]int{"pow": 3}, Text: "Style:Fire beats Akatsuki."},
	{ID: "B-4", Name: "Leader", Token: true},
}

func TestConditions(t *testing.T) {
	for query, want := range map[string]string{
		"pow>=7": "B-1 B-2", "pow>7": "B-2", "pow<7": "B-3", "pow<=7": "B-1 B-3", "pow=7": "B-1", "pow:7": "B-1", "pow!=7": "B-2 B-3",
		"POW >= 7": "B-1 B-2", "pow≥7 pow<10": "B-1", "pow>=7 trait:Akatsuki": "B-1 B-2", "trait:akatsuki red": "B-1",
		"trait:akat": "B-1 B-2", "trait=akat": "", `trait:"Team 7"`: "B-3", "trait:Team 7": "B-3", "trait=team 10": "B-2",
		"colour!=red": "B-2 B-4", "support.chakra=2": "B-1", "token:true": "B-4", "b-1 b-3 pow>5": "B-1", "style:fire": "B-3",
	} {
		if got := find(numbered, query); got != want {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func TestAConditionThatCannotBeReadIsExplained(t *testing.T) {
	for query, want := range map[string]string{
		"pwo>=7": `no card has the key "pwo"`, "pow>=x": "needs a whole number", "pow>": "needs a whole number", "name>b": "needs a whole number",
	} {
		_, err := newIndex(numbered, nil, factsOf).search(numbered, query)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", query, err, want)
		}
	}
}
