// Package sheet turns a pack's cards into the rows of a spreadsheet, and rows into edits of its TOML.
// It reads and writes CSV; any other format comes and goes as a [Sheet]. It writes no file.
//
// The invariants:
//   - The columns are the keys of the loader's schema and of the cards' files, whatever the profile.
//   - Importing an export changes nothing.
//   - An import changes only the values that differ, loses no comment, and removes no card.
//   - An import is all or nothing: its files load under every profile that loaded before.
package sheet
