package terminal

import (
	"io"
	"strings"
)

// PrintReport writes a report of scenarios, with colour for its diffs and its last line where the output takes it.
func PrintReport(out io.Writer, report string, passed bool) error {
	s, restore := newScreen(out)
	defer restore()
	lines := paragraphs(plain, report)
	for i, l := range lines {
		switch text := strings.TrimLeft(l.render(false), " "); {
		case i == len(lines)-1 && passed, strings.HasPrefix(text, "+ "):
			lines[i] = l.in(green)
		case i == len(lines)-1, strings.HasPrefix(text, "- "), strings.HasPrefix(text, "FAIL"):
			lines[i] = l.in(red)
		}
	}
	s.print(lines...)
	return s.err
}
