package decl

import (
	"math"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

const (
	filterHint = "write card { ... }, character { ... }, leader { ... } or either(...)"
	// maxAlternatives bounds what lists of numbers make of one filter.
	maxAlternatives = 256
)

// Constructed checks a constructor's call, wherever its result goes.
func (r *Reader) Constructed(c *Call) {
	switch at := callAt(c); api.GlobalNamed(c.Name).Returns {
	case "Filter":
		r.filter(at, c)
	case "Selection":
		r.choice(at, c)
	case "Bound":
		r.bound(at, c)
	case "AnyAmount":
		r.anyAmount(c)
	case "CostChoice":
		r.cost(at, c)
	default:
		r.arity(c)
	}
}

func (r *Reader) arity(c *Call) {
	if g := api.GlobalNamed(c.Name); !g.Rest && len(c.Args) > len(g.Params) {
		r.fault(callAt(c), "write "+signature(g.Name, g.Params), "`%s` is given %d arguments, and takes %d", c.Name, len(c.Args), len(g.Params))
	}
}

func signature(name string, params []api.Param) string {
	var names []string
	for _, p := range params {
		names = append(names, p.Name)
	}
	return name + "(" + strings.Join(names, ", ") + ")"
}

func (r *Reader) filter(at At, v Value) *effect.Filter { return r.filterIn(at, v, effect.Field.Set()) }

// filterIn reads a filter, in which card {} without a zone looks in the given ones.
func (r *Reader) filterIn(at At, v Value, anywhere effect.ZoneSet) *effect.Filter {
	c, _ := v.(*Call)
	if c == nil || api.GlobalNamed(c.Name).Returns != "Filter" {
		r.wrong(at, v, "a filter", filterHint)
		return &effect.Filter{}
	}
	at = callAt(c)
	if r.arity(c); c.Name == "either" {
		return r.either(c, anywhere)
	}
	f := &effect.Filter{Zones: anywhere}
	switch c.Name {
	case "character":
		f.Zones, f.Types = effect.Field.Set(), 1<<effect.CharacterType|1<<effect.EXType
	case "leader":
		f.Zones, f.Types = effect.Leader.Set(), 1<<effect.LeaderType
	}
	if c.arg(0) == nil {
		return f
	}
	t := r.table(at, c.arg(0), "FilterKeys")
	var ranges [][]effect.Range
	for i, key := range t.Keys {
		name, base := strings.CutPrefix(key, "base_")
		if field, isField := r.Book.FieldNamed(name); isField {
			ranges = append(ranges, r.ranges(at.key(key), t.Values[i], field, base))
		} else if key == "trait" {
			f.Traits = r.mentions(at.key(key), key, r.cardWords(at.key(key), t.Values[i]))
		} else {
			r.condition(at.key(key), f, key, r.anyOf(at.key(key), t.Values[i]))
		}
	}
	if !f.Placed && f.Types&(1<<effect.LeaderType) != 0 {
		f.Zones |= effect.Leader.Set()
	}
	return r.withRanges(at, f, ranges)
}

func (r *Reader) either(c *Call, anywhere effect.ZoneSet) *effect.Filter {
	at, args := callAt(c), c.Args
	if len(args) == 1 {
		args = r.items(at, args[0])
	}
	if len(args) == 0 {
		r.fault(at, "write either(character {}, leader {})", "`either` needs some filters")
	}
	f := &effect.Filter{}
	for _, arg := range args {
		e := r.filterIn(At{Pos: c.Pos, What: "each part of `either`"}, arg, anywhere)
		f.Either, f.Zones, f.Inline = append(f.Either, e), f.Zones|e.Zones, f.Inline || e.Inline
	}
	return f
}

func (r *Reader) condition(at At, f *effect.Filter, key string, v Value) {
	switch key {
	case "zone":
		f.Zones, f.Placed = r.zones(at, v), true
	case "side":
		f.Side = r.side(at, v)
	case "type":
		types := effect.TypeSet(r.words(at, v, "card type", r.typeNames()))
		if f.Types != 0 && types != 0 && f.Types&types == 0 {
			r.fault(at, "write card { type = ... }", "no card of this filter's kind has that type")
		}
		if f.Types != 0 {
			types &= f.Types
		}
		f.Types = types
	case "ex":
		f.EX = r.maybe(at, v)
	case "rested":
		f.Rested = r.maybe(at, v)
	case "face_up":
		f.FaceUp = r.maybe(at, v)
	case "other":
		f.Other = r.maybe(at, v) == effect.Yes
	case "id":
		f.IDs = r.mentions(at, key, v)
	case "name":
		f.Names = r.mentions(at, key, v)
	case "color":
		f.Colors = r.mentions(at, key, v)
	case "keyword":
		f.Keywords = effect.KeywordSet(r.words(at, v, "keyword", r.keywordNames()))
	case "where":
		if f.Where = r.function(at, v, AsWhere); f.Where != nil {
			f.Inline = v.(Function).Fleeting()
		}
	}
}

func (r *Reader) zones(at At, v Value) (set effect.ZoneSet) {
	names, wholeField := r.Book.ZoneNames(), false
	for _, item := range r.items(at, v) {
		if i := r.word(at, item, "zone", names); i >= 0 {
			zones, _ := r.Book.ZoneNamed(names[i])
			set, wholeField = set|zones, wholeField || zones == effect.Field.Set()
		}
	}
	if wholeField {
		set &^= effect.InCharacterZone | effect.InEXZone
	}
	return set
}

// side reads one of api.Sides, whose order makes the third both of the first two.
func (r *Reader) side(at At, v Value) effect.Side {
	if set := r.words(at, v, "side", api.Sides); set < 1<<2 {
		return effect.Side(set)
	}
	return effect.BothSides
}

func (r *Reader) mentions(at At, key string, v Value) (folded []string) {
	items := r.items(at, v)
	if len(items) == 0 {
		return []string{""} // no card has any of none
	}
	for _, item := range items {
		if word := r.text(at, item); word != "" || item == "" {
			folded = append(folded, textfile.Fold(word))
			r.Mentions = append(r.Mentions, Mention{Key: key, Word: word, At: at})
		}
	}
	return folded
}

func (r *Reader) typeNames() (names []string) {
	for _, t := range r.Book.Types {
		names = append(names, t.Name)
	}
	return names
}

func (r *Reader) keywordNames() (names []string) {
	for _, k := range r.Book.Keywords {
		names = append(names, k.Name)
	}
	return names
}

func (r *Reader) ranges(at At, v Value, field effect.NumberField, base bool) (list []effect.Range) {
	for _, item := range r.items(at, r.anyOf(at, v)) {
		least, most := r.bound(at, item)
		list = append(list, effect.Range{Field: field, Base: base, Min: least, Max: most})
	}
	return list
}

func (r *Reader) bound(at At, v Value) (least, most int32) {
	c, isCall := v.(*Call)
	if _, isNumber := v.(float64); isNumber {
		n := r.number(at, v, false)
		return n, n
	}
	if !isCall || api.GlobalNamed(c.Name).Returns != "Bound" {
		r.wrong(at, v, "a number or a range", "write 5, at_least(5), at_most(5) or between(3, 5)")
		return 0, 0
	}
	r.arity(c)
	at = At{Pos: c.Pos, What: "the number of `" + c.Name + "`"}
	// A bound is only compared, so one that a script works out may fall below 0.
	switch n := r.number(at, c.arg(0), true); c.Name {
	case "at_least":
		return n, math.MaxInt32
	case "at_most":
		return 0, n
	default:
		return n, r.number(at, c.arg(1), true)
	}
}

// withRanges adds the number conditions. A list of them means any, which makes alternatives.
func (r *Reader) withRanges(at At, f *effect.Filter, ranges [][]effect.Range) *effect.Filter {
	alternatives := []*effect.Filter{f}
	for _, anyOf := range ranges {
		if len(alternatives)*len(anyOf) > maxAlternatives {
			r.fault(at, "use between, or `where`", "this filter lists too many numbers")
			break
		}
		var next []*effect.Filter
		for _, a := range alternatives {
			for _, one := range anyOf {
				narrowed := *a
				narrowed.Numbers = append(slices.Clip(a.Numbers), one)
				next = append(next, &narrowed)
			}
		}
		alternatives = next
	}
	if len(alternatives) == 1 {
		return alternatives[0]
	}
	return &effect.Filter{Either: alternatives, Zones: f.Zones, Inline: f.Inline}
}

// choice reads how many cards to pick, and from what: a filter or else a group.
func (r *Reader) choice(at At, v Value) (s effect.Selection, from effect.Group) {
	s.Min, s.Max = 1, 1
	if c, ok := v.(*Call); ok && api.GlobalNamed(c.Name).Returns == "Selection" {
		r.arity(c)
		s.Max = r.number(At{Pos: c.Pos, What: "the number of `" + c.Name + "`"}, c.arg(0), false)
		if s.Min = 0; c.Name == "exactly" {
			s.Min = s.Max
		}
		s.Prompt = r.text(At{Pos: c.Pos, What: "the prompt of `" + c.Name + "`"}, c.arg(2))
		at, v = At{Pos: c.Pos, What: "what `" + c.Name + "` picks from"}, c.arg(1)
	}
	if group, ok := v.(effect.Group); ok {
		return s, group
	}
	if _, ok := v.(float64); ok {
		r.wrong(at, v, "a filter", "for several cards, write exactly(n, filter) or up_to(n, filter)")
		v = Unknown{}
	}
	s.Filter = r.filter(at, v)
	return s, effect.Nothing
}

// selection reads a target or a part of a cost, which the kernel finds by a filter.
func (r *Reader) selection(at At, v Value) effect.Selection {
	s, _ := r.choice(at, v)
	if s.Filter == nil {
		r.fault(at, filterHint, "%s takes a filter, not cards that were already found", at.What)
		s.Filter = &effect.Filter{}
	}
	return s
}

// maxSelections bounds the parts of a cost, and an ability's targets and modes.
const maxSelections = 16

func (r *Reader) targets(at At, v Value) (list []effect.Selection) {
	t, isTable := v.(*Table)
	if !isTable {
		if v == nil {
			return nil
		}
		return []effect.Selection{r.selection(at, v)}
	}
	if n := len(t.List) + len(t.Keys); n == 0 || n > maxSelections {
		r.fault(at, filterHint, "%s must have from 1 to %d filters, not %d", at.What, maxSelections, n)
	}
	for _, item := range t.List {
		list = append(list, r.selection(at, item))
	}
	for i, name := range t.Keys {
		if _, isCall := t.Values[i].(*Call); !isCall && api.TableNamed("FilterKeys").Has(name) {
			r.wrong(at, v, "a filter", "put card, character or leader before the {")
			return nil
		}
		s := r.selection(at.key(name), t.Values[i])
		s.Name = name
		list = append(list, s)
	}
	return list
}
