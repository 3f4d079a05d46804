package decl

import (
	"cmp"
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
		Kind: effect.Kind(slices.Index(effect.KindNames, c.Name)), Pos: c.Pos, Origin: c.Origin,
		Name: r.name(at.key("name"), t.Get("name")),
		When: r.function(at.key("when"), t.Get("when"), AsCondition),
	}
	r.place(at, r.withoutFields(t), a, bodiless)
	bodiless = bodiless && !a.Granted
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
		a.Cost = r.cost(at.key("cost"), cost)
	}
	if a.Kind == effect.Amend {
		r.amend(at, t, a)
		if t.Get("waives") == nil && t.Get("cost") == nil && t.Get("from") == nil && t.Get("requires") == nil && len(r.Faults) == faults && !unknown(c.arg(0)) {
			r.fault(at, "add `cost` or `waives`, `from` for a further zone, or `requires` for a condition", "`amend` changes nothing")
		}
		return a
	}
	a.Hint, a.Chain = r.text(at.key("hint"), t.Get("hint")), r.maybe(at.key("chain"), t.Get("chain"))
	a.Optional, a.OncePerTurn = r.flag(at, t, "optional"), r.flag(at, t, "once_per_turn")
	a.OncePerGame, a.Stays, a.Prompt = r.flag(at, t, "once_per_game"), r.flag(at, t, "stays"), r.text(at.key("prompt"), t.Get("prompt"))
	if lasts := t.Get("lasts"); lasts != nil {
		a.Lasts = new(effect.Duration(max(r.word(at.key("lasts"), lasts, "duration", effect.DurationNames), 0)))
	}
	if a.Hint != "" && t.Get("when") == nil {
		r.warn(at.key("hint"), "add `when`, or remove the hint", "`hint` explains a refusal by `when`, and there is no `when`")
	}
	if a.Kind == effect.SupportAbility || a.Kind == effect.Activated {
		a.Timings = r.timings(at.key("timing"), t.Get("timing"))
	} else if a.Kind != effect.DamageStep {
		r.events(at, t, a, bodiless)
	}
	if t.Get("effect") == nil && t.Get("modes") == nil && !a.Stays && len(r.Faults) == faults && !unknown(c.arg(0)) {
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
	if c := a.Change; a.Players != 0 && (len(c.Numbers)+len(c.Gains) > 0 || c.Loses != 0 || c.Shield != 0 || c.Negated || c.Words != nil) {
		r.fault(at, "add affects = character { side = \"yours\" }", "this changes a player, who has only `can`, `cannot`, `must`, `attacks_only` and `abilities`")
	}
	if hidden := r.hiddenAmong(a.Zones); hidden != "" && t.Get("affects") != nil {
		r.fault(at.key("affects"), "remove `affects`, or let it work in a zone that both players see", "a card in the %s is hidden, so its `continuous` can change only that card", hidden)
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
	a.Requires, a.Hint = r.function(at.key("requires"), t.Get("requires"), AsCondition), r.text(at.key("hint"), t.Get("hint"))
	if a.Hint != "" && a.Requires == nil {
		r.warn(at.key("hint"), "add `requires`, or remove the hint", "`hint` explains a refusal by `requires`, and there is no `requires`")
	}
	a.Sources = r.sources(at.key("from"), t.Get("from"))
	if a.Sources != 0 && a.Amends&^(effect.SummonMoves|effect.SetMove|effect.SupportMove) != 0 {
		r.fault(at.key("from"), "for an ability in another zone, give it a `zone`", "only a summon, a set or a support can take its card from a further zone")
	}
	what := " costs more"
	switch {
	case a.Waives != "":
		what = " waives " + a.Waives
	case a.Sources != 0:
		what = " from a further zone"
	case a.Cost == nil:
		what = " has a condition"
	}
	a.Name = cmp.Or(a.Name, strings.Join(moves, ", ")+what)
}

// sources reads the zones that a move may take its card from.
func (r *Reader) sources(at At, v Value) effect.ZoneSet {
	zones := r.zones(at, r.anyOf(at, v))
	if zones&(r.Book.InPlay()|effect.Chain.Set()) != 0 {
		r.fault(at, `name a zone such as "trash"`, "a move cannot take its card from play, or from the chain")
	}
	return zones
}

func (r *Reader) requirements(c *Call) *effect.Requirements {
	at, t := r.keys(c)
	q := &effect.Requirements{
		Pos: c.Pos, Cost: r.costKeys(at, t), From: r.sources(at.key("from"), t.Get("from")),
		When: r.function(at.key("when"), t.Get("when"), AsCondition), Hint: r.text(at.key("hint"), t.Get("hint")),
	}
	for _, cards := range q.Cost.Cards {
		if cards.Self {
			r.fault(at, "give a filter: trash = { character {} }", "a card cannot be rested or trashed to pay for its own summon")
		} else if cards.Way == effect.PayOnto && (len(cards.Parts) > 1 || cards.Parts[0].Min != 1 || cards.Parts[0].Max != 1) {
			r.fault(at.key("onto"), "write onto = character { ... }", "`onto` takes one filter, for one card")
		}
	}
	return q
}

func (r *Reader) deckRule(c *Call, bodiless bool) effect.DeckRule {
	faults := len(r.Faults)
	at, t := r.keys(c)
	rule := effect.DeckRule{Limit: effect.NoLimit, Each: r.flag(at, t, "each"), Text: r.text(at.key("text"), t.Get("text"))}
	limit, least := t.Get("limit"), t.Get("at_least")
	if limit != nil {
		rule.Limit = int(r.number(at.key("limit"), limit, false))
	}
	if least != nil {
		rule.AtLeast = int(r.number(at.key("at_least"), least, false))
	}
	rule.Of, rule.Only = r.printedFilter(at.key("of"), t.Get("of"), "a deck rule"), r.printedFilter(at.key("only"), t.Get("only"), "a deck rule")
	rule.Each = rule.Each || rule.Of != nil && len(rule.Of.IDs) == 1
	switch counts := limit != nil || least != nil; {
	case len(r.Faults) > faults || unknown(c.arg(0)):
	case !counts && (rule.Only == nil || rule.Of != nil):
		r.fault(at, "add limit = ... or at_least = ...; to admit no other cards, write only = card { ... } alone", "`deck_rule` needs `limit`")
	case limit != nil && !rule.Each && rule.AtLeast > rule.Limit:
		r.fault(at.key("at_least"), "lower `at_least`, or raise `limit`", "no deck can hold at least %d of these cards and at most %d", rule.AtLeast, rule.Limit)
	case counts && rule.Of == nil && bodiless:
		r.fault(at, "add of = card { id = \"N-004\" }", "a rule script's `deck_rule` needs `of`")
	}
	return rule
}

// printedFilter reads a filter that is tested outside any game, or gives nil for none.
func (r *Reader) printedFilter(at At, v Value, who string) *effect.Filter {
	if v == nil {
		return nil
	}
	f := r.filter(at, v)
	if needsGame(f) {
		r.fault(at, "test only what is printed: id, type, ex, name, trait, color, keyword and numbers", "%s has no game in which to test zone, side, rested, other or where", who)
	}
	return f
}

func needsGame(f *effect.Filter) bool {
	return f.Placed || f.Side != 0 || f.Rested != effect.Unsaid || f.FaceUp != effect.Unsaid || f.Other || f.Where != nil || slices.ContainsFunc(f.Either, needsGame)
}
