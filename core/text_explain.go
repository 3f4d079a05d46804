package core

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// Explain says, a line each, what a card's numbers and keywords are, and where every change to them
// comes from.
func (v View) Explain(r Ref) []string {
	c := v.Card(r)
	if c.Printed == nil {
		return []string{"a hidden card"}
	}
	ix, _ := v.g.at(r)
	is := v.g.current(ix)
	lines := []string{Mention{Owner: r.Owner, Printed: c.Printed}.owned() + " in " + v.g.zoneDef(r.Zone).Name}
	lines = append(lines, v.standing(c)...)
	for f, field := range v.g.book.Fields {
		_, prints := c.Printed.Numbers[field.Name]
		switch now, printed := is.Numbers[f], v.g.defs[v.g.cards[ix].face].Numbers[f]; {
		case effect.NumberField(f) == effect.Life && r.Zone == Leader:
			lines = append(lines, fmt.Sprintf("Life %d (printed %d)", v.Life(r.Owner), printed))
		case now != printed:
			lines = append(lines, fmt.Sprintf("%s %d (printed %d)", v.g.fieldWords(uint8(f)), now, printed))
		case prints:
			lines = append(lines, fmt.Sprintf("%s %d, as printed", v.g.fieldWords(uint8(f)), now))
		}
	}
	if c.Damage > 0 {
		lines = append(lines, fmt.Sprintf("%d damage", c.Damage))
	}
	for _, keyword := range c.Printed.Keywords {
		lines = append(lines, keyword+", printed")
	}
	for _, name := range slices.Sorted(maps.Keys(c.Counters)) {
		lines = append(lines, fmt.Sprintf("%d %s counters", c.Counters[name], name))
	}
	for _, e := range v.Effects() {
		waits := e.Kind == "delayed" && slices.Contains(c.Delayed, e.Ability) && !slices.Contains(lines, e.String())
		if waits || e.Card != nil && *e.Card == r {
			lines = append(lines, e.String())
		}
	}
	return lines
}

// standing says how a card lies: whose it is, which face is up, and what is under or over it.
func (v View) standing(c Card) (lines []string) {
	say := func(when bool, format string, args ...any) {
		if when {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	say(c.Owner != c.Ref.Owner, "owned by %s", c.Owner)
	say(c.FaceUp, "face up")
	say(c.Token && !c.Printed.Token, "a token")
	say(c.Front != nil, "transformed from %s", Mention{Printed: c.Front})
	say(len(c.Printed.AlsoNamed) > 0, "also named %s", strings.Join(c.Printed.AlsoNamed, ", "))
	if c.Host != nil {
		say(true, "under %s", v.mentionAt(*c.Host).owned())
	}
	for _, under := range c.Under {
		say(true, "on top of %s", Mention{Printed: under.Printed})
	}
	return lines
}
