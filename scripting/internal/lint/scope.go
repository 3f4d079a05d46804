package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// variable is a local in scope.
type variable struct {
	name  string
	depth int // of functions; 0 is the file's top level
	is    known
	// writes are the file-level variables that the function in this variable changes.
	writes []write
}

type write struct {
	name string
	line int
}

// role is what the function being walked is for.
type role uint8

const (
	helper role = iota
	acting
	reading // a condition, a filter's test or a number
)

type walker struct {
	*Facts
	locals    []*variable
	assigned  map[string]bool      // names that some statement assigns to, so that their value cannot be followed
	defined   map[string]bool      // the file's own globals
	givenAs   map[string]string    // the key, such as effect, that takes the function of each name
	functions map[string]*variable // file-level ones that are not locals, by dotted name
	summoned  []string             // what this block has summoned, by dotted name
	depth     int
	role      role
	ability   ability
	mayPay    bool      // an effect has paid something itself, beside its ability's cost
	returns   bool      // the function being walked has returned a value
	running   bool      // inside a function that the game calls
	naming    *variable // the file-level function being walked
}

// Scan reads a script's syntax tree.
func Scan(file string, tree []ast.Stmt, globals []sandbox.Global) *Facts {
	assigned, defined, givenAs := map[string]bool{}, map[string]bool{}, map[string]string{}
	for _, g := range globals {
		defined[g.Name] = defined[g.Name] || g.Write
	}
	// A walk learns which names are assigned, or given to an ability, only as it goes, so a script with any is walked again.
	for again := false; ; again = true {
		w := &walker{Facts: &Facts{file: file}, assigned: assigned, defined: defined, givenAs: givenAs, functions: map[string]*variable{}}
		if w.block(tree); again || len(assigned)+len(givenAs) == 0 {
			return w.Facts
		}
	}
}

func (w *walker) fault(line int, hint, format string, args ...any) {
	w.faults = append(w.faults, decl.Fault{Diagnostic: diag.Diagnostic{File: w.file, Line: line, Message: fmt.Sprintf(format, args...), Hint: hint}})
}

func (w *walker) faultOnUse(line int, hint, format string, args ...any) {
	w.fault(line, hint, format, args...)
	w.faults[len(w.faults)-1].OnUse = true
}

func (w *walker) warn(line int, hint, format string, args ...any) {
	w.fault(line, hint, format, args...)
	w.faults[len(w.faults)-1].Warning = true
}

func (w *walker) declare(name string, is known) *variable {
	// A table can change, and a constructor's call is checked where it stands.
	if _, isText := is.value.(string); w.assigned[name] {
		is = anything
	} else if _, isNumber := is.value.(float64); !isText && !isNumber && is.object == nil && is.path == nil && is.typeName != "Ability" {
		is = known{value: decl.Unknown{}, typeName: is.typeName, identity: is.identity}
	}
	v := &variable{name: name, depth: w.depth, is: is}
	w.locals = append(w.locals, v)
	return v
}

func (w *walker) local(name string) *variable {
	for _, v := range slices.Backward(w.locals) {
		if v.name == name {
			return v
		}
	}
	return nil
}

// fileLevelName is dotted, for a name that starts at a global or a local of the top level.
func (w *walker) fileLevelName(e ast.Expr) string {
	name := dotted(e)
	first, _, _ := strings.Cut(name, ".")
	if v := w.local(first); v != nil && v.depth > 0 {
		return ""
	}
	return name
}

// builtins are Lua's own globals, and their members as "math.floor".
var builtins = sandbox.Builtins()

// builtin finds a global of the vocabulary, unless the file has made that name its own.
func (w *walker) builtin(name string) *api.Global {
	if g := api.GlobalNamed(name); g != nil && (!g.Yields || !w.defined[name]) {
		return g
	}
	return nil
}

func (w *walker) global(name string, line int) known {
	switch {
	case name == "values" || name == "rules":
		w.wholeReads = append(w.wholeReads, lookup{line, []string{name}})
		return known{value: decl.Unknown{}, path: []string{name}}
	case w.defined[name] || api.GlobalNamed(name) != nil:
		return anything
	case slices.Contains(builtins, name):
		return known{value: decl.Unknown{}, library: name}
	}
	var names []string
	for _, g := range api.Globals {
		names = append(names, g.Name)
	}
	for _, v := range w.locals {
		names = append(names, v.name)
	}
	hint := sandbox.Missing(name)
	switch {
	case hint != "":
	case name == "ctx":
		hint = "ctx exists only inside an ability's function: write function(ctx)"
	case api.ObjectNamed(api.Context).Member(name) != nil:
		hint = "did you mean " + decl.Usage("ctx", api.ObjectNamed(api.Context).Member(name)) + "?"
	default:
		hint = diag.Suggest(name, append(names, builtins...))
	}
	if hint == "" {
		hint = "declare it with `local`, or put it in quotes if it is text"
	}
	w.fault(line, hint, "there is no %q", name)
	return anything
}

func (w *walker) libraryMember(library, name string, line int) {
	full := library + "." + name
	if slices.Contains(builtins, full) {
		return
	}
	hint := sandbox.Missing(full)
	if hint == "" {
		hint = decl.OneOf(full, slices.DeleteFunc(slices.Clone(builtins), func(b string) bool { return !strings.HasPrefix(b, library+".") }))
	}
	w.fault(line, hint, "there is no %s", full)
}

// store checks a write to a variable, or into the table that it holds.
func (w *walker) store(name string, line int, into bool) {
	v := w.local(name)
	if v != nil && !into {
		w.assigned[name] = true
	}
	switch {
	case v != nil && v.depth > 0:
	case v == nil && (w.builtin(name) != nil || slices.Contains(builtins, name)):
		w.fault(line, "use a local with another name", "%s is read-only", name)
	case w.running:
		w.keepsState(write{name, line}, v == nil && !into, into)
	case w.naming != nil:
		w.naming.writes = append(w.naming.writes, write{name, line})
	}
}

// keepsState reports a write. One into a table, or in a helper, is left to fail when it happens.
func (w *walker) keepsState(x write, global, onUse bool) {
	hint := "what must last is a counter, a gets or a later"
	if global {
		hint = "write `local " + x.name + "` if it is needed only now; " + hint
	}
	w.fault(x.line, hint, "an ability cannot change the file-level variable %q: a script keeps no state of its own", x.name)
	w.faults[len(w.faults)-1].OnUse = onUse
}

// mention passes a helper's writes on to whatever uses it.
func (w *walker) mention(v *variable) {
	switch {
	case v == nil:
	case w.running:
		for _, x := range v.writes {
			w.keepsState(x, false, true)
		}
		v.writes = nil
	case w.naming != nil && w.naming != v && len(w.naming.writes) == 0:
		w.naming.writes = slices.Clone(v.writes)
	}
}
