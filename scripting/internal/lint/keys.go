package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// key is a key of a table that is written out in a call.
type key struct {
	name  string
	line  int
	inner []key
}

// keyedCall is the keys of a call's tables. Its lines run from the start of the call, which in a chain
// of calls is the start of the chain, to where its table opens.
type keyedCall struct {
	first, last int
	keys        []key
}

func (w *walker) noteKeys(e *ast.FuncCallExpr) {
	for _, arg := range e.Args {
		if keys := keysOf(arg); len(keys) > 0 {
			w.keyed = append(w.keyed, keyedCall{e.Line(), arg.Line(), keys})
		}
	}
}

// keysOf takes the keys of the tables in a list, such as `modes`, as the list's own.
func keysOf(e ast.Expr) (keys []key) {
	table, ok := e.(*ast.TableExpr)
	if !ok {
		return nil
	}
	for _, field := range table.Fields {
		if name, named := field.Key.(*ast.StringExpr); named {
			keys = append(keys, key{name.Value, name.Line(), keysOf(field.Value)})
		} else {
			keys = append(keys, keysOf(field.Value)...)
		}
	}
	return keys
}

// KeyLine follows keys into the table of a call on a line, as far as the source spells them out, and
// gives the line of the last. A Lua table does not remember it.
func (f *Facts) KeyLine(line int, path []string) int {
	found, reached := line, 0
	for _, c := range f.keyed {
		if line < c.first || line > c.last {
			continue
		}
		keys := c.keys
		for depth, name := range path {
			i := slices.IndexFunc(keys, func(k key) bool { return k.name == name })
			if i < 0 {
				break
			}
			if depth >= reached {
				found, reached = keys[i].line, depth+1
			}
			keys = keys[i].inner
		}
	}
	return found
}
