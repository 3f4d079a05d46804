package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (c *compiler) block(stmts []ast.Stmt) {
	scope := len(c.locals)
	c.statements(stmts)
	c.closeScope(scope)
}

func (c *compiler) statements(stmts []ast.Stmt) {
	for _, s := range stmts {
		c.descend(s.Line())
		c.statement(s)
		c.depth--
		c.free = len(c.locals)
	}
}

func (c *compiler) statement(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.LocalAssignStmt:
		c.local(s)
	case *ast.AssignStmt:
		c.assign(s)
	case *ast.FuncDefStmt:
		c.define(s)
	case *ast.FuncCallStmt:
		c.call(s.Expr.(*ast.FuncCallExpr), lua.OP_CALL, 0)
	case *ast.DoBlockStmt:
		c.block(s.Stmts)
	case *ast.IfStmt:
		c.branch(s)
	case *ast.WhileStmt:
		c.loop(func() {
			start := len(c.code)
			exits := c.jumpIf(s.Condition, false)
			c.block(s.Stmts)
			c.line = s.Line()
			c.aim(c.jump(), start)
			c.land(exits...)
		})
	case *ast.RepeatStmt:
		c.loop(func() {
			start := len(c.code)
			c.statements(s.Stmts)
			for _, again := range c.jumpIf(s.Condition, false) {
				c.aim(again, start)
			}
		})
	case *ast.NumberForStmt:
		c.loop(func() { c.numericFor(s) })
	case *ast.GenericForStmt:
		c.loop(func() { c.genericFor(s) })
	case *ast.BreakStmt:
		if c.breaks == nil {
			c.refuse("this break is not inside a loop", "to leave a function, write return")
		}
		*c.breaks = append(*c.breaks, c.jump())
	case *ast.ReturnStmt:
		c.leave(s)
	default:
		panic(noGoto(c.line))
	}
}

func (c *compiler) local(s *ast.LocalAssignStmt) {
	// Only its last line tells "local function f", which sees itself, from "local f = function".
	if s.LastLine() == 0 {
		c.pushExactly(s.Exprs, len(s.Names))
		for _, name := range s.Names {
			c.bind(name)
		}
		return
	}
	body := s.Exprs[0].(*ast.FunctionExpr)
	if !c.cells[c.declared] {
		c.declare(s.Names[0])
		c.closure(body, false)
		return
	}
	c.pushExactly(nil, 1)
	v := c.bind(s.Names[0])
	c.closure(body, false)
	c.setLocal(v, c.free-1)
}

func (c *compiler) define(s *ast.FuncDefStmt) {
	if s.Name.Func != nil {
		c.assignOne(s.Name.Func, s.Func)
		return
	}
	base := c.pushConstant(opStore)
	c.push(s.Name.Receiver)
	c.pushConstant(lua.LString(s.Name.Method))
	c.methodLine(s.Line())
	c.closure(s.Func, true)
	c.operate(base, 0)
	c.name(spell(s.Name.Receiver))
}

func (c *compiler) assignOne(target, value ast.Expr) {
	if field, ok := target.(*ast.AttrGetExpr); ok {
		base := c.pushConstant(opStore)
		c.pushOperands(field.Object, field.Key, value)
		c.line = lineOf(field)
		c.operate(base, 0)
		c.name(spell(field.Object), spell(field.Key))
		return
	}
	c.setVariable(target.(*ast.IdentExpr), c.push(value))
}

// assign evaluates all of both sides, then stores from right to left as Lua 5.1 does.
func (c *compiler) assign(s *ast.AssignStmt) {
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 {
		c.assignOne(s.Lhs[0], s.Rhs[0])
		return
	}
	places := make([]int, len(s.Lhs))
	for i, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			places[i] = c.push(field.Object)
			c.push(field.Key)
		}
	}
	values := c.free
	c.pushExactly(s.Rhs, len(s.Lhs))
	for i, target := range slices.Backward(s.Lhs) {
		c.free = values + i + 1
		field, ok := target.(*ast.AttrGetExpr)
		if !ok {
			c.setVariable(target.(*ast.IdentExpr), values+i)
			continue
		}
		c.line = lineOf(field)
		base := c.pushConstant(opStore)
		for _, r := range []int{places[i], places[i] + 1, values + i} {
			c.emit(lua.OP_MOVE, c.reserve(), r, 0)
		}
		c.operate(base, 0)
		c.name(spell(field.Object), spell(field.Key))
	}
}

