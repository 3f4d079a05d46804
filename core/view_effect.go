package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// Effect is something in force that the cards themselves do not show.
type Effect struct {
	// Kind is "lasting" for a resolved effect, "continuous", "inherited" from a card in a pile, "delayed",
	// "used" for a spent once-per-turn or once-per-game ability, or "turn" for an extra turn or a skipped phase.
	Kind    string      `json:"kind"`
	Player  Player      `json:"player"`         // who it is on, or who controls Card
	Card    *Ref        `json:"card,omitempty"` // the card that it is on, if any
	Source  *Definition `json:"source,omitempty"`
	Ability *Ability    `json:"ability,omitempty"` // nil if a reload has dropped it
	Text    string      `json:"text"`              // such as "+3 POW"
	Lasts   string      `json:"lasts"`             // such as "until the end of turn 4"
	Change  *Change     `json:"change,omitempty"`  // Text as data, for the first three kinds
}

// Change is what a lasting or continuous effect does to a card or a player. Permissions have the names
// that scripts give them.
type Change struct {
	Numbers []NumberChange `json:"numbers,omitempty"`
	Gains   []string       `json:"gains,omitempty"` // keywords, with their numbers
	Loses   []string       `json:"loses,omitempty"`
	Can     []string       `json:"can,omitempty"`
	Cannot  []string       `json:"cannot,omitempty"`
	Must    []string       `json:"must,omitempty"`
	// UnaffectedByA and UnaffectedByB are the kinds of each player's effects that skip the card.
	UnaffectedByA []string `json:"unaffected_by_a,omitempty"`
	UnaffectedByB []string `json:"unaffected_by_b,omitempty"`
	Negated       bool     `json:"negated,omitempty"`
	AttacksOnly   bool     `json:"attacks_only,omitempty"` // it can attack only some targets

	// The rest is what the card is given: words, abilities, another card's face, or a controller.
	Names       []string      `json:"names,omitempty"`
	Traits      []string      `json:"traits,omitempty"`
	Colors      []string      `json:"colors,omitempty"`
	Abilities   []*Ability    `json:"abilities,omitempty"`
	AbilitiesOf []*Definition `json:"abilities_of,omitempty"`
	CopyOf      *Definition   `json:"copy_of,omitempty"`
	Controller  *Player       `json:"controller,omitempty"`
	Uses        int           `json:"uses,omitempty"` // how many more times it applies, if that is limited
}

// NumberChange is a change to one number field.
type NumberChange struct {
	Field  string `json:"field"`
	How    string `json:"how"` // "add", "times" or "set_to"
	Amount int    `json:"amount"`
}

// String gives the effect with its source and its duration.
func (e Effect) String() string {
	if e.Kind == "turn" {
		return e.Text + ", " + e.Lasts
	}
	source := Event{Card: Mention{Printed: e.Source}, Ability: e.Ability}
	return fmt.Sprintf("%s, from %s, %s", e.Text, source.ability(), e.Lasts)
}

// Effects lists what is in force, leaving out what is on a card that the viewer does not know.
func (v View) Effects() []Effect {
	g := v.g
	list := effectList{View: v}
	for i := range g.modifiers {
		m := &g.modifiers[i]
		list.addModifier("lasting", lastsWords(&m.span)+usesWords(m.uses), m)
	}
	for i := range g.applied {
		switch m := &g.applied[i]; {
		case m.continuous && m.part == abilityPart && g.book.Abilities[m.n].Inherited:
			list.addModifier("inherited", "while that lies under it", m)
		case m.continuous:
			list.addModifier("continuous", "while it applies", m)
		}
	}
	for _, d := range g.delayed {
		a := g.book.Abilities[d.ability]
		lasts := "waiting for " + strings.Join(bitNames(a.On, g.book.Events), " or ")
		if a.Lasts != nil {
			lasts += ", " + lastsWords(&d.span)
		}
		list.add(Effect{Kind: "delayed", Player: d.controller, Text: "a delayed effect", Lasts: lasts}, ref{}, d.source.face, d.ability)
	}
	list.addUses()
	list.addTurns()
	return list.effects
}

type effectList struct {
	View
	effects []Effect
}

