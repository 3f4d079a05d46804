// Package catalog finds a pack's cards by words, and lists them.
//
// Letter case, accents and punctuation never matter to a search, and cards keep the pack's order.
package catalog
