package cardface

import (
	"image/color"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Run is letters of one font, size and colour, on one line.
type Run struct {
	At      Point // where its baseline starts
	Size    float64
	Font    *Font
	Ink     color.RGBA
	letters text
}

// String is the run's letters.
func (r Run) String() string {
	var s strings.Builder
	for _, l := range r.letters {
		s.WriteRune(l.letter)
	}
	return s.String()
}

// Path is the run's shape, for a canvas that cannot use its font.
func (r Run) Path() (all Path) {
	x := r.At.X
	for _, l := range r.letters {
		all = append(all, l.shape.mapped(func(p Point) Point { return Point{x + p.X*r.Size, r.At.Y + p.Y*r.Size} })...)
		x += l.advance * r.Size
	}
	return all
}

// placed is a letter in a text.
type placed struct {
	*glyph
	ink                 color.RGBA
	mayBreak, mustBreak bool // after it
}

// text is letters that flow together.
type text []placed

// typesetter turns strings into text, and notes what it cannot print.
type typesetter struct {
	fonts       fonts
	missing     []rune
	rightToLeft bool
}

func (t *typesetter) set(s style, ink color.RGBA, words string) (letters text) {
	words = norm.NFC.String(strings.ReplaceAll(words, "\r\n", "\n"))
	for state := -1; words != ""; {
		var word string
		word, words, _, state = uniseg.FirstLineSegmentInString(words, state)
		for _, r := range word {
			if g := t.glyph(s, r); g != nil {
				letters = append(letters, placed{glyph: g, ink: ink})
			}
		}
		if len(letters) > 0 {
			last := &letters[len(letters)-1]
			last.mayBreak, last.mustBreak = true, uniseg.HasTrailingLineBreakInString(word)
		}
	}
	return letters
}

// glyph is nil for a letter that has no shape, or that the fonts lack.
func (t *typesetter) glyph(s style, r rune) *glyph {
	if unicode.IsSpace(r) {
		r = ' '
	} else if unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
		return nil
	}
	t.rightToLeft = t.rightToLeft || unicode.In(r, unicode.Arabic, unicode.Hebrew)
	g := t.fonts.glyph(s, r)
	if g == nil && !slices.Contains(t.missing, r) {
		t.missing = append(t.missing, r)
	}
	return g
}

// width is the text's length at a size of 1.
func (t text) width() (sum float64) {
	for _, l := range t {
		sum += l.advance
	}
	return sum
}

func (t text) trimmed() text {
	for len(t) > 0 && t[len(t)-1].letter == ' ' {
		t = t[:len(t)-1]
	}
	return t
}

// wrap breaks the text into lines no longer than width, at a size of 1. It splits a word only if
// that is longer than a line, and then reports it.
func (t text) wrap(width float64) (lines []text, split bool) {
	for len(t) > 0 {
		end, used := 0, 0.0
		for i, l := range t {
			used += l.advance
			if used > width && l.letter != ' ' {
				if end == 0 {
					end, split = max(i, 1), true
				}
				break
			}
			if l.mayBreak || i == len(t)-1 {
				end = i + 1
			}
			if l.mustBreak {
				break
			}
		}
		lines, t = append(lines, t[:end].trimmed()), t[end:]
	}
	return lines, split
}

// leading is the height of a line, for each millimetre of the letters' size.
const leading = 1.2

// alignment is the share of a line's spare room that lies to its left.
type alignment float64

const (
	flushLeft  alignment = 0
	centred    alignment = 0.5
	flushRight alignment = 1
)

// lines draws lines in the middle of a box's height.
func (f *Face) lines(lines []text, b Box, size float64, align alignment) {
	const capitals = 0.72 // their height
	y := b.centre().Y - size*(leading*float64(len(lines)-1)-capitals)/2
	for _, line := range lines {
		x := b.X + float64(align)*(b.W-line.width()*size)
		for len(line) > 0 {
			n := 1
			for n < len(line) && line[n].font == line[0].font && line[n].ink == line[0].ink {
				n++
			}
			run := Run{Point{x, y}, size, line[0].font, line[0].ink, line[:n]}
			f.add(func(c Canvas) { c.Text(run) })
			x, line = x+line[:n].width()*size, line[n:]
		}
		y += size * leading
	}
}

// shrink is the step from one size of letters to the next that is tried.
const shrink = 0.97

// label draws a text at the largest size, up to this one, at which it fits a box. It shrinks to half
// of that before it splits a word.
func (f *Face) label(t text, b Box, largest float64, align alignment) {
	for size := largest; ; size *= shrink {
		lines, split := t.wrap(b.W / size)
		if float64(len(lines))*size*leading <= b.H && (!split || size < largest/2) {
			f.lines(lines, b, size, align)
			return
		}
	}
}
