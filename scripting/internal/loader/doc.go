// Package loader builds a pack from its files: profiles, rule scripts, cards and decks. It is all
// that stands behind package scripting, whose Pack is a [Pack] under another name.
//
// A build goes on past a fault to find the rest, and leaves out what only follows from one. The
// error of a pack or a deck is a [diag.List].
package loader
