// Package changelist puts the differences between two versions of a pack into a designer's words,
// as text or as Markdown. A pack's own text stays text in both.
package changelist
