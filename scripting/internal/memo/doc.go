// Package memo remembers the result of work on one file, so that a reload repeats only the work whose
// inputs have changed. Forgetting is always safe: it costs time, and changes no result.
package memo
