package loader

import (
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// What stands for the file in a diagnostic about an option.
const (
	SetOption     = "--set"
	ProfileOption = "--rules"
)

// Explain shows a fault from a game of this pack with its source line. The message names the card,
// the ability and the move.
func (p *Pack) Explain(f *core.Fault) diag.Diagnostic {
	if f == nil {
		return diag.Diagnostic{}
	}
	d := diag.Diagnostic{File: f.File, Line: f.Line, Message: f.Message, Hint: f.Hint}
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
func quote(files *packfile.Snapshot, d diag.Diagnostic) diag.Diagnostic {
	if f := files.At(d.File); f != nil && d.Source == "" {
		d.Source = diag.SourceLine(f.Text, d.Line)
	}
	return d
}
