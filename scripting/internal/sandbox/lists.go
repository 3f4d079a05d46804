package sandbox

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// spreads reports whether e gives all its values when it comes last in a list.
func spreads(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// spread pushes count values of a call or of "...".
func (c *compiler) spread(e ast.Expr, count int) {
	c.descend(e.Line())
	if call, ok := e.(*ast.FuncCallExpr); ok {
		c.call(call, lua.OP_CALL, count)
	} else {
		c.varargs(count)
	}
	c.depth--
}

func (c *compiler) varargs(count int) {
	if !c.vararg {
		c.refuse(`"..." is used in a function that does not take it`, `add ... to the function's parameters; to join texts, write two dots`)
	}
	r := c.free
	c.reserve()
	c.pay(count / skipsPerStep)
	c.emit(lua.OP_VARARG, r, count+1, 0)
	c.free = r
	for range count {
		c.reserve()
	}
}

// spreadAll pushes every value of a call or of "...". Values that are handed on again and again, as
// varargs or as results, are paid for each time.
func (c *compiler) spreadAll(e ast.Expr, returned bool) {
	if _, varargs := e.(*ast.Comma3Expr); !varargs && !returned {
		c.spread(e, allValues)
		return
	}
	base := c.pushConstant(opSpread)
	c.spread(e, allValues)
	c.emitCall(lua.OP_CALL, base, allValues, allValues)
}

// pushAll pushes a list of expressions, and returns how many values that is, or allValues.
func (c *compiler) pushAll(list []ast.Expr, returned bool) int {
	for i, e := range list {
		if i == len(list)-1 && spreads(e) {
			c.spreadAll(e, returned)
			return allValues
		}
		c.push(e)
	}
	return len(list)
}

// pushExactly pushes a list of expressions, cut or padded with nil to count values.
func (c *compiler) pushExactly(list []ast.Expr, count int) {
	end := c.free + count
	for i, e := range list {
		if i == len(list)-1 && i < count && spreads(e) {
			c.spread(e, count-i)
		} else {
			c.push(e)
		}
	}
	for c.free < end {
		c.pushConstant(lua.LNil)
	}
	c.free = end
}

// methodLine returns the line of the next method in the source.
func (c *compiler) methodLine(otherwise int) int {
	if len(c.methods) == 0 {
		return otherwise
	}
	line := c.methods[0]
	c.methods = c.methods[1:]
	return line
}

func (c *compiler) call(e *ast.FuncCallExpr, op, results int) {
	base, self, line := c.free, 0, 0
	var callee, method string
	if e.Func != nil {
		c.push(e.Func)
		callee, line = spell(e.Func), lineOf(e.Func)
	} else {
		c.reserve()
		receiver := c.push(e.Receiver)
		callee, method, self, line = spell(e.Receiver), e.Method, 1, c.methodLine(lineOf(e.Receiver))
		c.line = line
		c.checkName(method)
		c.emit(lua.OP_GETTABLE, base, receiver, c.constantOperand(lua.LString(method)))
		c.name(callee, methodMark)
		c.free = receiver + 1
	}
	args := c.pushAll(e.Args, false)
	if args != allValues {
		args += self
	}
	c.line = line
	c.emitCall(op, base, args, results)
	c.name(callee, method)
}

// methodMark stands as the second operand of the lookup in a method call.
const methodMark = ":"

// construct pushes a new table. Like Lua 5.1 it stores keyed fields as they come, and the others in
// batches.
func (c *compiler) construct(e *ast.TableExpr) {
	keyed := 0
	for _, f := range e.Fields {
		keyed += bit(f.Key != nil)
	}
	table := c.reserve()
	c.pay(tableSteps + firstKeySteps*bit(keyed > 0))
	// With a size of 0, the first store would make room for 32.
	c.emit(lua.OP_NEWTABLE, table, min(max(len(e.Fields)-keyed, 1), maxOperand), min(max(keyed, 1), maxOperand))

	batch := 0
	flush := func(count int) {
		if batch++; batch <= maxOperand {
			c.emit(lua.OP_SETLIST, table, count, batch)
		} else {
			c.emit(lua.OP_SETLIST, table, count, 0)
			c.emitWord(uint32(batch))
		}
		c.free = table + 1
	}
	for i, f := range e.Fields {
		if c.free-table-1 == lua.FieldsPerFlush {
			flush(lua.FieldsPerFlush)
		}
		switch {
		case f.Key != nil:
			c.keyedField(table, f)
		case i == len(e.Fields)-1 && spreads(f.Value):
			c.spreadAll(f.Value, false)
			flush(0)
		default:
			c.push(f.Value)
		}
	}
	if pending := c.free - table - 1; pending > 0 {
		flush(pending)
	}
}

func (c *compiler) keyedField(table int, f *ast.Field) {
	base := c.free
	if _, named := f.Key.(*ast.StringExpr); named && c.isSmall(f.Key) {
		key, value := c.pair(f.Key, f.Value, true)
		c.pay(fieldSteps)
		c.emit(lua.OP_SETTABLE, table, key, value)
	} else {
		c.pushConstant(opStore)
		c.emit(lua.OP_MOVE, c.reserve(), table, 0)
		c.pushOperands(f.Key, f.Value)
		c.line = f.Key.Line()
		c.operate(base, 0)
		c.name("", spell(f.Key))
	}
	c.free = base
}
