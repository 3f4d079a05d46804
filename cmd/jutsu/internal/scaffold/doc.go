// Package scaffold writes the files that a designer starts from: a pack, and a card with its script
// and its scenario.
//
// The invariants:
//   - No file is ever replaced, and nothing is written outside the given folder.
//   - A write is all or nothing: after an error, what it made is gone again.
//   - A card is loaded, and its scenario run, before any of it is written.
package scaffold
