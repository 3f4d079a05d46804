// Package apidoc writes out the vocabulary of package api: as the reference page, and as the files
// with which an editor completes and checks a pack's scripts and TOML.
//
// The output depends on its input alone, so the copies in docs/ and cards/ are held to it by tests:
//
//	go test ./scripting/internal/apidoc -update
//
// Names from a pack are quoted wherever they go, so none can break a generated file.
package apidoc
