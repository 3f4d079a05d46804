// Package mutant plants small mistakes in a pack: in its scripts, and in the numbers that they read.
// It also says which files a game can depend on. Package scenario runs the mutants.
//
// The invariants:
//   - A script is read as Lua's tokens, so nothing in a comment or inside a text is taken for code.
//   - Verbs, keys and words come from package api and from the pack. A new one needs no code here.
//   - A mutant differs from its file in one place, and no two mutants of a file are the same.
//   - The same pack gives the same mutants, in the same order.
package mutant
