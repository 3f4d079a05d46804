// Package diag holds what is wrong with a designer's file: where, why, and what to do next.
//
// A diagnostic quotes files that anyone may have written, so its printed form never holds a
// control character other than the line breaks between its parts.
package diag
