package core_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

func newGame(setup core.Setup) *core.Game {
	pack, err := scripting.Load(cards.FS)
	if err != nil {
		log.Fatal(err)
	}
	game, err := pack.NewGame(setup)
	if err != nil {
		log.Fatal(err)
	}
	return game
}

func Example() {
	game := newGame(core.Setup{Seed: 7})
	pick := func(_ core.View, moves []core.Move) core.Move { return moves[len(moves)-1] }

	for !game.Over() {
		view := game.View(game.Waiting()) // all that this player may know
		if err := game.Apply(pick(view, view.Moves())); err != nil {
			log.Fatal(err)
		}
		for event := range game.View(core.Nobody).Events(core.GameEnded) {
			fmt.Println(event)
		}
	}
	// Output: A wins: B has run out of cards
}

// A host takes a move from the wire, and answers with what its sender may know.
func Example_wire() {
	game, seat := newGame(core.Setup{Turn: 3}), core.A
	request := []byte(`{"player": "A", "kind": "battle"}`)

	for range 2 {
		var move core.Move
		if err := json.Unmarshal(request, &move); err != nil || move.Player != seat {
			log.Fatal("that is not a move of this seat")
		}
		var reply any
		if err := game.Apply(move); err == nil {
			reply = slices.Collect(game.View(seat).Events())
		} else if refusal, ok := errors.AsType[*core.Refusal](err); ok {
			reply = refusal
		} else {
			reply = "a script failed" // a *core.Fault, which may name a hidden card
		}
		_ = json.NewEncoder(os.Stdout).Encode(reply)
	}
	// Output:
	// [{"kind":"battle_entered","player":"A","words":"A enters the Battle phase"}]
	// {"code":"wrong_phase","reason":"this is already the Battle phase"}
}
