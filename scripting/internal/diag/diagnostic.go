package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxSource is the most characters of a source line that a diagnostic quotes.
const maxSource = 200

// Diagnostic is one fault or warning.
type Diagnostic struct {
	File    string `json:"file"`
	Line    int    `json:"line"` // from 1; 0 is the file as a whole
	Message string `json:"message"`
	Source  string `json:"source,omitempty"` // the text of that line
	Hint    string `json:"hint,omitempty"`
	Warning bool   `json:"warning"` // the file still loads

	Kind  string `json:"-"` // one of this package's constants, or "" if no code tells it from others
	About string `json:"-"` // as its Kind says
}

// String prints `file:line: what is wrong`, then the source line and the hint, each on a line of
// its own. There is no final line break.
func (d Diagnostic) String() string {
	var b strings.Builder
	if d.File != "" {
		b.WriteString(Printable(d.File))
		if d.Line > 0 {
			fmt.Fprintf(&b, ":%d", d.Line)
		}
		b.WriteString(": ")
	}
	if d.Warning {
		b.WriteString("warning: ")
	}
	b.WriteString(Printable(d.Message))
	if d.Source != "" {
		if d.Line > 0 {
			fmt.Fprintf(&b, "\n%5d | %s", d.Line, Printable(d.Source))
		} else {
			fmt.Fprintf(&b, "\n      | %s", Printable(d.Source))
		}
	}
	for line := range strings.Lines(d.Hint) {
		b.WriteString("\n  " + Printable(strings.TrimSuffix(line, "\n")))
	}
	return b.String()
}

// Error is String, so that a Diagnostic is an error.
func (d Diagnostic) Error() string { return d.String() }

// Printable makes text safe for one line of a terminal. A tab becomes spaces, and any other
// character that moves the cursor or reorders the line is spelt as its escape.
func Printable(s string) string {
	if utf8.ValidString(s) && !strings.ContainsFunc(s, unprintable) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '\t':
			b.WriteString("    ")
		case r == '\n':
			b.WriteString(`\n`)
		case unprintable(r) && r < utf8.RuneSelf:
			fmt.Fprintf(&b, `\x%02x`, r)
		case unprintable(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

func unprintable(r rune) bool {
	return unicode.IsControl(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// SourceLine is line n of text, counted from 1 and cut to a readable length, or "" if there is none.
func SourceLine(text string, n int) string {
	for line := range strings.Lines(text) {
		if n--; n == 0 {
			return Shorten(strings.TrimRight(line, " \t\r\n"), maxSource)
		}
	}
	return ""
}

// Shorten cuts s after limit characters, and marks the cut.
func Shorten(s string, limit int) string {
	for i := range s {
		if limit--; limit < 0 {
			return s[:i] + "…"
		}
	}
	return s
}

// List is every finding of one run.
type List []Diagnostic

// Error prints each diagnostic in turn. There is no final line break.
func (l List) Error() string {
	parts := make([]string, len(l))
	for i, d := range l {
		parts[i] = d.String()
	}
	return strings.Join(parts, "\n")
}

// HasErrors reports whether the list holds anything but warnings.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(d Diagnostic) bool { return !d.Warning })
}

// Sorted is a copy of the list in the order of files and lines, with each finding once. Findings
// on one line keep their order.
func (l List) Sorted() List {
	var sorted List
	seen := make(map[Diagnostic]bool, len(l))
	for _, d := range l {
		if !seen[d] {
			seen[d] = true
			sorted = append(sorted, d)
		}
	}
	slices.SortStableFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return sorted
}
