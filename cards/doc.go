// Package cards is the shipped pack: the revealed cards, the invented ones that fill out two
// 50-card decks, the rule profiles, the optional rules, and the scenarios that test them all.
//
//	pack, err := scripting.Load(cards.FS)
//
// It holds data only. The folder is an ordinary pack, so the command plays edits to it without
// being rebuilt.
//
// The project is unofficial. The sets hold no card art, and each card's text is in our own words.
package cards
