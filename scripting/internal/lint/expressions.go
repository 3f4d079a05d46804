package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
)

// known is what the source shows of an expression's value.
type known struct {
	value    decl.Value
	object   *api.Object // it is one of these
	path     []string    // it is `values` or `rules`, or read from them
	library  string      // it is this global of Lua's
	typeName string      // as package api spells it
	identity identity
}

var anything = known{value: decl.Unknown{}}

func typed(name string) known {
	k := known{value: decl.Unknown{}, object: api.ObjectNamed(name), typeName: name}
	if k.isCards() {
		k.value = effect.Nothing
	} else if name == api.Player {
		k.value = effect.You
	} else if k.object != nil {
		k.value = decl.Other(k.object.Noun)
	}
	return k
}

func (k known) of(cards identity) known {
	k.identity = cards
	return k
}

func (k known) isCards() bool { return k.object != nil && k.object.Name == api.Cards }

func (w *walker) all(exprs []ast.Expr) []known {
	list := make([]known, len(exprs))
	for i, e := range exprs {
		list[i] = w.expression(e)
	}
	return list
}

// arguments gives the values of a list, leaving out a last one that may stand for any number of them.
func (w *walker) arguments(exprs []ast.Expr) (values []decl.Value, whole bool) {
	for _, k := range w.all(exprs) {
		values = append(values, k.value)
	}
	if len(exprs) == 0 {
		return nil, true
	}
	switch last := exprs[len(exprs)-1].(type) {
	case *ast.Comma3Expr:
		return values, false
	case *ast.FuncCallExpr:
		return values, last.Receiver != nil || values[len(values)-1] != anything.value
	}
	return values, true
}

func (w *walker) expression(e ast.Expr) known {
	k := w.operand(e)
	w.passOn(k)
	return k
}

func (w *walker) operand(expr ast.Expr) known {
	switch e := expr.(type) {
	case *ast.NilExpr:
		return known{}
	case *ast.TrueExpr:
		return known{value: true}
	case *ast.FalseExpr:
		return known{value: false}
	case *ast.StringExpr:
		return known{value: e.Value}
	case *ast.NumberExpr:
		if n, err := strconv.ParseFloat(e.Value, 64); err == nil {
			return known{value: n}
		}
	case *ast.IdentExpr:
		v := w.local(e.Value)
		if v == nil {
			w.mention(w.functions[e.Value])
			return w.global(e.Value, e.Line())
		}
		w.mention(v)
		return v.is
	case *ast.AttrGetExpr:
		return w.index(e, false)
	case *ast.TableExpr:
		return w.table(e)
	case *ast.FuncCallExpr:
		return w.call(e)
	case *ast.FunctionExpr:
		w.function(e, "")
		return known{value: function{fleeting: w.running}}
	case *ast.UnaryMinusOpExpr:
		if n, ok := w.expression(e.Expr).value.(float64); ok {
			return known{value: -n}
		}
	case *ast.UnaryNotOpExpr:
		w.test(e.Expr)
	case *ast.UnaryLenOpExpr:
		w.expression(e.Expr)
	case *ast.LogicalOpExpr:
		w.logic(e)
	case *ast.RelationalOpExpr:
		w.comparison(e)
	case *ast.StringConcatOpExpr:
		w.all([]ast.Expr{e.Lhs, e.Rhs})
		return typed(textType)
	case *ast.ArithmeticOpExpr:
		w.numbers(e.Line(), e.Lhs, e.Rhs)
	}
	return anything
}

