package terminal

import (
	"io"
	"math"
	"os"
	"strings"

	"golang.org/x/term"
)

// The widths of the board.
const (
	usualWidth = 80
	minWidth   = 40
	maxWidth   = 120
)

// screen is where the table is drawn.
type screen struct {
	out    io.Writer
	tty    *os.File // nil unless the output is a terminal that takes escapes
	colour bool
	err    error // the first write that failed
}

// newScreen prepares the output. The caller calls restore when it has finished.
func newScreen(out io.Writer) (s *screen, restore func()) {
	s = &screen{out: out}
	if file := asTerminal(out); file != nil && os.Getenv("TERM") != "dumb" {
		if restore, ok := enableEscapes(file); ok {
			s.tty, s.colour = file, os.Getenv("NO_COLOR") == ""
			return s, restore
		}
	}
	return s, func() {}
}

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(stream any) bool { return asTerminal(stream) != nil }

func asTerminal(stream any) *os.File {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// size is the terminal's size, or else the usual one.
func (s *screen) size() (columns, rows int) {
	if s.tty != nil {
		if columns, rows, err := term.GetSize(int(s.tty.Fd())); err == nil && columns > 0 {
			return columns, rows
		}
	}
	return usualWidth, 24
}

// width is how wide to draw. It leaves the last column free, where terminals differ on wrapping.
func (s *screen) width() int {
	columns, _ := s.size()
	return min(max(columns, minWidth), maxWidth) - 1
}

// proseWidth is where sentences break. A pipe gets them whole, for grep.
func (s *screen) proseWidth() int {
	if s.tty == nil {
		return math.MaxInt
	}
	return s.width()
}

// print writes the lines at once, so that a waiting prompt is redrawn once.
func (s *screen) print(lines ...line) {
	var b strings.Builder
	for _, l := range lines {
		b.WriteString(l.render(s.colour) + "\n")
	}
	s.write(b.String())
}

// prose prints lines that may break between words.
func (s *screen) prose(lines ...line) {
	var rows []line
	width := s.proseWidth()
	for _, l := range lines {
		rows = append(rows, l.wrap(width, 4)...)
	}
	s.print(rows...)
}

// clear wipes the screen and what has scrolled off it.
func (s *screen) clear() {
	if s.tty == nil {
		s.write(strings.Repeat("\n", 100))
		return
	}
	s.write("\x1b[H\x1b[2J\x1b[3J")
}

func (s *screen) write(text string) {
	if text != "" && s.err == nil {
		_, s.err = io.WriteString(s.out, text)
	}
}
