package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/jutsu/jutsu/core/effect"
)

// payment is what an ability's cost may leave for its effect to read.
type payment struct{ amount, cards bool }

// readCost takes whatever it cannot follow to pay anything.
func (p *payment) readCost(e ast.Expr) {
	switch e := e.(type) {
	case *ast.TableExpr:
		for _, field := range e.Fields {
			key, named := field.Key.(*ast.StringExpr)
			switch {
			case !named:
				*p = payment{true, true}
			case slices.Contains(effect.WayNames, key.Value):
				p.cards = true
			default:
				p.amount = p.amount || mayBeOpen(field.Value)
			}
		}
		return
	case *ast.FuncCallExpr:
		if dotted(e.Func) == "one_of" {
			for _, choice := range e.Args {
				p.readCost(choice)
			}
			return
		}
	}
	*p = payment{true, true}
}

// mayBeOpen reports whether an amount, or a table of them, may be an any_amount.
func mayBeOpen(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.NumberExpr, *ast.FunctionExpr, *ast.ArithmeticOpExpr:
		return false
	case *ast.AttrGetExpr:
		return dotted(e.Object) != "values"
	case *ast.TableExpr:
		return slices.ContainsFunc(e.Fields, func(f *ast.Field) bool { return mayBeOpen(f.Value) })
	}
	return true
}

// unpaid checks ctx.x and ctx.paid against the ability's cost.
func (w *walker) unpaid(name string, line int) {
	switch a := w.ability; {
	case a.opaque && a.kind != "continuous" || w.mayPay:
	case name == "x" && !a.pays.amount && a.kind != "delayed": // it has the x of the effect that started it
		w.warn(line, "give it a cost such as cost = { chakra = any_amount() }", "this ability's cost has no any_amount, so ctx.x is always 0")
	case name == "paid" && !a.pays.cards:
		w.warn(line, "give it a cost such as cost = { trash = character {} }", "this ability's cost takes no cards, so ctx.paid is always empty")
	}
}