func (w *walker) table(e *ast.TableExpr) known {
	t, followed := &decl.Table{}, true
	for _, field := range e.Fields {
		key, named := field.Key.(*ast.StringExpr)
		var item known
		if f, isFunction := field.Value.(*ast.FunctionExpr); isFunction && named {
			w.function(f, key.Value)
			item.value = function{fleeting: w.running}
		} else {
			item = w.expression(field.Value)
		}
		if name, isName := field.Value.(*ast.IdentExpr); isName && named && calledByGame(key.Value) && w.givenAs[name.Value] != "when" {
			w.givenAs[name.Value] = key.Value
		}
		if named {
			w.noteKey(key, item.value)
			w.ownMember(key.Value)
		}
		switch {
		case field.Key == nil:
			t.List = append(t.List, item.value)
		case !named:
			w.expression(field.Key)
			followed = false
		case slices.Contains(t.Keys, key.Value):
			w.fault(field.Value.Line(), "keep one of them; for several, give a list", "the key %q is given twice, and Lua would keep only the last", key.Value)
		case item.value != nil:
			t.Set(key.Value, item.value)
		}
	}
	if !followed {
		return anything
	}
	return known{value: t, typeName: tableType}
}

func (w *walker) index(e *ast.AttrGetExpr, called bool) known {
	of := w.operand(e.Object)
	key, named := e.Key.(*ast.StringExpr)
	if len(w.functions) > 0 {
		w.mention(w.functions[w.fileLevelName(e)])
	}
	switch {
	case of.typeName == "Filter":
		w.faultOnUse(e.Line(), FilterHint, "a filter has no fields")
	case of.isCounters():
		w.noteWord(ReadsCounter, e.Line(), w.expression(e.Key).value)
	case !named:
		w.expression(e.Key)
		w.passOn(of)
	case of.path != nil:
		l := lookup{line: e.Line(), path: append(slices.Clip(of.path), key.Value)}
		w.lookups = append(w.lookups, l)
		return known{value: l, path: l.path}
	case of.library == "math" || of.library == "string" || of.library == "table":
		w.libraryMember(of.library, key.Value, e.Line())
		return known{value: decl.Unknown{}, library: of.library + "." + key.Value}
	case of.object != nil:
		return w.field(of.object, key.Value, e.Line(), called)
	case key.Value == "counters" && of.typeName == "":
		return known{value: decl.Unknown{}, typeName: api.Counters}
	}
	return anything
}

func (w *walker) field(object *api.Object, name string, line int, called bool) known {
	if object.Name == api.Context {
		w.contextMember(name, line)
	}
	m := object.Member(name)
	if m != nil && m.Yields {
		w.yielding = append(w.yielding, memberUse{line, object, name, called})
	}
	switch {
	case object.Name == api.Targets:
		w.namedTarget(name, line)
		return typed(api.Cards).of(w.fieldIdentity(object, name))
	case object.Open == api.AnyName:
	case m == nil:
		w.members = append(w.members, memberUse{line, object, name, called})
	case m.Method:
		w.fault(line, "write "+decl.Usage("", m)+", with a colon", "%q is a method, and is called with a colon", name)
	case called && m.Returns != api.Counters:
		w.faults = append(w.faults, notAMethod(effect.Pos{File: w.file, Line: line}, name))
	default:
		return typed(m.Returns).of(w.fieldIdentity(object, name))
	}
	return anything
}

