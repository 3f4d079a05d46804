package cardface

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
)

// Options are the choices of one export.
type Options struct {
	Fonts       []*Font // asked for each letter before the built-in ones
	LowInk      bool    // outlines on white, and no pictures
	PixelsPerMM float64 // of the pictures
	// Picture reads a card's picture. Several goroutines call it.
	Picture func(cardID string) ([]byte, error)
	// Warn hears of a card that comes out, but not as its designer meant.
	Warn func(c *Card, problem string)
}

// Lay makes a face for each card.
func Lay(ctx context.Context, cards []*Card, o Options) ([]*Face, error) {
	all := newFonts(o.Fonts)
	layouts := make([]*layout, len(cards))
	for i, c := range cards {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		layouts[i] = lay(c, all, o.LowInk)
	}
	if err := missingLetters(layouts); err != nil {
		return nil, err
	}
	orders, err := o.Pictures(ctx, cards, func(i int) image.Point {
		return image.Pt(o.pixels(layouts[i].window.W), o.pixels(layouts[i].window.H))
	})
	if err != nil {
		return nil, err
	}

	weaves := map[art.Weave]*art.Picture{}
	faces := make([]*Face, len(cards))
	for i, l := range layouts {
		faces[i] = l.Face
		o.warnOfText(l)
		if o.Filled(l.Card, orders[i]) {
			l.picture(orders[i].Picture)
			continue
		}
		if l.window.H == 0 {
			continue
		}
		if !o.LowInk {
			weave := l.Card.Weave()
			if weaves[weave] == nil {
				weaves[weave] = weave.Square(o.pixels(innerWidth))
			}
			l.picture(weaves[weave])
		}
		l.seal()
	}
	return faces, nil
}

// pixels rounds up, so that a picture covers its window wherever that falls on a grid.
func (o Options) pixels(mm float64) int { return int(mm*o.PixelsPerMM) + 1 }

// Pictures cuts the picture of each card i to size(i) pixels. A card that shows none has a nil order.
func (o Options) Pictures(ctx context.Context, cards []*Card, size func(i int) image.Point) ([]*art.Order, error) {
	orders := make([]*art.Order, len(cards))
	var placed []*art.Order
	for i, c := range cards {
		if c.Image != "" && !o.LowInk {
			read := func() ([]byte, error) { return o.Picture(c.ID) }
			orders[i] = &art.Order{Read: read, Window: art.Window{Size: size(i), Backdrop: c.Weave().Ground}}
			placed = append(placed, orders[i])
		}
	}
	return orders, art.Fill(ctx, placed)
}

// Filled reports whether an order gave a picture, and warns of one that failed.
func (o Options) Filled(c *Card, order *art.Order) bool {
	if order == nil {
		return false
	}
	cause := order.Err
	if errors.Is(cause, fs.ErrNotExist) {
		cause = errors.New("there is no such file")
	}
	if cause != nil {
		o.Warn(c, fmt.Sprintf("its initials stand in for the picture %s: %v", c.Image, cause))
	}
	return cause == nil
}

func (o Options) warnOfText(l *layout) {
	if l.textSize < smallestLegible {
		o.Warn(l.Card, fmt.Sprintf("its text fits only at %.1f points, which is hard to read; shorten it", l.textSize*72/25.4))
	}
	if l.rightToLeft {
		o.Warn(l.Card, "its Arabic or Hebrew comes out from left to right; print it from an .html export")
	}
}

// missingLetters names the first card that the fonts cannot print, and counts the others.
func missingLetters(layouts []*layout) error {
	var lacking []*layout
	for _, l := range layouts {
		if len(l.missing) > 0 {
			lacking = append(lacking, l)
		}
	}
	if lacking == nil {
		return nil
	}
	const shown = 5
	first := lacking[0]
	var letters []string
	for _, r := range first.missing[:min(shown, len(first.missing))] {
		letters = append(letters, fmt.Sprintf("%q (%U)", string(r), r))
	}
	if more := len(first.missing) - shown; more > 0 {
		letters = append(letters, fmt.Sprintf("and %d more", more))
	}
	others := ""
	if len(lacking) > 1 {
		others = fmt.Sprintf("; %d cards in all have such letters", len(lacking))
	}
	return fmt.Errorf("%s %s: the font lacks %s%s\n  name a .ttf, .otf or .ttc font that has them, with --font FILE",
		first.Card.ID, first.Card.Name, strings.Join(letters, ", "), others)
}
