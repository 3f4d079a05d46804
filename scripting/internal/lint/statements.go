package lint

import (
	"github.com/yuin/gopher-lua/ast"

	"github.com/jutsu/jutsu/scripting/internal/api"
)

func (w *walker) block(stmts []ast.Stmt, then ...ast.Expr) {
	outer, summoned := len(w.locals), len(w.summoned)
	for _, s := range stmts {
		w.statement(s)
	}
	for _, e := range then {
		w.test(e)
	}
	w.locals, w.summoned = w.locals[:outer], w.summoned[:summoned]
}

func (w *walker) statement(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.LocalAssignStmt:
		w.locally(s)
	case *ast.AssignStmt:
		if f, ok := s.Rhs[0].(*ast.FunctionExpr); ok && len(s.Lhs)+len(s.Rhs) == 2 {
			w.define(s.Lhs[0], f)
			return
		}
		w.all(s.Rhs)
		for _, target := range s.Lhs {
			w.assign(target)
		}
	case *ast.FuncCallStmt:
		w.expression(s.Expr)
		w.ungiven(s.Expr)
	case *ast.DoBlockStmt:
		w.block(s.Stmts)
	case *ast.WhileStmt:
		w.test(s.Condition)
		w.block(s.Stmts)
	case *ast.RepeatStmt:
		w.block(s.Stmts, s.Condition)
	case *ast.IfStmt:
		w.test(s.Condition)
		w.block(s.Then)
		w.block(s.Else)
	case *ast.NumberForStmt:
		w.all([]ast.Expr{s.Init, s.Limit, s.Step})
		w.loop([]string{s.Name}, anything, s.Stmts)
	case *ast.GenericForStmt:
		w.loop(s.Names, w.iterated(s.Exprs), s.Stmts)
	case *ast.FuncDefStmt:
		if s.Name.Func != nil {
			w.define(s.Name.Func, s.Func)
			return
		}
		w.expression(s.Name.Receiver)
		w.ownMember(s.Name.Method)
		w.declare("self", anything).depth++
		w.function(s.Func, "")
		w.locals = w.locals[:len(w.locals)-1]
	case *ast.ReturnStmt:
		w.all(s.Exprs)
		w.returns = w.returns || len(s.Exprs) > 0
	}
}

// define walks a function that is stored in a global, a table or an earlier local.
func (w *walker) define(target ast.Expr, f *ast.FunctionExpr) {
	w.assign(target)
	name := dotted(target)
	v := w.local(name)
	if v == nil {
		if v = (&variable{name: name}); name != "" && w.depth == 0 {
			w.functions[name] = v
		}
	}
	w.namedFunction(v, f)
}

func (w *walker) namedFunction(v *variable, f *ast.FunctionExpr) {
	outer := w.naming
	if w.depth == 0 {
		w.naming = v
	}
	w.function(f, w.givenAs[v.name])
	w.naming = outer
}

func (w *walker) locally(s *ast.LocalAssignStmt) {
	if len(s.Names) == 1 && len(s.Exprs) == 1 {
		if f, ok := s.Exprs[0].(*ast.FunctionExpr); ok {
			w.namedFunction(w.declare(s.Names[0], anything), f)
			return
		}
	}
	values := w.all(s.Exprs)
	for i, name := range s.Names {
		if i < len(values) {
			w.declare(name, values[i])
		} else {
			w.declare(name, anything)
		}
	}
}

// iterated walks a for's expressions, and gives the type of its second variable.
func (w *walker) iterated(exprs []ast.Expr) known {
	if call, ok := exprs[0].(*ast.FuncCallExpr); ok && len(exprs) == 1 && len(call.Args) == 1 {
		if name, ok := call.Func.(*ast.IdentExpr); ok && (name.Value == "ipairs" || name.Value == "pairs") && w.local(name.Value) == nil {
			switch over := w.expression(call.Args[0]); {
			case over.isCards():
				return over
			case over.typeName == textType+"[]":
				return typed(textType)
			}
			return anything
		}
	}
	if w.all(exprs)[0].isCards() {
		w.faultOnUse(exprs[0].Line(), "write for _, c in ipairs(cards) do", "a loop takes cards through ipairs")
	}
	return anything
}

func (w *walker) loop(names []string, item known, body []ast.Stmt) {
	outer := len(w.locals)
	for i, name := range names {
		if i == 1 {
			w.declare(name, item)
		} else {
			w.declare(name, anything)
		}
	}
	w.block(body)
	w.locals = w.locals[:outer]
}

func (w *walker) assign(target ast.Expr) {
	switch t := target.(type) {
	case *ast.IdentExpr:
		w.store(t.Value, t.Line(), false)
	case *ast.AttrGetExpr:
		if name, named := w.expression(t.Key).value.(string); named {
			w.ownMember(name)
		}
		if object := w.expression(t.Object).object; object != nil {
			w.fault(t.Line(), WriteHint, "a script cannot assign to a field of %s", object.Noun)
		} else {
			w.storeInto(t.Object)
		}
	}
}

// WriteHint is the advice for an assignment to one of the game's objects.
const WriteHint = `change the game with a verb, such as :gets { pow = 1, lasts = "this_turn" } or :gain_life(1)`

func (w *walker) storeInto(table ast.Expr) {
	switch t := table.(type) {
	case *ast.IdentExpr:
		w.store(t.Value, t.Line(), true)
	case *ast.AttrGetExpr:
		w.storeInto(t.Object)
	}
}

// function walks a function, which is the value of this key if it is in a table.
func (w *walker) function(f *ast.FunctionExpr, key string) {
	outer := *w
	w.depth++
	w.role = roleOf(key, outer.role)
	// Every function that a `continuous` holds, and every amount of a cost, is a number for the game to ask.
	number := !w.running && key != "" && !calledByGame(key) && (w.ability.kind == "continuous" || w.ability.kind != "" && w.role == reading)
	if number {
		w.role = reading
	}
	context := known{value: anything.value, object: api.ObjectNamed(api.Context)}
	for i, name := range f.ParList.Names {
		switch {
		case key == "where" && i < 2 && (i == 0) != ContextFirst(f.ParList.Names[0]):
			w.declare(name, typed(api.Cards))
		case name == "ctx" || key == "where" && i < 2 || i == 0 && (calledByGame(key) || number):
			w.declare(name, context)
			w.running = true
		default:
			w.declare(name, anything)
		}
	}
	w.running = w.running || calledByGame(key) || number
	w.returns = false
	if w.block(f.Stmts); !w.returns && (key == "when" || key == "where") {
		w.warn(f.Line(), "end it with `return` and the condition", "this `%s` returns nothing, so it never holds", key)
	}
	w.locals, w.depth, w.role, w.running, w.returns = w.locals[:len(outer.locals)], outer.depth, outer.role, outer.running, outer.returns
}

// ContextFirst reports whether a `where` function with this first parameter takes ctx before the card.
func ContextFirst(parameter string) bool { return parameter == "ctx" || parameter == "_" }

func calledByGame(key string) bool { return key == "effect" || key == "when" || key == "where" }

func roleOf(key string, outer role) role {
	switch key {
	case "effect":
		return acting
	case "when", "where", "chakra", "life", "dmg", "pow", "hp":
		return reading
	}
	return outer
}
