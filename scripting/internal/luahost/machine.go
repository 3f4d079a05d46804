package luahost

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/lint"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// loadSteps is the budget of a script's top level.
const loadSteps = 1_000_000

// maxDeclarations bounds what one script declares.
const maxDeclarations = 1000

// engine is what the functions of one pack share. Once the pack is loaded only idle and traced change.
type engine struct {
	book  *effect.Book
	rules map[string]any
	libs  map[string]*compiled
	facts map[string]*lint.Facts // by file

	idle   sync.Pool    // of *machine
	traced atomic.Int64 // the size of all traces
}

func (e *engine) reader() *decl.Reader {
	return &decl.Reader{Book: e.book, KeyLine: e.keyLine}
}

func (e *engine) keyLine(pos effect.Pos, path []string) int {
	if facts := e.facts[pos.File]; facts != nil {
		return facts.KeyLine(pos.Line, path)
	}
	return pos.Line
}

// unit is a card's script or a rule script.
type unit struct {
	*compiled
	engine *engine
	path   string
	values map[string]any
	// functions are those that its top level hands over, in order. That order is the same in every
	// interpreter, which is how each finds its own copy.
	functions []*function
}

func (u *unit) makeFunctions(n int) {
	for len(u.functions) < n {
		u.functions = append(u.functions, &function{unit: u, index: len(u.functions)})
	}
}

// loadKind is why a top level runs.
type loadKind uint8

const (
	ruleLoad loadKind = iota // the pack is loading a rule script
	cardLoad                 // the pack is loading a card's script, whose run later packs may reuse
	gameLoad                 // an interpreter needs its own copy of the functions
)

// loading is a unit's top level as it runs.
type loading struct {
	unit         *unit
	kind         loadKind
	own          map[string]lua.LValue
	functions    []lua.LValue
	declarations []*decl.Call
	constructed  []*decl.Call
	used         map[string]lua.LValue // nil while that helper is running
	brokenHelper bool
	printed      diag.List
}

// machine is an interpreter with the vocabulary in it.
type machine struct {
	engine    *engine
	vm        *sandbox.VM
	meta      *lua.LTable
	context   lua.LValue
	players   [effect.Nobody + 1]lua.LValue
	functions map[*unit][]lua.LValue

	loading *loading
	run     *run
}

func (e *engine) newMachine() *machine {
	m := &machine{engine: e, vm: sandbox.New(), functions: map[*unit][]lua.LValue{}}
	m.openObjects()
	for i := range api.Globals {
		switch g := &api.Globals[i]; g.Name {
		case "use":
			m.vm.Define(g.Name, m.vm.L.NewFunction(m.use))
		case "print":
			m.vm.Define(g.Name, m.vm.L.NewFunction(m.print))
		case "rules":
			m.vm.Define(g.Name, m.data(lint.Data{Rules: e.rules}, []string{g.Name}, e.rules))
		case "values":
		default:
			define := m.vm.Define
			if g.Yields {
				define = m.vm.Offer
			}
			define(g.Name, m.vm.L.NewFunction(func(*lua.LState) int { return m.construct(g) }))
		}
	}
	return m
}

func (e *engine) borrow() *machine {
	if m, ok := e.idle.Get().(*machine); ok {
		return m
	}
	return e.newMachine()
}

func (e *engine) giveBack(m *machine) {
	if !m.vm.Broken() {
		e.idle.Put(m)
	}
}

// load runs a unit's top level, and freezes all that its functions can reach.
func (m *machine) load(u *unit, steps int, kind loadKind) (*loading, error) {
	l := &loading{unit: u, kind: kind, own: map[string]lua.LValue{"values": m.data(u.data(), []string{"values"}, u.values)}}
	m.loading, m.vm.Steps = l, steps
	_, err := m.vm.Run(u.chunk, l.own)
	m.loading = nil
	if err == nil && kind == gameLoad {
		m.vm.Freeze(l.functions...)
		m.functions[u] = l.functions
	}
	return l, err
}