func (w *walker) call(e *ast.FuncCallExpr) known {
	w.noteKeys(e)
	if e.Receiver != nil {
		return w.method(e)
	}
	var callee known
	if read, ok := e.Func.(*ast.AttrGetExpr); ok {
		callee = w.index(read, true)
	} else {
		callee = w.expression(e.Func)
	}
	outer := w.ability
	if a, ok := w.abilityOf(e); ok {
		w.ability = a
	}
	args, whole := w.arguments(e.Args)
	w.ability = outer
	if l := callee.library; (l == "table.insert" || l == "table.remove" || l == "table.sort") && len(e.Args) > 0 {
		w.storeInto(e.Args[0])
	}
	if callee.isCounters() && len(args) > 0 {
		w.noteWord(ReadsCounter, e.Line(), args[0])
	}
	if callee.library != "" {
		return w.libraryCall(callee.library, args, e.Line())
	}
	name, ok := e.Func.(*ast.IdentExpr)
	if !ok || w.local(name.Value) != nil {
		return anything
	}
	g := w.builtin(name.Value)
	if g == nil || !whole {
		return anything
	}
	c := &decl.Call{Name: g.Name, Args: args, Pos: effect.Pos{File: w.file, Line: e.Line()}}
	switch {
	case g.Name == "use":
		return typed(tableType)
	case g.Role == api.Constructor:
		if w.depth > 0 {
			w.constructors = append(w.constructors, c)
		}
		return known{value: c, typeName: g.Returns, identity: w.identityOf(e)}
	case g.Role <= api.RuleDeclaration && w.running:
		w.faultOnUse(e.Line(), DeclareHint, "`%s` is a declaration, and cannot be made while the game runs", g.Name)
	case g.Role <= api.RuleDeclaration && w.depth == 0:
		w.declarations = append(w.declarations, c)
		if g.Returns != "" {
			return known{value: c, typeName: g.Returns}
		}
	}
	return anything
}

// FilterHint is the advice for a filter that is used as if it were cards.
const FilterHint = "a filter only describes cards: ctx:all(filter) finds them"

// DeclareHint is the advice for a declaration inside an ability's function.
const DeclareHint = `move it to the top level; for something that happens later, declare delayed { name = "x", ... } there and write ctx:later("x")`

func (w *walker) method(e *ast.FuncCallExpr) known {
	receiver := w.expression(e.Receiver)
	object := receiver.object
	args, whole := w.arguments(e.Args)
	if receiver.typeName == "Filter" {
		w.faultOnUse(e.Line(), FilterHint, "a filter has no method %q", e.Method)
	}
	w.noteMethod(e, args)
	if object == nil {
		return w.textMethod(e, receiver, args)
	}
	if object.Name == api.Context {
		w.contextMember(e.Method, e.Line())
	}
	m := object.Member(e.Method)
	switch {
	case m == nil:
		w.members = append(w.members, memberUse{e.Line(), object, e.Method, true})
		return anything
	case m.Returns == api.Counters:
		return anything
	case !m.Method:
		w.faults = append(w.faults, notAMethod(effect.Pos{File: w.file, Line: e.Line()}, m.Name))
		return anything
	case m.Verb() && w.role == reading:
		w.faultOnUse(e.Line(), "move this call into `effect`", "a condition only reads the game, and `%s` would change it or ask a question", m.Name)
	}
	if receiver.isCards() {
		w.followSummon(e, m)
		w.futileVerb(e, receiver, m)
	}
	if whole && (len(args) > 0 || len(m.Params) > 0) {
		w.calls = append(w.calls, methodCall{e.Line(), m, args})
	}
	return typed(m.Returns).of(w.resultIdentity(e, receiver, m))
}

// followSummon warns of ctx.self:summon() and then ctx.self:gets { ... }: the summoned card is a new one.
func (w *walker) followSummon(e *ast.FuncCallExpr, m *api.Member) {
	switch cards := dotted(e.Receiver); {
	case !strings.HasSuffix(cards, ".self") && !strings.Contains(cards, ".target"):
	case m.Op == effect.OpSummon:
		w.summoned = append(w.summoned, cards)
	case m.Verb() && m.Op != effect.OpKO && m.Op != effect.OpMoveTo && slices.Contains(w.summoned, cards):
		w.warn(e.Line(), fmt.Sprintf("use the cards that summon returns: %s:summon():%s(...)", cards, m.Name),
			"a summoned card is a new card, so `%s` on %s no longer reaches it", m.Name, cards)
	}
}

// dotted spells a chain of names such as ctx.you.hand, and is "" for any other expression.
func dotted(expr ast.Expr) string {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.AttrGetExpr:
		if key, named := e.Key.(*ast.StringExpr); named {
			if of := dotted(e.Object); of != "" {
				return of + "." + key.Value
			}
		}
	}
	return ""
}
