// Package wording says in plain words, for the terminal and the page alike, what the kernel tells in
// words that golden files hold fixed.
//
// It adds nothing that its input does not hold, so what a viewer may know stays what they may know.
package wording
