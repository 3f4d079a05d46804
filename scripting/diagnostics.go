package scripting

import (
	"errors"
	"slices"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/loader"
)

// ErrBadSetting matches, with [errors.Is], [Diagnostics] that blame a [Set] or [Profile] option
// rather than a file.
var ErrBadSetting = errors.New("bad setting")

// Diagnostic is one fault or warning. It marshals to JSON under these names in lower case:
//
//	File    string // a path inside the pack, a deck's file, "--set" or "--rules"
//	Line    int    // from 1, or 0 for the file as a whole
//	Message string
//	Source  string // the text of that line
//	Hint    string // what to do
//	Warning bool   // the pack still loads
//
// Two more are for programs, and stay out of the JSON:
//
//	Kind  string // such as [DuplicateID]; other words, and "", may change
//	About string // as its Kind says
//
// Its String method prints it for a terminal, on up to three lines, with no final line break.
type Diagnostic = diag.Diagnostic

// The kinds of [Diagnostic] that a program can rely on.
const (
	DuplicateID = diag.DuplicateID // two cards have the id in About
	MissingKey  = diag.MissingKey  // a card lacks the key in About
)

// Diagnostics are the findings of one run, in the order of files and lines.
type Diagnostics []Diagnostic

// Error prints each diagnostic in turn.
func (ds Diagnostics) Error() string { return diag.List(ds).Error() }

// HasErrors reports whether any finding is more than a warning.
func (ds Diagnostics) HasErrors() bool { return diag.List(ds).HasErrors() }

// Is matches [ErrBadSetting].
func (ds Diagnostics) Is(target error) bool {
	return target == ErrBadSetting && slices.ContainsFunc(ds, func(d Diagnostic) bool {
		return !d.Warning && (d.File == loader.SetOption || d.File == loader.ProfileOption)
	})
}

// Unwrap lists the faults without the warnings, so that [errors.As] finds the first as a [Diagnostic].
func (ds Diagnostics) Unwrap() []error {
	var faults []error
	for _, d := range ds {
		if !d.Warning {
			faults = append(faults, d)
		}
	}
	return faults
}

// public gives the loader's error as the type that this package promises.
func public(err error) error {
	if found, ok := errors.AsType[diag.List](err); ok {
		return Diagnostics(found)
	}
	return err
}
