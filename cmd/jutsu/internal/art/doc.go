// Package art makes the pictures that exported cards show: a pack's own, cut to a card's window and
// no larger than the output needs, and the woven patterns of cards that have none.
//
// Every picture comes out as an upright, opaque JPEG, so a writer handles one format.
package art
