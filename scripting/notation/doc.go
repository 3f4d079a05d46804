// Package notation turns lines of text into moves, edits and checks on a game, and moves back into
// lines. docs/notation.md describes the language.
//
//	err := notation.Play(game, core.Judge, "A attack leader with Kakashi")
//	line := notation.Spell(game.View(core.A), move)
//
// The invariants:
//   - A line is read and written for one viewer, and nothing about it, its error included, depends
//     on a card that the viewer does not know.
//   - A line that is unclear or refused changes nothing.
//   - The lines of [Write] play back as exactly the same moves.
//
// Whole files, with their start and their packs, belong to packages playtest and scenario.
package notation
