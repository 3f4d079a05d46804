// Package spoiler writes cards as one web page that needs no other file and no network.
//
// The cards are text in the reader's own fonts, so any script shows, and a card grows to hold its words.
package spoiler
