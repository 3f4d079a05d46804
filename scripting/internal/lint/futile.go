package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// identity is what the source shows of which cards a value holds, or which a filter finds.
type identity uint8

const (
	anyCards identity = iota
	leaders
	outOfPlay
	ownCard // the card that prints the ability
)

// movingOps take a card out of its place, which never happens to a Leader.
var movingOps = []effect.Code{effect.OpKO, effect.OpMoveTo, effect.OpSummon, effect.OpPutUnder, effect.OpPutOn, effect.OpPeel}

// playOps act only on a card in play.
var playOps = []effect.Code{effect.OpKO, effect.OpRest, effect.OpStand, effect.OpDamage, effect.OpHeal, effect.OpTransform, effect.OpPeel}

// zonesOutOfPlay are the built-in zones that no pack can put in play, or name its own zones for.
var zonesOutOfPlay = []string{"hand", "deck", "trash", "excluded", "support"}

// OwnCard is what the loader knows of a script's card.
type OwnCard struct {
	Leader   bool
	OneFaced bool // it has no back, and no card becomes it
}

// FutileOn warns of each verb that can never act on the script's own card.
func (f *Facts) FutileOn(card OwnCard) (found diag.List) {
	if card.Leader {
		found = slices.Clone(f.ifLeader)
	}
	if card.OneFaced {
		found = append(found, f.ifOneFaced...)
	}
	return found
}

// identityOf reads a filter or a selection.
func (w *walker) identityOf(e ast.Expr) identity {
	switch e := e.(type) {
	case *ast.IdentExpr:
		if v := w.local(e.Value); v != nil && v.is.identity == leaders {
			return leaders
		}
	case *ast.FuncCallExpr:
		name, _ := e.Func.(*ast.IdentExpr)
		switch {
		case name == nil || w.local(name.Value) != nil:
		case name.Value == "leader":
			return leaders
		case name.Value == "card" && len(e.Args) == 1 && (textAt(e.Args[0], "type") == "leader" || textAt(e.Args[0], "zone") == "leader"):
			return leaders
		case (name.Value == "card" || name.Value == "character") && len(e.Args) == 1 && slices.Contains(zonesOutOfPlay, textAt(e.Args[0], "zone")):
			return outOfPlay
		case (name.Value == "up_to" || name.Value == "exactly") && len(e.Args) > 1:
			return w.identityOf(e.Args[1])
		}
	}
	return anyCards
}

// valueAt is what a table that is written out has at a key, or nil.
func valueAt(e ast.Expr, key string) ast.Expr {
	table, written := e.(*ast.TableExpr)
	for i := 0; written && i < len(table.Fields); i++ {
		if name, named := table.Fields[i].Key.(*ast.StringExpr); named && name.Value == key {
			return table.Fields[i].Value
		}
	}
	return nil
}

func textAt(e ast.Expr, key string) string {
	if text, ok := valueAt(e, key).(*ast.StringExpr); ok {
		return text.Value
	}
	return ""
}

// fieldIdentity is that of a field that holds cards.
func (w *walker) fieldIdentity(object *api.Object, name string) identity {
	switch a := w.ability; {
	case object.Name == api.Player && name == "leader":
		return leaders
	case object.Name == api.Player && slices.Contains(zonesOutOfPlay, name):
		return outOfPlay
	case object.Name == api.Context && name == "self" && a.kind != "" && !a.lent:
		return ownCard
	case a.opaque || a.kind == "delayed":
	case object.Name == api.Context && name == "targets" && len(a.aims) > 0:
		return sharedIdentity(a.aims)
	case object.Name == api.Targets:
		return sharedIdentity(slices.DeleteFunc(slices.Clone(a.aims), func(t aim) bool { return t.name != name }))
	}
	return anyCards
}

func sharedIdentity(aims []aim) identity {
	if len(aims) == 0 || slices.ContainsFunc(aims, func(t aim) bool { return t.at != aims[0].at }) {
		return anyCards
	}
	return aims[0].at
}

