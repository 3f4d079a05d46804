package scripting

import (
	"errors"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// ErrBadSetting matches, with [errors.Is], [Diagnostics] that blame a [Set] or [Profile] option
// rather than a file.
var ErrBadSetting = errors.New("bad setting")

// What stands for the file in a diagnostic about an option.
const (
	setOption     = "--set"
	profileOption = "--rules"
)

// Diagnostic is one fault or warning. It marshals to JSON under these names in lower case:
//
//	File    string // a path inside the pack, a deck's file, "--set" or "--rules"
//	Line    int    // from 1, or 0 for the file as a whole
//	Message string
//	Source  string // the text of that line
//	Hint    string // what to do
//	Warning bool   // the pack still loads
//
// Its String method prints it for a terminal, on up to three lines, with no final line break.
type Diagnostic = diag.Diagnostic

// Diagnostics are the findings of one run, in the order of files and lines.
type Diagnostics []Diagnostic

// Error prints each diagnostic in turn.
func (ds Diagnostics) Error() string { return diag.List(ds).Error() }

// HasErrors reports whether any finding is more than a warning.
func (ds Diagnostics) HasErrors() bool { return diag.List(ds).HasErrors() }

// Is matches [ErrBadSetting].
func (ds Diagnostics) Is(target error) bool {
	return target == ErrBadSetting && slices.ContainsFunc(ds, func(d Diagnostic) bool {
		return !d.Warning && (d.File == setOption || d.File == profileOption)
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

// Explain shows a fault from a game of this pack with its source line. The message names the card,
// the ability and the move.
func (p *Pack) Explain(f *core.Fault) Diagnostic {
	if f == nil {
		return Diagnostic{}
	}
	d := Diagnostic{File: f.File, Line: f.Line, Message: f.Message, Hint: f.Hint}
	var where []string
	if f.Ability != "" && f.Card != "" {
		where = append(where, "in "+f.Ability+" of "+f.Card)
	} else if f.Ability+f.Card != "" {
		where = append(where, "in "+f.Ability+f.Card)
	}
	if f.Move != "" {
		where = append(where, "rewound to before "+f.Move)
	}
	if len(where) > 0 {
		d.Message += " (" + strings.Join(where, "; ") + ")"
	}
	return quote(p.files, d)
}

// quote fills in a diagnostic's source line.
func quote(files *packfile.Snapshot, d Diagnostic) Diagnostic {
	if f := files.At(d.File); f != nil && d.Source == "" {
		d.Source = diag.SourceLine(f.Text, d.Line)
	}
	return d
}