func (l *effectList) add(e Effect, card ref, source defIx, ability int32) {
	g := l.g
	if card.some() {
		if !g.live(card) || !g.sees(l.viewer, card.ix) {
			return
		}
		e.Player = g.cards[card.ix].controller
		if g.cards[card.ix].zone != Rules {
			e.Card = new(g.handle(card.ix))
		}
	}
	if ability >= 0 {
		e.Ability = g.rules.abilities[ability]
	}
	e.Source = l.mention(sighting{face: source, seen: everyone}).Printed
	if e.Kind == "continuous" && e.Ability != nil && e.Ability.Inherited {
		e.Source = cmp.Or(g.rules.Card(e.Ability.Owner), e.Source) // the card in the pile, and not its host
	}
	l.effects = append(l.effects, e)
}

func (l *effectList) addModifier(kind, lasts string, m *modifier) {
	if text := l.g.modifierWords(m); text != "" {
		l.add(Effect{Kind: kind, Player: m.player, Text: text, Lasts: lasts, Change: l.g.changeOf(*m)}, m.card, m.source.face, m.ability)
	}
}

func (l *effectList) addUses() {
	g := l.g
	for _, u := range g.turnUses {
		if ix := slices.IndexFunc(g.cards, func(c card) bool { return c.serial == u.serial }); ix >= 0 {
			l.add(Effect{Kind: "used", Text: "its once-per-turn use is spent", Lasts: "this turn"}, g.refTo(cardIx(ix)), g.cards[ix].face, u.ability)
		}
	}
	for _, u := range g.gameUses {
		l.add(Effect{Kind: "used", Player: u.player, Text: "a once-per-game use is spent", Lasts: "this game"}, ref{}, u.card, u.ability)
	}
}

func (l *effectList) addTurns() {
	g := l.g
	add := func(p Player, text, lasts string) {
		l.effects = append(l.effects, Effect{Kind: "turn", Player: p, Text: text, Lasts: lasts})
	}
	for i, p := range slices.Backward(g.extraTurns) {
		add(p, "an extra turn", fmt.Sprint("as turn ", int(g.turn)+len(g.extraTurns)-i))
	}
	if g.battleSkipped {
		add(g.turnPlayer, "no battle phase", "this turn")
	}
	for p := A; p <= B; p++ {
		for phase := 0; g.seats[p].skips>>phase != 0; phase++ {
			if g.seats[p].skips>>phase&1 != 0 {
				add(p, "no "+spaced(g.book.Phases[phase].Name)+" phase", "the next time")
			}
		}
	}
}

// changeOf gathers modifiers into one Change.
func (g *Game) changeOf(parts ...modifier) *Change {
	c := &Change{}
	for i := range parts {
		m := &parts[i]
		c.Uses = int(m.uses)
		switch m.part {
		case numberPart:
			c.Numbers = append(c.Numbers, NumberChange{g.book.Fields[m.key].Name, [...]string{effect.Add: "add", effect.Times: "times", effect.SetTo: "set_to"}[m.how], int(m.n)})
		case keywordPart:
			c.Gains = append(c.Gains, g.rules.keywordName(m.key, m.n))
		case statusPart:
			c.Loses, c.Negated = g.keywordNames(m.loses), m.negated
			c.Can, c.Cannot, c.Must = bitNames(m.can, effect.PermissionNames), bitNames(m.cannot, effect.PermissionNames), bitNames(m.must, effect.PermissionNames)
			c.UnaffectedByA, c.UnaffectedByB = bitNames(m.shield, effect.KindNames), bitNames(m.shield.Swapped(), effect.KindNames)
		case attacksOnlyPart:
			c.AttacksOnly = true
		case wordsPart:
			c.Names, c.Traits, c.Colors = m.change.Words.Names, m.change.Words.Traits, m.change.Words.Colors
		case abilityPart:
			c.Abilities = append(c.Abilities, g.rules.abilities[m.n])
		case abilitiesOfPart:
			c.AbilitiesOf = append(c.AbilitiesOf, g.defs[m.copied].info)
		case copyPart:
			c.CopyOf = g.defs[m.copied].info
		case controlPart:
			c.Controller = new(m.player)
		}
	}
	return c
}

func (g *Game) keywordNames(set effect.KeywordSet) (names []string) {
	for k := 0; set>>k != 0; k++ {
		if set&(1<<k) != 0 {
			names = append(names, g.book.Keywords[k].Name)
		}
	}
	return names
}
