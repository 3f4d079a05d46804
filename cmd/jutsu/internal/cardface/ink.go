package cardface

import (
	"image/color"
	"math"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// The colours of the browser table.
var (
	white     = rgb(0xffffff)
	paper     = rgb(0xf6edd9)
	paperDark = rgb(0xe6d8b8)
	sumi      = rgb(0x241f1b)
	faded     = rgb(0x5d4f39)
	hairline  = rgb(0xb9ad92)
	gold      = rgb(0xe2bb62)
	chakra    = rgb(0x6fdcf2)
	night     = rgb(0x14161f)

	inks = map[string]color.RGBA{
		"red": rgb(0xb8382a), "blue": rgb(0x27589b), "green": rgb(0x2c7549), "yellow": rgb(0x94700c),
		"orange": rgb(0xb35a17), "purple": rgb(0x6a3f96), "black": rgb(0x2d2d35), "white": rgb(0x77736a),
	}
)

// inksOf gives a colour that has no ink of its own a hue that follows from its name.
func inksOf(colours []string) (list []color.RGBA) {
	for _, colour := range colours {
		ink, known := inks[strings.ToLower(colour)]
		if !known {
			ink = hue(hash(colour))
		}
		list = append(list, ink)
	}
	if list == nil {
		return []color.RGBA{rgb(0x5b6068)}
	}
	return list
}

// hue is CSS's hsl(degrees 45% 36%).
func hue(degrees int) color.RGBA {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+float64(degrees)/30, 12)
		return uint8(255*0.36*(1-0.45*max(-1, min(k-3, 9-k, 1))) + 0.5)
	}
	return color.RGBA{channel(0), channel(8), channel(4), 255}
}

// hash is the browser table's, so that a card has the same pattern and ink on paper.
func hash(text string) (sum int) {
	for _, letter := range text {
		sum = (sum*31 + int(letter)) % 360
	}
	return sum
}

// Weave is the pattern behind the card's initials.
func (c *Card) Weave() art.Weave {
	return art.Weave{Pattern: hash(c.ID) % art.Patterns, Ground: art.Mix(c.Inks[0], night, 0.22)}
}
