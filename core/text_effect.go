package core

import (
	"fmt"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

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
	case m.part == attacksOnlyPart:
		return "can attack only some targets"
	case m.part == wordsPart:
		return gainedWords(m.change.Words)
	case m.part == abilityPart:
		return "gains " + abilityWords(g.rules.abilities[m.n])
	case m.part == abilitiesOfPart:
		return "gains the abilities of " + Mention{Printed: g.defs[m.copied].info}.String()
	case m.part == copyPart:
		return "is a copy of " + Mention{Printed: g.defs[m.copied].info}.String()
	case m.part == controlPart:
		return "is controlled by " + m.player.String()
	}
	return g.statusWords(m)
}

func abilityWords(a *Ability) string {
	if a.Name == a.Kind {
		return fmt.Sprintf("the %s ability of %s", a.Kind, a.Owner)
	}
	return "the ability " + a.Name
}

func gainedWords(w *effect.Words) string {
	var parts []string
	for i, words := range [][]string{w.Names, w.Traits, w.Colors} {
		for _, word := range words {
			parts = append(parts, "gains the "+[]string{"name", "trait", "colour"}[i]+" "+word)
		}
	}
	return strings.Join(parts, ", ")
}

func (g *Game) statusWords(m *modifier) string {
	var parts []string
	for _, name := range g.keywordNames(m.loses) {
		parts = append(parts, "loses "+name)
	}
	for _, name := range bitNames(m.can, effect.PermissionNames) {
		parts = append(parts, "can "+permissionWords(name))
	}
	for _, name := range bitNames(m.cannot, effect.PermissionNames) {
		parts = append(parts, "cannot "+permissionWords(name))
	}
	for _, name := range bitNames(m.must, effect.PermissionNames) {
		parts = append(parts, "must "+permissionWords(name))
	}
	for side, whose := range [2]string{"A's", "B's"} {
		if kinds := bitNames(m.shield>>(effect.ShieldHalf*side), effect.KindNames[:effect.Delayed+1]); len(kinds) > int(effect.Delayed) {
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
	case "gain_life":
		return "gain Life"
	}
	return spaced(name)
}

// changeWords describes a `gets`. It names the players, since both of them read it.
func (g *Game) changeWords(parts []modifier, whole *modifier) string {
	var words []string
	for i := range parts {
		words = append(words, g.modifierWords(&parts[i]))
	}
	return fmt.Sprintf("%s (%s%s)", strings.Join(words, ", "), durationWords(whole.lasts, whole.by), usesWords(whole.uses))
}

func usesWords(uses int32) string {
	switch uses {
	case 0:
		return ""
	case 1:
		return ", for 1 use"
	}
	return fmt.Sprintf(", for %d uses", uses)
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

func lastsWords(m *span) string {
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
