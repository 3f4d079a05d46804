package core

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// Effect is something in force that the cards themselves do not show.
type Effect struct {
	// Kind is "lasting" for a resolved effect, "continuous", "delayed", or "used" for a spent
	// once-per-turn ability.
	Kind    string      `json:"kind"`
	Player  Player      `json:"player"`         // who it is on, or who owns Card
	Card    *Ref        `json:"card,omitempty"` // the card that it is on, if any
	Source  *Definition `json:"source,omitempty"`
	Ability *Ability    `json:"ability,omitempty"` // nil if a reload has dropped it
	Text    string      `json:"text"`              // such as "+3 POW"
	Lasts   string      `json:"lasts"`             // such as "until the end of turn 4"
}

// String gives the effect with its source and its duration.
func (e Effect) String() string {
	source := Event{Card: Mention{Printed: e.Source}, Ability: e.Ability}
	return fmt.Sprintf("%s, from %s, %s", e.Text, source.ability(), e.Lasts)
}

// Effects lists what is in force, leaving out what is on a card that the viewer does not know.
func (v View) Effects() []Effect {
	g := v.g
	var list []Effect
	add := func(e Effect, card ref, source defIx, ability int32) {
		if card.some() {
			if !g.live(card) || !g.sees(v.viewer, card.ix) {
				return
			}
			if e.Player = g.cards[card.ix].owner; g.cards[card.ix].zone != Rules {
				e.Card = new(g.handle(card.ix))
			}
		}
		if ability >= 0 {
			e.Ability = g.rules.abilities[ability]
		}
		e.Source = v.mention(source, A, everyone).Printed
		list = append(list, e)
	}
	for _, m := range g.modifiers {
		add(Effect{Kind: "lasting", Player: m.player, Text: g.modifierWords(&m), Lasts: lastsWords(&m)}, m.card, m.source, m.ability)
	}
	for _, m := range g.applied {
		if text := g.modifierWords(&m); m.continuous && text != "" {
			add(Effect{Kind: "continuous", Player: m.player, Text: text, Lasts: "while it applies"}, m.card, m.source, m.ability)
		}
	}
	for _, l := range g.delayed {
		a := g.book.Abilities[l.ability]
		events := strings.Join(bitNames(uint16(a.On), effect.EventNames), " or ")
		add(Effect{Kind: "delayed", Player: l.controller, Text: "a delayed effect", Lasts: "waiting for " + events}, ref{}, l.source.def, l.ability)
	}
	for _, u := range g.uses {
		if ix := slices.IndexFunc(g.cards, func(c card) bool { return c.serial == u.serial }); ix >= 0 {
			add(Effect{Kind: "used", Text: "its once-per-turn use is spent", Lasts: "this turn"}, g.refTo(cardIx(ix)), g.cards[ix].def, u.ability)
		}
	}
	return list
}

