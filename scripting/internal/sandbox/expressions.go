package sandbox

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// push evaluates an expression into a new register, and returns that register.
func (c *compiler) push(e ast.Expr) int {
	r := c.free
	c.descend(e.Line())
	if v := c.literal(e); v != nil {
		c.pushConstant(v)
	} else {
		c.compute(e, r)
	}
	c.depth--
	c.free = r
	return c.reserve()
}

// compute leaves the value of e in r, which is the first free register.
func (c *compiler) compute(e ast.Expr, r int) {
	switch e := e.(type) {
	case *ast.IdentExpr:
		c.readVariable(e, r)
	case *ast.AttrGetExpr:
		c.index(e, r)
	case *ast.FuncCallExpr:
		c.call(e, lua.OP_CALL, 1)
	case *ast.Comma3Expr:
		c.varargs(1)
	case *ast.FunctionExpr:
		c.closure(e, false)
	case *ast.TableExpr:
		c.construct(e)
	case *ast.ArithmeticOpExpr:
		c.binary(opArithmetic[e.Operator], e.Lhs, e.Rhs, e.Rhs.Line())
	case *ast.StringConcatOpExpr:
		c.concatenate(e)
	case *ast.UnaryMinusOpExpr:
		c.unary(opNegate, e.Expr)
	case *ast.UnaryNotOpExpr:
		c.emit(lua.OP_NOT, r, c.register(e.Expr), 0)
	case *ast.UnaryLenOpExpr:
		c.unary(opLength, e.Expr)
	case *ast.LogicalOpExpr:
		c.emit(lua.OP_TEST, c.push(e.Lhs), 0, bit(e.Operator == "or"))
		decided := c.jump()
		c.free = r
		c.push(e.Rhs)
		c.land(decided)
	case *ast.RelationalOpExpr:
		holds := c.compare(e, true)
		c.emit(lua.OP_LOADBOOL, r, 0, 1)
		c.land(holds)
		c.emit(lua.OP_LOADBOOL, r, 1, 0)
	}
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// literal returns the value of a constant, and nil for any other expression.
func (c *compiler) literal(e ast.Expr) lua.LValue {
	switch e := e.(type) {
	case *ast.NilExpr:
		return lua.LNil
	case *ast.TrueExpr:
		return lua.LTrue
	case *ast.FalseExpr:
		return lua.LFalse
	case *ast.StringExpr:
		return lua.LString(e.Value)
	case *ast.NumberExpr:
		n, ok := parseNumber(e.Value)
		if !ok {
			c.line = e.Line()
			c.refuse(fmt.Sprintf("%q is not a number", clip(e.Value, 40)), "write it like 3, 0.5 or 1e3")
		}
		return lua.LNumber(n)
	}
	return nil
}

// isSmall reports whether e is sure to be neither a long string nor a userdata, so that the machine's
// own instructions can compare it or look it up.
func (c *compiler) isSmall(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.StringExpr:
		return len(e.Value) <= bytesPerStep
	case *ast.IdentExpr:
		v := c.visible[e.Value]
		return v != nil && v.counter && !v.cell
	case ast.ConstExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryLenOpExpr, *ast.UnaryNotOpExpr, *ast.RelationalOpExpr:
		return true
	}
	return false
}

// ownLocal returns the local of the current function that e names, or nil.
func (c *compiler) ownLocal(e ast.Expr) *variable {
	if name, ok := e.(*ast.IdentExpr); ok {
		if v := c.visible[name.Value]; v != nil && v.owner == c.function {
			return v
		}
	}
	return nil
}

// register returns a register that holds e, without copying a local.
func (c *compiler) register(e ast.Expr) int {
	if v := c.ownLocal(e); v != nil && !v.cell {
		return v.register
	}
	return c.push(e)
}

// operand is register, without loading a constant.
func (c *compiler) operand(e ast.Expr) int {
	if v := c.literal(e); v != nil {
		return c.constantOperand(v)
	}
	return c.register(e)
}

// pushOperands pushes the operands of one operation. Lua 5.1 reads a local only when the operation
// runs, so in n + f() it sees what f does to n.
func (c *compiler) pushOperands(operands ...ast.Expr) {
	base := c.free
	for _, e := range operands {
		if v := c.ownLocal(e); v != nil && v.cell {
			c.reserve()
		} else {
			c.push(e)
		}
	}
	for i, e := range operands {
		if v := c.ownLocal(e); v != nil && v.cell {
			c.emit(lua.OP_GETTABLE, base+i, v.register, c.constantOperand(cellSlot))
			c.free = base + len(operands)
		}
	}
}

// pair returns the operands B and C for an instruction. The first is a register unless constantFirst.
func (c *compiler) pair(left, right ast.Expr, constantFirst bool) (int, int) {
	if v := c.ownLocal(left); v != nil && v.cell {
		c.pushOperands(left, right)
		return c.free - 2, c.free - 1
	}
	if constantFirst {
		return c.operand(left), c.operand(right)
	}
	return c.register(left), c.operand(right)
}

// binary calls an operator, and leaves its result in the first free register.
func (c *compiler) binary(operator *lua.LFunction, left, right ast.Expr, line int) {
	r := c.pushConstant(operator)
	c.pushOperands(left, right)
	c.line = line
	c.operate(r, 1)
	c.name(spell(left), spell(right))
}

func (c *compiler) unary(operator *lua.LFunction, operand ast.Expr) {
	r := c.pushConstant(operator)
	c.push(operand)
	c.operate(r, 1)
	c.name(spell(operand))
}

