package tomlfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Write gives the TOML of a text, a number, a boolean or a list of those. Unlike [Spell], which
// is for messages, it always parses back.
func Write(value any) string {
	switch v := value.(type) {
	case string:
		if strings.Contains(v, "\n") {
			return longString("\n", v)
		}
		return `"` + escape(v, `"`) + `"`
	case []any:
		written := make([]string, len(v))
		for i, item := range v {
			written[i] = Write(item)
		}
		return "[" + strings.Join(written, ", ") + "]"
	}
	return Spell(value)
}

func spellKey(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return `"` + escape(key, "\"\n") + `"`
}

// longString is text in three quotes. TOML skips a line break right after them, which gap may be.
func longString(gap, text string) string {
	quotes := ""
	if strings.Contains(text, `""`) || strings.HasSuffix(text, `"`) {
		quotes = `"`
	}
	if strings.HasPrefix(text, "\n") {
		gap = "\n"
	}
	return `"""` + gap + escape(text, quotes) + `"""`
}

// escape spells the backslash, the characters of also, and whatever a file would not keep.
func escape(text, also string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '\n' && strings.ContainsRune(also, r):
			b.WriteString(`\n`)
		case r == '\t':
			b.WriteString(`\t`)
		case r == '\\' || strings.ContainsRune(also, r):
			b.WriteString(`\` + string(r))
		case r != '\n' && unicode.IsControl(r), r == '\ufeff':
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// respell is [Write] in the style of the old value: its quotes, or its list with a line for each item.
func respell(old string, value any) string {
	switch v := value.(type) {
	case string:
		quotes := old[:len(old)-len(strings.TrimLeft(old[:min(len(old), 3)], `"'`))]
		gap := ""
		if strings.HasPrefix(old[len(quotes):], "\n") {
			gap = "\n"
		}
		literal := escape(v, "'") == strings.ReplaceAll(v, `\`, `\\`)
		switch {
		case literal && quotes == "'''" && !strings.HasPrefix(v, "\n"):
			return quotes + gap + v + quotes
		case quotes == `"""` || quotes == "'''":
			return longString(gap, v)
		case literal && old[0] == '\'' && !strings.Contains(v, "\n"):
			return "'" + v + "'"
		}
	case []any:
		if old[0] == '[' && strings.Contains(blank(old), "\n") {
			return tallList(old, v)
		}
	}
	if orphans := comments(old); len(orphans) > 0 { // only a list has any
		return Write(value) + " " + strings.Join(orphans, "\n")
	}
	return Write(value)
}

// tallList writes a line for each value. The comments after an item stay with it, or come last if it goes.
func tallList(old string, values []any) string {
	type item struct {
		value, typed string
		comments     []string
	}
	var was []item
	spans, margin, firstAt := items(old), "  ", len(old)
	for i, s := range slices.Backward(spans) {
		value, _ := ParseValue(s.in(old))
		was = slices.Insert(was, 0, item{Write(value), s.in(old), comments(old[s.end:firstAt])})
		if firstAt = s.start; i == len(spans)-1 && strings.Contains(old[:s.start], "\n") {
			margin = indent(old[strings.LastIndexByte(old[:s.start], '\n')+1:])
		}
	}
	text := "["
	comment := func(comments []string) {
		if len(comments) > 0 {
			text += " " + strings.Join(comments, "\n"+margin)
		}
	}
	comment(comments(old[:firstAt]))
	for _, value := range values {
		now := item{typed: Write(value)}
		if i := slices.IndexFunc(was, func(it item) bool { return it.value == now.typed }); i >= 0 {
			now = was[i]
			was = slices.Delete(was, i, i+1)
		}
		text += "\n" + margin + now.typed + ","
		comment(now.comments)
	}
	for _, gone := range was {
		for _, orphan := range gone.comments {
			text += "\n" + margin + orphan
		}
	}
	return text + "\n" + indent(old[strings.LastIndexByte(old, '\n')+1:]) + "]"
}
