package loader

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/lint"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// declarations are the names that a rule script declares, found without running it.
type declarations []sandbox.NamedCall

func declaredIn(f *packfile.File) declarations {
	return slices.DeleteFunc(sandbox.OutlineOf(f.Text).Named, func(c sandbox.NamedCall) bool {
		return !slices.Contains([]string{"field", "card_type", "keyword", "timing", "zone", "event", "phase", "step"}, c.Function)
	})
}

// explain reports whether a fault only says that one of these names is unknown.
func (list declarations) explain(d diag.Diagnostic) bool {
	word := textfile.Fold(d.About)
	return d.Kind == diag.UnknownName && slices.ContainsFunc(list, func(c sandbox.NamedCall) bool {
		name := textfile.Fold(c.Name)
		isItsWindow := (c.Function == "phase" || c.Function == "step") && (word == "your_"+name || word == "opponents_"+name)
		return word == name || c.Function == "field" && word == "base_"+name || isItsWindow
	})
}

// textsIn holds the texts that stand between quotes in some scripts.
func textsIn(scripts []*packfile.File) map[string]bool {
	texts := map[string]bool{}
	for _, f := range scripts {
		for _, text := range sandbox.OutlineOf(f.Text).Texts {
			texts[text] = true
		}
	}
	return texts
}

// factsOf is what a script's syntax tree shows, or nil if it has none.
func factsOf(f *packfile.File) *lint.Facts {
	if f == nil || f.Fault != nil || !slices.Contains(scriptKinds, f.Kind) {
		return nil
	}
	return workOn(f).script.Facts()
}

var scriptKinds = []packfile.Kind{packfile.RuleScript, packfile.OptionalScript, packfile.Helper, packfile.CardScript}

// mayRead reports whether a script may read a key of [house].
func mayRead(f *packfile.File, key string) bool {
	facts := factsOf(f)
	return facts == nil || facts.MayReadHouse(key)
}

// readsOnLine reports whether the line of a finding reads `values`, or a part of `rules`.
func (o origin) readsOnLine(d diag.Diagnostic, path ...string) bool {
	facts := factsOf(o.files.At(d.File))
	return facts != nil && facts.ReadsOn(d.Line, path...)
}

// displacement is a rule script or a helper that an overlay has put in the place of the pack's own.
type displacement struct {
	path    string
	lost    declarations // what only the pack's own declared
	harmful bool         // some script needs one of those
}

func (b *builder) findDisplacements() {
	for _, old := range b.beneath {
		f := b.files.At(old.Path)
		if f == nil || f.Text == old.Text || f.Fault != nil {
			continue
		}
		kept := declaredIn(f)
		lost := slices.DeleteFunc(declaredIn(old), func(c sandbox.NamedCall) bool { return slices.Contains(kept, c) })
		b.displaced = append(b.displaced, &displacement{path: f.Path, lost: lost})
	}
}

// blameDisplacement reports whether a fault only follows from a displacement, which then answers for it.
func (b *builder) blameDisplacement(d diag.Diagnostic) bool {
	i := slices.IndexFunc(b.displaced, func(x *displacement) bool { return x.lost.explain(d) })
	if i >= 0 {
		b.displaced[i].harmful = true
	}
	return i >= 0
}

// reportDisplacements leaves a harmless one to Check, since it may be meant.
func (b *builder) reportDisplacements() {
	failed := b.found.HasErrors()
	for _, x := range b.displaced {
		d := diag.Diagnostic{
			File: x.path, Line: 1, Warning: !x.harmful,
			Message: fmt.Sprintf("this file replaces the whole %s of the pack that it is laid over", x.path),
			Hint:    fmt.Sprintf("to add to that one instead, give yours another name, such as %q", path.Dir(x.path)+"/my-"+path.Base(x.path)),
		}
		var names []string
		for _, c := range x.lost {
			names = append(names, fmt.Sprintf("%s %q", c.Function, c.Name))
		}
		if len(names) > 0 {
			d.Message += ", and so these are lost: " + diag.Shorten(strings.Join(names, ", "), 400)
		}
		if x.harmful || failed || b.strict {
			b.add(d)
		}
	}
}
