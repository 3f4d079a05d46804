package sandbox

import (
	"cmp"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const nilHint = "check its spelling, and that it has a value at this point"

// explain words an error that gopher-lua raised. The machine's own messages name nothing, so it looks
// at the instruction that failed and at its operands.
func (vm *VM) explain(raised string) *Fault {
	f := vm.frame(0)
	file, line := f.position()
	raised = strings.TrimSpace(strings.TrimPrefix(raised, fmt.Sprintf("%s:%d:", file, line)))
	switch raised {
	case "stack overflow":
		return vm.fault(fmt.Sprintf("functions call each other too deeply: the limit is %d calls", maxCalls),
			"look for a function that calls itself without end")
	case "registry overflow":
		// gopher-lua enlarges the stack to report this, which would move the limit for the next call.
		vm.broken = true
		return vm.fault("the running functions hold too many values at once", "look for a function that calls itself without end")
	}
	if f.proto == nil || f.level > 0 {
		return vm.fault(raised, "")
	}
	value := func(operand int) lua.LValue {
		if operand&constantBit != 0 {
			return f.proto.Constants[operand&^constantBit]
		}
		return vm.L.Get(operand + 1)
	}
	switch op, a, b, c := decode(f.proto.Code[f.pc]); op {
	case lua.OP_GETTABLE:
		return vm.indexFault(value(b), value(c))
	case lua.OP_CALL, lua.OP_TAILCALL:
		return vm.callFault(f, value(a))
	case lua.OP_TFORLOOP:
		return vm.fault("for cannot go through "+vm.describe(0, value(a)), "write for _, x in ipairs(list) do, or use pairs")
	case lua.OP_LT, lua.OP_LE:
		return vm.compareFault(vm.describe(0, value(b)), vm.describe(1, value(c)))
	}
	return vm.fault(raised, "")
}

// describe names an operand of the running instruction, and says what it is.
func (vm *VM) describe(operand int, v lua.LValue) string {
	if name := vm.frame(0).operand(operand); name != "" {
		return fmt.Sprintf("%s (which is %s)", name, show(v))
	}
	return show(v)
}

// FailIndex ends the call from inside an __index, with the fault for a field of something that has none.
func (vm *VM) FailIndex(object, key lua.LValue) { vm.Abort(vm.indexFault(object, key)) }

func (vm *VM) indexFault(object, key lua.LValue) *Fault {
	f := vm.frame(0)
	member, hint := "field", "only tables and the game's objects have fields"
	if f.operand(1) == methodMark {
		member = "method"
	}
	if object == lua.LNil {
		hint = nilHint
	} else if object.Type() == lua.LTFunction {
		hint = "call it first, with ()"
	}
	name := cmp.Or(f.operand(0), "this value")
	return vm.fault(fmt.Sprintf("%s is %s, so it has no %s %s", name, kind(object), member, show(key)), hint)
}

func (vm *VM) callFault(f frame, callee lua.LValue) *Fault {
	name, method := cmp.Or(f.operand(0), "this value"), f.operand(1)
	switch {
	case method != "" && callee == lua.LNil:
		return vm.fault(fmt.Sprintf("%s has no method %q", name, method), "check its spelling")
	case method != "":
		return vm.fault(fmt.Sprintf("%s.%s is %s, not a method", name, method, kind(callee)),
			fmt.Sprintf("write %s.%s, without the colon and the brackets", name, method))
	case callee == lua.LNil:
		return vm.fault(name+" is nil, so it cannot be called", nilHint)
	}
	return vm.fault(fmt.Sprintf("%s is %s, so it cannot be called", name, kind(callee)),
		"remove the brackets after it, or add a missing comma or operator")
}

func (vm *VM) arithmeticFault(operand int, v lua.LValue) *Fault {
	hint := "arithmetic needs numbers"
	switch v.Type() {
	case lua.LTNil:
		hint = nilHint
	case lua.LTString:
		hint = "to join texts, write .. between them"
	}
	return vm.fault("cannot do arithmetic on "+vm.describe(operand, v), hint)
}

func (vm *VM) compareFault(a, b string) *Fault {
	return vm.fault(fmt.Sprintf("cannot compare %s with %s", a, b), "<, >, <= and >= need two numbers or two texts")
}
