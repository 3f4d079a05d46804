// Package effect is the seam between the kernel and a scripting language.
//
// A [Book] holds all that a pack declares, as data: settings, zones, fields, keywords, cards and
// their abilities, filters and costs. The kernel matches that data itself. What a card computes is a
// [Func], which sees and changes the game only by handing an [Op] to a [Host].
//
// A Book is immutable once indexed, so goroutines share it.
//
// This package is exempt from the compatibility promise: the Lua spellings are the promise, and
// the Go shapes behind them may change in any release.
package effect
