// Package textfile reads text as people save and type it.
//
// Decode gives valid UTF-8 in composed form with "\n" line ends, and keeps the number of each
// line. Fold gives the spelling in which two names are compared. Both are idempotent.
package textfile
