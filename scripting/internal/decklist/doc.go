// Package decklist reads the deck lists that players paste from other tools.
//
// An entry is a card's id with a count before or after it. Names, brackets, headings and comments
// are skipped, but a count that belongs to no card is a fault: no copy is dropped or guessed. JSON is
// read as JSON. What reads, but perhaps not as it was meant, gets a warning and changes no count.
package decklist
