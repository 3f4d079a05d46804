package decl

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
)

// defaultTiming is the timing of an ability that names none.
const defaultTiming = "During Your Main"

// shapeOf is the table that a declaration takes.
func shapeOf(c *Call) string { return api.GlobalNamed(c.Name).Params[0].Type }

func (r *Reader) keys(c *Call) (At, *Table) {
	r.arity(c)
	return callAt(c), r.table(callAt(c), c.arg(0), shapeOf(c))
}

// ability reads a declaration that makes one. It is bodiless if it is a rule script's own, which has
// no card for an event to happen to.
func (r *Reader) ability(c *Call, bodiless bool) *effect.Ability {
	faults := len(r.Faults)
	at, t := r.keys(c)
	a := &effect.Ability{
		Kind: effect.Kind(slices.Index(effect.KindNames, c.Name)), Pos: c.Pos,
		Name: r.name(at.key("name"), t.Get("name")),
		When: r.function(at.key("when"), t.Get("when"), AsCondition),
	}
	if a.Kind == effect.Continuous {
		r.continuous(at, t, a, bodiless)
		if len(r.Faults) == faults && !unknown(c.arg(0)) {
			r.mustChange(at, t)
		}
		return a
	}
	if of := t.Get("of"); of != nil {
		a.Of = r.filter(at.key("of"), of)
	}
	if cost := t.Get("cost"); cost != nil {
		a.Cost = r.cost(at.key("cost"), r.table(at.key("cost"), cost, "Cost"))
	}
	if a.Kind == effect.Amend {
		r.amend(at, t, a)
		if t.Get("waives") == nil && t.Get("cost") == nil && len(r.Faults) == faults && !unknown(c.arg(0)) {
			r.fault(at, "add `cost` or `waives`; to forbid a move, use continuous { cannot = ... }", "`amend` changes nothing")
		}
		return a
	}
	a.Hint, a.Chain = r.text(at.key("hint"), t.Get("hint")), r.maybe(at.key("chain"), t.Get("chain"))
	a.Optional, a.OncePerTurn = r.flag(at, t, "optional"), r.flag(at, t, "once_per_turn")
	if a.Hint != "" && t.Get("when") == nil {
		r.warn(at.key("hint"), "add `when`, or remove the hint", "`hint` explains a refusal by `when`, and there is no `when`")
	}
	if a.Kind == effect.SupportAbility || a.Kind == effect.Activated {
		a.Timings = r.timings(at.key("timing"), t.Get("timing"))
	} else {
		r.events(at, t, a, bodiless)
	}
	if t.Get("effect") == nil && t.Get("modes") == nil && len(r.Faults) == faults && !unknown(c.arg(0)) {
		r.fault(at, "add effect = function(ctx) ... end", "%s needs `effect`", at.What)
	}
	a.Modes = r.modes(at, t)
	return a
}

func (r *Reader) timings(at At, v Value) (list []*effect.Timing) {
	var names []string
	for _, t := range r.Book.Timings {
		names = append(names, t.Name)
	}
	if v == nil && indexFolded(names, defaultTiming) < 0 {
		return []*effect.Timing{{Name: defaultTiming, Windows: effect.YourMain, FromHand: r.Book.Settings.SupportFromHand}}
	} else if v == nil {
		v = defaultTiming
	}
	for _, item := range r.items(at, r.anyOf(at, v)) {
		if i := r.word(at, item, "timing", names); i >= 0 {
			list = append(list, r.Book.Timings[i])
		}
	}
	return list
}

func (r *Reader) events(at At, t *Table, a *effect.Ability, bodiless bool) {
	on := at.key("on")
	a.On = effect.EventSet(r.words(on, r.anyOf(on, t.Get("on")), "event", effect.EventNames))
	named := func(set effect.EventSet) string {
		for e, name := range effect.EventNames {
			if set.Has(effect.Event(e)) {
				return name
			}
		}
		return ""
	}
	const attacks = 1<<effect.Attacks | 1<<effect.Attacked
	switch {
	case a.On == 0:
	case a.Kind == effect.Replace && a.On&^effect.Replaceable != 0:
		r.fault(on, "answer it with a `trigger`, or forbid it with `cannot`", "the event %q cannot be replaced", named(a.On&^effect.Replaceable))
	case a.Of != nil && a.On&effect.CardEvents == 0:
		r.fault(at.key("of"), "write when = function(ctx) return ctx.event.player == ctx.you end", "the event %q has no card for `of` to test", named(a.On))
	case a.Chain == effect.Yes && a.On&attacks == 0:
		r.fault(at.key("chain"), "remove `chain`", "only a trigger on \"attacks\" or \"attacked\" can go on the chain")
	case t.Get("of") != nil || a.Kind == effect.Delayed:
	case bodiless && a.On&effect.CardEvents != 0:
		r.warn(on, "add of = character { side = \"yours\" }", "a rule has no card of its own, so without `of` this never answers %q", named(a.On&effect.CardEvents))
	case a.On.Has(effect.SupportActivated):
		r.warn(on, "add of = card { side = \"opponents\" }", "a card on the field cannot use its own support, so without `of` this never fires")
	}
}

