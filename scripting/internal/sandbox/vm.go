package sandbox

import (
	"context"
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// VM is an interpreter. One goroutine uses it at a time.
type VM struct {
	// L makes values and gives a Go function its arguments. Its context belongs to the sandbox.
	L *lua.LState
	// Steps is what remains of the budget. The host sets and reads it freely.
	Steps int

	shared   *lua.LTable // the builtins, and what Define adds
	envMeta  *lua.LTable // sends an environment's misses to shared
	nilMeta  *lua.LTable // the same, for an environment in which a global is set to nil
	offered  map[string]lua.LValue
	bindings map[binding]bindingKind
	frozen   map[lua.LValue]bool // tables, and functions that Freeze has been through; true if the host gave it
	guard    *lua.LFunction
	unwind   *lua.ApiError // a ready panic, for which gopher-lua builds no traceback
	err      error         // why the current call is unwinding
	broken   bool
}

// New returns an interpreter with the sandbox's builtins and a budget of a million steps.
func New() *VM {
	vm := &VM{
		L: lua.NewState(lua.Options{
			SkipOpenLibs: true, CallStackSize: maxCalls,
			RegistrySize: 512, RegistryGrowStep: 4096, RegistryMaxSize: maxStack,
		}),
		Steps:    defaultSteps,
		bindings: map[binding]bindingKind{},
		frozen:   map[lua.LValue]bool{},
		unwind:   &lua.ApiError{Type: lua.ApiErrorRun, Object: lua.LNil, StackTrace: "none"},
	}
	vm.L.SetContext(&budget{Context: context.Background(), vm: vm})
	vm.guard = vm.L.NewFunction(vm.guarded)
	vm.openGlobals()
	return vm
}

// budget counts steps: gopher-lua has no hook, but asks its context for Done before every instruction.
type budget struct {
	context.Context
	vm *VM
}

func (b *budget) Done() <-chan struct{} {
	if b.vm.Steps <= 0 {
		b.vm.exhaust()
	}
	b.vm.Steps--
	return nil
}

func vmOf(state *lua.LState) *VM { return state.Context().(*budget).vm }

// Charge spends steps from inside a Go function, and does not return if too few remain.
func (vm *VM) Charge(steps int) {
	if steps > max(vm.Steps, 0) {
		vm.exhaust()
	}
	vm.Steps -= max(steps, 0)
}

func (vm *VM) exhaust() {
	vm.exhaustWith("the script ran out of steps", "look for a loop that never ends, or for a table or a text that keeps growing")
}

func (vm *VM) exhaustWith(message, hint string) {
	vm.Steps = 0
	fault := vm.fault(message, hint)
	fault.Exhausted = true
	vm.Abort(fault)
}

// Run runs the top level of a file in an environment of its own, and returns its first result. own
// holds more globals for it, which are read-only. The error is as for Call.
func (vm *VM) Run(c *Chunk, own map[string]lua.LValue) (lua.LValue, error) {
	top := vm.instantiate(c, own)
	return vm.Call(top, top.Env)
}

// Include is Run from inside a Go function: a failure ends the call that is under way.
func (vm *VM) Include(c *Chunk, own map[string]lua.LValue) lua.LValue {
	top := vm.instantiate(c, own)
	return vm.Invoke(top, top.Env)
}

// Call calls a function and returns its first result. The error is a *Fault, or exactly the error
// given to Abort.
func (vm *VM) Call(fn lua.LValue, args ...lua.LValue) (lua.LValue, error) {
	vm.L.Push(vm.guard)
	vm.push(fn, args)
	if vm.L.PCall(len(args)+1, 1, nil) == nil {
		return vm.pop(), nil
	}
	err := vm.err
	vm.err = nil
	if err == nil {
		vm.broken = true
		err = &Fault{Message: "internal error in the Lua interpreter"}
	}
	return lua.LNil, err
}

// guarded makes the call for Call. It sees a failure while the frames of the script still stand, which
// PCall does not allow.
func (vm *VM) guarded(state *lua.LState) int {
	defer func() {
		if vm.err != nil {
			return
		}
		switch r := recover().(type) {
		case nil:
		case *lua.ApiError:
			vm.Abort(vm.explain(r.Object.String()))
		default:
			vm.broken = true
			vm.Fail(fmt.Sprintf("internal error: %v", r), "this is a bug in the engine, not in the script")
		}
	}()
	state.Call(state.GetTop()-1, 1)
	return 1
}

// Invoke is Call from inside a Go function: a failure ends the call that is under way.
func (vm *VM) Invoke(fn lua.LValue, args ...lua.LValue) lua.LValue {
	vm.push(fn, args)
	vm.L.Call(len(args), 1)
	return vm.pop()
}

func (vm *VM) push(fn lua.LValue, args []lua.LValue) {
	vm.L.Push(fn)
	for _, arg := range args {
		vm.L.Push(arg)
	}
}

func (vm *VM) pop() lua.LValue {
	v := vm.L.Get(-1)
	vm.L.Pop(1)
	return v
}

// Fail ends the call from inside a Go function, with a *Fault at the calling Lua line.
func (vm *VM) Fail(message, hint string) { vm.Abort(vm.fault(message, hint)) }

// Abort ends the call from inside a Go function: Call or Run returns err, which must not be nil.
func (vm *VM) Abort(err error) {
	vm.err = err
	panic(vm.unwind)
}

func (vm *VM) fault(message, hint string) *Fault {
	file, line := vm.Where()
	return &Fault{File: file, Line: line, Message: message, Hint: hint}
}

// Where returns the innermost Lua line that is running, or "" and 0 if there is none.
func (vm *VM) Where() (file string, line int) {
	return vm.frame(0).position()
}

// Broken reports that a Go panic crossed the interpreter, or that its stack of values overflowed. It
// must then be discarded.
func (vm *VM) Broken() bool { return vm.broken }

// ToString is Lua's tostring, but shows no address. It honours __tostring.
func (vm *VM) ToString(v lua.LValue) string {
	switch v := v.(type) {
	case lua.LNumber:
		return formatNumber(float64(v))
	case lua.LString, lua.LBool, *lua.LNilType:
		return v.String()
	}
	if method := vm.L.GetMetaField(v, "__tostring"); method != lua.LNil {
		if s, ok := vm.Invoke(method, v).(lua.LString); ok {
			return string(s)
		}
	}
	return v.Type().String()
}
