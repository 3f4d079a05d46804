package sandbox

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

const (
	noState   = "a script keeps no state of its own"
	stateHint = "what must last is a counter, a gets or a later"
)

// Freeze makes every table, outer local and global that these values reach read-only. What a later
// call makes stays writable. It does not go again through what is already frozen.
func (vm *VM) Freeze(roots ...lua.LValue) { vm.freeze(false, roots...) }

// IsFrozen reports whether Freeze has reached a table or a function.
func (vm *VM) IsFrozen(v lua.LValue) bool {
	_, frozen := vm.frozen[v]
	return frozen
}

func (vm *VM) freeze(fromHost bool, roots ...lua.LValue) {
	var pending []lua.LValue
	reach := func(v lua.LValue) {
		if object, ok := v.(*lua.LUserData); ok {
			v = object.Metatable
		}
		switch v := v.(type) {
		case *lua.LTable:
		case *lua.LFunction:
			if v.IsG && len(v.Upvalues) == 0 {
				return
			}
		default:
			return
		}
		if _, seen := vm.frozen[v]; !seen {
			vm.frozen[v] = fromHost
			pending = append(pending, v)
		}
	}
	for _, root := range roots {
		reach(root)
	}
	for len(pending) > 0 {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch v := v.(type) {
		case *lua.LTable:
			// Measuring a table trims it. Doing that now leaves nothing for a later call to change.
			length(v)
			reach(v.Metatable)
			v.ForEach(func(key, value lua.LValue) {
				reach(key)
				reach(value)
			})
		case *lua.LFunction:
			if !v.IsG && v.Env != nil {
				reach(v.Env)
			}
			for _, upvalue := range v.Upvalues {
				reach(upvalue.Value())
			}
		}
	}
}

// checkWritable fails if the table is frozen. If named, it is the first operand of the running
// instruction.
func (vm *VM) checkWritable(t *lua.LTable, named bool) {
	fromHost, frozen := vm.frozen[t]
	if !frozen {
		return
	}
	name := ""
	if named {
		name = vm.frame(0).operand(0)
	}
	name = cmp.Or(name, "this table")
	if fromHost {
		vm.Fail(fmt.Sprintf("cannot change %s: it is read-only, and %s", name, noState), "copy what you need into a local")
	}
	vm.Fail(fmt.Sprintf("cannot change %s, which was made when the file was loaded: %s", name, noState),
		"make it inside the function if it is needed only now; "+stateHint)
}
