package luahost

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/decl"
)

// The bounds on what one call hands to the engine, and the price of each value in it.
const (
	maxValues  = 5000
	maxDepth   = 20
	valueSteps = 4
)

// arguments copies the running Go function's arguments, from this one on, out of Lua.
func (m *machine) arguments(from int) (args []decl.Value, size int) {
	c := copier{m: m}
	for i := from; i <= m.vm.L.GetTop(); i++ {
		args = append(args, c.value(m.vm.L.Get(i), 0))
	}
	m.vm.Charge((c.size + 1) * valueSteps)
	return args, c.size
}

type copier struct {
	m    *machine
	size int
}

func (c *copier) grow(size, depth int) {
	if c.size += size; c.size > maxValues || depth > maxDepth {
		c.m.vm.Fail(fmt.Sprintf("this is too large to hand to the game: more than %d values, or %d tables deep", maxValues, maxDepth),
			"look for a table that holds itself")
	}
}

func (c *copier) value(v lua.LValue, depth int) decl.Value {
	c.grow(1, depth)
	switch v := v.(type) {
	case lua.LBool:
		return bool(v)
	case lua.LNumber:
		return float64(v)
	case lua.LString:
		c.m.vm.Charge(len(v) / 8)
		return string(v)
	case *lua.LTable:
		return c.table(v, depth)
	case *lua.LFunction:
		return c.m.adopt(v)
	case *lua.LUserData:
		switch held := v.Value.(type) {
		case *decl.Call:
			c.grow(held.Size, depth)
			return held
		case effect.Group, effect.Who:
			return held
		}
		return decl.Other(objectOf(v).Noun)
	}
	return nil
}

// table keeps the order in which the keys were written. A gap in a list is a nil among its items,
// which the reader then reports.
func (c *copier) table(t *lua.LTable, depth int) *decl.Table {
	copied := &decl.Table{}
	for key, v := t.Next(lua.LNil); key != lua.LNil; key, v = t.Next(key) {
		switch key := key.(type) {
		case lua.LString:
			c.m.vm.Charge(len(key) / 8)
			copied.Set(strings.ToValidUTF8(string(key), "?"), c.value(v, depth+1))
		default:
			if key != lua.LNumber(len(copied.List)+1) {
				copied.List = append(copied.List, decl.Other("a gap in the list"))
			}
			copied.List = append(copied.List, c.value(v, depth+1))
		}
	}
	return copied
}

// adopt takes a function that a script hands over. One from the top level lasts, and is traced.
func (m *machine) adopt(fn *lua.LFunction) decl.Value {
	if fn.IsG {
		return decl.Other("a built-in function that is not called")
	}
	l := m.loading
	if l == nil {
		return &fleeting{machine: m, fn: fn}
	}
	index := len(l.functions)
	l.functions = append(l.functions, fn)
	switch l.kind {
	case cardLoad:
		return functionAt(index)
	case ruleLoad:
		l.unit.makeFunctions(index + 1)
	}
	return l.unit.functions[index]
}

// functionAt is a function of a card's script by its place, which is the same in every pack.
type functionAt int

func (functionAt) Fleeting() bool { return false }

func (i functionAt) As(use decl.Use, script any) effect.Func {
	return script.(*unit).functions[i].As(use, script)
}
