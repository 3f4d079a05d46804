package sandbox

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var tableLibrary = []builtin{
	{"concat", tableConcat},
	{"getn", func(c call) int { return c.number(float64(length(c.table(1)))) }},
	{"insert", tableInsert},
	{"maxn", tableMaxN},
	{"remove", tableRemove},
	{"sort", tableSort},
}

// slot is t[i] for any whole number.
func slot(t *lua.LTable, i int) lua.LValue {
	if i >= 1 && i < lua.MaxArrayIndex {
		return t.RawGetInt(i)
	}
	return t.RawGet(lua.LNumber(i))
}

func (c call) writableTable() *lua.LTable {
	t := c.table(1)
	c.checkWritable(t, false)
	return t
}

func tableConcat(c call) int {
	t, separator := c.table(1), ""
	if c.given(2) {
		separator = c.text(2)
	}
	var parts []string
	size := 0
	for i, last := c.integerOr(3, 1), c.integerOr(4, length(t)); i <= last && size <= maxString; i++ {
		c.Charge(1)
		part, ok := c.toText(slot(t, i))
		if !ok {
			c.Fail(fmt.Sprintf("table.concat cannot join entry %d, which is %s", i, kind(slot(t, i))),
				"it needs texts or numbers; tostring(x) makes a text of anything")
		}
		size += len(part) + len(separator)*bit(len(parts) > 0)
		parts = append(parts, part)
	}
	c.chargeString(size)
	return c.result(lua.LString(strings.Join(parts, separator)))
}

func tableInsert(c call) int {
	t := c.writableTable()
	size := length(t)
	switch c.L.GetTop() {
	case 2:
		c.setSlot(t, size+1, c.L.Get(2))
	case 3:
		at := c.integer(2)
		if at < 1 {
			c.refuse(2, "a place from 1 up")
		}
		if at > size {
			c.set(t, lua.LNumber(at), c.L.Get(3))
		} else {
			c.Charge(1 + (size-at)/skipsPerStep)
			t.Insert(at, c.L.Get(3))
		}
	default:
		c.Fail("table.insert needs 2 or 3 arguments", "write table.insert(list, value) or table.insert(list, place, value)")
	}
	return 0
}

func tableRemove(c call) int {
	t := c.writableTable()
	size := length(t)
	at := c.integerOr(2, size)
	if at < 1 || at > size {
		return 0
	}
	c.Charge((size - at) / skipsPerStep)
	return c.result(t.Remove(at))
}

func tableMaxN(c call) int {
	t, largest := c.table(1), lua.LNumber(0)
	for key, _ := c.next(t, lua.LNil); key != lua.LNil; key, _ = c.next(t, key) {
		c.Charge(1)
		if n, ok := key.(lua.LNumber); ok {
			largest = max(largest, n)
		}
	}
	return c.result(largest)
}

func tableSort(c call) int {
	t, order := c.writableTable(), c.L.Get(2)
	if c.given(2) && order.Type() != lua.LTFunction {
		c.refuse(2, "a function")
	}
	size := length(t)
	c.Charge(1 + size)
	values := make([]lua.LValue, size)
	for i := range values {
		values[i] = t.RawGetInt(i + 1)
	}
	mergeSort(values, make([]lua.LValue, size/2), func(a, b lua.LValue) bool {
		c.Charge(1)
		if order != lua.LNil {
			return lua.LVAsBool(c.Invoke(order, a, b))
		}
		x, y, ok := c.ranks(a, b)
		if !ok {
			c.Fail(fmt.Sprintf("table.sort cannot compare %s with %s", show(a), show(b)),
				"give it a function that says which of two comes first: function(a, b) return a.pow < b.pow end")
		}
		return x < y
	})
	for i, v := range values {
		t.RawSetInt(i+1, v)
	}
	return 0
}

// mergeSort is stable. It is written out because the comparisons cost steps, so their number must not
// change with the version of Go.
func mergeSort(values, spare []lua.LValue, less func(a, b lua.LValue) bool) {
	half := len(values) / 2
	if half == 0 {
		return
	}
	mergeSort(values[:half], spare, less)
	mergeSort(values[half:], spare, less)
	left, right := spare[:copy(spare, values[:half])], values[half:]
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && less(right[0], left[0]) {
			values[i], right = right[0], right[1:]
		} else {
			values[i], left = left[0], left[1:]
		}
	}
}