func (c *compiler) index(e *ast.AttrGetExpr, r int) {
	if !c.isSmall(e.Key) {
		c.binary(opIndex, e.Object, e.Key, lineOf(e))
		return
	}
	object, key := c.pair(e.Object, e.Key, false)
	c.line = lineOf(e)
	c.emit(lua.OP_GETTABLE, r, object, key)
	c.name(spell(e.Object))
}

// concatenate joins a chain of .. in one call, or in a few if it is long.
func (c *compiler) concatenate(e *ast.StringConcatOpExpr) {
	base := c.pushConstant(opConcat)
	var names []string
	var rest ast.Expr = e
	for link, ok := e, true; ok && len(names) < 20; link, ok = rest.(*ast.StringConcatOpExpr) {
		c.push(link.Lhs)
		names, rest = append(names, spell(link.Lhs)), link.Rhs
	}
	c.push(rest)
	c.line = e.Line()
	c.operate(base, 1)
	c.name(append(names, spell(rest))...)
}

// compare emits a comparison, and returns a jump that is taken if its answer is want.
func (c *compiler) compare(e *ast.RelationalOpExpr, want bool) int {
	op, operator := lua.OP_EQ, opEqual
	switch e.Operator {
	case "~=":
		want = !want
	case "<":
		op, operator = lua.OP_LT, opLess
	case ">":
		op, operator = lua.OP_LT, opGreater
	case "<=":
		op, operator = lua.OP_LE, opAtMost
	case ">=":
		op, operator = lua.OP_LE, opAtLeast
	}
	r := c.free
	if !c.isSmall(e.Lhs) && !c.isSmall(e.Rhs) {
		c.binary(operator, e.Lhs, e.Rhs, e.Line())
		c.emit(lua.OP_TEST, r, 0, bit(want))
	} else {
		left, right := e.Lhs, e.Rhs
		b, cc := c.pair(left, right, true)
		if e.Operator[0] == '>' {
			b, cc, left, right = cc, b, right, left
		}
		c.line = e.Line()
		c.emit(op, bit(want), b, cc)
		if op != lua.OP_EQ {
			c.name(spell(left), spell(right))
		}
	}
	c.free = r
	return c.jump()
}

// jumpIf emits a condition, and returns the jumps that are taken if its truth is want.
func (c *compiler) jumpIf(e ast.Expr, want bool) (jumps []int) {
	c.descend(e.Line())
	switch e := e.(type) {
	case *ast.UnaryNotOpExpr:
		jumps = c.jumpIf(e.Expr, !want)
	case *ast.RelationalOpExpr:
		jumps = []int{c.compare(e, want)}
	case *ast.LogicalOpExpr:
		decides := e.Operator == "or"
		early := c.jumpIf(e.Lhs, decides)
		jumps = c.jumpIf(e.Rhs, want)
		if decides == want {
			jumps = append(early, jumps...)
		} else {
			c.land(early...)
		}
	default:
		r := c.free
		c.emit(lua.OP_TEST, c.register(e), 0, bit(want))
		c.free = r
		jumps = []int{c.jump()}
	}
	c.depth--
	return jumps
}

// pushRegister pushes what a local's register holds, which may be its cell.
func (c *compiler) pushRegister(v *variable) int {
	r := c.reserve()
	if v.owner == c.function {
		c.emit(lua.OP_MOVE, r, v.register, 0)
	} else {
		c.emit(lua.OP_GETUPVAL, r, c.upvalue(v), 0)
	}
	return r
}

func (c *compiler) readVariable(e *ast.IdentExpr, r int) {
	v, key := c.visible[e.Value], cellSlot
	if v == nil {
		c.globals = append(c.globals, Global{Name: e.Value, Line: e.Line()})
		c.checkName(e.Value)
		v, key = c.visible[environment], lua.LString(e.Value)
	} else if !v.cell {
		c.pushRegister(v)
		return
	}
	holder := v.register
	if v.owner != c.function {
		holder = c.pushRegister(v)
	}
	c.emit(lua.OP_GETTABLE, r, holder, c.constantOperand(key))
}

// checkName refuses the name of a global or a method that is too long to be a key.
func (c *compiler) checkName(name string) {
	if len(name) > maxKey {
		c.refuse(fmt.Sprintf("a name is longer than %d letters", maxKey), "shorten it")
	}
}

// lineOf returns the line of the last name in a.b.c, where the tree has that of the first.
func lineOf(e ast.Expr) int {
	if field, ok := e.(*ast.AttrGetExpr); ok {
		return field.Key.Line()
	}
	return e.Line()
}

// spell returns a variable, a field or a call as the source has it, and "" for anything else.
func spell(e ast.Expr) string { return spellWithin(e, 4) }

func spellWithin(e ast.Expr, depth int) string {
	owner := func(e ast.Expr) string {
		if depth > 0 {
			if s := spellWithin(e, depth-1); s != "" {
				return s
			}
		}
		return "(...)"
	}
	switch e := e.(type) {
	case *ast.IdentExpr:
		return clip(e.Value, 60)
	case *ast.AttrGetExpr:
		switch key := e.Key.(type) {
		case *ast.StringExpr:
			return owner(e.Object) + "." + clip(key.Value, 60)
		case *ast.NumberExpr:
			return owner(e.Object) + "[" + clip(key.Value, 60) + "]"
		case *ast.IdentExpr:
			return owner(e.Object) + "[" + clip(key.Value, 60) + "]"
		}
		return owner(e.Object) + "[...]"
	case *ast.FuncCallExpr:
		args := "(...)"
		if len(e.Args) == 0 {
			args = "()"
		}
		if e.Func != nil {
			return owner(e.Func) + args
		}
		return owner(e.Receiver) + ":" + clip(e.Method, 60) + args
	}
	return ""
}
