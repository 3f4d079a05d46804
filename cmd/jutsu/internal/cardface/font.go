package cardface

import (
	"errors"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"codeberg.org/go-fonts/dejavu/dejavuserifcondensedbold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Font is one typeface. It serves one [Lay] at a time.
type Font struct {
	File   []byte
	parsed *sfnt.Font
	buffer sfnt.Buffer
	glyphs map[rune]*glyph // nil for a letter that it lacks
}

// glyph is a letter's shape, at a size of 1.
type glyph struct {
	letter  rune
	font    *Font
	advance float64
	shape   Path
}

// ParseFont reads a TrueType or OpenType font, or the first of a collection.
func ParseFont(file []byte) (*Font, error) {
	f := &Font{File: file, glyphs: map[rune]*glyph{}}
	collection, err := sfnt.ParseCollection(file)
	if err == nil {
		f.parsed, err = collection.Font(0)
	}
	if err != nil {
		return nil, errors.New("it is not a TrueType or OpenType font; give a .ttf, .otf or .ttc file")
	}
	return f, nil
}

func (f *Font) glyph(letter rune) *glyph {
	g, known := f.glyphs[letter]
	if !known {
		g = f.load(letter)
		f.glyphs[letter] = g
	}
	return g
}

// load gives nil for a letter without an outline, which a coloured emoji is too.
func (f *Font) load(letter rune) *glyph {
	index, err := f.parsed.GlyphIndex(&f.buffer, letter)
	if err != nil || index == 0 {
		return nil
	}
	em := fixed.Int26_6(f.parsed.UnitsPerEm())
	advance, err := f.parsed.GlyphAdvance(&f.buffer, index, em, font.HintingNone)
	if err != nil {
		return nil
	}
	segments, err := f.parsed.LoadGlyph(&f.buffer, index, em, nil)
	if err != nil {
		return nil
	}
	g := &glyph{letter: letter, font: f, advance: float64(advance) / float64(em)}
	for _, s := range segments {
		var at [3]Point
		for i, p := range s.Args {
			at[i] = Point{float64(p.X) / float64(em), float64(p.Y) / float64(em)}
		}
		if s.Op == sfnt.SegmentOpMoveTo || g.shape == nil {
			g.shape = append(g.shape, Outline{Start: at[0]})
		}
		switch o := &g.shape[len(g.shape)-1]; s.Op {
		case sfnt.SegmentOpLineTo:
			o.lineTo(at[0])
		case sfnt.SegmentOpQuadTo:
			o.bendTo(at[0], at[1], quadratic)
		case sfnt.SegmentOpCubeTo:
			o.Curves = append(o.Curves, at)
		}
	}
	return g
}

type style int

const (
	regular style = iota
	bold
	title
)

// fonts lists, for each style, the fonts that are asked for a letter in turn.
type fonts [3][]*Font

// newFonts puts the user's own fonts before the built-in ones.
func newFonts(own []*Font) (all fonts) {
	var builtin [3]*Font
	for i, file := range [][]byte{dejavusanscondensed.TTF, dejavusanscondensedbold.TTF, dejavuserifcondensedbold.TTF} {
		builtin[i], _ = ParseFont(file) // these are sound
	}
	for s := range all {
		all[s] = append(append(all[s], own...), builtin[s], builtin[bold], builtin[regular])
	}
	return all
}

func (all fonts) glyph(s style, letter rune) *glyph {
	for _, f := range all[s] {
		if g := f.glyph(letter); g != nil {
			return g
		}
	}
	return nil
}
