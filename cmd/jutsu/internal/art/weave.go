package art

import (
	"image"
	"image/color"
	"math"
)

// Weave is a pattern in one colour. Cards of a colour differ in it, and so can be told apart at a glance.
type Weave struct {
	Pattern int // any number from 0: they repeat
	Ground  color.RGBA
}

// Patterns is how many different patterns there are.
const Patterns = len(patterns)

// patterns say how much white a point has. Its place is in hundredths of the width, from the centre.
// They are in the order of the browser table's: rings, rays, waves, lattice, rain and checks.
var patterns = [...]func(x, y float64) float64{
	func(x, y float64) float64 { return 0.17 * stripe(math.Hypot(x, y), 6, 0.7) },
	func(x, y float64) float64 {
		r := math.Hypot(x, y) + 0.01
		turn := 2 * math.Pi * r / 24
		return 0.12 * stripe(math.Atan2(y, x)*r, turn, turn/2)
	},
	func(x, y float64) float64 {
		return 0.17 * stripe(math.Hypot(math.Remainder(x, 20), math.Remainder(y, 10)-5), 4.2, 0.8)
	},
	func(x, y float64) float64 {
		return 0.17 * max(stripe(0.866*x+0.5*y, 9, 0.7), stripe(0.866*x-0.5*y, 9, 0.7))
	},
	func(x, y float64) float64 { return 0.11 * stripe(0.906*x+0.423*y, 9, 3.8) },
	func(x, y float64) float64 { return 0.09 * math.Abs(stripe(x, 16, 8)-stripe(y, 16, 8)) },
}

// stripe is 1 on stripes of this width and period, and 0 between them, with a soft edge.
func stripe(at, period, width float64) float64 {
	const edge = 0.25
	fromMiddle := math.Abs(at - period*math.Round(at/period))
	return min(1, max(0, (width/2-fromMiddle)/edge+0.5))
}

// Square draws the weave, lit from its centre, with this many pixels to a side.
func (w Weave) Square(side int) *Picture {
	white, black := color.RGBA{255, 255, 255, 255}, color.RGBA{A: 255}
	pattern := patterns[w.Pattern%Patterns]
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for row := range side {
		for column := range side {
			x, y := 100*float64(column)/float64(side)-50, 100*float64(row)/float64(side)-50
			far := min(1, math.Sqrt(x*x+y*y)/65)
			img.SetRGBA(column, row, Mix(Mix(w.Ground, white, pattern(x, y)+0.1*(1-far)), black, 0.3*far))
		}
	}
	return encode(img)
}
