package sandbox

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"
)

// call is a builtin that is running. Its arguments count from 1.
type call struct {
	*VM
	name string
}

func (c call) result(values ...lua.LValue) int {
	for _, v := range values {
		c.L.Push(v)
	}
	return len(values)
}

func (c call) number(n float64) int { return c.result(lua.LNumber(n)) }

func (c call) refuse(i int, want string) {
	v, hint := c.L.Get(i), ""
	got := show(v)
	if i > c.L.GetTop() {
		got = "nothing"
	} else if v == lua.LNil {
		hint = nilHint
	}
	c.Fail(fmt.Sprintf("%s needs %s as argument %d, but got %s", c.name, want, i, got), hint)
}

func (c call) given(i int) bool { return c.L.Get(i) != lua.LNil }

func (c call) value(i int) lua.LValue {
	if i > c.L.GetTop() {
		c.refuse(i, "a value")
	}
	return c.L.Get(i)
}

func (c call) table(i int) *lua.LTable {
	t, ok := c.L.Get(i).(*lua.LTable)
	if !ok {
		c.refuse(i, "a table")
	}
	return t
}

func (c call) text(i int) string {
	s, ok := c.toText(c.L.Get(i))
	if !ok {
		c.refuse(i, "a text")
	}
	return s
}

func (c call) float(i int) float64 {
	n, ok := c.toNumber(c.L.Get(i))
	if !ok {
		c.refuse(i, "a number")
	}
	return n
}

// integer drops the fraction. It clamps first, because processors convert what is out of range each in
// their own way.
func (c call) integer(i int) int {
	const limit = 1<<30 - 1
	n := c.float(i)
	if math.IsNaN(n) {
		return 0
	}
	return int(max(-limit, min(n, limit)))
}

func (c call) integerOr(i, otherwise int) int {
	if c.given(i) {
		return c.integer(i)
	}
	return otherwise
}
