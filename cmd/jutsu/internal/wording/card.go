package wording

import (
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// Spaced turns a name from a script, such as "life_cards", into words.
func Spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

// Defaults are the numbers that a card has by printing none, as the Blank card does. They are no news on a card.
func Defaults(rules *core.Rulebook) map[string]int {
	defaults := maps.Clone(rules.Card("Blank").Numbers)
	maps.DeleteFunc(defaults, func(field string, _ int) bool { return slices.Contains([]string{"dmg", "pow", "hp"}, field) })
	return defaults
}

// Named is a line of the notation with a name after each card's id.
func Named(rules *core.Rulebook, line string) string {
	words := strings.Fields(line)
	for i, word := range words {
		id := strings.TrimRight(word, ",:")
		if d := rules.Card(id); d != nil && d.ID == id && d.Name != id {
			words[i] = id + " " + d.Name + word[len(id):]
		}
	}
	return strings.Join(words, " ")
}

// Gain is an ability that a card has from elsewhere.
type Gain struct {
	Name  string           // the ability's own, or else whose it is
	Giver *core.Definition // nil for a keyword's or a rule script's
}

// Gains lists a card's granted, inherited and copied abilities, each name once. It leaves out those
// that show anyway: a continuous one, and those of the card that it is a copy of.
func Gains(rules *core.Rulebook, c core.Card) (gains []Gain) {
	for _, a := range c.Gained {
		g := Gain{a.Name, rules.Card(a.Owner)}
		switch {
		case isContinuous(a), g.Giver != nil && g.Giver == c.CopyOf && !a.Granted && !a.Inherited:
			continue
		case !Unnamed(a):
		case g.Giver != nil:
			g.Name = g.Giver.Name + "'s ability"
		default:
			g.Name = "an ability of " + a.Owner
		}
		if !slices.Contains(gains, g) {
			gains = append(gains, g)
		}
	}
	return gains
}

// Unnamed reports whether an ability has only its kind for a name, with a number if its card has several.
func Unnamed(a *core.Ability) bool { return strings.TrimRight(a.Name, " #0123456789") == a.Kind }
