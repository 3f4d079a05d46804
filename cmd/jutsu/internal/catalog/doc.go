// Package catalog finds a pack's cards by words, numbers and keys, and lists them.
//
// Letter case, accents and punctuation never matter to a search, and cards keep the pack's order.
package catalog
