package main

import (
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

func Example() {
	main()
	// Output:
	// coverage: 34 of 34 abilities and modes resolved
	// scenarios: 26 passed
}

func TestCheckFindsNothing(t *testing.T) {
	if found := scripting.Check(cards.FS, scripting.Overlay(booster)); len(found) > 0 {
		t.Error(found)
	}
}

func TestBothDecksPlayAndWin(t *testing.T) {
	pack, err := scripting.Load(cards.FS, scripting.Overlay(booster), scripting.Set(`play.decks=["sage", "akatsuki"]`))
	if err != nil {
		t.Fatal(err)
	}
	result, err := sim.Run(t.Context(), sim.Config{
		NewGame: func(seed uint64, first core.Player) (*core.Game, error) {
			return pack.NewGame(core.Setup{Seed: seed, First: first})
		},
		A: sim.Bot{Name: "random"}, B: sim.Bot{Name: "random"}, Games: 200,
	})
	if err != nil {
		t.Fatal(err)
	}
	if result.WinsA == 0 || result.WinsB == 0 || result.WinsA+result.WinsB+result.Draws != 200 {
		t.Errorf("of 200 games, sage wins %d, akatsuki %d, and %d are drawn", result.WinsA, result.WinsB, result.Draws)
	}
}
