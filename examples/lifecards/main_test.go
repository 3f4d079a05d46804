package main

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

func load(t *testing.T) *scripting.Pack {
	t.Helper()
	pack, err := scripting.Load(cards.FS, scripting.Overlay(expansion), scripting.Profile("lifecards"))
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestThePackHasNoFaultOrWarning(t *testing.T) {
	if found := scripting.Check(cards.FS, scripting.Overlay(expansion)); len(found) > 0 {
		t.Error(found)
	}
}

func TestScenarios(t *testing.T) {
	report, err := scenario.Run(t.Context(), load(t), []string{"scenarios"}, scenario.Options{FS: expansion})
	if err != nil {
		t.Fatal(err)
	}
	if report.Failed() > 0 {
		t.Error(report)
	}
}

func TestRulesAndCardsTakeAtMost150LinesOfLua(t *testing.T) {
	scripts, err := fs.Glob(expansion, "*/*/*.lua")
	if err != nil {
		t.Fatal(err)
	}
	lines := 0
	for _, script := range scripts {
		text, err := expansion.ReadFile(script)
		if err != nil {
			t.Fatal(err)
		}
		lines += strings.Count(string(text), "\n")
	}
	if lines == 0 || lines > 150 {
		t.Errorf("they take %d lines", lines)
	}
}

func TestADeckHas50CardsAndAtMost4Copies(t *testing.T) {
	_, err := load(t).ReadDeck("my.deck", []byte("LC-01, 5x LC-03"))
	if err == nil || !strings.Contains(err.Error(), "must have 50") || !strings.Contains(err.Error(), "may have 4") {
		t.Errorf("the error is %v", err)
	}
}

func TestBotsFinishTheirGames(t *testing.T) {
	pack := load(t)
	for who, games := range map[string]uint64{"random": 100, "greedy": 5} {
		for seed := range games {
			game, err := play(pack, who, seed)
			if err != nil {
				t.Fatalf("%s, seed %d: %v", who, seed, err)
			}
			if game.View(core.Judge).Winner() == core.Nobody {
				t.Errorf("%s, seed %d: nobody wins", who, seed)
			}
		}
	}
}
