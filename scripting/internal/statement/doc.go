// Package statement reads and writes the notation, one line at a time. docs/notation.md is its manual.
//
// The invariants:
//   - A line is read through one viewer's view, so neither its meaning nor its error depends on a
//     card that the viewer does not know.
//   - A line that is not understood gives [ErrUnclear], and one that the rules refuse a
//     *core.Refusal. Neither changes the game.
//   - What a [Writer] writes for the Judge reads back as exactly the same moves.
package statement
