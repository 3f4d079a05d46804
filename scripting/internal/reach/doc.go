// Package reach finds the abilities that can never work where their card can be.
//
// It reads a Book as the scripts declared it, and runs nothing. Each finding must be sure, so whatever
// some effect in the pack may allow counts as allowed, and a judge's edits do not count at all.
//
// place.go says where a card can be and what can happen to it. ability.go holds each kind of ability to that,
// and cost.go its cost.
package reach
