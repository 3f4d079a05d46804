package terminal

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

var cardColours = map[string]style{"red": red, "blue": blue, "green": green, "yellow": yellow, "purple": magenta}

// cardName is a card's id, in the card's colour, and its name.
func cardName(d *core.Definition) line {
	switch {
	case d == nil:
		return say(dim, "hidden card")
	case d.ID == d.Name:
		return say(plain, "%s", d.Name)
	}
	colour := dim
	if len(d.Colors) > 0 {
		colour = cardColours[strings.ToLower(d.Colors[0])]
	}
	return join(" ", say(colour, "%s", d.ID), say(plain, "%s", d.Name))
}

func typeName(d *core.Definition) string {
	if d.Type == "ex" {
		return "EX"
	}
	return d.Type
}

func fieldName(field string) string {
	switch field {
	case "dmg", "pow", "hp":
		return strings.ToUpper(field)
	case "life":
		return "Life"
	}
	return field
}

// abilityName names an ability with its card, leaving out a name that only repeats its kind.
func abilityName(card core.Mention, a *core.Ability) string {
	switch {
	case a == nil:
		return card.String()
	case a.Name != a.Kind:
		return card.String() + " (" + a.Name + ")"
	case a.Kind == "support" && card.Printed != nil && card.Printed.Support != "":
		return card.String() + " (" + card.Printed.Support + ")"
	}
	return card.String()
}

// cardText is a card as it is printed, with the text of its keywords.
func cardText(rules *core.Rulebook, d *core.Definition, width int) []line {
	var numbers []line
	defaults := wording.Defaults(rules)
	for _, field := range rules.Fields() {
		n, prints := d.Numbers[field]
		if usual, defaulted := defaults[field]; prints && field != "chakra" && (!defaulted || n != usual) {
			numbers = append(numbers, number(fieldName(field), n, n))
		}
	}
	kind := say(dim, "%s", strings.Join(append(slices.Clone(d.Colors), typeName(d)), " "))
	if d.Invented {
		kind = join(", ", kind, say(dim, "invented"))
	}
	rows := join("  ", cardName(d).in(bold), kind, join(" ", numbers...)).wrap(width, 4)
	add := func(l line) {
		if len(l) > 0 {
			rows = append(rows, slices.Concat(spaces(4), l).wrap(width, 4)...)
		}
	}
	add(say(dim, "%s", strings.Join(d.Traits, ", ")))
	if len(d.AlsoNamed) > 0 {
		add(say(dim, "Also named %s", strings.Join(d.AlsoNamed, ", ")))
	}
	if d.Back != "" {
		add(join(" ", say(dim, "Its back is"), cardName(rules.Card(d.Back))))
	}
	if d.Front != "" {
		add(join(" ", say(dim, "The back of"), cardName(rules.Card(d.Front))))
	}
	if d.HasSupport {
		var timings []string
		for _, a := range d.Abilities {
			if a.Kind == "support" {
				timings = append(timings, a.Timings...)
			}
		}
		add(join(" · ", say(cyan, "%s", cmp.Or(d.Support, "Support")), say(plain, "%d Chakra", d.Numbers["chakra"]),
			say(plain, "%s", strings.Join(timings, ", "))))
	}
	for _, l := range paragraphs(plain, d.Text) {
		add(l)
	}
	texts := rules.Keywords()
	for _, keyword := range d.Keywords {
		text := texts[keyword]
		if i := strings.LastIndexByte(keyword, ' '); text == "" && i > 0 {
			text = strings.ReplaceAll(texts[keyword[:i]], "{n}", keyword[i+1:])
		}
		add(join(": ", say(green, "%s", keyword), say(plain, "%s", text)))
	}
	return rows
}

// findCards lists the pack's cards with this id, or else with these words in their name or their support's.
func findCards(rules *core.Rulebook, query string) []*core.Definition {
	if d := rules.Card(query); d != nil {
		return []*core.Definition{d}
	}
	return slices.DeleteFunc(slices.Clone(rules.Cards()), func(d *core.Definition) bool {
		return !strings.Contains(fold(d.Name), fold(query)) && !strings.Contains(fold(d.Support), fold(query))
	})
}

// WriteCard prints a card as the prompt's `card` does, in the colours and width that out takes.
func WriteCard(out io.Writer, rules *core.Rulebook, d *core.Definition) {
	s, restore := newScreen(out)
	defer restore()
	s.print(cardText(rules, d, s.proseWidth())...)
}
