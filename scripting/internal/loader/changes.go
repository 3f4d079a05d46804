package loader

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

const nextGame = " (waits for the next game)"

// Changes says how this pack differs from an older one, in lines for the players of a game that
// reloads: "N-013 Itachi Uchiha: hp 8 → 6". Settings come first, then rule scripts, helpers, cards
// and decks. What only another profile would notice is left out, and so is a comment in TOML.
func (p *Pack) Changes(old *Pack) []string {
	if old == nil || old == p {
		return nil
	}
	var lines []string
	if old.profile != p.profile {
		lines = append(lines, fmt.Sprintf("profile %s → %s", old.profile, p.profile))
	}
	for _, key := range keysOfBoth(old.rules.values, p.rules.values) {
		if line := change(key, old.rules.values[key], p.rules.values[key]); line != "" {
			if s, _ := settingNamed(key); s.setUp {
				line += nextGame
			}
			lines = append(lines, "setting "+line)
		}
	}
	lines = append(lines, fileChanges("rule script %s %s", old.ruleScripts(), p.ruleScripts())...)
	lines = append(lines, fileChanges("helper %s %s", old.files.Of(packfile.Helper), p.files.Of(packfile.Helper))...)
	for _, id := range p.touchedCards(old) {
		was, is := old.cards[id], p.cards[id]
		var parts []string
		switch {
		case was == nil:
			parts = []string{"added"}
		case is == nil:
			parts = []string{"removed"}
		default:
			parts = cardChanges(was.facts(old.book), is.facts(p.book), was, is)
		}
		if c := cmp.Or(is, was); len(parts) > 0 {
			lines = append(lines, fmt.Sprintf("%s %s: %s", c.ID, c.Name, strings.Join(parts, ", ")))
		}
	}
	lines = append(lines, fileChanges("deck %s %s"+nextGame, old.files.Of(packfile.Deck), p.files.Of(packfile.Deck))...)
	for i, line := range lines {
		lines[i] = diag.Printable(line)
	}
	return lines
}

// touchedCards lists the folded ids of the cards that may differ from an older pack's, sorted. Under the
// same rules, that is only those whose files do.
func (p *Pack) touchedCards(old *Pack) (ids []string) {
	if p.rulesKey != old.rulesKey {
		return keysOfBoth(old.cards, p.cards)
	}
	for id, is := range p.cards {
		if was := old.cards[id]; was == nil || was.file.Text != is.file.Text || was.file.Path != is.file.Path || was.script != is.script {
			ids = append(ids, id)
		}
	}
	for id := range old.cards {
		if p.cards[id] == nil {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

func keysOfBoth[V any](a, b map[string]V) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}

// change is "hp 8 → 6", or "" if the two are the same. Nil is a key that is not there.
func change(key string, was, is any) string {
	if was == nil && is == nil || was != nil && is != nil && tomlfile.Spell(was) == tomlfile.Spell(is) {
		return ""
	}
	return fmt.Sprintf("%s %s → %s", key, spellOrNone(was), spellOrNone(is))
}

func spellOrNone(value any) string {
	if value == nil {
		return "none"
	}
	return spell(value)
}

func fileChanges(line string, old, now []*packfile.File) []string {
	byName := func(files []*packfile.File) map[string]*packfile.File {
		named := make(map[string]*packfile.File, len(files))
		for _, f := range files {
			named[f.Path] = f
		}
		return named
	}
	var lines []string
	was, is := byName(old), byName(now)
	for _, name := range keysOfBoth(was, is) {
		switch {
		case was[name] == nil:
			lines = append(lines, fmt.Sprintf(line, name, "added"))
		case is[name] == nil:
			lines = append(lines, fmt.Sprintf(line, name, "removed"))
		case !sameText(was[name], is[name]):
			lines = append(lines, fmt.Sprintf(line, name, "changed"))
		}
	}
	return lines
}

// sameText overlooks the final line break, which a saved game adds to a file that lacks one.
func sameText(a, b *packfile.File) bool {
	return strings.TrimRight(a.Text, "\n") == strings.TrimRight(b.Text, "\n")
}

// facts are what a card prints, beside its text, under the keys that Set knows them by.
func (c *card) facts(book *effect.Book) map[string]any {
	facts := map[string]any{"name": c.Name, "type": book.Types[c.Type].Name, "token": c.Token, "invented": c.Invented}
	for key, names := range map[string][]string{"color": c.Colors, "traits": c.Traits, alsoNamedKey: c.AlsoNamed} {
		if len(names) > 0 {
			facts[key] = strings.Join(names, ", ")
		}
	}
	for f, def := range book.Fields {
		if field := effect.NumberField(f); field == effect.Chakra && c.HasSupport {
			facts["support.name"], facts["support.chakra"] = c.SupportName, c.Numbers[f]
		} else if c.Prints(field) {
			facts[def.Name] = c.Numbers[f]
		}
	}
	if c.Back != "" {
		facts[backKey] = c.Back
	}
	if c.Image != "" {
		facts["image"] = c.Image
	}
	for key, value := range c.values {
		facts["values."+key] = value
	}
	return facts
}

func cardChanges(before, after map[string]any, was, is *card) []string {
	var parts []string
	for _, key := range keysOfBoth(before, after) {
		if part := change(key, before[key], after[key]); part != "" {
			parts = append(parts, part)
		}
	}
	// A text that only quotes a new number is no further news.
	wasText, _ := was.table.Get("text")
	isText, _ := is.table.Get("text")
	if was.Text != is.Text && wasText.Value != isText.Value {
		parts = append(parts, "text changed")
	}
	switch {
	case was.script == is.script:
	case was.script == nil:
		parts = append(parts, "script added")
	case is.script == nil:
		parts = append(parts, "script removed")
	case !sameText(was.script, is.script):
		parts = append(parts, "script changed")
	}
	return parts
}
