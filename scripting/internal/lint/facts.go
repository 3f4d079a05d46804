package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// Facts is what a script's source shows by itself. It is immutable.
type Facts struct {
	file   string
	faults []decl.Fault

	compared     []comparedWord
	yielding     []memberUse // built-in members whose names a pack may have for its own
	members      []memberUse
	calls        []methodCall
	constructors []*decl.Call
	declarations []*decl.Call
	lookups      []lookup
	wholeReads   []lookup // of `values` or `rules` itself
	keyed        []keyedCall
	words        []wordUse

	// These warnings hold if the script's card is a Leader, or has one face.
	ifLeader, ifOneFaced diag.List

	// Opaque says that the script reads `values` in a way that cannot be followed.
	Opaque      bool
	houseOpaque bool // the same of rules.house
}

// memberUse is a name that only the pack's own fields and zones could explain.
type memberUse struct {
	line   int
	object *api.Object
	name   string
	called bool
}

type methodCall struct {
	line   int
	member *api.Member
	args   []decl.Value
}

// lookup is a read such as values.life or rules.deck.size. It stands in a tree for what it will give.
type lookup struct {
	line int
	path []string
}

// Data is the tables that a script reads. Values is nil where they are not known, as in a helper.
type Data struct {
	Values, Rules map[string]any
}

// Values lists the keys of `values` that the script reads.
func (f *Facts) Values() (keys []string) {
	for _, l := range f.lookups {
		if l.path[0] == "values" {
			keys = append(keys, l.path[1])
		}
	}
	return keys
}

// Check adds the script's faults to the reader's.
func (f *Facts) Check(r *decl.Reader, data Data) {
	// The walk took every member for the built-in one, so what it concluded from one that is not is void.
	if slices.ContainsFunc(f.yielding, func(m memberUse) bool { return r.Shadows(m.object, m.object.Member(m.name)) }) {
		return
	}
	r.Faults = append(r.Faults, f.faults...)
	f.checkCompared(r)
	for _, l := range f.lookups {
		if _, message, hint := data.Find(l.path); message != "" {
			r.Faults = append(r.Faults, decl.Fault{Diagnostic: diag.Diagnostic{File: f.file, Line: l.line, Message: message, Hint: hint}})
		}
	}
	for _, m := range f.members {
		pos := effect.Pos{File: f.file, Line: m.line}
		if member := r.Member(pos, m.object, m.name, m.called); member != nil && m.called {
			r.Faults = append(r.Faults, notAMethod(pos, m.name))
		}
	}
	for _, c := range f.calls {
		r.Operation(effect.Pos{File: f.file, Line: c.line}, c.member, data.resolveAll(c.args))
	}
	for _, c := range f.constructors {
		r.Constructed(data.resolve(c).(*decl.Call))
	}
}

// Declarations is what the source declares, for a script whose top level cannot run.
func (f *Facts) Declarations(data Data) (calls []*decl.Call) {
	for _, c := range f.declarations {
		calls = append(calls, data.resolve(c).(*decl.Call))
	}
	return calls
}

func notAMethod(pos effect.Pos, name string) decl.Fault {
	return decl.Fault{Diagnostic: diag.Diagnostic{
		File: pos.File, Line: pos.Line, Message: fmt.Sprintf("%q is a field, not a method", name), Hint: fmt.Sprintf("write .%s, with a dot and no brackets", name),
	}}
}

// Find follows a path that starts with "values" or "rules", or says why it cannot.
func (d Data) Find(path []string) (v decl.Value, message, hint string) {
	table := d.Rules
	if path[0] == "values" {
		table = d.Values
	}
	for i, key := range path[1:] {
		if table == nil {
			return decl.Unknown{}, "", ""
		}
		item, ok := table[key]
		switch {
		case ok && i == len(path)-2:
			return decl.FromTOML(item), "", ""
		case ok:
			table, _ = item.(map[string]any)
		case path[0] == "rules" && path[1] == "house":
			return decl.Unknown{}, "", ""
		case path[0] == "rules":
			return decl.Unknown{}, "there is no setting " + strings.Join(path[:i+2], "."), decl.OneOf(key, slices.Sorted(maps.Keys(table)))
		default:
			if hint = diag.Suggest(key, slices.Sorted(maps.Keys(table))); hint == "" {
				hint = fmt.Sprintf("add %s = ... under [values] in the card's TOML; a rule script reads rules.house.%s", key, key)
			}
			return decl.Unknown{}, "there is no values." + key, hint
		}
	}
	return decl.Unknown{}, "", ""
}

func (d Data) resolveAll(values []decl.Value) []decl.Value {
	resolved := make([]decl.Value, len(values))
	for i, v := range values {
		resolved[i] = d.resolve(v)
	}
	return resolved
}

func (d Data) resolve(v decl.Value) decl.Value {
	switch v := v.(type) {
	case lookup:
		found, _, _ := d.Find(v.path)
		return found
	case *decl.Table:
		return &decl.Table{List: d.resolveAll(v.List), Keys: v.Keys, Values: d.resolveAll(v.Values)}
	case *decl.Call:
		return &decl.Call{Name: v.Name, Args: d.resolveAll(v.Args), Pos: v.Pos}
	}
	return v
}

// function stands for a function in the source, which is never run.
type function struct{ fleeting bool }

func (f function) As(decl.Use, any) effect.Func               { return f }
func (f function) Fleeting() bool                             { return f.fleeting }
func (function) Run(effect.Host) (int32, *effect.Fault)       { return 0, nil }
func (function) Interpret(effect.Host) (int32, *effect.Fault) { return 0, nil }
