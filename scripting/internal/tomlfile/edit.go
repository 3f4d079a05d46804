package tomlfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Set gives text in which a key has this value, or is gone if value is nil. The table is "" for a
// key above every [table]. All else stays as it is, and no comment is lost. The text must parse.
func Set(text, table, key string, value any) string {
	path := []string{table, key}
	if table == "" {
		path = path[1:]
	}
	lines := locate(text)
	var siblings []located // the statements of the table
	for _, l := range lines {
		switch {
		case !l.header && slices.Equal(l.path, path) && value != nil:
			return l.value.replace(text, respell(l.value.in(text), value))
		case !l.header && slices.Equal(l.path, path):
			return withoutEmptyTable(l.remove(text), table)
		case !l.header && slices.Equal(l.path, []string{table}):
			if inline := setInline(l.value.in(text), key, value); len(items(inline)) > 0 || len(comments(inline)) > 0 {
				return l.value.replace(text, inline)
			}
			return l.remove(text)
		case table == "" && !l.sectioned, table != "" && l.path[0] == table:
			siblings = append(siblings, l)
		}
	}
	if value == nil {
		return text
	}
	line := spellKey(key) + " = " + Write(value)
	switch {
	case len(siblings) > 0:
		last := siblings[len(siblings)-1]
		if table != "" && !last.sectioned {
			line = spellKey(table) + "." + line
		}
		return span{last.end, last.end}.replace(text, "\n"+indent(last.in(text))+line)
	case table == "":
		return line + "\n" + text
	}
	return strings.TrimRight(text, "\n") + "\n\n[" + spellKey(table) + "]\n" + line + "\n"
}

// span is a run of bytes in a text.
type span struct{ start, end int }

func (s span) in(text string) string            { return text[s.start:s.end] }
func (s span) replace(text, with string) string { return text[:s.start] + with + text[s.end:] }

// located is a statement, without its final line break.
type located struct {
	span
	value             span
	path              []string // from the top of the file
	header, sectioned bool     // it is a [header]; it is one, or stands below one
}

func locate(text string) (lines []located) {
	statements, _, _ := split(text)
	var section []string
	at, line := 0, 1
	for _, s := range statements {
		for ; line < s.line; line++ {
			at += strings.IndexByte(text[at:], '\n') + 1
		}
		l := located{span: span{at, at + len(s.text)}}
		code := blank(s.text)
		if l.header = strings.HasPrefix(strings.TrimSpace(code), "["); l.header {
			section = keyPath(s.text[strings.IndexByte(code, '[')+1 : strings.IndexByte(code, ']')])
			l.path = section
		} else if equals := strings.IndexByte(code, '='); equals >= 0 {
			l.path = slices.Concat(section, keyPath(s.text[:equals]))
			l.value = trim(code, span{equals + 1, len(code)})
			l.value = span{at + l.value.start, at + l.value.end}
		} else {
			continue // a line of unusual spaces, perhaps with a comment
		}
		l.sectioned = section != nil
		lines = append(lines, l)
	}
	return lines
}

// remove leaves only the statement's comments.
func (l located) remove(text string) string {
	var kept strings.Builder
	for _, comment := range comments(l.in(text)) {
		kept.WriteString(indent(l.in(text)) + comment + "\n")
	}
	return span{l.start, min(l.end+1, len(text))}.replace(text, kept.String())
}

// withoutEmptyTable removes a [header] that has no keys, since that alone may mean something.
func withoutEmptyTable(text, table string) string {
	lines := slices.DeleteFunc(locate(text), func(l located) bool { return l.path[0] != table })
	if len(lines) != 1 || !lines[0].header {
		return text
	}
	text = lines[0].remove(text)
	before, after := text[:lines[0].start], text[lines[0].start:]
	if strings.HasSuffix(before, "\n\n") && (after == "" || after[0] == '\n') {
		before = before[:len(before)-1]
	}
	return before + after
}

// setInline is [Set] in a table such as { name = "Chidori", chakra = 2 }.
func setInline(table, key string, value any) string {
	code, pairs := blank(table), items(table)
	for i, pair := range pairs {
		equals := pair.start + strings.IndexByte(pair.in(code), '=')
		if !slices.Equal(keyPath(table[pair.start:equals]), []string{key}) {
			continue
		}
		if value != nil {
			old := trim(code, span{equals + 1, pair.end})
			typed := respell(old.in(table), value)
			if strings.HasSuffix(blank(typed), " ") { // it ends in a comment
				typed += "\n"
			}
			return old.replace(table, typed)
		}
		if comma := strings.IndexByte(code[pair.end:], ','); comma >= 0 {
			pair.end += comma + 1
			pair.end += len(indent(table[pair.end:]))
		} else if i > 0 {
			pair.start = pairs[i-1].end
		}
		return pair.replace(table, strings.Join(append(comments(pair.in(table)), ""), "\n"))
	}
	if value == nil {
		return table
	}
	pair := spellKey(key) + " = " + Write(value)
	if len(pairs) == 0 {
		return "{ " + pair + cmp.Or(indent(table[1:]), " ") + strings.TrimLeft(table[1:], " \t")
	}
	end := pairs[len(pairs)-1].end
	return span{end, end}.replace(table, ", "+pair)
}

// items finds what the commas part in a list or an inline table.
func items(bracketed string) (found []span) {
	code := blank(bracketed)
	depth, start := 0, 1
	for i := range len(code) {
		switch code[i] {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
		if depth == 0 || depth == 1 && code[i] == ',' {
			if item := trim(code, span{start, i}); item.start < item.end {
				found = append(found, item)
			}
			start = i + 1
		}
	}
	return found
}

// blank is text of the same length in which every string is quotes and every comment spaces, so
// that each sign in it has its meaning in TOML.
func blank(text string) string {
	code, _ := dissect(text)
	return code
}

func comments(text string) []string {
	_, found := dissect(text)
	return found
}

func dissect(text string) (code string, comments []string) {
	var b strings.Builder
	for i := 0; i < len(text); i = b.Len() {
		switch text[i] {
		case '"', '\'':
			n, _ := quoted(text[i:])
			b.WriteString(strings.Repeat(`"`, n))
		case '#':
			comment, _, _ := strings.Cut(text[i:], "\n")
			comments = append(comments, comment)
			b.WriteString(strings.Repeat(" ", len(comment)))
		default:
			b.WriteByte(text[i])
		}
	}
	return b.String(), comments
}

func isSpace(r rune) bool { return r == '\t' || r == '\n' || plainSpace(r) == ' ' }

// trim narrows a span of code to what is not space.
func trim(code string, s span) span {
	s.start = s.end - len(strings.TrimLeftFunc(s.in(code), isSpace))
	s.end = s.start + len(strings.TrimRightFunc(s.in(code), isSpace))
	return s
}

func indent(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

var bareKey = regexp.MustCompile(`^[\w-]+$`)

// keyPath gives the parts of a key as it is typed, which may be quoted or dotted.
func keyPath(typed string) []string {
	if typed = strings.TrimFunc(typed, isSpace); !bareKey.MatchString(typed) {
		if _, keys, _ := decode(typed + " = 0"); len(keys) > 0 {
			return keys[len(keys)-1]
		}
	}
	return []string{typed}
}
