package cardface

import (
	"slices"
	"strings"
)

// margin is the room between the words and the border.
const margin = 1.6

// words is all that stands between a card's picture and its numbers.
type words struct {
	kind, cost, support, timings, rules text
	reminders, chips                    []text
	lowInk                              bool
}

func (l *layout) words() words {
	c := l.Card
	w := words{lowInk: l.lowInk, rules: l.set(regular, sumi, strings.TrimSpace(c.Text))}
	traits := ""
	for _, trait := range c.Traits {
		if len(trait) < 32 { // it fits a line, and so stays on one
			trait = strings.ReplaceAll(trait, " ", "\u00a0")
		}
		traits += "\u00a0· " + trait
	}
	w.kind = slices.Concat(l.set(bold, faded, c.Kind), l.set(regular, faded, traits))
	if c.HasSupport {
		w.cost, w.support, w.timings = l.set(bold, sumi, c.Cost()), l.set(bold, sumi, c.SupportName()), l.set(regular, faded, c.Timings)
	}
	for _, r := range c.Reminders {
		w.reminders = append(w.reminders, slices.Concat(l.set(bold, faded, r.Keyword+": "), l.set(regular, faded, r.Text)))
	}
	for _, chip := range c.Chips {
		w.chips = append(w.chips, l.set(bold, l.onDark(sumi), chip))
	}
	return w
}

// column stacks things down a face.
type column struct {
	Face
	y, size float64
}

// place lays the words out from top downwards, with the rules text at this size. The column's y is
// where they end.
func (w words) place(top, size float64) *column {
	c := &column{y: top + 0.35*size, size: size}
	c.paragraph(w.kind, 0.76)
	if w.cost != nil {
		c.support(w)
	}
	c.paragraph(w.rules, 1)
	for _, reminder := range w.reminders {
		c.paragraph(reminder, 0.82)
	}
	c.chips(w)
	return c
}

func (c *column) paragraph(t text, scale float64) {
	if len(t) == 0 {
		return
	}
	size := c.size * scale
	b := Box{border, c.y, innerWidth, 0}.inset(margin, 0)
	lines, _ := t.wrap(b.W / size)
	b.H = float64(len(lines)) * size * leading
	c.lines(lines, b, size, flushLeft)
	c.y += b.H + 0.35*c.size
}

// support is the strip with the support's cost, name and timings.
func (c *column) support(w words) {
	radius, small := 0.82*c.size, 0.8*c.size
	x := border + margin + 2*radius + 0.45*c.size
	width := Width - border - margin - x
	name, _ := w.support.wrap(width / c.size)
	timings, _ := w.timings.wrap(width / small)
	nameHeight, timingsHeight := float64(len(name))*c.size*leading, float64(len(timings))*small*leading
	strip := Box{border, c.y, innerWidth, max(2*radius, nameHeight+timingsHeight) + 0.45*c.size}

	coin := square(Point{border + margin + radius, strip.centre().Y}, radius)
	if w.lowInk {
		c.box(Box{strip.X, strip.Y, strip.W, thin}, hairline)
		c.box(Box{strip.X, strip.bottom() - thin, strip.W, thin}, hairline)
		c.fill(frame(coin, radius, radius/10), sumi)
	} else {
		c.box(strip, paperDark)
		c.fill(rounded(coin, radius), rgb(0x35a3cf))
		c.fill(disc(coin.centre(), 0.88*radius), chakra)
	}
	c.lines([]text{w.cost}, coin, min(1.15*c.size, 1.6*radius/w.cost.width()), centred)
	top := strip.centre().Y - (nameHeight+timingsHeight)/2
	c.lines(name, Box{x, top, width, nameHeight}, c.size, flushLeft)
	c.lines(timings, Box{x, top + nameHeight, width, timingsHeight}, small, flushLeft)
	c.y = strip.bottom() + 0.35*c.size
}

// chips flow from left to right, in as many rows as they need.
func (c *column) chips(w words) {
	const left, width = border + margin, innerWidth - 2*margin
	size := 0.85 * c.size
	pad, gap := 0.45*size, 0.3*size
	chip := Box{X: left, Y: c.y, H: 1.5 * size}
	for _, t := range w.chips {
		chip.W = min(width, t.width()*size+2*pad)
		if chip.X > left && chip.right() > left+width {
			chip.X, chip.Y = left, chip.bottom()+gap
		}
		if w.lowInk {
			c.fill(frame(chip, pad, size/15), sumi)
		} else {
			c.fill(rounded(chip, pad), sumi)
		}
		c.label(t, chip.inset(pad/2, 0), size, centred)
		chip.X = chip.right() + gap
		c.y = chip.bottom() + 0.45*c.size
	}
}