// resultIdentity is that of the cards which a method gives.
func (w *walker) resultIdentity(e *ast.FuncCallExpr, receiver known, m *api.Member) identity {
	switch {
	case m.Returns != api.Cards:
	case receiver.identity == leaders:
		return leaders
	case receiver.identity == outOfPlay && !m.Verb(), m.Op == effect.OpTop:
		return outOfPlay
	case len(e.Args) > 0 && (m.Name == "all" || m.Name == "choose" || m.Name == "only"):
		return w.identityOf(e.Args[0])
	}
	return anyCards
}

// futileVerb notes a verb that does nothing to its cards.
func (w *walker) futileVerb(e *ast.FuncCallExpr, receiver known, m *api.Member) {
	warning := func(hint, format string, args ...any) diag.Diagnostic {
		return diag.Diagnostic{File: w.file, Line: e.Line(), Message: fmt.Sprintf(format, args...), Hint: hint, Warning: true}
	}
	var onLeader diag.Diagnostic
	switch cards := dotted(e.Receiver); {
	case m.Op == effect.OpPutUnder && len(e.Args) > 0 && cards != "" && cards == dotted(e.Args[0]):
		w.faultOnUse(e.Line(), "give it another host, such as ctx.targets", "a card cannot be put under itself")
		return
	case m.Op == effect.OpPutOn && len(e.Args) > 0 && cards != "" && cards == dotted(e.Args[0]):
		w.faultOnUse(e.Line(), "give it another Character, such as ctx.targets", "a card cannot be put on itself")
		return
	case m.Op == effect.OpPutOn && len(e.Args) > 0 && strings.HasSuffix(dotted(e.Args[0]), ".leader"):
		w.warn(e.Line(), "write :put_under(leader), or leader:transform(id)", "this `put_on` can never act: only a Character can be covered")
		return
	case receiver.identity == outOfPlay && (slices.Contains(playOps, m.Op) || m.Op == effect.OpGets && len(e.Args) > 0 && w.givesControl(e.Args[0])):
		w.warn(e.Line(), "summon them first, as in cards:summon():"+m.Name+"(...), or move them with :trash()", "this `%s` can never act: it needs a card in play, and these are not", m.Name)
		return
	case m.Op == effect.OpTransform && len(e.Args) == 0 && receiver.identity == ownCard:
		w.ifOneFaced = append(w.ifOneFaced, warning(`add back = "ID" to the card's TOML, or write :transform("ID")`,
			"this `transform` can never act: the card has no other face"))
		return
	case slices.Contains(movingOps, m.Op):
		onLeader = warning("aim it at a Character; a Leader can be rested, damaged or transformed",
			"this `%s` can never act: a Leader stays in the Leader zone all game", m.Name)
	case m.Op == effect.OpGets && len(e.Args) > 0 && w.givesControl(e.Args[0]):
		onLeader = warning("aim it at a Character", "this `controller` can never act: a Leader stays with its player all game")
	default:
		return
	}
	switch receiver.identity {
	case leaders:
		w.faults = append(w.faults, decl.Fault{Diagnostic: onLeader})
	case ownCard:
		w.ifLeader = append(w.ifLeader, onLeader)
	}
}

// givesControl tells the key from a pack's own field `controller`, whose value is never ctx.you or ctx.opponent.
func (w *walker) givesControl(change ast.Expr) bool {
	to := dotted(valueAt(change, "controller"))
	return to == "ctx.you" || to == "ctx.opponent"
}

// ungiven warns of a granted ability whose declaration is thrown away, so that nothing can give it.
func (w *walker) ungiven(e ast.Expr) {
	call, _ := e.(*ast.FuncCallExpr)
	if call == nil {
		return
	}
	a, ok := w.abilityOf(call)
	if !ok {
		return
	}
	if _, granted := valueAt(call.Args[0], "granted").(*ast.TrueExpr); granted {
		w.warn(call.Line(), fmt.Sprintf("write local gift = %s { ... }, and then abilities = { gift } in a `gets` or a `continuous`", a.kind),
			"this `%s` can never work: it is granted, and nothing gives it", a.kind)
	}
}
