package decl

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// cost reads a table of a cost's keys, or a one_of.
func (r *Reader) cost(at At, v Value) *effect.Cost {
	c, isCall := v.(*Call)
	if !isCall || c.Name != "one_of" {
		return r.costKeys(at, r.table(at, v, "Cost"))
	}
	at, choices := callAt(c), &effect.Cost{}
	if len(c.Args) < 2 || len(c.Args) > maxSelections {
		r.fault(at, "write one_of({ chakra = 2 }, { life = 3 })", "`one_of` takes from 2 to %d costs, not %d", maxSelections, len(c.Args))
	}
	for _, arg := range c.Args[:min(len(c.Args), maxSelections)] {
		if option := r.cost(At{Pos: c.Pos, What: "each cost of `one_of`"}, arg); option.OneOf != nil {
			choices.OneOf = append(choices.OneOf, option.OneOf...)
		} else {
			choices.OneOf = append(choices.OneOf, option)
		}
	}
	return choices
}

func (r *Reader) costKeys(at At, t *Table) *effect.Cost {
	c := &effect.Cost{Chakra: r.amount(at, t, "chakra"), Life: r.amount(at, t, "life"), Counters: r.counterCosts(at.key("counters"), t.Get("counters"))}
	usesUpSelf := false
	for way, key := range effect.WayNames {
		cards := effect.CardCost{Way: effect.Way(way)}
		cards.Self, cards.Parts = r.costCards(at.key(key), t.Get(key))
		if cards.Self && cards.Way >= effect.PayTrash {
			if usesUpSelf {
				r.fault(at.key(key), "keep one of them, or write one_of(...)", "this cost takes its own card away twice")
			}
			usesUpSelf = true
		}
		if cards.Self || cards.Parts != nil {
			c.Cards = append(c.Cards, cards)
		}
	}
	open := slices.DeleteFunc(slices.Concat(c.Counters, []effect.CounterCost{{Amount: c.Chakra}, {Amount: c.Life}}), func(c effect.CounterCost) bool { return !c.Open })
	if len(open) > 1 {
		r.fault(at, "keep one, since the effect reads it as ctx.x", "this cost has more than one `any_amount`")
	}
	return c
}

func (r *Reader) counterCosts(at At, v Value) (costs []effect.CounterCost) {
	counters, isTable := v.(*Table)
	switch {
	case v == nil:
		return nil
	case !isTable:
		r.wrong(at, v, "a table", "write counters = { sand = 2 }")
		return nil
	case len(counters.List) > 0:
		r.fault(at, "write counters = { sand = 2 }", "`counters` gives a number for each name")
	}
	for i, name := range counters.Keys {
		costs = append(costs, effect.CounterCost{Name: r.counterName(at, name), Amount: r.statedAmount(at.key(name), counters.Values[i])})
	}
	return costs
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
		return r.statedAmount(at.key(key), v)
	}
	return effect.Amount{}
}

// statedAmount reads a number or an any_amount.
func (r *Reader) statedAmount(at At, v Value) effect.Amount {
	if c, isCall := v.(*Call); isCall && c.Name == "any_amount" {
		return r.anyAmount(c)
	}
	return effect.Amount{N: r.number(at, v, false)}
}

func (r *Reader) anyAmount(c *Call) effect.Amount {
	r.arity(c)
	at, a := At{Pos: c.Pos, What: "the number of `any_amount`"}, effect.Amount{Open: true, Max: effect.MaxAmount}
	if low := c.arg(0); low != nil {
		a.N = r.number(at, low, false)
	}
	if high := c.arg(1); high != nil && !unknown(high) {
		a.Max = r.number(at, high, false)
	}
	if a.Max < a.N {
		r.faultOnUse(at, "write any_amount(low, high)", "there is no amount from %d to %d", a.N, a.Max)
	}
	return a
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
