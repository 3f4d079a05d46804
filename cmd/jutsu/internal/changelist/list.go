package changelist

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/scripting"
)

// List is the differences by subject, as `diff --json` prints them.
type List struct {
	Cards []scripting.Difference `json:"cards"`
	Rules []scripting.Difference `json:"rules"`
	Decks []scripting.Difference `json:"decks"`

	names map[string]string // of cards, by id
}

// New sorts differences by subject. The packs give the names of the cards in a deck.
func New(differences []scripting.Difference, packs ...*scripting.Pack) List {
	none := []scripting.Difference{}
	l := List{Cards: none, Rules: none, Decks: none, names: map[string]string{}}
	for _, d := range differences {
		switch d.Kind {
		case "card":
			l.Cards = append(l.Cards, d)
		case "deck":
			l.Decks = append(l.Decks, d)
		default:
			l.Rules = append(l.Rules, d)
		}
	}
	for _, pack := range packs {
		for _, card := range pack.Rulebook().Cards() {
			l.names[card.ID] = card.Name
		}
	}
	return l
}

// Text gives a section for each subject, with a line for each difference.
func (l List) Text() string {
	return l.write("%s\n", func(d scripting.Difference) string { return "  " + l.Line(d) })
}

// Line is one difference for a terminal: "N-009 Kakashi Hatake: pow 7 → 6". A long one takes a line for each change.
func (l List) Line(d scripting.Difference) string {
	const longest = 100
	changes := l.changes(d)
	line := subject(d) + ": " + strings.Join(changes, "; ")
	if len(line) > longest && len(changes) > 1 {
		line = subject(d) + ":\n    " + strings.Join(changes, "\n    ")
	}
	return terminal.Printable(line)
}

// markup matches what Markdown could take for more than text. An underscore inside a word is none.
var markup = regexp.MustCompile("[\\\\`*\\[\\]<>&|~$]|\\b_|_\\b")

// Markdown is Text as headings and lists.
func (l List) Markdown() string {
	escape := func(text string) string { return markup.ReplaceAllString(terminal.Printable(text), `\$0`) }
	return l.write("## %s\n\n", func(d scripting.Difference) string {
		changes, gap := l.changes(d), " "
		if len(changes) > 1 {
			gap = "\n  - "
		}
		return "- **" + escape(subject(d)) + "**:" + gap + escape(strings.Join(changes, gap))
	})
}

func (l List) write(heading string, line func(scripting.Difference) string) string {
	var sections []string
	for i, differences := range [][]scripting.Difference{l.Cards, l.Rules, l.Decks} {
		var b strings.Builder
		fmt.Fprintf(&b, heading, []string{"Cards", "Rules", "Decks"}[i])
		for _, d := range differences {
			b.WriteString(line(d) + "\n")
		}
		if len(differences) > 0 {
			sections = append(sections, b.String())
		}
	}
	return cmp.Or(strings.Join(sections, "\n"), "No differences.\n")
}

func subject(d scripting.Difference) string {
	if d.Kind == "card" || d.Kind == "deck" {
		return oneLine(strings.TrimSpace(d.ID + " " + d.Name))
	}
	return oneLine(d.Kind + " " + d.ID)
}

func (l List) changes(d scripting.Difference) (changes []string) {
	for _, k := range d.Keys {
		change := fmt.Sprintf("%s %s → %s", k.Key, spell(k.Old), spell(k.New))
		_, wasText := k.Old.(string)
		_, isText := k.New.(string)
		switch script := d.Kind == "card" && k.Key == "script"; {
		case d.Kind == "deck":
			change = fmt.Sprintf("%s %v → %v", strings.TrimSpace(k.Key+" "+l.names[k.Key]), cmp.Or(k.Old, 0), cmp.Or(k.New, 0))
		case script && wasText && isText:
			change = "script changed"
		case script && isText:
			change = "script added"
		case script && wasText:
			change = "script removed"
		}
		changes = append(changes, oneLine(change))
	}
	if len(changes) == 0 {
		return []string{d.Change}
	}
	return changes
}

func oneLine(text string) string { return strings.NewReplacer("\r", `\r`, "\n", `\n`).Replace(text) }

var plainWord = regexp.MustCompile(`^\pL[\pL\pN_-]*$`)

// spell writes a value with quotes only where it could be taken for something else.
func spell(value any) string {
	switch v := value.(type) {
	case nil:
		return "none"
	case string:
		if !plainWord.MatchString(v) || v == "none" || v == "true" || v == "false" {
			return `"` + v + `"`
		}
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = spell(item)
		}
		return cmp.Or(strings.Join(items, ", "), "[]")
	}
	return fmt.Sprint(value)
}
