package scaffold

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
)

// example is an ability to start from, with what it needs in the TOML, and the lines that test it.
type example struct {
	text, tables, script string
	about, lines         string // in lines, $ID is the card's id
}

const scriptHeader = `-- The card's abilities: support, activated, trigger, continuous, replace, delayed and keywords.
-- Its numbers are the [values] of the .toml beside this file.
`

const drawValues = "\n[values]\ncards = 1\n"

const drawWhenSummoned = `trigger {
  on = "summoned",
  effect = function(ctx) ctx.you:draw(values.cards) end,
}
`

var byType = map[string]example{
	"character": {
		text: "When summoned: draw {cards}.", tables: drawValues, script: drawWhenSummoned,
		about: "Summoning it draws a card.",
		lines: "given A hand: $ID\n\nA summon $ID\n\nexpect A field: $ID\nexpect A hand size: 1\n",
	},
	"ex": {
		text: "To summon this, trash one of your Characters. When summoned: draw {cards}.", tables: drawValues,
		script: "summon_requirements { trash = { character {} } }\n\n" + drawWhenSummoned,
		about:  "Summoning it takes a Character, and draws a card.",
		lines:  "given A hand: $ID\ngiven A field: Blank\n\nA summon $ID\nA choose Blank\n\nexpect A field: $ID\nexpect A hand size: 1\n",
	},
	"leader": {
		text: "During Your Main, once per turn, pay {chakra} Chakra: draw {cards}.", tables: drawValues + "chakra = 1\n",
		script: `activated {
  once_per_turn = true,
  cost = { chakra = values.chakra },
  effect = function(ctx) ctx.you:draw(values.cards) end,
}
`,
		about: "Its ability draws a card, once a turn.",
		lines: "given A leader: $ID\n\nA activate leader\n\nexpect A hand size: 1\nillegal A activate leader\n",
	},
}

var support = example{
	text: "During Your Main: draw {cards}.", tables: "\n[support]\nchakra = 1\n" + drawValues,
	script: `support {
  timing = "During Your Main",
  effect = function(ctx) ctx.you:draw(values.cards) end,
}
`,
	about: "Its support draws a card.",
	lines: "given A hand: $ID\n\nA activate $ID\nresolve\n\nexpect A hand size: 1\n",
}

// examples lists what the card could start as, the most useful first.
func (c Card) examples() []example {
	first, usual := byType[c.Type]
	if c.Support || !usual && !c.colourless() {
		first = support
	}
	bare := example{about: "The card is in the pack. Add the moves that show what it does."}
	switch {
	case c.Type == "leader":
		bare.lines = "given A leader: $ID\n\nexpect A's $ID: standing\n"
	case c.colourless():
		bare.about = "A Chakra or Summon card is in no zone, so this only shows that the pack loads with it."
		bare.lines = "given A chakra: 0\n\nexpect A chakra: 0\n"
	default:
		bare.lines = "given A hand: $ID\n\nexpect A hand: $ID\n"
	}
	unplayed := first
	unplayed.about, unplayed.lines = bare.about, bare.lines
	switch {
	case c.Support:
		return []example{first, unplayed}
	case c.colourless():
		return []example{bare}
	}
	return []example{first, unplayed, bare}
}

func (c Card) colourless() bool { return c.Type == "chakra" || c.Type == "summon" }

// quote spells a text without control characters for TOML.
func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(strings.TrimSpace(text)) + `"`
}

func list(texts []string) string {
	var quoted []string
	for _, text := range texts {
		quoted = append(quoted, quote(text))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func (c Card) toml(fields []string, e example) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "id = %s\nname = %s\ntype = %s\n", quote(c.ID), quote(cmp.Or(c.Name, "New Card")), quote(c.Type))
	switch {
	case len(c.Colors) > 1:
		fmt.Fprintf(&b, "color = %s\n", list(c.Colors))
	case len(c.Colors) == 1:
		fmt.Fprintf(&b, "color = %s\n", quote(c.Colors[0]))
	case !c.colourless():
		b.WriteString("color = \"red\"\n")
	}
	for _, field := range fields {
		if field != "chakra" {
			fmt.Fprintf(&b, "%s = %d\n", field, cmp.Or(map[string]int{"pow": 3, "hp": 4}[field], 1))
		}
	}
	fmt.Fprintf(&b, "traits = %s\ntext = %s\n%s", list(c.Traits), quote(e.text), e.tables)
	return b.Bytes()
}

func (c Card) scenario(profile string, e example) []byte {
	start := "# " + e.about + "\n"
	if profile != "standard" {
		start += "rules " + profile + "\n"
	}
	return []byte(start + strings.ReplaceAll(e.lines, "$ID", c.ID))
}
