package cardface

import (
	"image/color"
	"math"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
)

const (
	border       = 2.5
	innerWidth   = Width - 2*border
	cornerRadius = 2.0
	thin         = 0.2 // a line's thickness

	nameHeight  = 10.0
	statsHeight = 9.0
	innerBottom = 83.4 // the small print is in the border below

	largestText = 3.15
	// smallestLegible is 4 points.
	smallestLegible = 1.41
	// tallestWindow keeps the pictures of cards with little text alike.
	tallestWindow = 33.0
)

// layout is one face while it is being made.
type layout struct {
	*Face
	typesetter
	lowInk   bool
	window   Box  // where the picture goes; it may have no height
	initials text // for the seal
	textSize float64
}

// lay places all but the portrait, which waits for the pictures.
func lay(c *Card, all fonts, lowInk bool) *layout {
	l := &layout{Face: &Face{Card: c}, typesetter: typesetter{fonts: all}, lowInk: lowInk}
	inner := Box{border, border, innerWidth, innerBottom - border}
	edge := paper
	switch {
	case lowInk:
		l.box(Box{0, 0, Width, Height}, white)
	case c.Gilded():
		edge = gold
		fallthrough
	default:
		l.box(Box{0, 0, Width, Height}, edge)
		l.box(inner, paper)
	}
	l.name(Box{border, border, innerWidth, nameHeight})
	body := Box{border, border + nameHeight, innerWidth, inner.H - nameHeight}
	if len(c.Stats) > 0 {
		body.H -= statsHeight
		l.stats(Box{border, body.bottom(), innerWidth, statsHeight})
	}
	l.body(body)
	switch {
	case lowInk && c.Gilded():
		l.fill(frame(inner.inset(-0.4, -0.4), cornerRadius+0.4, 0.7), gold)
	case lowInk:
		l.fill(frame(inner, cornerRadius, 0.3), c.Inks[0])
	default:
		l.roundOff(inner, cornerRadius, edge)
	}
	l.smallPrint(Box{border, innerBottom + 0.4, innerWidth, 2.7}.inset(margin, 0))
	l.initials = l.set(title, l.onDark(c.Inks[0]), c.Initials())
	return l
}

// onDark is the colour of letters on a dark ground. With low ink there is none, and they take its colour.
func (l *layout) onDark(ground color.RGBA) color.RGBA {
	if l.lowInk {
		return ground
	}
	return white
}

// name is the band at the top, which has a slanted part for each of the card's colours.
func (l *layout) name(b Box) {
	band := b
	if l.lowInk {
		band.Y, band.H = b.bottom()-0.7, 0.7
	}
	l.box(band, l.Card.Inks[0])
	for i, ink := range l.Card.Inks[1:] {
		part := band.W / float64(len(l.Card.Inks))
		x, slant := band.X+part*float64(i+1), min(band.H, part)/5
		l.fill(polygon(Point{x + slant, band.Y}, Point{band.right(), band.Y}, Point{band.right(), band.bottom()}, Point{x - slant, band.bottom()}), ink)
	}
	room := b.inset(margin+0.2, 0.7)
	if l.Card.Type == "ex" {
		badge := Box{room.right() - 6.4, b.centre().Y - 2.2, 6.4, 4.4}
		l.fill(rounded(badge, 1), gold)
		l.label(l.set(bold, sumi, "EX"), badge, 3.2, centred)
		room.W -= badge.W + 1
	}
	l.label(l.set(title, l.onDark(l.Card.Inks[0]), l.Card.Name), room, 4.7, flushLeft)
}

func (l *layout) stats(b Box) {
	l.box(Box{b.X, b.Y, b.W, thin}, hairline)
	width := b.W / float64(len(l.Card.Stats))
	for i, stat := range l.Card.Stats {
		x := b.X + width*float64(i)
		if i > 0 {
			l.box(Box{x - thin/2, b.Y, thin, b.H}, hairline)
		}
		l.label(l.set(bold, sumi, stat.Value), Box{x, b.Y + 0.3, width, 6.2}.inset(0.8, 0), 5.1, centred)
		l.label(l.set(bold, faded, stat.Name), Box{x, b.Y + 5.9, width, 2.8}, 2.1, centred)
	}
}

// body shares a box between the picture and the words.
func (l *layout) body(b Box) {
	w := l.words()
	var spare float64
	for l.textSize = largestText; ; l.textSize *= shrink {
		spare = b.H - w.place(0, l.textSize).y
		if spare >= l.leastWindow() {
			break
		}
	}
	l.window = Box{b.X, b.Y, b.W, math.Floor(spare)}
	if l.window.H < 9 {
		l.window.H = 0
	} else if len(w.rules) > 0 {
		l.window.H = min(l.window.H, tallestWindow)
	}
	l.steps = append(l.steps, w.place(l.window.bottom(), l.textSize).steps...)
}

// leastWindow is the height that the portrait claims at the present size of text. It claims less as
// the text gets hard to read, but a card's own picture never goes.
func (l *layout) leastWindow() float64 {
	switch {
	case l.textSize > 2.7:
		return 24
	case l.wantsPicture() && l.textSize > 2.1:
		return 20
	case l.wantsPicture():
		return 12
	case l.textSize > 2.5:
		return 12
	}
	return 0
}

func (l *layout) wantsPicture() bool { return l.Card.Image != "" && !l.lowInk }

func (l *layout) smallPrint(b Box) {
	id, origin := l.set(bold, sumi, l.Card.ID), l.set(regular, sumi, l.Card.Origin())
	size := min(2, b.W/(id.width()+origin.width()+1))
	l.lines([]text{id}, b, size, flushLeft)
	l.lines([]text{origin}, b, size, flushRight)
}

func (l *layout) picture(p *art.Picture) {
	window := l.window
	l.add(func(c Canvas) { c.Picture(window, p) })
}

// seal is the ring with the card's initials.
func (l *layout) seal() {
	radius := min(9.5, 0.38*l.window.H)
	b := square(l.window.centre(), radius)
	ring := l.Card.Inks[0]
	if !l.lowInk {
		ring = paper
		l.fill(disc(b.centre(), 0.98*radius), l.Card.Weave().Ground)
	}
	l.fill(frame(b, radius, radius/22), ring)
	l.label(l.initials, b.inset(radius/5, radius/2), 0.8*radius, centred)
}
