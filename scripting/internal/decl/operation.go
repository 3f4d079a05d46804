package decl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Member finds a member of an object, the pack's own fields and zones included.
func (r *Reader) Member(pos effect.Pos, object *api.Object, name string, called bool) *api.Member {
	if m := object.Member(name); m != nil {
		return m
	}
	printed, base := strings.CutPrefix(name, "base_")
	if f, ok := r.Book.FieldNamed(printed); ok && object.Open == api.BaseFields {
		m := &api.Member{Name: name, Returns: "integer", Op: effect.OpNumber, N: int32(f)}
		if base {
			m.Op = effect.OpBaseNumber
		}
		return m
	}
	if zones, ok := r.Book.ZoneNamed(name); ok && object.Open == api.Zones {
		return &api.Member{Name: name, Returns: api.Cards, Op: effect.OpZone, N: int32(zones)}
	}
	kind, names := "field", r.OpenNames(object.Open)
	if called {
		kind, names = "method", nil
	}
	for _, m := range object.Members {
		if m.Method == called {
			names = append(names, m.Name)
		}
	}
	hint := cmp.Or(elsewhere(object, name), paymentHint(object, name))
	if object.Name == api.Targets {
		hint = "write ctx.targets for all of the targets, or ctx.target.NAME for a named one"
	}
	if hint == "" {
		hint = suggest(name, append(object.Names(), names...))
	}
	if hint == "" {
		hint = OneOf(name, names)
	}
	r.faultOfKind(diag.UnknownName, name, At{Pos: pos}, hint, "%s has no %s %q", object.Noun, kind, diag.Shorten(name, 60))
	return nil
}

// elsewhere points to the object that does have a member.
func elsewhere(asked *api.Object, name string) string {
	for _, home := range [][2]string{{api.Player, "ctx.you"}, {api.Cards, "ctx.self"}, {api.Attack, "ctx.attack"}, {api.Answered, "ctx.answered"}, {api.Context, "ctx"}} {
		object := api.ObjectNamed(home[0])
		if m := object.Member(name); m != nil && object != asked {
			return "that belongs to " + object.Noun + ": " + Usage(home[1], m)
		}
	}
	return ""
}

// Usage shows how a member is written.
func Usage(receiver string, m *api.Member) string {
	if m.Method {
		return receiver + ":" + signature(m.Name, m.Params)
	}
	return receiver + "." + m.Name
}

// Operation reads a method's arguments. A filter among them may still have to be turned into cards.
func (r *Reader) Operation(pos effect.Pos, m *api.Member, args []Value) *effect.Op {
	op := &effect.Op{Code: m.Op, N: m.N, Pos: pos}
	args = respell(m, args)
	if len(args) > len(m.Params) {
		r.fault(At{Pos: pos}, "write :"+signature(m.Name, m.Params), "`%s` is given %d arguments, and takes %d", m.Name, len(args), len(m.Params))
		return op
	}
	if m.Op == effect.OpRandom {
		r.random(op, &Call{Args: args})
		return op
	}
	for i, p := range m.Params {
		at := At{Pos: pos, What: "the " + p.Name + " of `" + m.Name + "`"}
		switch p.Name {
		case "n":
			at.What = "the amount of `" + m.Name + "`"
		case "change", "how":
			at.What = "`" + m.Name + "`"
		case "from", "others":
			at.What = "what `" + m.Name + "` takes"
		}
		switch {
		case i < len(args) && (args[i] != nil || p.Name == "n"):
			r.argument(at, op, p, args[i])
		case !p.Optional:
			r.fault(at, "write :"+signature(m.Name, m.Params), "%s is missing, or is nil", at.What)
		case p.Default != "":
			op.Text = p.Default
		}
	}
	return op
}

// respell accepts the other natural ways to write two calls: pick("a", "b"), pick(prompt, { ... })
// and add_counters { sand = 2 }.
func respell(m *api.Member, args []Value) []Value {
	if len(args) == 0 {
		return args
	}
	_, firstIsText := args[0].(string)
	switch t, firstIsTable := args[0].(*Table); {
	case m.Op == effect.OpPick && firstIsText && len(args) > 1:
		if _, isTable := args[1].(*Table); isTable {
			return append([]Value{args[1], args[0]}, args[2:]...)
		}
		return []Value{&Table{List: args}}
	case (m.Op == effect.OpAddCounters || m.Op == effect.OpRemoveCounters) && firstIsTable && len(args) == 1 && len(t.Keys) == 1 && len(t.List) == 0:
		return []Value{t.Keys[0], t.Values[0]}
	}
	return args
}

