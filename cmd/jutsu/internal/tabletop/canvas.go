package tabletop

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
)

// canvas draws a card over all of an image.
type canvas struct {
	img      *image.RGBA
	shapes   vector.Rasterizer
	pictures map[*art.Picture]image.Image
}

// at is a point of the card, in the image's pixels.
func (c *canvas) at(p cardface.Point) (x, y float64) {
	r := c.img.Rect
	return float64(r.Min.X) + p.X*float64(r.Dx())/cardface.Width, float64(r.Min.Y) + p.Y*float64(r.Dy())/cardface.Height
}

// pixels is a box on whole pixels, and never thinner than one.
func (c *canvas) pixels(b cardface.Box) image.Rectangle {
	round := func(x, y float64) image.Point { return image.Pt(int(math.Round(x)), int(math.Round(y))) }
	from, to := round(c.at(cardface.Point{X: b.X, Y: b.Y})), round(c.at(cardface.Point{X: b.X + b.W, Y: b.Y + b.H}))
	return image.Rect(from.X, from.Y, max(to.X, from.X+1), max(to.Y, from.Y+1))
}

func (c *canvas) Box(b cardface.Box, ink color.RGBA) {
	draw.Draw(c.img, c.pixels(b), image.NewUniform(ink), image.Point{}, draw.Src)
}

func (c *canvas) Fill(path cardface.Path, ink color.RGBA) {
	var bounds image.Rectangle
	include := func(p cardface.Point) {
		x, y := c.at(p)
		bounds = bounds.Union(image.Rect(int(x), int(y), int(x)+1, int(y)+1))
	}
	for _, o := range path {
		include(o.Start)
		for _, curve := range o.Curves {
			for _, p := range curve {
				include(p)
			}
		}
	}
	if bounds = bounds.Intersect(c.img.Rect); bounds.Empty() {
		return
	}
	within := func(p cardface.Point) (float32, float32) {
		x, y := c.at(p)
		return float32(x - float64(bounds.Min.X)), float32(y - float64(bounds.Min.Y))
	}
	c.shapes.Reset(bounds.Dx(), bounds.Dy())
	for _, o := range path {
		c.shapes.MoveTo(within(o.Start))
		for _, curve := range o.Curves {
			ax, ay := within(curve[0])
			bx, by := within(curve[1])
			x, y := within(curve[2])
			c.shapes.CubeTo(ax, ay, bx, by, x, y)
		}
		c.shapes.ClosePath()
	}
	c.shapes.Draw(c.img, bounds, image.NewUniform(ink), image.Point{})
}

func (c *canvas) Text(run cardface.Run) { c.Fill(run.Path(), run.Ink) }

func (c *canvas) Picture(b cardface.Box, p *art.Picture) {
	if c.pictures[p] == nil {
		c.pictures[p], _ = jpeg.Decode(bytes.NewReader(p.JPEG)) // package art wrote it, so it is sound
	}
	img, window := c.pictures[p], c.pixels(b)
	if spare := p.Size.Sub(window.Size()); min(spare.X, spare.Y) >= 0 && spare.X <= 2 { // it was made to measure
		draw.Draw(c.img, window, img, spare.Div(2), draw.Src)
	} else {
		draw.ApproxBiLinear.Scale(c.img, window, img, art.Cover(img.Bounds(), window.Size(), 0.5), draw.Src, nil)
	}
}
