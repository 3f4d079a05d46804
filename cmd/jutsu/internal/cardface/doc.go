// Package cardface says what an exported card shows, and lays it out as the browser table does.
//
// [Describe] gives a card's words, which every export shares. [Lay] places them on 63 × 88 mm, as a
// [Face] that draws itself on a [Canvas]: a PDF's page, or a sheet of pixels.
//
// The invariants:
//   - No word is ever cut off. The picture gives way first, and then the text shrinks.
//   - A letter that no font has is an error, never a blank or a box.
//   - Lengths are in millimetres, from the card's top left corner.
package cardface
