package sandbox

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// builtin is a Go function of the sandbox. It pushes its results and returns their number.
type builtin struct {
	name string
	run  func(call) int
}

var libraries = []struct {
	name    string
	members []builtin
}{{"math", mathLibrary}, {"string", stringLibrary}, {"table", tableLibrary}}

// Builtins returns the sandbox's own globals, and their members as "math.floor", in order.
func Builtins() []string {
	names := []string{"pairs", "ipairs", "next"}
	for _, b := range baseLibrary {
		names = append(names, b.name)
	}
	for _, library := range libraries {
		names = append(names, library.name)
		for _, b := range library.members {
			names = append(names, library.name+"."+b.name)
		}
	}
	for _, constant := range mathConstants {
		names = append(names, "math."+constant.name)
	}
	slices.Sort(names)
	return names
}

func (vm *VM) builtin(name string, run func(call) int) *lua.LFunction {
	return vm.L.NewFunction(func(*lua.LState) int { return run(call{vm, name}) })
}

// onMiss returns a metatable that sends a table's misses to index.
func (vm *VM) onMiss(index lua.LValue) *lua.LTable {
	meta := vm.L.CreateTable(0, 1)
	meta.RawSetString("__index", index)
	return meta
}

func (vm *VM) openGlobals() {
	vm.shared = vm.L.CreateTable(0, 64)
	vm.shared.Metatable = vm.onMiss(vm.builtin("", undefinedGlobal))
	vm.envMeta = vm.onMiss(vm.shared)
	vm.nilMeta = vm.onMiss(vm.builtin("", func(c call) int {
		if c.bindings[binding{c.L.Get(1), c.L.Get(2)}] == cleared {
			return c.result(lua.LNil)
		}
		return c.result(c.L.GetTable(c.shared, c.L.Get(2)))
	}))
	for _, b := range baseLibrary {
		vm.shared.RawSetString(b.name, vm.builtin(b.name, b.run))
	}
	vm.openIterators()
	for _, library := range libraries {
		members := vm.L.CreateTable(0, len(library.members))
		for _, b := range library.members {
			members.RawSetString(b.name, vm.builtin(library.name+"."+b.name, b.run))
		}
		members.Metatable = vm.onMiss(vm.builtin(library.name, missingMember))
		vm.shared.RawSetString(library.name, members)
	}
	for _, constant := range mathConstants {
		vm.L.SetField(vm.shared.RawGetString("math"), constant.name, constant.value)
	}
	vm.L.SetMetatable(lua.LString(""), vm.onMiss(vm.shared.RawGetString("string")))
	vm.freeze(true, vm.shared)
}

func undefinedGlobal(c call) int {
	name := c.L.Get(2).String()
	if v, ok := c.offered[name]; ok {
		return c.result(v)
	}
	if hint := Missing(name); hint != "" {
		c.Fail(name+" is not available in scripts", hint)
	}
	c.Fail(fmt.Sprintf("%q is not defined", name), "check its spelling; a local must be declared above its first use, and text goes between quotes")
	return 0
}

func missingMember(c call) int {
	if member, ok := c.L.Get(2).(lua.LString); ok && len(member) <= maxKey {
		name := c.name + "." + string(member)
		if hint := Missing(name); hint != "" {
			c.Fail(name+" is not available in scripts", hint)
		}
	}
	return c.result(lua.LNil)
}

// Define adds a global that every chunk sees. The name and all that the value reaches are read-only.
func (vm *VM) Define(name string, v lua.LValue) {
	vm.shared.RawSetString(name, v)
	vm.freeze(true, v)
}

// Offer adds a global that a chunk sees until it assigns that name itself.
func (vm *VM) Offer(name string, v lua.LValue) {
	if vm.offered == nil {
		vm.offered = map[string]lua.LValue{}
	}
	vm.offered[name] = v
	vm.freeze(true, v)
}

// binding is a global of one environment.
type binding struct{ env, name lua.LValue }

type bindingKind uint8

const (
	given   bindingKind = iota + 1 // by the host, so read-only
	cleared                        // assigned nil, so defined although the environment lacks it
)

// instantiate returns the top level of a chunk. It takes its Env as its argument.
func (vm *VM) instantiate(c *Chunk, own map[string]lua.LValue) *lua.LFunction {
	env := vm.L.CreateTable(0, len(own)+1)
	env.Metatable = vm.envMeta
	for name, v := range own {
		env.RawSetString(name, v)
		vm.bindings[binding{env, lua.LString(name)}] = given
		vm.freeze(true, v)
	}
	return &lua.LFunction{Proto: c.proto, Env: env}
}

func (vm *VM) setGlobal(env *lua.LTable, name, v lua.LValue) {
	if vm.shared.RawGet(name) != lua.LNil || vm.bindings[binding{env, name}] == given {
		vm.Fail(fmt.Sprintf("cannot change %s: it is built in, and read-only", name), "choose another name, and declare it with local")
	}
	if _, frozen := vm.frozen[env]; frozen {
		vm.Fail(fmt.Sprintf("cannot set the global %s: %s", name, noState), "for a value that is needed only now, write local before it; "+stateHint)
	}
	vm.Charge(newKeySteps)
	if v == lua.LNil {
		vm.bindings[binding{env, name}] = cleared
		env.Metatable = vm.nilMeta
	}
	env.RawSet(name, v)
}
