package terminal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

// card is a card's name, its numbers and its state.
func (b board) card(c core.Card, copies int) line {
	name := cardName(c.Printed)
	if c.Rested {
		name = name.in(dim)
	}
	var notes []line
	note := func(when bool, s style, words string) {
		if when {
			notes = append(notes, say(s, "%s", words))
		}
	}
	played := c.Ref.Zone == core.Field || c.Ref.Zone == core.Leader || c.FaceUp
	combat, _ := b.Combat()
	note(copies > 1, bold, fmt.Sprintf("×%d", copies))
	note(combat.Attacker != nil && *combat.Attacker == c.Ref, alarm, "attacking")
	note(combat.Target != nil && *combat.Target == c.Ref, alarm, "attacked")
	note(c.Damage > 0, red, fmt.Sprintf("damage %d", c.Damage))
	note(c.Rested, yellow, "rested")
	note(c.New && c.Ref.Zone != core.Hand, dim, "new")
	note(c.Negated, red, "negated")
	note(c.Owner != c.Ref.Owner, magenta, "owned by "+c.Owner.String())
	note(c.FaceUp, bold, "face up")
	note(c.Token, dim, "token")
	note(c.Front != nil, bold, "transformed from "+core.Mention{Printed: c.Front}.String())
	note(c.CopyOf != nil, bold, "copy of "+core.Mention{Printed: c.CopyOf}.String())
	note(len(c.Delayed) > 0, yellow, "delayed effect")
	for _, keyword := range c.Keywords {
		note(true, green, keyword)
	}
	for _, g := range wording.Gains(b.Rulebook(), c) {
		note(true, green, "has "+g.Name)
	}
	notes = append(notes, counters(c.Counters)...)
	if c.Printed == nil {
		return join("  ", name.pad(b.names), join(", ", notes...))
	}
	note(c.Printed.Type != "character" && c.Ref.Zone != core.Leader && !c.InEXZone, bold, typeName(c.Printed))
	if c.Printed.HasSupport && !played {
		notes = append(notes, join(" ", number("", c.Chakra, c.Printed.Numbers["chakra"]), say(cyan, "●"), supportTiming(c.Printed)))
	}
	return b.withText(join("  ", name.pad(b.names), b.cardNumbers(c).pad(b.numbers), join(", ", notes...)), cmp.Or(c.CopyOf, c.Printed))
}

// under is the pile under a card, top first, with a row for each card.
func (b board) under(c core.Card) (rows []line) {
	for _, u := range c.Under {
		row := join(" ", say(dim, "└ under it:"), cardName(u.Printed))
		if u.Owner != u.Ref.Owner {
			row = join("  ", row, say(magenta, "owned by %s", u.Owner))
		}
		rows = append(rows, join("  ", row, join(", ", counters(u.Counters)...)))
	}
	return rows
}

// withText fills what a wide screen has left of a card's row with the start of its text.
func (b board) withText(row line, d *core.Definition) line {
	padded := row.pad(b.names + b.numbers + notesWidth)
	room := b.width - b.gutter - padded.width() - 2
	if room < minText || d.Text == "" {
		return row
	}
	text := say(dim, "%s", strings.Join(strings.Fields(d.Text), " "))
	for limit := room - 1; text.width() > room; limit-- {
		text = say(dim, "%s", shorten(text.render(false), limit))
	}
	return join("  ", padded, text)
}

// supportTiming says in brief when a support may be activated.
func supportTiming(d *core.Definition) line {
	for _, a := range d.Abilities {
		if a.Kind == "support" && len(a.Timings) > 0 {
			return say(dim, "%s", strings.NewReplacer("During Your ", "", "Opponent's", "Opp.").Replace(strings.Join(a.Timings, ", ")))
		}
	}
	return say(dim, "support")
}

// cardNumbers lists the numbers that a card prints or has gained, and the pack's own that are not the default.
func (b board) cardNumbers(c core.Card) line {
	var parts []line
	add := func(field string, now int) {
		printed, prints := cmp.Or(c.CopyOf, c.Printed).Numbers[field]
		usual, defaulted := b.defaults[field]
		if (prints || now != 0) && (!defaulted || now != usual || printed != usual) {
			parts = append(parts, number(fieldName(field), now, printed))
		}
	}
	add("dmg", c.DMG)
	add("pow", c.POW)
	add("hp", c.HP)
	for _, field := range slices.Sorted(maps.Keys(c.Fields)) {
		add(field, c.Fields[field])
	}
	return join(" ", parts...)
}

// number marks a value that differs from the printed one with the difference.
func number(label string, now, printed int) line {
	value := say(plain, "%d", now)
	if now > printed {
		value = say("1;"+green, "%d(%+d)", now, now-printed)
	} else if now < printed {
		value = say(alarm, "%d(%+d)", now, now-printed)
	}
	return join(" ", say(dim, "%s", label), value)
}

func counters(held map[string]int) []line {
	var list []line
	for _, name := range slices.Sorted(maps.Keys(held)) {
		list = append(list, say(yellow, "%s %d", name, held[name]))
	}
	return list
}