func (r *Reader) argument(at At, op *effect.Op, p api.Param, v Value) {
	group, isGroup := v.(effect.Group)
	switch p.Type {
	case "integer":
		op.N = r.number(at, v, false)
	case "string":
		r.textArgument(at, op, v)
	case "string[]":
		r.options(at, op, v)
	case api.Cards:
		if _, isFunction := v.(Function); isFunction && op.Code == effect.OpLater {
			r.textArgument(at, op, v)
		} else if op.Cards = group; !isGroup {
			r.wrong(at, v, "cards", "give cards, such as ctx.self, ctx.targets, ctx.you:top(3) or ctx:all(filter)")
		}
	case "Filter":
		op.Filter = r.filter(at, v)
	case "Cards|Filter":
		if op.Other = group; !isGroup {
			op.Filter = r.filter(at, v)
		}
	case "Filter|Selection|Cards":
		var s effect.Selection
		s, op.Cards = r.choice(at, v)
		op.Filter, op.N, op.Max = s.Filter, s.Min, s.Max
	case "Cost":
		op.Cost = r.cost(at, r.table(at, v, p.Type))
	case "Change", "PlayerChange":
		faults := len(r.Faults)
		t := r.table(at, v, p.Type)
		if op.Change = r.change(at, t, false); len(r.Faults) == faults && !unknown(v) {
			r.mustChange(at, t)
		}
	case "SummonOptions":
		t := r.table(at, v, p.Type)
		if r.flag(at, t, "negated") {
			op.N |= effect.SummonNegated
		}
		if r.flag(at, t, "rested") {
			op.N |= effect.SummonRested
		}
	case "DeckPlace":
		op.N = int32(r.word(at, v, "place in a deck", effect.DeckPlaceNames))
	case "Zone":
		r.destination(at, op, v)
	}
}

func (r *Reader) textArgument(at At, op *effect.Op, v Value) {
	_, isFunction := v.(Function)
	switch {
	case op.Code == effect.OpLater && isFunction:
		r.faultOnUse(at, `declare delayed { name = "x", on = "turn_end", effect = ... } at the top level, and write ctx:later("x", cards)`,
			"`later` takes the name of a `delayed` ability, not a function: a function cannot be kept for later")
	case op.Code == effect.OpAddCounters || op.Code == effect.OpRemoveCounters:
		op.Text = r.counterName(at, v)
	case op.Code == effect.OpCreate:
		if op.Text = textfile.Fold(r.text(at, v)); op.Text != "" {
			r.Mentions = append(r.Mentions, Mention{Key: "token", Word: v.(string), At: at})
		}
	default:
		op.Text = r.text(at, v)
		if op.Code == effect.OpLater && op.Text != "" {
			r.Mentions = append(r.Mentions, Mention{Key: "delayed", Word: op.Text, At: at})
		}
	}
}

func (r *Reader) options(at At, op *effect.Op, v Value) {
	const most = 1000
	t, ok := v.(*Table)
	if !ok || len(t.List) == 0 || len(t.List) > most {
		r.wrong(at, v, "a list of 1 to 1000 words", `write :pick({ "Draw", "Heal" }, "Choose one")`)
		return
	}
	seen := map[string]bool{}
	for _, item := range r.items(at, t) {
		if n, isNumber := item.(float64); isNumber {
			item = Describe(n)
		}
		word := r.name(at, item)
		folded := textfile.Fold(word)
		if word != "" && seen[folded] {
			r.fault(at, "give each option its own words", "two options are %q", word)
		}
		op.Words, seen[folded] = append(op.Words, word), true
	}
}

func (r *Reader) destination(at At, op *effect.Op, v Value) {
	names := slices.DeleteFunc(r.Book.ZoneNames(), func(name string) bool { return name == "leader" || name == "chain" })
	i := r.word(at, v, "zone to move to named", names)
	if i < 0 {
		return
	}
	zones, _ := r.Book.ZoneNamed(names[i])
	switch {
	case zones.Has(effect.Field):
		op.Code, op.N = effect.OpSummon, 0
	case zones.Has(effect.Deck):
		op.Code, op.N = effect.OpToDeck, effect.DeckTop
	default:
		op.N = int32(slices.IndexFunc(r.Book.Zones, func(z effect.ZoneDef) bool { return z.Name == names[i] }))
	}
}

func (r *Reader) random(op *effect.Op, c *Call) {
	at := At{Pos: op.Pos, What: "the number of `random`"}
	if group, ok := c.arg(0).(effect.Group); ok {
		if op.Code, op.Cards, op.N = effect.OpRandomCards, group, 1; len(c.Args) > 1 {
			op.N = r.number(at, c.arg(1), false)
		}
		return
	}
	faults := len(r.Faults)
	if op.N, op.Max = 1, r.number(at, c.arg(0), false); len(c.Args) > 1 {
		op.N, op.Max = op.Max, r.number(at, c.arg(1), false)
	}
	if op.Max < op.N && len(r.Faults) == faults && !slices.ContainsFunc(c.Args, unknown) {
		r.faultOnUse(at, "write random(6), or random(low, high)", "there is no number from %d to %d", op.N, op.Max)
	}
}
