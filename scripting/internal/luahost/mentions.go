package luahost

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// maxSuggestions bounds the searches for a near word, each of which reads every card.
const maxSuggestions = 50

// checkMentions warns of each name, trait, colour or id in a filter that no card has. A token that
// does not exist is sure to fail.
func (b *Builder) checkMentions() {
	printed := map[string]map[string]string{"id": {}, "name": {}, "trait": {}, "color": {}, "token": {}, "face": {}}
	for _, c := range b.engine.book.Cards {
		printed["id"][c.Key.ID], printed["name"][c.Key.Name] = c.ID, c.Name
		printed["face"][c.Key.ID] = c.ID
		for i, name := range c.Key.AlsoNamed {
			printed["name"][name] = c.AlsoNamed[i]
		}
		for i, trait := range c.Key.Traits {
			printed["trait"][trait] = c.Traits[i]
		}
		for i, color := range c.Key.Colors {
			printed["color"][color] = c.Colors[i]
		}
		if c.Token {
			printed["token"][c.Key.ID] = c.ID
		}
	}
	for _, m := range b.mentions {
		if key, gained := strings.CutPrefix(m.Key, "gains "); gained {
			printed[key][textfile.Fold(m.Word)] = m.Word
		}
	}
	r, suggestions := b.engine.reader(), 0
	for _, m := range b.mentions {
		if _, ok := printed[strings.TrimPrefix(m.Key, "gains ")][textfile.Fold(m.Word)]; ok {
			continue
		}
		d := diag.Diagnostic{
			File: m.At.Pos.File, Line: r.Line(m.At), Warning: true,
			Message: fmt.Sprintf("no card has the %s %q", m.Key, m.Word), Hint: "check the spelling, unless that card is still to come",
		}
		if m.Key == "token" {
			d.Message, d.Warning = fmt.Sprintf("there is no token %q", m.Word), !b.Strict
			d.Hint = "create takes the id of a card whose TOML has token = true"
		}
		if m.Key == "face" {
			d.Message, d.Warning = fmt.Sprintf("there is no card %q to become", m.Word), !b.Strict
		}
		if suggestions++; suggestions <= maxSuggestions {
			if hint := diag.Suggest(m.Word, slices.Collect(maps.Values(printed[m.Key]))); hint != "" {
				d.Hint = hint
			}
		}
		b.found = append(b.found, d)
	}
}
