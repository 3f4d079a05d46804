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
	if m := object.Member(name); m != nil && !r.Shadows(object, m) {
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

// Shadows reports whether a field or a zone of the pack's own takes the place of a member.
func (r *Reader) Shadows(object *api.Object, m *api.Member) bool {
	return m.Yields && slices.Contains(r.OpenNames(object.Open), m.Name)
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
	faults := len(r.Faults)
	for i, p := range m.Params {
		at := At{Pos: pos, What: "the " + p.Name + " of `" + m.Name + "`"}
		switch p.Name {
		case "n":
			at.What = "the amount of `" + m.Name + "`"
		case "change", "how", "event":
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
	if len(r.Faults) == faults && !slices.ContainsFunc(args, unknown) {
		r.complete(op)
	}
	return op
}

// complete checks an operation's arguments against each other, and fills in what they leave open.
func (r *Reader) complete(op *effect.Op) {
	at := At{Pos: op.Pos}
	switch {
	case op.Code == effect.OpMoveTo && op.N == int32(effect.Deck) && op.Max == int32(effect.AtEnd):
		op.Max = int32(effect.OnTop)
	case op.Code == effect.OpSummon && op.Max != 0:
		r.fault(at, "leave the place out", "the field has no top or bottom")
	case op.Code == effect.OpPickNumber && op.Max < op.N:
		r.faultOnUse(at, "write number(low, high)", "there is no number from %d to %d", op.N, op.Max)
	case op.Code == effect.OpPickNumber && op.Max-op.N >= effect.MaxOptions:
		r.faultOnUse(at, "narrow the range", "a question offers at most %d numbers", effect.MaxOptions)
	}
}

// respell accepts the other natural ways to write some calls: pick("a", "b"), pick(prompt, { ... }),
// add_counters { sand = 2 } and raise("event", 2).
func respell(m *api.Member, args []Value) []Value {
	if len(args) == 0 {
		return args
	}
	_, firstIsText := args[0].(string)
	switch t, firstIsTable := args[0].(*Table); {
	case m.Op == effect.OpRaise && len(args) == 2:
		if _, isNumber := args[1].(float64); isNumber {
			return []Value{args[0], nil, args[1]}
		}
	case (m.Op == effect.OpPick || m.Op == effect.OpPickSecretly) && firstIsText && len(args) > 1:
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
		if p.Name == "high" {
			op.Max = r.number(at, v, false)
		} else {
			op.N = r.number(at, v, false)
		}
	case "EventName":
		op.Max = r.ownEvent(at, v)
	case "Phase":
		op.N = int32(effect.RefreshPhase) + int32(r.word(at, v, "phase to skip named", r.phaseNames()[effect.RefreshPhase:]))
	case "OccasionKeys":
		op.Occasion = r.pastOccasion(at, v)
	case "string|Cards":
		if isGroup {
			op.Code, op.Cards = effect.OpCreateLike, group
		} else {
			r.textArgument(at, op, v)
		}
	case "string":
		r.textArgument(at, op, v)
	case "string[]":
		r.options(at, op, v)
	case api.Cards:
		r.cardsArgument(at, op, v)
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
	case "Cost|CostChoice":
		op.Cost = r.cost(at, v)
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
		if who := r.player(at.key("controller"), t.Get("controller")); who != nil {
			op.N, op.Who = op.N|effect.SummonFor, *who
		}
	case "DeckPlace":
		op.Max = int32(r.word(at, v, "place in a deck", effect.PlaceNames)) + 1
	case "Zone":
		r.destination(at, op, v)
	}
}

func (r *Reader) cardsArgument(at At, op *effect.Op, v Value) {
	group, isGroup := v.(effect.Group)
	_, isFunction := v.(Function)
	switch {
	case isFunction && op.Code == effect.OpLater:
		r.textArgument(at, op, v)
	case !isGroup:
		r.wrong(at, v, "cards", "give cards, such as ctx.self, ctx.targets, ctx.you:top(3) or ctx:all(filter)")
	case op.Code == effect.OpPutUnder || op.Code == effect.OpPutOn:
		op.Other = group
	case op.Code == effect.OpRaise:
		op.Code, op.Cards = effect.OpRaiseFor, group
	default:
		op.Cards = group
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
	case op.Code == effect.OpCreate || op.Code == effect.OpTransform:
		key := map[effect.Code]string{effect.OpCreate: "token", effect.OpTransform: "face"}[op.Code]
		if op.Text = textfile.Fold(r.text(at, v)); op.Text != "" {
			r.Mentions = append(r.Mentions, Mention{Key: key, Word: v.(string), At: at})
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
	case zones.Has(effect.Under):
		r.fault(at, "write :put_under(host)", "a card goes under another with `put_under`")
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
