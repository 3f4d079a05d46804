package luahost

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/decl"
)

// A closure is a `where` that a running function made. What it has captured depends only on the answers
// that its maker was given, so if it can change none of that, it is traced like any function. To run it in
// Lua, its maker is led along the same path again, up to the operation that holds it.
type closure struct {
	answers []int32 // that led its maker there
	steps   int     // that its maker's Lua took to get there
	index   int     // among the operation's closures
}

// maxMakerSteps bounds the work of making a closure again, which no budget pays for.
const maxMakerSteps = 2000

var errClosureDone = errors.New("the closure has returned")

// fleetingFilters lists the filters of an operation whose `where` its function has just made.
func fleetingFilters(op *effect.Op) (found []*effect.Filter) {
	var visit func(f *effect.Filter)
	visit = func(f *effect.Filter) {
		if f == nil || !f.Inline {
			return
		}
		if _, ok := f.Where.(*fleeting); ok {
			found = append(found, f)
		}
		for _, e := range f.Either {
			visit(e)
		}
	}
	visit(op.Filter)
	if op.Occasion != nil {
		visit(op.Occasion.Of)
	}
	for _, s := range op.Cost.Selections() {
		visit(s.Filter)
	}
	return found
}

// traceClosures gives each closure of an operation a trace, and reports whether the operation then holds
// nothing of this interpreter.
func (m *machine) traceClosures(op *effect.Op) bool {
	r, filters := m.run, fleetingFilters(op)
	if len(filters) == 0 {
		return true
	}
	answers, steps := pathTo(r.at, r.answer)
	steps += r.mark - m.vm.Steps
	mayWrite := func(f *effect.Filter) bool { return !m.changesNothing(f.Where.(*fleeting).fn, new(0)) }
	if r.trace.closure != nil || steps > maxMakerSteps || slices.ContainsFunc(filters, mayWrite) {
		return false
	}
	for i, f := range filters {
		f.Where = &trace{function: r.trace.function, use: r.trace.use, closure: &closure{answers, steps, i}}
	}
	return true
}

// maxCaptured bounds the functions that changesNothing looks into.
const maxCaptured = 32

// changesNothing reports whether a value reaches nothing that can be written. A captured local that is
// assigned anywhere lives in a table, and a built-in function may be an iterator with a place of its own.
func (m *machine) changesNothing(v lua.LValue, seen *int) bool {
	switch v := v.(type) {
	case *lua.LTable:
		return m.vm.IsFrozen(v)
	case *lua.LFunction:
		*seen++
		mayWrite := func(u *lua.Upvalue) bool { return !m.changesNothing(u.Value(), seen) }
		return m.vm.IsFrozen(v) || !v.IsG && *seen <= maxCaptured && !slices.ContainsFunc(v.Upvalues, mayWrite)
	}
	return true
}

// remake answers an operation of a closure's maker. At the one that holds the closure it runs that, and
// ends the maker's call.
func (m *machine) remake(op *effect.Op) int32 {
	r := m.run
	c := r.trace.closure
	if r.remade < len(c.answers) {
		r.remade++
		return c.answers[r.remade-1]
	}
	r.remaking = false
	m.begin()
	r.result = m.invoke(fleetingFilters(op)[c.index].Where.(*fleeting).fn, decl.AsWhere)
	m.vm.Abort(errClosureDone)
	return 0
}
