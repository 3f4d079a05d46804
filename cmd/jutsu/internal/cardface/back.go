package cardface

import "image/color"

// Back is what a card shows when it lies face down.
func Back() *Face {
	navy, sand, red, thread := rgb(0x1c2540), rgb(0xcdbf9f), rgb(0xd9482f), rgb(0x393e50)
	whole := Box{0, 0, Width, Height}
	inner := whole.inset(border, border)
	f := &Face{}
	f.box(whole, sand)
	f.box(inner, navy)
	const pitch, thickness = 5.0, 0.35
	for offset := -inner.H + 1; offset < inner.W; offset += pitch {
		from := Point{inner.X + max(0, offset), inner.Y + max(0, -offset)}
		length := min(inner.right()-thickness-from.X, inner.bottom()-from.Y)
		to := Point{from.X + length, from.Y + length}
		line := polygon(from, Point{from.X + thickness, from.Y}, Point{to.X + thickness, to.Y}, to)
		f.fill(line, thread)
		f.fill(line.mapped(func(p Point) Point { return Point{Width - p.X, p.Y} }), thread)
	}
	f.roundOff(inner, cornerRadius, sand)
	for _, ring := range []struct {
		radius float64
		ink    color.RGBA
	}{{16, navy}, {12.4, sand}, {11, navy}, {7.6, red}} {
		f.fill(disc(whole.centre(), ring.radius), ring.ink)
	}
	return f
}
