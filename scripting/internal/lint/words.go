package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
)

// Use is something that one script does with a word, and that matters to other scripts.
type Use uint8

// The uses.
const (
	ReadsCounter Use = iota // or takes one off
	AddsCounter
	StartsDelayed
	Allows  // a permission, by an effect
	Gives   // a keyword
	Takes   // a keyword
	Raises  // an event
	Becomes // the id that `transform` takes
	Employs // a verb or a key that lets abilities work where they otherwise could not
)

// Word is one use. Its Text is "" if only running the script would tell.
type Word struct {
	Text  string
	Line  int
	Value string // the key of `values` that it is read from, if any
}

type wordUse struct {
	use   Use
	line  int
	value decl.Value
}

// Words lists a script's uses of one kind, in all of its functions, whether or not they ever run.
func (f *Facts) Words(use Use, data Data) (words []Word) {
	for _, u := range f.words {
		if u.use != use {
			continue
		}
		items := []decl.Value{data.resolve(u.value)}
		if t, ok := items[0].(*decl.Table); ok {
			items = slices.Clone(t.List)
			for _, name := range t.Keys {
				items = append(items, name)
			}
		}
		for _, item := range items {
			text, _ := item.(string)
			words = append(words, Word{text, u.line, valueKey(u.value)})
		}
	}
	return words
}

func valueKey(v decl.Value) string {
	if l, ok := v.(lookup); ok && l.path[0] == "values" {
		return l.path[1]
	}
	return ""
}

func (w *walker) noteWord(use Use, line int, value decl.Value) {
	w.words = append(w.words, wordUse{use, line, value})
}

// noteMethod goes by the method's name alone, since a helper's parameters cannot be followed.
func (w *walker) noteMethod(e *ast.FuncCallExpr, args []decl.Value) {
	if e.Method == "use_support" || e.Method == "add_chakra" {
		w.noteWord(Employs, e.Line(), e.Method)
	}
	if len(args) == 0 {
		return
	}
	switch e.Method {
	case "may_pay":
		w.mayPay = true
	case "raise":
		w.noteWord(Raises, e.Line(), args[0])
	case "transform":
		w.noteWord(Becomes, e.Line(), args[0])
	case "add_counters":
		w.noteWord(AddsCounter, e.Line(), args[0])
	case "remove_counters", "counters":
		w.noteWord(ReadsCounter, e.Line(), args[0])
	case "later":
		w.noteWord(StartsDelayed, e.Line(), args[0])
	}
}

func (w *walker) noteKey(name *ast.StringExpr, value decl.Value) {
	t, isTable := value.(*decl.Table)
	switch {
	case value == nil:
	case name.Value == "counters" && isTable && len(t.List) == 0:
		w.noteWord(ReadsCounter, name.Line(), value)
	case name.Value == "can" && w.ability.kind != "keyword":
		w.noteWord(Allows, name.Line(), value)
	case name.Value == "abilities_of" || name.Value == "copy_of":
		w.noteWord(Employs, name.Line(), name.Value)
	case name.Value == "gains":
		w.noteWord(Gives, name.Line(), value)
	case name.Value == "loses":
		w.noteWord(Takes, name.Line(), value)
	}
}

// isCounters reports whether a value is some cards' .counters.
func (k known) isCounters() bool { return k.typeName == api.Counters }

// ReadsOn reports whether a line reads "values" or "rules", or the table that a longer path leads to.
func (f *Facts) ReadsOn(line int, path ...string) bool {
	starts := func(l lookup) bool {
		return l.line == line && len(l.path) >= len(path) && slices.Equal(l.path[:len(path)], path)
	}
	return slices.ContainsFunc(f.lookups, starts) || slices.ContainsFunc(f.wholeReads, starts)
}

// MayReadHouse reports whether the script reads rules.house.KEY, or uses that table in a way that
// cannot be followed.
func (f *Facts) MayReadHouse(key string) bool {
	return f.houseOpaque || slices.ContainsFunc(f.lookups, func(l lookup) bool { return slices.Equal(l.path, []string{"rules", "house", key}) })
}

// passOn notes that a value goes where its keys cannot be followed.
func (w *walker) passOn(k known) {
	w.Opaque = w.Opaque || slices.Equal(k.path, []string{"values"})
	w.houseOpaque = w.houseOpaque || slices.Equal(k.path, []string{"rules"}) || slices.Equal(k.path, []string{"rules", "house"})
}

// DeclarationLine is the line of the top level's first declaration of a kind, or 1.
func (f *Facts) DeclarationLine(kind string) int {
	if i := slices.IndexFunc(f.declarations, func(c *decl.Call) bool { return c.Name == kind }); i >= 0 {
		return f.declarations[i].Pos.Line
	}
	return 1
}
