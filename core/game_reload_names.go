package core

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// Each of these finds an entry of the old rulebook's table in the new one's, by name, or gives -1.

func (t *translator) zone(old int) int {
	if old >= int(effect.Under) {
		return old // and so are the bits that narrow the field
	}
	if old >= len(t.old.Zones) {
		return -1
	}
	return slices.IndexFunc(t.g.book.Zones, func(z effect.ZoneDef) bool { return z.Name == t.old.Zones[old].Name })
}

func (t *translator) phase(old int) int {
	return slices.IndexFunc(t.g.book.Phases, func(p effect.PhaseDef) bool { return p.Name == t.old.Phases[old].Name })
}

func (t *translator) field(old int) int {
	return slices.IndexFunc(t.g.book.Fields, func(f effect.FieldDef) bool { return f.Name == t.old.Fields[old].Name })
}

func (t *translator) cardType(old int) int {
	return slices.IndexFunc(t.g.book.Types, func(d effect.TypeDef) bool { return d.Name == t.old.Types[old].Name })
}

func (t *translator) keyword(old int) int {
	return slices.IndexFunc(t.g.book.Keywords, func(k *effect.Keyword) bool { return strings.EqualFold(k.Name, t.old.Keywords[old].Name) })
}

func (t *translator) event(old effect.Event) int {
	return slices.Index(t.g.book.Events, t.old.Events[old])
}

// needed refuses the reload if an entry that the position uses was not found.
func (t *translator) needed(found int, what, name string) uint8 {
	if found < 0 {
		t.lacks("the %s %q", what, name)
	}
	return uint8(max(found, 0))
}

// pastZone translates a zone that a card is no longer in.
func (t *translator) pastZone(old Zone) Zone {
	if z := t.zone(int(old)); z >= 0 {
		return Zone(z)
	}
	return gone
}

// translateSet translates each member of a set, and drops those that are not found.
func translateSet[Set ~uint32 | ~uint64](old Set, find func(int) int) (set Set) {
	for i := 0; old>>i != 0; i++ {
		if old>>i&1 != 0 && find(i) >= 0 {
			set |= 1 << find(i)
		}
	}
	return set
}

// filter translates one that a resolved effect keeps. Its `where` stays the old script's.
func (t *translator) filter(old *effect.Filter) *effect.Filter {
	f := *old
	f.Types, f.Keywords = translateSet(f.Types, t.cardType), translateSet(f.Keywords, t.keyword)
	f.Zones = translateSet(f.Zones, t.zone)
	f.Numbers, f.Either = slices.Clone(f.Numbers), slices.Clone(f.Either)
	for i, r := range f.Numbers {
		f.Numbers[i].Field = effect.NumberField(t.needed(t.field(int(r.Field)), "field", t.old.Fields[r.Field].Name))
	}
	for i, e := range f.Either {
		f.Either[i] = t.filter(e)
	}
	if f.Where != nil && !t.sameTables() {
		t.lacks("the zones, fields, phases and events that a `where` in an `attacks_only` was written for")
	}
	return &f
}

// sameTables reports whether all that an old script's function can name has kept its number.
func (t *translator) sameTables() bool {
	old, now := t.old, t.g.book
	return slices.Equal(old.Fields, now.Fields) && slices.Equal(old.Events, now.Events) && slices.Equal(old.Windows, now.Windows) &&
		slices.EqualFunc(old.Zones, now.Zones, func(a, b effect.ZoneDef) bool { return a.Name == b.Name }) &&
		slices.EqualFunc(old.Keywords, now.Keywords, func(a, b *effect.Keyword) bool { return a.Name == b.Name }) &&
		slices.EqualFunc(old.Cards, now.Cards, func(a, b *effect.Card) bool { return a.ID == b.ID })
}

// characteristics translates what a card once was. It keeps its numbers, and the words that effects gave it.
func (t *translator) characteristics(c *characteristics) {
	var numbers effect.Numbers
	for f, field := range t.g.book.Fields {
		numbers[f] = field.Default
		if old, ok := t.old.FieldNamed(field.Name); ok {
			numbers[f] = c.Numbers[old]
		}
	}
	c.Numbers, c.Keywords = numbers, translateSet(c.Keywords, t.keyword)
	was := c.def
	c.def = t.g.defs[effect.BlankCard]
	if printed := t.g.book.Card(was.Key.ID); printed != nil {
		face := t.g.variant(printed, was.overrides)
		c.def = t.g.defs[face]
	}
	if was.reworded {
		c.def = new(*c.def)
		c.Name, c.AlsoNamed, c.Traits, c.Colors, c.Key, c.reworded = was.Name, was.AlsoNamed, was.Traits, was.Colors, was.Key, true
	}
}
