package terminal

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Printable makes text safe for a terminal. Line breaks stay, a tab becomes spaces, and any other
// character that moves the cursor or reorders the line is spelt as its escape.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range strings.ReplaceAll(s, "\r\n", "\n") {
		switch {
		case r == '\n':
			b.WriteRune(r)
		case r == '\t':
			b.WriteString("    ")
		case r <= unicode.MaxASCII && unicode.IsControl(r):
			fmt.Fprintf(&b, `\x%02x`, r)
		case r > unicode.MaxASCII && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// A style is the parameters of a terminal's escape for colour.
type style string

const (
	plain   style = ""
	bold    style = "1"
	dim     style = "2"
	red     style = "31"
	green   style = "32"
	yellow  style = "33"
	blue    style = "94"
	magenta style = "35"
	cyan    style = "36"
	alarm   style = "1;31"
)

// A span is some text in one style. Text becomes printable here, and all output is made of spans.
type span struct {
	text  string
	style style
}

// A line is one row of the screen.
type line []span

// say makes a line in one style.
func say(s style, format string, args ...any) line {
	text := Printable(fmt.Sprintf(format, args...))
	if text == "" {
		return nil
	}
	return line{{strings.ReplaceAll(text, "\n", " "), s}}
}

// paragraphs makes a line of each line of the text.
func paragraphs(s style, text string) []line {
	var lines []line
	for part := range strings.Lines(text) {
		lines = append(lines, say(s, "%s", strings.TrimRight(part, " \r\n")))
	}
	return lines
}

// join puts a separator between the parts that are not empty.
func join(separator string, parts ...line) line {
	var whole line
	for _, part := range parts {
		if len(part) > 0 && len(whole) > 0 {
			whole = append(whole, span{separator, dim})
		}
		whole = append(whole, part...)
	}
	return whole
}

func spaces(n int) line { return say(plain, "%s", strings.Repeat(" ", max(n, 0))) }

// width is how many columns the line takes.
func (l line) width() int {
	n := 0
	for _, s := range l {
		n += uniseg.StringWidth(s.text)
	}
	return n
}

// pad fills the line with spaces up to a width.
func (l line) pad(width int) line { return slices.Concat(l, spaces(width-l.width())) }

// in is the line in one style.
func (l line) in(s style) line {
	styled := slices.Clone(l)
	for i := range styled {
		styled[i].style = s
	}
	return styled
}

// render gives the line as it is written to the screen, without spaces at its end.
func (l line) render(colour bool) string {
	var b strings.Builder
	for i := 0; i < len(l); {
		s := l[i]
		for i++; i < len(l) && l[i].style == s.style; i++ {
			s.text += l[i].text
		}
		if colour && s.style != plain && strings.TrimSpace(s.text) != "" {
			s.text = "\x1b[" + string(s.style) + "m" + s.text + "\x1b[0m"
		}
		b.WriteString(s.text)
	}
	return strings.TrimRight(b.String(), " ")
}

// wrap breaks the line between words, and indents each row after the first.
func (l line) wrap(width, indent int) []line {
	if l.width() <= width {
		return []line{l}
	}
	var rows []line
	var row, word line
	used := 0
	place := func() {
		if used > indent && used+uniseg.StringWidth(word.render(false)) > width {
			rows, row, used = append(rows, row), spaces(indent), indent
		}
		row, used, word = append(row, word...), used+word.width(), nil
	}
	for _, s := range l {
		for part := range strings.SplitAfterSeq(s.text, " ") {
			if word = append(word, span{part, s.style}); strings.HasSuffix(part, " ") {
				place()
			}
		}
	}
	place()
	return append(rows, row)
}

// flow fills rows with items, and breaks between them.
func flow(items []line, separator string, width int) []line {
	var rows []line
	for _, item := range items {
		if last := len(rows) - 1; last >= 0 && join(separator, rows[last], item).width() <= width {
			rows[last] = join(separator, rows[last], item)
		} else {
			rows = append(rows, item)
		}
	}
	return rows
}

// columns lays items out top to bottom, in as many columns as fit.
func columns(items []line, width int) []line {
	const gap = 3
	for across := min(len(items)/2, 4); across > 1; across-- {
		rows := make([]line, (len(items)+across-1)/across)
		used := 0
		for column := range slices.Chunk(items, len(rows)) {
			widest := 0
			for i, item := range column {
				rows[i] = append(rows[i].pad(used), item...)
				widest = max(widest, item.width())
			}
			used += widest + gap
		}
		if used-gap <= width {
			return rows
		}
	}
	return items
}

// shorten cuts text after limit characters, and marks the cut.
func shorten(text string, limit int) string {
	for i := range text {
		if limit--; limit < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
