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
//
// # The files
//
// A file without a prefix holds rules, and is named in the rulebook's words. Rules never call into
// views or text.
//
//	cards      card, characteristics, ability, zones, pile, transform, control, knowledge, counter
//	the turn   setup, deck, turn, phase, draw, rest, checks, ending
//	moves      move, moves, summon, support, activate, chakra, cost, amend, payment, target
//	attacks    combat (who may), attack (the steps), damage, life
//	effects    window, chain, copy, trigger*, memory, replace, leave, wipe, filter, question, ask
//	changes    lasting, duration, continuous
//
// The prefixes are the rest:
//
//	game_      running a move: the loaded rulebook, state, rewinding, refusals, the log, edits and reloads
//	script_    what a script's function meets: its frame, its budget, and a handler for each operation
//	view_      what a player or a program is shown
//	text_      events, moves, effects and refusals in words
//	fast_      short cuts, each off in the plain engine that tests hold them to
//
// What needs no game is in internal packages: refusal codes, deck building, the matching of picks, the
// order of negations, and chance.
package core
