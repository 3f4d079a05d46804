// Package compat has no code. Its tests hold the library to what its users rely on: that every exported
// name stays (testdata/api.txt), that the files of a release open whole (testdata/format1 and
// testdata/stored), and that an embedder gets a quiet library with no global state and no front.
//
// To promise newly exported names, run
//
//	go test ./scripting/internal/compat -update
//
// which only ever adds to the ledger. Nothing regenerates the other files.
package compat
