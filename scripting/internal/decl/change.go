package decl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// change reads the keys that `gets` and `continuous` share.
func (r *Reader) change(at At, t *Table, continuous bool) *effect.Change {
	c := &effect.Change{
		Gains:   r.keywordValues(at.key("gains"), t.Get("gains")),
		Loses:   effect.KeywordSet(r.words(at.key("loses"), t.Get("loses"), "keyword", r.keywordNames())),
		Can:     r.permissions(at, t, "can"),
		Cannot:  r.permissions(at, t, "cannot"),
		Shield:  r.shield(at.key("unaffected_by"), t.Get("unaffected_by")),
		Negated: r.flag(at, t, "negated"),
	}
	for i, key := range t.Keys {
		if field, isField := r.Book.FieldNamed(key); isField {
			c.Numbers = append(c.Numbers, r.numberChange(at.key(key), t.Values[i], field, continuous))
		}
	}
	if lasts := t.Get("lasts"); lasts != nil {
		c.Lasts = effect.Duration(max(r.word(at.key("lasts"), lasts, "duration", effect.DurationNames), 0))
	}
	return c
}

// mustChange refuses a change that says only when, where and for how long.
func (r *Reader) mustChange(at At, t *Table) {
	if !slices.ContainsFunc(t.Keys, func(key string) bool { return key != "lasts" && key != "name" && key != "when" && key != "affects" }) {
		r.fault(at, "add what changes, such as pow = 1 or cannot = { \"attack\" }", "%s changes nothing", at.What)
	}
}

func (r *Reader) permissions(at At, t *Table, key string) effect.Permission {
	return effect.Permission(r.words(at.key(key), t.Get(key), "permission", effect.PermissionNames))
}

func (r *Reader) numberChange(at At, v Value, field effect.NumberField, continuous bool) effect.NumberChange {
	n := effect.NumberChange{Field: field}
	if field == effect.Life {
		r.fault(at, "use gain_life or lose_life on the player", "Life is the player's, and a lasting effect cannot change it")
	}
	if c, ok := v.(*Call); ok && api.GlobalNamed(c.Name).Returns == "Modifier" {
		if n.How = effect.Times; c.Name == "set_to" {
			n.How = effect.SetTo
		}
		r.arity(c)
		at, v = At{Pos: c.Pos, What: "the number of `" + c.Name + "`"}, c.arg(0)
	}
	f, isFunction := v.(Function)
	switch {
	case isFunction && !continuous:
		r.faultOnUse(at, "work the number out now, or use `continuous` for one that follows the game", "%s cannot be a function here: a resolved effect keeps a number", at.What)
	case isFunction && n.How == effect.Add:
		n.Fn = f.As(AsModifier, r.Script)
	case isFunction:
		n.Fn = f.As(AsAmount, r.Script)
	default:
		n.N = r.number(at, v, n.How == effect.Add)
	}
	return n
}

// keywordValues reads keywords as cards have them: "Rush", "Pierce 2".
func (r *Reader) keywordValues(at At, v Value) (list []effect.KeywordValue) {
	for _, item := range r.items(at, v) {
		names, n, numbered := r.keywordNames(), 0.0, false
		if s, ok := item.(string); ok && indexFolded(names, s) < 0 {
			s = strings.TrimSpace(s)
			cut := strings.LastIndexByte(s, ' ')
			if number, err := strconv.ParseFloat(s[cut+1:], 64); err == nil && cut > 0 {
				item, n, numbered = s[:cut], number, true
			}
		}
		k := r.word(at, item, "keyword", names)
		if k < 0 {
			continue
		}
		switch keyword := r.Book.Keywords[k]; {
		case numbered && keyword.Number == effect.NoNumber:
			r.fault(at, "write "+strconv.Quote(keyword.Name), "the keyword %s takes no number", keyword.Name)
		case !numbered && keyword.Number != effect.NoNumber:
			r.fault(at, "write "+strconv.Quote(keyword.Name+" 1"), "the keyword %s needs a number", keyword.Name)
		}
		at.What = "the number of " + names[k]
		list = append(list, effect.KeywordValue{Keyword: uint8(k), N: r.number(at, n, false)})
	}
	return list
}

func (r *Reader) shield(at At, v Value) (shield effect.Shield) {
	if v == nil {
		return 0
	}
	const all = 1<<(effect.Delayed+1) - 1
	t := r.table(at, v, "ShieldKeys")
	kinds := r.words(at.key("kind"), r.anyOf(at.key("kind"), t.Get("kind")), "kind of effect", api.EffectKinds)
	if kinds == 0 {
		kinds = all
	} else if kinds > all {
		kinds = kinds&all | all&^(1<<effect.SupportAbility)
	}
	side := r.side(at.key("side"), t.Get("side"))
	if side != effect.Opponents {
		shield |= effect.Shield(kinds)
	}
	if side != effect.Yours {
		shield |= effect.Shield(kinds) << 8
	}
	return shield
}

// cost reads the keys of a cost.
func (r *Reader) cost(at At, t *Table) *effect.Cost {
	c := &effect.Cost{Chakra: r.amount(at, t, "chakra"), Life: r.amount(at, t, "life")}
	c.RestSelf, c.Rest = r.costCards(at.key("rest"), t.Get("rest"))
	c.TrashSelf, c.Trash = r.costCards(at.key("trash"), t.Get("trash"))
	at = at.key("counters")
	switch counters := t.Get("counters").(type) {
	case nil:
	case *Table:
		if len(counters.List) > 0 {
			r.fault(at, "write counters = { sand = 2 }", "`counters` gives a number for each name")
		}
		for i, name := range counters.Keys {
			c.Counters = append(c.Counters, effect.CounterCost{Name: r.counterName(at, name), N: r.number(at.key(name), counters.Values[i], false)})
		}
	default:
		r.wrong(at, counters, "a table", "write counters = { sand = 2 }")
	}
	return c
}

func (r *Reader) amount(at At, t *Table, key string) effect.Amount {
	switch v := t.Get(key).(type) {
	case nil:
	case Function:
		if !v.Fleeting() {
			return effect.Amount{Fn: v.As(AsAmount, r.Script)}
		}
		r.faultOnUse(at.key(key), "work the number out now", "`%s` cannot be a function inside an effect", key)
	default:
		return effect.Amount{N: r.number(at.key(key), v, false)}
	}
	return effect.Amount{}
}

func (r *Reader) costCards(at At, v Value) (self bool, parts []effect.Selection) {
	if yes, isBool := v.(bool); isBool {
		return yes, nil
	}
	items := r.items(at, r.anyOf(at, v))
	if len(items) > maxSelections {
		r.fault(at, "use exactly(n, filter) for several alike", "%s has more than %d filters", at.What, maxSelections)
		return false, nil
	}
	for _, item := range items {
		parts = append(parts, r.selection(at, item))
	}
	return false, parts
}

// counterName is one lower-case word, so that the notation can spell it.
func (r *Reader) counterName(at At, v Value) string {
	s, ok := v.(string)
	if !ok {
		r.wrong(at, v, "the counter's name", `write it in quotes, before the number: ("sand", 2)`)
	} else if s == "" || len(s) > 60 || strings.ContainsAny(s, " ,:#") || s != diag.Printable(s) {
		r.fault(at, `use one word, such as "sand"`, "%q cannot name a counter", diag.Shorten(s, 60))
	}
	return strings.ToLower(s)
}
