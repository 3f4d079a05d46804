package pdfsheet

import (
	"bytes"
	"fmt"
	"io"

	"codeberg.org/go-pdf/fpdf"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
)

const (
	// PixelsPerMM is what a printer can show of a picture: 300 to the inch.
	PixelsPerMM = 300 / 25.4
	// PerPage is how many cards a page holds.
	PerPage = side * side

	side    = 3
	creator = "jutsu export"
)

// Paper is the size of a page, in millimetres.
type Paper struct{ Width, Height float64 }

// Papers are the sizes, by name.
var Papers = map[string]Paper{"a4": {210, 297}, "letter": {215.9, 279.4}}

// Kind is a PDF that this package wrote. Its creator is named near the file's end.
var Kind = outfile.Kind{Name: "a PDF of cards from `jutsu export`", Is: func(file *io.SectionReader) bool {
	const tailSize = 1 << 20 // the table of objects comes after it, at 20 bytes each
	tail, _ := io.ReadAll(io.NewSectionReader(file, max(0, file.Size()-tailSize), tailSize))
	return bytes.Contains(tail, []byte("/Creator ("+creator+")"))
}}

// Render makes the PDF, with each face as often as its card has copies.
func Render(title string, faces []*cardface.Face, paper Paper) ([]byte, error) {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: paper.Width, Ht: paper.Height}})
	pdf.SetCreator(creator, false)
	pdf.SetTitle(title, true)
	pdf.SetAutoPageBreak(false, 0)
	c := &canvas{pdf: pdf, families: map[*cardface.Font]string{}, pictures: map[*art.Picture]string{}}

	var copies []*cardface.Face
	for _, f := range faces {
		for range f.Card.Copies {
			copies = append(copies, f)
		}
	}
	grid := cardface.Box{W: side * cardface.Width, H: side * cardface.Height}
	grid.X, grid.Y = (paper.Width-grid.W)/2, (paper.Height-grid.H)/2
	for ; len(copies) > 0; copies = copies[min(PerPage, len(copies)):] {
		c.page(grid, copies[:min(PerPage, len(copies))])
	}
	var file bytes.Buffer
	if err := pdf.Output(&file); err != nil {
		return nil, fmt.Errorf("cannot make the PDF: %w", err)
	}
	return file.Bytes(), nil
}

func (c *canvas) page(grid cardface.Box, faces []*cardface.Face) {
	c.pdf.AddPage()
	corner := func(i int) cardface.Point {
		return cardface.Point{X: grid.X + float64(i%side)*cardface.Width, Y: grid.Y + float64(i/side)*cardface.Height}
	}
	for i, f := range faces {
		c.origin = corner(i)
		f.Draw(c)
	}
	// Neighbours have borders of one colour, so a faint line between them guides the scissors.
	c.pdf.SetLineWidth(0.08)
	c.pdf.SetDrawColor(170, 160, 140)
	for i := range faces {
		c.pdf.Rect(corner(i).X, corner(i).Y, cardface.Width, cardface.Height, "D")
	}
	c.cropMarks(grid)
}

// cropMarks continue each cut into the margin. They start close to the cards, since Letter leaves
// under 8 mm and a printer cannot reach the last 4.
func (c *canvas) cropMarks(grid cardface.Box) {
	const near, far = 0.8, 6.0
	c.pdf.SetLineWidth(0.2)
	c.pdf.SetDrawColor(0, 0, 0)
	for i := range side + 1 {
		x, y := grid.X+float64(i)*cardface.Width, grid.Y+float64(i)*cardface.Height
		c.pdf.Line(x, grid.Y-near, x, grid.Y-far)
		c.pdf.Line(x, grid.Y+grid.H+near, x, grid.Y+grid.H+far)
		c.pdf.Line(grid.X-near, y, grid.X-far, y)
		c.pdf.Line(grid.X+grid.W+near, y, grid.X+grid.W+far, y)
	}
}
