// Package sheetfile keeps sheets on disk, as .xlsx or as CSV, and writes what an import comes to.
// Package sheet gives the cells their meaning.
//
// The invariants:
//   - Text is never written as a formula, a number or a date.
//   - An export replaces only a sheet of cards that holds nothing that the pack has not had.
//   - An import writes all of its files, or none.
package sheetfile