func (c *compiler) setVariable(name *ast.IdentExpr, value int) {
	c.line = name.Line()
	if v := c.visible[name.Value]; v != nil {
		v.assigned = true
		c.setLocal(v, value)
		return
	}
	c.globals = append(c.globals, Global{Name: name.Value, Line: c.line, Write: true})
	c.checkName(name.Value)
	base := c.pushConstant(opSetGlobal)
	c.pushRegister(c.visible[environment])
	c.pushConstant(lua.LString(name.Value))
	c.emit(lua.OP_MOVE, c.reserve(), value, 0)
	c.operate(base, 0)
}

func (c *compiler) setLocal(v *variable, value int) {
	switch {
	case v.owner != c.function:
		base := c.pushConstant(opSetCell)
		c.pushRegister(v)
		c.emit(lua.OP_MOVE, c.reserve(), value, 0)
		c.operate(base, 0)
		c.name(v.name)
	case v.cell:
		c.emit(lua.OP_SETTABLE, v.register, c.constantOperand(cellSlot), value)
	default:
		c.emit(lua.OP_MOVE, v.register, value, 0)
	}
}

// branch walks a chain of elseif in a loop, so that its length does not count as nesting.
func (c *compiler) branch(s *ast.IfStmt) {
	var done []int
	for {
		otherwise := c.jumpIf(s.Condition, false)
		c.block(s.Then)
		if len(s.Else) > 0 {
			done = append(done, c.jump())
		}
		c.land(otherwise...)
		if len(s.Else) != 1 {
			break
		}
		// An elseif is the only if without a last line.
		next, ok := s.Else[0].(*ast.IfStmt)
		if !ok || next.LastLine() != 0 {
			break
		}
		s = next
	}
	c.block(s.Else)
	c.land(done...)
}

// loop gives the code that body emits a scope, and a place for break to go.
func (c *compiler) loop(body func()) {
	outer, scope := c.breaks, len(c.locals)
	c.breaks = new([]int)
	body()
	c.land(*c.breaks...)
	c.breaks = outer
	c.closeScope(scope)
}

// declareLoop names the three registers in which a for keeps its state, and returns the first.
func (c *compiler) declareLoop() int {
	for range 3 {
		c.declare("(for)")
	}
	return len(c.locals) - 3
}

func (c *compiler) numericFor(s *ast.NumberForStmt) {
	for _, e := range []ast.Expr{s.Init, s.Limit, s.Step} {
		if e == nil {
			c.pushConstant(lua.LNumber(1))
		} else if _, literal := c.literal(e).(lua.LNumber); literal {
			c.push(e)
		} else {
			c.unary(opBound, e)
		}
	}
	state := c.declareLoop()
	c.line = s.Line()
	enter := c.emitWide(lua.OP_FORPREP, state, 0)
	c.reserve()
	c.bind(s.Name).counter = true
	c.statements(s.Stmts)
	c.land(enter)
	c.line = s.Line()
	c.aim(c.emitWide(lua.OP_FORLOOP, state, 0), enter+1)
}

func (c *compiler) genericFor(s *ast.GenericForStmt) {
	c.pushExactly(s.Exprs, 3)
	state := c.declareLoop()
	c.line = s.Line()
	enter := c.jump()
	for range s.Names {
		c.reserve()
	}
	for _, name := range s.Names {
		c.bind(name)
	}
	c.statements(s.Stmts)
	c.land(enter)
	c.line = s.Line()
	c.pay(1 + len(s.Names)/skipsPerStep)
	c.emit(lua.OP_TFORLOOP, state, 0, len(s.Names))
	c.name(spell(s.Exprs[0]))
	c.aim(c.jump(), enter+1)
}

func (c *compiler) leave(s *ast.ReturnStmt) {
	base := c.free
	if len(s.Exprs) == 1 {
		if call, ok := s.Exprs[0].(*ast.FuncCallExpr); ok && !call.AdjustRet {
			c.call(call, lua.OP_TAILCALL, allValues)
			return
		}
	}
	count := c.pushAll(s.Exprs, true)
	c.emit(lua.OP_RETURN, base, count+1, 0)
}
