package cardface

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/jutsu/jutsu/core"
)

// Card is a card in the words that it prints.
type Card struct {
	*core.Definition
	Copies    int
	Kind      string // "Red EX Character"
	Stats     []Stat
	Timings   string   // the support's, without those that the text names
	Chips     []string // the pack's own fields, and keywords that nothing else on the card names
	Reminders []Reminder
	Inks      []color.RGBA // one for each colour, and never none
}

// Stat is a number in the strip at a card's foot.
type Stat struct{ Name, Value string }

// Reminder is what a keyword means.
type Reminder struct{ Keyword, Text string }

// Describe words each entry of a list, whose ids must be the rulebook's.
func Describe(rules *core.Rulebook, entries []core.DeckEntry) []*Card {
	fields, keywords := rules.Fields(), rules.Keywords()
	var cards []*Card
	for _, entry := range entries {
		d := rules.Card(entry.ID)
		c := &Card{Definition: d, Copies: entry.Count, Kind: kind(d), Timings: timings(d), Inks: inksOf(d.Colors)}
		c.addNumbers(fields)
		c.addKeywords(keywords)
		c.addFaces(rules)
		cards = append(cards, c)
	}
	return cards
}

func kind(d *core.Definition) string {
	var colours []string
	for _, colour := range d.Colors {
		colours = append(colours, capital(colour))
	}
	name := capital(d.Type)
	if d.Type == "ex" {
		name = "EX Character"
	}
	if d.Token {
		name += " Token"
	}
	return strings.TrimSpace(strings.Join(colours, "/") + " " + name)
}

func timings(d *core.Definition) string {
	var list []string
	for _, a := range d.Abilities {
		for _, timing := range a.Timings {
			if a.Kind == "support" && !strings.Contains(d.Text, timing) && !slices.Contains(list, timing) {
				list = append(list, timing)
			}
		}
	}
	return strings.Join(list, ", ")
}

func (c *Card) addNumbers(fields []string) {
	for _, field := range fields {
		n, prints := c.Numbers[field]
		switch {
		case !prints || field == "chakra":
		case slices.Contains([]string{"dmg", "pow", "hp", "life"}, field):
			c.Stats = append(c.Stats, Stat{strings.ToUpper(field), strconv.Itoa(n)})
		default:
			c.Chips = append(c.Chips, capital(field)+" "+strconv.Itoa(n))
		}
	}
}

func (c *Card) addKeywords(texts map[string]string) {
	for _, keyword := range c.Keywords {
		text := texts[keyword]
		if i := strings.LastIndexByte(keyword, ' '); text == "" && i > 0 {
			text = strings.ReplaceAll(texts[keyword[:i]], "{n}", keyword[i+1:])
		}
		if text != "" {
			c.Reminders = append(c.Reminders, Reminder{keyword, text})
		} else if !strings.Contains(c.Text, keyword) {
			c.Chips = append(c.Chips, keyword)
		}
	}
}

// addFaces names a card's other face and its other names, which nothing else on it may give.
func (c *Card) addFaces(rules *core.Rulebook) {
	if c.Back != "" {
		c.Chips = append(c.Chips, "Back: "+rules.Card(c.Back).Name)
	}
	if c.Front != "" {
		c.Chips = append(c.Chips, "Back of "+rules.Card(c.Front).Name)
	}
	for _, name := range c.AlsoNamed {
		if !strings.Contains(c.Text, name) {
			c.Chips = append(c.Chips, "Also named "+name)
		}
	}
}

// capital turns a name from a script, such as "field_spell", into a word for a card.
func capital(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(name[size:], "_", " ")
}

// SupportName is the name beside the support's cost.
func (c *Card) SupportName() string { return cmp.Or(c.Support, "Support") }

// Cost is the support's Chakra.
func (c *Card) Cost() string { return strconv.Itoa(c.Numbers["chakra"]) }

// Gilded reports whether the card has a golden border.
func (c *Card) Gilded() bool { return c.Type == "leader" || c.Type == "ex" }

// Initials stand in for a picture.
func (c *Card) Initials() (initials string) {
	words := strings.Fields(c.Name)
	for _, word := range words[:min(2, len(words))] {
		first, _, _, _ := uniseg.FirstGraphemeClusterInString(word, -1)
		initials += first
	}
	return initials
}

// Origin is the small print: the card's set, and whether it is invented.
func (c *Card) Origin() string {
	if c.Invented {
		return strings.TrimPrefix(c.Set+" · invented", " · ")
	}
	return c.Set
}
