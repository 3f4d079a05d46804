package sandbox

import (
	"fmt"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The operators are the Go functions that compiled code calls in place of an instruction. They are
// constants of a chunk, so all VMs share them.
var (
	opIndex = operator(func(vm *VM, a, b lua.LValue) lua.LValue { return vm.index(a, b) })
	opStore = operator(func(vm *VM, a, b lua.LValue) lua.LValue {
		vm.store(a, b, vm.L.Get(3))
		return lua.LNil
	})
	opSetGlobal = operator(func(vm *VM, env, name lua.LValue) lua.LValue {
		vm.setGlobal(env.(*lua.LTable), name, vm.L.Get(3))
		return lua.LNil
	})
	opSetCell = operator(func(vm *VM, cell, v lua.LValue) lua.LValue {
		vm.checkWritable(cell.(*lua.LTable), true)
		cell.(*lua.LTable).RawSetInt(1, v)
		return lua.LNil
	})
	opLength  = operator((*VM).measure)
	opBound   = operator((*VM).loopBound)
	opConcat  = operator((*VM).concat)
	opEqual   = operator((*VM).equal)
	opLess    = ordering(func(a, b float64) bool { return a < b })
	opGreater = ordering(func(a, b float64) bool { return a > b })
	opAtMost  = ordering(func(a, b float64) bool { return a <= b })
	opAtLeast = ordering(func(a, b float64) bool { return a >= b })
	opNegate  = operator(func(vm *VM, a, _ lua.LValue) lua.LValue { return lua.LNumber(-vm.arithmeticOperand(0, a)) })
	opSpread  = &lua.LFunction{IsG: true, GFunction: func(state *lua.LState) int {
		return vmOf(state).chargeValues(state.GetTop())
	}}
)

// opArithmetic replaces the machine's own, which reads "010" as 8, loses the sign of a zero, and has
// another % and ^ than Lua 5.1.
var opArithmetic = map[string]*lua.LFunction{
	"+": arithmetic(func(_ *VM, x, y float64) float64 { return x + y }),
	"-": arithmetic(func(_ *VM, x, y float64) float64 { return x - y }),
	"*": arithmetic(func(_ *VM, x, y float64) float64 { return x * y }),
	"/": arithmetic(func(_ *VM, x, y float64) float64 { return x / y }),
	// The conversion keeps a processor from fusing the two operations.
	"%": arithmetic(func(_ *VM, x, y float64) float64 { return x - float64(math.Floor(x/y)*y) }),
	"^": arithmetic((*VM).power),
}

func arithmetic(op func(vm *VM, x, y float64) float64) *lua.LFunction {
	return operator(func(vm *VM, a, b lua.LValue) lua.LValue {
		return lua.LNumber(op(vm, vm.arithmeticOperand(0, a), vm.arithmeticOperand(1, b)))
	})
}

// operator wraps a function of its first two arguments. The instructions that set the call up are
// refunded, so that it costs about as much as the instruction that it stands for.
func operator(run func(vm *VM, a, b lua.LValue) lua.LValue) *lua.LFunction {
	return &lua.LFunction{IsG: true, GFunction: func(state *lua.LState) int {
		vm := vmOf(state)
		vm.Steps += min(state.GetTop(), 3)
		state.Push(run(vm, state.Get(1), state.Get(2)))
		return 1
	}}
}

// chargeValues pays for a list of count arguments or results, and returns count.
func (vm *VM) chargeValues(count int) int {
	if count > maxValues {
		vm.Fail(fmt.Sprintf("more than %d values are passed at once", maxValues), "pass the table that holds them")
	}
	vm.Charge(count)
	return count
}

// chargeString pays for a string of this size before it is made.
func (vm *VM) chargeString(size int) {
	if size > maxString {
		vm.Fail(fmt.Sprintf("this text would be too long: the limit is %d MB", maxString>>20), "look for a text that keeps growing")
	}
	vm.Charge(1 + size/bytesPerStep)
}

// toNumber converts a number, or a string that spells one.
func (vm *VM) toNumber(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		vm.Charge(parseSteps(string(v)))
		return parseNumber(string(v))
	}
	return 0, false
}

// toText converts a string or a number.
func (vm *VM) toText(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		vm.Charge(1)
		return formatNumber(float64(v)), true
	}
	return "", false
}

func (vm *VM) arithmeticOperand(operand int, v lua.LValue) float64 {
	n, ok := vm.toNumber(v)
	if !ok {
		vm.Abort(vm.arithmeticFault(operand, v))
	}
	return n
}

func (vm *VM) loopBound(v, _ lua.LValue) lua.LValue {
	n, ok := vm.toNumber(v)
	if !ok {
		vm.Fail("for cannot count with "+vm.describe(0, v), "the start, the end and the step of a for are numbers")
	}
	return lua.LNumber(n)
}

func (vm *VM) measure(v, _ lua.LValue) lua.LValue {
	if s, ok := v.(lua.LString); ok {
		return lua.LNumber(len(s))
	}
	if t, ok := v.(*lua.LTable); ok {
		return lua.LNumber(length(t))
	}
	method := vm.L.GetMetaField(v, "__len")
	if method == lua.LNil {
		vm.Fail("cannot take the length of "+vm.describe(0, v), "# needs a list or a text")
	}
	return vm.Invoke(method, v)
}

// concat joins all its arguments.
func (vm *VM) concat(_, _ lua.LValue) lua.LValue {
	parts, size := make([]string, 0, 8), 0
	for i := range vm.L.GetTop() {
		v := vm.L.Get(i + 1)
		part, ok := vm.toText(v)
		if !ok {
			vm.Fail("cannot join "+vm.describe(i, v)+" to a text", ".. needs texts or numbers; tostring(x) makes a text of anything")
		}
		parts, size = append(parts, part), size+len(part)
	}
	vm.chargeString(size)
	return lua.LString(strings.Join(parts, ""))
}

func (vm *VM) equal(a, b lua.LValue) lua.LValue {
	if s, ok := a.(lua.LString); ok {
		vm.Charge(len(s) / bytesPerStep)
	}
	return lua.LBool(vm.L.Equal(a, b))
}

// ranks returns two numbers that are in the same order as two numbers or two strings.
func (vm *VM) ranks(a, b lua.LValue) (x, y float64, ok bool) {
	switch a := a.(type) {
	case lua.LNumber:
		b, ok := b.(lua.LNumber)
		return float64(a), float64(b), ok
	case lua.LString:
		b, ok := b.(lua.LString)
		vm.Charge(min(len(a), len(b)) / bytesPerStep)
		return float64(strings.Compare(string(a), string(b))), 0, ok
	}
	return 0, 0, false
}

func ordering(holds func(a, b float64) bool) *lua.LFunction {
	return operator(func(vm *VM, a, b lua.LValue) lua.LValue {
		x, y, ok := vm.ranks(a, b)
		if !ok {
			vm.Abort(vm.compareFault(vm.describe(0, a), vm.describe(1, b)))
		}
		return lua.LBool(holds(x, y))
	})
}