func (r *Reader) modes(at At, t *Table) (modes []effect.Mode) {
	shared := r.targets(at.key("target"), t.Get("target"))
	if t.Get("modes") == nil {
		return []effect.Mode{{Targets: shared, Effect: r.function(at.key("effect"), t.Get("effect"), AsEffect)}}
	}
	if t.Get("effect") != nil {
		r.fault(at.key("effect"), "give each mode its own `effect`", "%s has both `modes` and `effect`", at.What)
	}
	at = at.key("modes")
	items := r.items(at, r.anyOf(at, t.Get("modes")))
	if len(items) > maxSelections {
		r.fault(at, "split it into several abilities", "an ability has at most %d modes", maxSelections)
	}
	var names []string
	for _, item := range items {
		at.What = "a mode"
		m := r.table(at, item, "Mode")
		mode := effect.Mode{
			Name: r.name(at.key("name"), m.Get("name")), Targets: shared,
			Effect: r.function(at.key("effect"), m.Get("effect"), AsEffect),
		}
		if own := m.Get("target"); own != nil {
			mode.Targets = r.targets(at.key("target"), own)
		}
		if mode.Name != "" && indexFolded(names, mode.Name) >= 0 {
			r.fault(at, "give each mode its own name", "two modes are named %q", mode.Name)
		}
		modes, names = append(modes, mode), append(names, mode.Name)
	}
	return modes
}

func (r *Reader) continuous(at At, t *Table, a *effect.Ability, bodiless bool) {
	a.Change = r.change(at, t, true)
	switch affects := t.Get("affects").(type) {
	case nil:
		if bodiless {
			a.Players = effect.Yours
		}
	case string:
		a.Players = effect.Side(r.word(at.key("affects"), affects, "player", api.PlayerSets) + 1)
	default:
		a.Affects = r.filterIn(at.key("affects"), affects, effect.Everywhere)
	}
	if c := a.Change; a.Players != 0 && (len(c.Numbers)+len(c.Gains) > 0 || c.Loses != 0 || c.Shield != 0 || c.Negated) {
		r.fault(at, "add affects = character { side = \"yours\" }", "this changes a player, who has only `can` and `cannot`")
	}
}

func (r *Reader) amend(at At, t *Table, a *effect.Ability) {
	a.Amends = effect.MoveSet(r.words(at.key("move"), r.anyOf(at.key("move"), t.Get("move")), "move", effect.MoveNames))
	waives := t.Get("waives")
	var moves []string
	for i, move := range effect.MoveNames {
		if a.Amends&(1<<i) == 0 {
			continue
		}
		if moves = append(moves, move); waives != nil {
			if check := r.word(at.key("waives"), waives, "check of "+move+" named", effect.Waivable[i]); check >= 0 {
				a.Waives = effect.Waivable[i][check]
			}
		}
	}
	if a.Name == "" {
		a.Name = strings.Join(moves, ", ") + " costs more"
		if a.Waives != "" {
			a.Name = strings.Join(moves, ", ") + " waives " + a.Waives
		}
	}
}

func (r *Reader) requirements(c *Call) *effect.Requirements {
	at, t := r.keys(c)
	q := &effect.Requirements{
		Pos: c.Pos, Cost: r.cost(at, t),
		When: r.function(at.key("when"), t.Get("when"), AsCondition), Hint: r.text(at.key("hint"), t.Get("hint")),
	}
	if q.Cost.RestSelf || q.Cost.TrashSelf {
		r.fault(at, "give a filter: trash = { character {} }", "a card cannot be rested or trashed to pay for its own summon")
	}
	return q
}

func (r *Reader) deckRule(c *Call, bodiless bool) effect.DeckRule {
	at, t := r.keys(c)
	rule := effect.DeckRule{Each: r.flag(at, t, "each"), Text: r.text(at.key("text"), t.Get("text"))}
	if limit := t.Get("limit"); limit != nil {
		rule.Limit = int(r.number(at.key("limit"), limit, false))
	}
	if of := t.Get("of"); of != nil {
		rule.Of = r.filter(at.key("of"), of)
		rule.Each = rule.Each || len(rule.Of.IDs) == 1
		if needsGame(rule.Of) {
			r.fault(at.key("of"), "test only what is printed: id, type, ex, name, trait, color, keyword and numbers", "a deck rule has no game in which to test zone, side, rested, other or where")
		}
	} else if bodiless {
		r.fault(at, "add of = card { id = \"N-004\" }", "a rule script's `deck_rule` needs `of`")
	}
	return rule
}

func needsGame(f *effect.Filter) bool {
	return f.Placed || f.Side != 0 || f.Rested != effect.Unsaid || f.Other || f.Where != nil || slices.ContainsFunc(f.Either, needsGame)
}
