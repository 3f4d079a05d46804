package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
)

// ability is what the source shows of the declaration that is being walked. Its functions get a ctx
// in which some members have no meaning.
type ability struct {
	kind     string // "" outside one
	targeted bool
	names    []string // of its targets
	opaque   bool     // it may have targets beside those
	aims     []aim
	pays     payment
	lent     bool // it is granted or inherited, so ctx.self is another card
}

// aim is one of an ability's targets, whose name may be "".
type aim struct {
	name string
	at   identity
}

// abilityOf reads a call such as trigger { ... }.
func (w *walker) abilityOf(e *ast.FuncCallExpr) (a ability, ok bool) {
	name, isName := e.Func.(*ast.IdentExpr)
	if !isName || w.local(name.Value) != nil || len(e.Args) != 1 {
		return a, false
	}
	keys, isTable := e.Args[0].(*ast.TableExpr)
	if g := w.builtin(name.Value); g == nil || !isTable || g.Role > api.RuleDeclaration {
		return a, false
	}
	a.kind, a.targeted = name.Value, name.Value == "delayed"
	a.lent = valueAt(keys, "granted") != nil || valueAt(keys, "inherited") != nil
	a.readKeys(w, keys)
	return a, true
}

// readKeys reads the keys of an ability or of a mode. A misspelt key may be meant as `target`.
func (a *ability) readKeys(w *walker, keys *ast.TableExpr) {
	for _, field := range keys.Fields {
		key, _ := field.Key.(*ast.StringExpr)
		switch {
		case key == nil || !api.TableNamed("TriggerKeys").Has(key.Value) && !api.TableNamed("SupportKeys").Has(key.Value):
			a.opaque = true
		case key.Value == "target":
			a.readTargets(w, field.Value)
		case key.Value == "cost":
			a.pays.readCost(field.Value)
		case key.Value == "modes":
			a.readModes(w, field.Value)
		}
	}
}

func (a *ability) readModes(w *walker, e ast.Expr) {
	modes, written := e.(*ast.TableExpr)
	if !written {
		a.opaque = true
		return
	}
	for _, field := range modes.Fields {
		if mode, written := field.Value.(*ast.TableExpr); written {
			a.readKeys(w, mode)
		} else {
			a.opaque = true
		}
	}
}

func (a *ability) readTargets(w *walker, e ast.Expr) {
	a.targeted = true
	switch e := e.(type) {
	case *ast.TableExpr:
		for _, field := range e.Fields {
			if name, named := field.Key.(*ast.StringExpr); named {
				a.names, a.aims = append(a.names, name.Value), append(a.aims, aim{name.Value, w.identityOf(field.Value)})
			} else {
				a.opaque, a.aims = a.opaque || field.Key != nil, append(a.aims, aim{})
			}
		}
	case *ast.FuncCallExpr:
		name, _ := e.Func.(*ast.IdentExpr)
		a.opaque = a.opaque || name == nil || api.GlobalNamed(name.Value) == nil
		a.aims = append(a.aims, aim{at: w.identityOf(e)})
	default:
		at := w.identityOf(e)
		a.opaque, a.aims = a.opaque || at != leaders, append(a.aims, aim{at: at})
	}
}

// contextMember checks that a member of ctx means something in this ability.
func (w *walker) contextMember(name string, line int) {
	switch a := w.ability; {
	case a.kind == "":
	case name == "targets" && !a.targeted && !a.opaque:
		w.warn(line, "add target = character {}, or use ctx.self or ctx:all(filter)", "this ability has no `target`, so ctx.targets is always empty")
	case name == "event" && !slices.Contains([]string{"trigger", "replace", "delayed"}, a.kind):
		w.faultOnUse(line, "only trigger, replace and delayed answer an event", "there is no ctx.event in `%s`", a.kind)
	case name == "x" || name == "paid":
		w.unpaid(name, line)
	case name == "proceed" && a.kind != "replace":
		w.faultOnUse(line, "here there is no replaced event to let happen", "ctx:proceed() belongs in the effect of a `replace`")
	}
}

// namedTarget checks the NAME of ctx.target.NAME.
func (w *walker) namedTarget(name string, line int) {
	a := w.ability
	if a.kind == "" || a.opaque || slices.Contains(a.names, name) {
		return
	}
	hint := decl.OneOf(name, a.names)
	if hint == "" {
		hint = "a target without a name is ctx.targets"
	}
	w.faultOnUse(line, hint, "this ability has no target named %q", name)
}
