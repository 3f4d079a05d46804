package cardface

import (
	"image/color"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
)

// The size of a card.
const (
	Width  = 63.0
	Height = 88.0
)

// Canvas is what a card is drawn on.
type Canvas interface {
	Box(Box, color.RGBA)
	Fill(Path, color.RGBA)
	Text(Run)
	// Picture fills the box with the middle of a picture.
	Picture(Box, *art.Picture)
}

// Point is a place on a card. Y grows downwards.
type Point struct{ X, Y float64 }

// Box is a rectangle, by its top left corner.
type Box struct{ X, Y, W, H float64 }

func (b Box) inset(x, y float64) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }
func (b Box) centre() Point          { return Point{b.X + b.W/2, b.Y + b.H/2} }
func (b Box) right() float64         { return b.X + b.W }
func (b Box) bottom() float64        { return b.Y + b.H }

// Path is a shape made of closed outlines. One that runs the other way round is a hole.
type Path []Outline

// Outline is a chain of cubic Bézier curves. Each is its two control points and its end.
type Outline struct {
	Start  Point
	Curves [][3]Point
}

func (o *Outline) end() Point {
	if len(o.Curves) == 0 {
		return o.Start
	}
	return o.Curves[len(o.Curves)-1][2]
}

func (o *Outline) lineTo(p Point) { o.Curves = append(o.Curves, [3]Point{o.end(), p, p}) }

// How far bendTo's control points lie towards the corner, for a quarter of a circle and for a parabola.
const (
	circular  = 0.5523
	quadratic = 2.0 / 3
)

// bendTo curves to p, around a corner.
func (o *Outline) bendTo(corner, p Point, pull float64) {
	towards := func(from Point) Point { return Point{from.X + (corner.X-from.X)*pull, from.Y + (corner.Y-from.Y)*pull} }
	o.Curves = append(o.Curves, [3]Point{towards(o.end()), towards(p), p})
}

// mapped is the path with each point moved.
func (p Path) mapped(move func(Point) Point) Path {
	moved := make(Path, len(p))
	for i, o := range p {
		moved[i] = Outline{move(o.Start), make([][3]Point, len(o.Curves))}
		for j, c := range o.Curves {
			moved[i].Curves[j] = [3]Point{move(c[0]), move(c[1]), move(c[2])}
		}
	}
	return moved
}

func polygon(corners ...Point) Path {
	o := Outline{Start: corners[0]}
	for _, p := range corners[1:] {
		o.lineTo(p)
	}
	return Path{o}
}

func rounded(b Box, radius float64) Path {
	left, top, right, bottom := b.X, b.Y, b.right(), b.bottom()
	o := Outline{Start: Point{left + radius, top}}
	for _, turn := range [][3]Point{
		{{right - radius, top}, {right, top}, {right, top + radius}},
		{{right, bottom - radius}, {right, bottom}, {right - radius, bottom}},
		{{left + radius, bottom}, {left, bottom}, {left, bottom - radius}},
		{{left, top + radius}, {left, top}, {left + radius, top}},
	} {
		o.lineTo(turn[0])
		o.bendTo(turn[1], turn[2], circular)
	}
	return Path{o}
}

// frame is a line of this thickness, just inside a rounded box.
func frame(b Box, radius, thickness float64) Path {
	mirror := func(p Point) Point { return Point{b.X + b.right() - p.X, p.Y} }
	return append(rounded(b, radius), rounded(b.inset(thickness, thickness), radius-thickness).mapped(mirror)...)
}

func square(centre Point, radius float64) Box {
	return Box{centre.X - radius, centre.Y - radius, 2 * radius, 2 * radius}
}

func disc(centre Point, radius float64) Path { return rounded(square(centre, radius), radius) }

// Face is a card that is ready to be drawn. Any number of goroutines may draw it at once.
type Face struct {
	Card  *Card // nil for the back
	steps []func(Canvas)
}

// Draw paints all of the card's 63 × 88 mm.
func (f *Face) Draw(c Canvas) {
	for _, step := range f.steps {
		step(c)
	}
}

func (f *Face) add(step func(Canvas))       { f.steps = append(f.steps, step) }
func (f *Face) box(b Box, ink color.RGBA)   { f.add(func(c Canvas) { c.Box(b, ink) }) }
func (f *Face) fill(p Path, ink color.RGBA) { f.add(func(c Canvas) { c.Fill(p, ink) }) }

// roundOff paints over the corners of a box. It spares a canvas from clipping all that the box holds.
func (f *Face) roundOff(b Box, radius float64, ink color.RGBA) {
	const overlap = 0.2
	for _, side := range []Point{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		corner := Point{b.centre().X - side.X*b.W/2, b.centre().Y - side.Y*b.H/2}
		sliver := polygon(Point{0, radius}, Point{-overlap, radius}, Point{-overlap, -overlap}, Point{radius, -overlap}, Point{radius, 0})
		sliver[0].bendTo(Point{}, Point{0, radius}, circular)
		f.fill(sliver.mapped(func(p Point) Point { return Point{corner.X + side.X*p.X, corner.Y + side.Y*p.Y} }), ink)
	}
}
