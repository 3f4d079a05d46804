package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

const countHint = "the number of some cards is their .count"

// test walks an expression whose truth matters.
func (w *walker) test(e ast.Expr) { w.truth(w.expression(e), e.Line()) }

func (w *walker) truth(k known, line int) {
	switch {
	case k.isCards():
		w.warn(line, "ask :any()", "cards are always true in Lua, even when there are none")
	case k.typeName == "integer":
		w.warn(line, "compare it, as in n > 0", "a number is always true in Lua, even 0")
	}
}

// logic lets `n or 0` pass, which is needless but right.
func (w *walker) logic(e *ast.LogicalOpExpr) {
	if k := w.expression(e.Lhs); e.Operator == "and" || k.isCards() {
		w.truth(k, e.Lhs.Line())
	}
	w.expression(e.Rhs)
}

// numbers walks the operands of arithmetic, or of a comparison of size.
func (w *walker) numbers(line int, operands ...ast.Expr) {
	for _, k := range w.all(operands) {
		switch {
		case k.isCards():
			w.faultOnUse(line, countHint, "cards are not a number")
		case k.object != nil:
			w.faultOnUse(line, "read one of its numbers, with a dot", "%s is not a number", k.object.Noun)
		}
	}
}

func (w *walker) comparison(e *ast.RelationalOpExpr) {
	if e.Operator != "==" && e.Operator != "~=" {
		w.numbers(e.Line(), e.Lhs, e.Rhs)
		return
	}
	sides := w.all([]ast.Expr{e.Lhs, e.Rhs})
	w.equality(sides[0], sides[1].value, e.Line())
	w.equality(sides[1], sides[0].value, e.Line())
}

// equality warns of a constant that something can never equal, as in ctx.event.cause == "batle".
func (w *walker) equality(k known, constant decl.Value, line int) {
	word, isWord := constant.(string)
	_, isNumber := constant.(float64)
	hint := ""
	switch {
	case k.isCards() && isNumber:
		hint = countHint
	case k.isCards() && isWord:
		hint = "compare its .name or its .id"
	case k.typeName == api.Player && isWord:
		hint = "compare a player with ctx.you or ctx.opponent"
	case isWord && (k.typeName == "Phase" || k.typeName == "Step" || k.typeName == "EventName"):
		w.compared = append(w.compared, comparedWord{line, k.typeName, word})
	case isWord:
		for _, enum := range api.Enums {
			// The words that a pack adds are in lower case too.
			if enum.Name == k.typeName && !slices.Contains(enum.Words, word) && (!enum.Open || word != strings.ToLower(word)) {
				hint = decl.OneOf(word, enum.Words)
			}
		}
	}
	if hint != "" && isWord {
		w.warn(line, hint, "this is never %q", word)
	} else if hint != "" {
		w.warn(line, hint, "this is never %s", decl.Describe(constant))
	}
}

// comparedWord is a word that is compared with a phase, a step or an event, which only the pack can list.
type comparedWord struct {
	line       int
	enum, word string
}

func (f *Facts) checkCompared(r *decl.Reader) {
	for _, c := range f.compared {
		if words := r.Words(c.enum); !slices.Contains(words, c.word) {
			r.Faults = append(r.Faults, decl.Fault{Diagnostic: diag.Diagnostic{
				File: f.file, Line: c.line, Message: fmt.Sprintf("this is never %q", c.word), Hint: decl.OneOf(c.word, words), Warning: true,
			}})
		}
	}
}