// data makes a table of values or settings, in which a key that does not exist is a fault.
func (m *machine) data(all lint.Data, path []string, v any) lua.LValue {
	switch v := v.(type) {
	case map[string]any:
		t, meta := m.vm.L.CreateTable(0, len(v)), m.vm.L.CreateTable(0, 1)
		for _, key := range slices.Sorted(maps.Keys(v)) {
			t.RawSetString(key, m.data(all, append(slices.Clip(path), key), v[key]))
		}
		meta.RawSetString("__index", m.vm.L.NewFunction(func(state *lua.LState) int {
			if key, ok := state.Get(2).(lua.LString); ok {
				if _, message, hint := all.Find(append(slices.Clip(path), string(key))); message != "" {
					m.vm.Fail(message, hint)
				}
			}
			return 0
		}))
		t.Metatable = meta
		return t
	case []any:
		t := m.vm.L.CreateTable(len(v), 0)
		for _, item := range v {
			t.Append(m.data(all, path, item))
		}
		return t
	case string:
		return lua.LString(v)
	case bool:
		return lua.LBool(v)
	}
	n, _ := decl.FromTOML(v).(float64)
	return lua.LNumber(n)
}

func (m *machine) here() effect.Pos {
	file, line := m.vm.Where()
	return effect.Pos{File: file, Line: line}
}

// construct notes a declaration or makes a filter or the like. Its arguments are read later, when
// every rule script has declared its names.
func (m *machine) construct(g *api.Global) int {
	l := m.loading
	if g.Role != api.Constructor && l == nil {
		m.vm.Fail(fmt.Sprintf("`%s` is a declaration, and cannot be made while the game runs", g.Name), lint.DeclareHint)
	}
	c := &decl.Call{Name: g.Name, Pos: m.here()}
	c.Args, c.Size = m.arguments(1)
	switch {
	case l == nil:
	case g.Role == api.Constructor:
		l.constructed = append(l.constructed, c)
	case len(l.declarations) == maxDeclarations:
		m.vm.Fail(fmt.Sprintf("one script makes more than %d declarations", maxDeclarations), "look for a loop that never ends")
	default:
		c.Origin = effect.Origin{Script: l.unit.path, Order: len(l.declarations)}
		l.declarations = append(l.declarations, c)
	}
	return m.give(m.wrap(c))
}

func (m *machine) use(state *lua.LState) int {
	l := m.loading
	name, isText := state.Get(1).(lua.LString)
	if l == nil || !isText {
		m.vm.Fail("`use` takes a helper's name, at the top level of a script", `write local helper = use "name" at the top of the file`)
	}
	name = lua.LString(strings.ReplaceAll(string(name), `\`, "/"))
	lib := m.engine.libs[string(name)]
	result, seen := l.used[string(name)]
	switch {
	case lib == nil:
		hint := decl.OneOf(string(name), slices.Sorted(maps.Keys(m.engine.libs)))
		if hint == "" {
			hint = "a helper is a file lib/NAME.lua"
		}
		m.vm.Fail(fmt.Sprintf("there is no helper %q in lib/", diag.Shorten(string(name), 60)), hint)
	case len(lib.faults) > 0:
		l.brokenHelper = true
		m.vm.Fail(fmt.Sprintf("the helper %q has a fault", name), "")
	case seen && result == nil:
		m.vm.Fail(fmt.Sprintf("the helper %q ends up using itself", name), "move what the helpers share into a third")
	case !seen:
		if l.used == nil {
			l.used = map[string]lua.LValue{}
		}
		l.used[string(name)] = nil
		result = m.vm.Include(lib.chunk, l.own)
		l.used[string(name)] = result
	}
	return m.give(result)
}

// The bounds on one line of the designer's log, and on the lines of one top level.
const (
	maxPrinted    = 1000
	maxLoadPrints = 20
)

func (m *machine) print(state *lua.LState) int {
	parts := make([]string, min(state.GetTop(), 50))
	for i := range parts {
		parts[i] = m.vm.ToString(state.Get(i + 1))
	}
	m.vm.Charge(len(parts) * valueSteps)
	l := m.loading
	if l != nil && len(l.printed) == maxLoadPrints {
		return 0
	}
	for i, part := range parts {
		parts[i] = diag.Shorten(part, maxPrinted)
	}
	text := diag.Printable(diag.Shorten(strings.Join(parts, " "), maxPrinted))
	if l == nil {
		m.do(&effect.Op{Code: effect.OpPrint, Text: text})
		return 0
	}
	pos := m.here()
	l.printed = append(l.printed, diag.Diagnostic{File: pos.File, Line: pos.Line, Message: "print: " + text, Warning: true})
	return 0
}

func (m *machine) give(v lua.LValue) int {
	m.vm.L.Push(v)
	return 1
}
