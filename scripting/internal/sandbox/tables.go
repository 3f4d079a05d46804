package sandbox

import (
	"cmp"
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"
)

// listIndex returns the slot of a key that gopher-lua keeps in a table's list part, and else 0.
func listIndex(key lua.LValue) int {
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n < lua.LNumber(lua.MaxArrayIndex) && n == lua.LNumber(int(n)) {
		return int(n)
	}
	return 0
}

// length is #t. It drops the empty slots at the end, which gopher-lua would pass over every time.
func length(t *lua.LTable) int {
	n := slots(t)
	for ; n > 0 && t.RawGetInt(n) == lua.LNil; n-- {
		t.Remove(n)
	}
	return n
}

func (vm *VM) refuseObjectKey() {
	vm.Fail("a game object cannot be the key of a table", "use its name or id as the key")
}

// index is object[key].
func (vm *VM) index(object, key lua.LValue) lua.LValue {
	_, isTable := object.(*lua.LTable)
	switch key := key.(type) {
	case lua.LString:
		vm.Charge(len(key) / bytesPerStep)
	case *lua.LUserData:
		if isTable {
			vm.refuseObjectKey()
		}
	}
	if !isTable && vm.L.GetMetaField(object, "__index") == lua.LNil {
		vm.FailIndex(object, key)
	}
	return vm.L.GetTable(object, key)
}

// store is object[key] = v.
func (vm *VM) store(object, key, v lua.LValue) {
	if s, ok := key.(lua.LString); ok {
		vm.Charge(len(s) / bytesPerStep)
	}
	t, isTable := object.(*lua.LTable)
	if isTable {
		vm.checkWritable(t, true)
	}
	switch hook := vm.L.GetMetaField(object, "__newindex"); {
	case hook != lua.LNil && (!isTable || t.RawGet(key) == lua.LNil):
		vm.L.SetTable(object, key, v)
	case isTable:
		vm.set(t, key, v)
	default:
		hint := "only the fields of a table can be set"
		if object == lua.LNil {
			hint = "make it a table first, with = {}"
		}
		name := cmp.Or(vm.frame(0).operand(0), "this value")
		vm.Fail(fmt.Sprintf("%s is %s, so its field %s cannot be set", name, kind(object), show(key)), hint)
	}
}

// set stores in a writable table, and pays for the room that it takes.
func (vm *VM) set(t *lua.LTable, key, v lua.LValue) {
	if i := listIndex(key); i > 0 {
		vm.setSlot(t, i, v)
		return
	}
	switch key := key.(type) {
	case *lua.LNilType:
		vm.Fail("the key of a table cannot be "+vm.describe(1, key), nilHint)
	case *lua.LUserData:
		vm.refuseObjectKey()
	case lua.LNumber:
		if math.IsNaN(float64(key)) {
			vm.Fail("the key of a table cannot be nan", "look for a division of 0 by 0")
		}
	case lua.LString:
		if len(key) > maxKey {
			vm.Fail(fmt.Sprintf("the key of a table is too long: the limit is %d bytes", maxKey), "use a shorter name")
		}
	}
	if t.RawGet(key) == lua.LNil {
		if v == lua.LNil {
			return
		}
		vm.Charge(newKeySteps)
	}
	t.RawSet(key, v)
}

// setSlot stores in the list part, where gopher-lua fills every slot before the one that is set.
func (vm *VM) setSlot(t *lua.LTable, i int, v lua.LValue) {
	if gap := i - slots(t); gap > 0 {
		if v == lua.LNil {
			return
		}
		if gap > 1000 && gap > vm.Steps {
			vm.exhaustWith(fmt.Sprintf("the script ran out of steps: the index %d is too far past the end of its list", i),
				"number a list from 1 up, or make the key a text with tostring")
		}
		vm.Charge(gap)
	}
	t.RawSetInt(i, v)
}

// next returns the entry after key: the list part in order, then the other keys as they were first
// set. It pays for the removed entries that it passes over.
func (vm *VM) next(t *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	ever, removed := keyCounts(t)
	from := -1
	if i := listIndex(key); i > 0 || key == lua.LNil {
		size, start := slots(t), i
		for i++; i <= size && t.RawGetInt(i) == lua.LNil; {
			i++
		}
		vm.Charge((i - start) / skipsPerStep)
		if i <= size {
			return lua.LNumber(i), t.RawGetInt(i)
		}
		if key = lua.LNil; size > 0 {
			key = lua.LNumber(size)
		}
	} else {
		if s, ok := key.(lua.LString); ok {
			vm.Charge(len(s) / bytesPerStep)
		}
		if removed > 0 || t.RawGet(key) == lua.LNil {
			if from = keyPlace(t, key); from < 0 {
				vm.Fail("next was given a key that the table does not have", "pass nil, or the key that next gave last")
			}
		}
	}
	if ever == removed {
		return lua.LNil, lua.LNil
	}
	key, v := t.Next(key)
	if s, ok := key.(lua.LString); ok {
		vm.Charge(len(s) / bytesPerStep)
	}
	if removed > 0 {
		if key != lua.LNil {
			ever = keyPlace(t, key)
		}
		vm.Charge(ever - from)
	}
	return key, v
}

// item returns the entry after the i-th of a table's list or of a userdata with a length.
func item(c call) int {
	list, i := c.L.Get(1), c.integer(2)+1
	var v lua.LValue
	if t, ok := list.(*lua.LTable); ok {
		if v = t.RawGetInt(i); v == lua.LNil {
			return c.result(v)
		}
	} else {
		if c.checkSequence(); i > c.L.ObjLen(list) {
			return c.result(lua.LNil)
		}
		v = c.index(list, lua.LNumber(i))
	}
	return c.result(lua.LNumber(i), v)
}

// checkSequence fails unless the first argument is a table, or a userdata with a length.
func (c call) checkSequence() {
	if object, ok := c.L.Get(1).(*lua.LUserData); !ok || c.L.GetMetaField(object, "__len") == lua.LNil {
		c.table(1)
	}
}

func (vm *VM) openIterators() {
	items := vm.builtin("ipairs", item)
	next := vm.builtin("next", func(c call) int {
		if c.checkSequence(); c.L.Get(1).Type() == lua.LTUserData {
			if c.L.Get(2) == lua.LNil {
				c.L.SetTop(1)
				c.L.Push(lua.LNumber(0))
			}
			return item(c)
		}
		key, v := c.next(c.table(1), c.L.Get(2))
		if key == lua.LNil {
			return c.result(key)
		}
		return c.result(key, v)
	})
	vm.shared.RawSetString("next", next)
	vm.shared.RawSetString("pairs", vm.builtin("pairs", func(c call) int {
		c.checkSequence()
		return c.result(next, c.L.Get(1), lua.LNil)
	}))
	vm.shared.RawSetString("ipairs", vm.builtin("ipairs", func(c call) int {
		c.checkSequence()
		return c.result(items, c.L.Get(1), lua.LNumber(0))
	}))
}
