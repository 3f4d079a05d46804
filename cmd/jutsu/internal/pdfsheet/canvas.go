package pdfsheet

import (
	"bytes"
	"image/color"
	"io"
	"strconv"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
)

// canvas draws a card at origin on the present page.
type canvas struct {
	pdf      *fpdf.Fpdf
	origin   cardface.Point
	families map[*cardface.Font]string // "" for a font that cannot be embedded
	pictures map[*art.Picture]string
}

func (c *canvas) Box(b cardface.Box, ink color.RGBA) {
	c.pdf.SetFillColor(int(ink.R), int(ink.G), int(ink.B))
	c.pdf.Rect(c.origin.X+b.X, c.origin.Y+b.Y, b.W, b.H, "F")
}

func (c *canvas) Fill(path cardface.Path, ink color.RGBA) {
	if len(path) == 0 {
		return
	}
	c.pdf.SetFillColor(int(ink.R), int(ink.G), int(ink.B))
	x, y := c.origin.X, c.origin.Y
	for _, o := range path {
		c.pdf.MoveTo(x+o.Start.X, y+o.Start.Y)
		for _, p := range o.Curves {
			c.pdf.CurveBezierCubicTo(x+p[0].X, y+p[0].Y, x+p[1].X, y+p[1].Y, x+p[2].X, y+p[2].Y)
		}
		c.pdf.ClosePath()
	}
	c.pdf.DrawPath("F")
}

// Text writes letters that a reader can search for and copy. Those that the PDF library cannot embed
// are drawn as shapes, which print the same.
func (c *canvas) Text(run cardface.Run) {
	family, letters := c.family(run.Font), run.String()
	if family == "" || strings.ContainsFunc(letters, func(r rune) bool { return r >= 0xffff }) {
		c.Fill(run.Path(), run.Ink)
		return
	}
	c.pdf.SetFont(family, "", run.Size*72/25.4)
	c.pdf.SetTextColor(int(run.Ink.R), int(run.Ink.G), int(run.Ink.B))
	c.pdf.Text(c.origin.X+run.At.X, c.origin.Y+run.At.Y, letters)
}

func (c *canvas) family(font *cardface.Font) string {
	family, known := c.families[font]
	if !known && embeddable(font.File) {
		family = "font" + strconv.Itoa(len(c.families))
		c.pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(font.File)) // the library writes into it
	}
	c.families[font] = family
	return family
}

// embeddable tries a font in a document of its own. The library takes only single TrueType fonts,
// and panics on some of those.
func embeddable(file []byte) (ok bool) {
	if !bytes.HasPrefix(file, []byte{0, 1, 0, 0}) {
		return false
	}
	defer func() { ok = recover() == nil && ok }()
	trial := fpdf.New("", "", "", "")
	trial.AddUTF8FontFromBytes("trial", "", bytes.Clone(file))
	trial.AddPage()
	trial.SetFont("trial", "", 10)
	trial.Text(0, 0, "A")
	return trial.Output(io.Discard) == nil
}

func (c *canvas) Picture(b cardface.Box, p *art.Picture) {
	jpeg := fpdf.ImageOptions{ImageType: "jpg", AllowNegativePosition: true}
	if c.pictures[p] == "" {
		c.pictures[p] = strconv.Itoa(len(c.pictures))
		c.pdf.RegisterImageOptionsReader(c.pictures[p], jpeg, bytes.NewReader(p.JPEG))
	}
	x, y := c.origin.X+b.X, c.origin.Y+b.Y
	scale := max(b.W/float64(p.Size.X), b.H/float64(p.Size.Y))
	w, h := scale*float64(p.Size.X), scale*float64(p.Size.Y)
	c.pdf.ClipRect(x, y, b.W, b.H, false)
	c.pdf.ImageOptions(c.pictures[p], x+(b.W-w)/2, y+(b.H-h)/2, w, h, false, jpeg, 0, "")
	c.pdf.ClipEnd()
}
