// Package core plays the game: zones, phases, Chakra, the chain, combat, legal moves, events and
// views. It knows no card, keyword or timing by name; those come from a pack, as a [Rulebook].
//
//	game, err := pack.NewGame(core.Setup{Seed: 7})
//	for !game.Over() {
//		view := game.View(game.Waiting()) // all that this player may know
//		err = game.Apply(pick(view, game.Moves()))
//	}
//
// A Rulebook is immutable, and goroutines share it. A [Game] and its views belong to one goroutine
// at a time.
//
// The invariants:
//   - A move is atomic. A [Refusal] changes nothing, and a [Fault] rewinds to before the move that
//     began resolving the script.
//   - [Game.Apply] accepts exactly what [Game.Moves] lists. Every window stops for each player, and
//     a question is asked even if it has one answer.
//   - A [View] shows only what its player knows. A [Ref] names a place, so it cannot follow a card
//     through a shuffle or into a face-down slot.
//   - The same pack, seed and moves give the same game on any machine.
//   - A game can be cloned at any decision, inside an effect too.
package core
