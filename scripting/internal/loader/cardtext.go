package loader

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// readText fills in the text's {placeholders}. A doubled brace stands for itself.
func (r *cardReader) readText(e tomlfile.Entry) {
	rest, _ := r.text(e)
	var text strings.Builder
	for rest != "" && text.Len() <= maxText && r.b.faults[r.report.file] <= maxFindings {
		i := strings.IndexAny(rest, "{}")
		if i < 0 {
			text.WriteString(rest)
			break
		}
		text.WriteString(rest[:i])
		brace := rest[i : i+1]
		rest = rest[i+1:]
		if after, doubled := strings.CutPrefix(rest, brace); doubled {
			text.WriteString(brace)
			rest = after
			continue
		}
		end := strings.IndexAny(rest, "{}")
		if brace == "}" || end < 0 || rest[end] == '{' {
			r.fault(e.Line, fmt.Sprintf("the text has a %s without its partner", brace),
				"a placeholder reads {life}; write "+brace+brace+" for the brace itself")
			continue
		}
		text.WriteString(r.placeholder(e, rest[:end]))
		rest = rest[end+1:]
	}
	if r.Text = text.String(); len(r.Text) > maxText {
		r.fault(e.Line, fmt.Sprintf("the text is longer than the limit of %d bytes", maxText), "shorten it")
	}
}

// placeholder is one of the card's values, or else one of its own numbers.
func (r *cardReader) placeholder(e tomlfile.Entry, typed string) string {
	name := strings.TrimPrefix(strings.TrimSpace(typed), "values.")
	if value, ok := r.values[name]; ok {
		r.quoted = append(r.quoted, name)
		var items []string
		for _, item := range asList(value) {
			items = append(items, fmt.Sprint(item))
		}
		return strings.Join(items, ", ")
	}
	names := r.card.table.Sub("values").Keys()
	for f, def := range r.b.book.Fields {
		if field := effect.NumberField(f); r.Prints(field) || field >= effect.BuiltinFields {
			if def.Name == name || field == effect.Chakra && name == "support.chakra" {
				return fmt.Sprint(r.Numbers[f])
			}
			names = append(names, def.Name)
		}
	}
	// The field of a rule script that this profile does not load.
	if own, ok := r.card.table.Get(name); ok && !slices.Contains(cardKeys, name) && r.card.table.Sub(name) == nil {
		return fmt.Sprint(own.Value)
	}
	if !r.valuesShaky && !r.unsure("values") && !r.unsure(name) {
		hint := diag.Suggest(name, names)
		if hint == "" {
			hint = fmt.Sprintf("add %s = 1 under [values]", diag.Shorten(name, 40))
		}
		r.fault(r.lineWith(e, "{"+typed+"}"), fmt.Sprintf("the placeholder {%s} has no value", diag.Shorten(name, 40)), hint)
	}
	return ""
}

// lineWith is the line that holds part of a text, which may take several.
func (r *cardReader) lineWith(e tomlfile.Entry, part string) int {
	n := 0
	for line := range strings.Lines(r.card.file.Text) {
		if n++; e.Line > 0 && n >= e.Line && strings.Contains(line, part) {
			return n
		}
	}
	return e.Line
}