// Explain says, a line each, what a card's numbers and keywords are, and where every change to them
// comes from.
func (v View) Explain(r Ref) []string {
	c := v.Card(r)
	if c.Printed == nil {
		return []string{"a hidden card"}
	}
	ix, _ := v.g.at(r)
	d, stats := v.g.def(ix), v.g.statsOf(ix)
	lines := []string{Mention{Owner: r.Owner, Printed: c.Printed}.owned() + " in " + v.g.book.Zones[r.Zone].Name}
	for f, field := range v.g.book.Fields {
		_, prints := c.Printed.Numbers[field.Name]
		switch now, printed := stats.Numbers[f], d.Numbers[f]; {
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
		if e.Card != nil && *e.Card == r {
			lines = append(lines, e.String())
		}
	}
	return lines
}

func (g *Game) fieldWords(f uint8) string {
	switch name := g.book.Fields[f].Name; effect.NumberField(f) {
	case effect.DMG, effect.POW, effect.HP:
		return strings.ToUpper(name)
	case effect.Chakra:
		return "Chakra cost"
	default:
		return name
	}
}

func (g *Game) modifierWords(m *modifier) string {
	switch {
	case m.part == keywordPart:
		return "gains " + g.rules.keywordName(m.key, m.n)
	case m.part == numberPart && m.how == effect.Add:
		return fmt.Sprintf("%+d %s", m.n, g.fieldWords(m.key))
	case m.part == numberPart && m.how == effect.Times:
		return fmt.Sprintf("%s times %d", g.fieldWords(m.key), m.n)
	case m.part == numberPart:
		return fmt.Sprintf("%s becomes %d", g.fieldWords(m.key), m.n)
	}
	return g.statusWords(m)
}

func (g *Game) statusWords(m *modifier) string {
	var parts []string
	for k, keyword := range g.book.Keywords {
		if m.loses&(1<<k) != 0 {
			parts = append(parts, "loses "+keyword.Name)
		}
	}
	for _, name := range bitNames(m.can, effect.PermissionNames) {
		parts = append(parts, "can "+permissionWords(name))
	}
	for _, name := range bitNames(m.cannot, effect.PermissionNames) {
		parts = append(parts, "cannot "+permissionWords(name))
	}
	for side, whose := range [2]string{"A's", "B's"} {
		if kinds := bitNames(m.shield>>(8*side)&0xff, effect.KindNames[:effect.Delayed+1]); len(kinds) > int(effect.Delayed) {
			parts = append(parts, "unaffected by "+whose+" effects")
		} else if len(kinds) > 0 {
			parts = append(parts, fmt.Sprintf("unaffected by %s %s effects", whose, strings.Join(kinds, ", ")))
		}
	}
	if m.negated {
		parts = append(parts, "effects negated")
	}
	return strings.Join(parts, ", ")
}

func permissionWords(name string) string {
	switch name {
	case "attack_when_summoned":
		return "attack in the turn it is summoned"
	case "attack_standing":
		return "attack standing Characters"
	case "be_ko":
		return "be K.O.'d"
	case "recover_chakra":
		return "recover Chakra"
	}
	return spaced(name)
}

// changeWords describes a `gets`. It names the players, since both of them read it.
func (g *Game) changeWords(c *effect.Change, controller Player) string {
	var parts []string
	for _, n := range c.Numbers {
		parts = append(parts, g.modifierWords(&modifier{part: numberPart, key: uint8(n.Field), how: n.How, n: n.N}))
	}
	for _, k := range c.Gains {
		parts = append(parts, g.modifierWords(&modifier{part: keywordPart, key: k.Keyword, n: k.N}))
	}
	status := modifier{loses: c.Loses, can: c.Can, cannot: c.Cannot, shield: shieldFor(controller, c.Shield), negated: c.Negated}
	if words := g.statusWords(&status); words != "" {
		parts = append(parts, words)
	}
	return fmt.Sprintf("%s (%s)", strings.Join(parts, ", "), durationWords(c.Lasts, controller))
}

func durationWords(d effect.Duration, controller Player) string {
	switch d {
	case effect.UntilYourNextTurn:
		return fmt.Sprintf("until %s's next turn", controller)
	case effect.UntilEndOfYourNextTurn:
		return fmt.Sprintf("until the end of %s's next turn", controller)
	case effect.UntilEndOfOpponentsNextTurn:
		return fmt.Sprintf("until the end of %s's next turn", controller^1)
	case effect.DuringOpponentsNextTurn:
		return fmt.Sprintf("during %s's next turn", controller^1)
	case effect.WhileOnField:
		return "while on the field"
	}
	return spaced(effect.DurationNames[d])
}

func lastsWords(m *modifier) string {
	switch {
	case m.lasts == effect.ThisBattle:
		return "this battle"
	case m.lasts == effect.WhileOnField && m.while != 0:
		return "while its source is on the field"
	case m.lasts == effect.WhileOnField:
		return "while it stays"
	case m.from > 0:
		return fmt.Sprintf("during turn %d", m.from)
	}
	return fmt.Sprintf("until the end of turn %d", m.until)
}
