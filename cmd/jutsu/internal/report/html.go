package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"

	"github.com/jutsu/jutsu/core/sim"
)

//go:embed page.html
var pageTemplate string

// HTML writes a report as one self-contained page.
func HTML(w io.Writer, r Report) error {
	page, err := template.New("page").Funcs(template.FuncMap{
		"scale": (*table).scale, "whisker": (*table).whisker, "draw": (*chart).draw, "shade": shade,
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return page.Execute(w, r.outline())
}

// scale is the axis of a table's plots.
type scale struct {
	Low, Mark, High string
	At              float64 // the mark's place, as a percentage of the width
	Crowded         bool    // the mark's label would run into an end's
	Numbers         int     // how many columns of numbers the table has
}

// scale is nil for a table without plots.
func (t *table) scale() *scale {
	a := t.axis()
	if a == (axis{}) {
		return nil
	}
	at := tenth(100 * a.at(t.Mark))
	return &scale{t.label(a.low), t.label(t.Mark), t.label(a.high), at, at < 22 || at > 78, len(t.Head) - t.Words}
}

// whisker is an interval as percentages of its cell's width.
type whisker struct {
	Low, Value, High float64
	Side             string
}

func (t *table) whisker(e *sim.Estimate) whisker {
	a := t.axis()
	at := func(x float64) float64 { return tenth(100 * a.at(x)) }
	return whisker{at(e.Low), at(e.Value), at(e.High), side(*e, t.Mark)}
}

// side is the class that colours an interval: wholly above its mark, wholly below it, or across it.
func side(e sim.Estimate, mark float64) string {
	switch {
	case e.Low > mark:
		return "above"
	case e.High < mark:
		return "below"
	}
	return "across"
}

func tenth(x float64) float64 { return math.Round(10*x) / 10 }

// A chart's heights are in pixels, and its widths in percentages of the page's, so that it fits any screen.
const (
	frameTop, frameBottom = 12.0, 212.0
	labelRoom             = 7.5 // pixels for each character of a label
	wideFrame             = 560 // the fewest pixels across, on a screen that is not a phone's
	narrowFrame           = 240
)

// drawing is a chart in the coordinates of its frame.
type drawing struct {
	*chart
	Ticks []tick
	Marks []mark
	Line  string
}

type tick struct {
	Y     float64
	Label string
	Zero  bool
}

type mark struct {
	X, Y, Low, High     float64
	Left, Width, Height float64 // of its column
	Label, Tip, Side    string
	Spare               bool // a phone has no room for the label
}

func (c *chart) draw() drawing {
	var a axis
	longest := 1
	for _, p := range c.Points {
		a.low, a.high, longest = min(a.low, p.Low), max(a.high, p.High, p.Value, 0.01), max(longest, len(p.Label))
	}
	step := 0.5
	for _, finer := range []float64{0.2, 0.1, 0.05, 0.02, 0.01} {
		if (a.high-a.low)/finer <= 7 {
			step = finer
		}
	}
	first, last := math.Floor(a.low/step), math.Ceil(a.high/step)
	a = axis{first * step, last * step}
	y := func(value float64) float64 { return tenth(frameBottom - (frameBottom-frameTop)*a.at(value)) }

	d := drawing{chart: c}
	for i := first; i <= last; i++ {
		label := signed(100*i*step, 0)
		if c.Columns {
			label = fmt.Sprintf("%.0f%%", 100*i*step)
		}
		d.Ticks = append(d.Ticks, tick{y(i * step), label, i == 0})
	}
	slot := 100 / float64(len(c.Points))
	room := labelRoom * float64(longest+1) * float64(len(c.Points))
	labelEvery := int(room/wideFrame) + 1
	onPhones := labelEvery * (int(room/narrowFrame)/labelEvery + 1)
	for i, p := range c.Points {
		x, width := slot*(float64(i)+0.5), min(0.8*slot, 10)
		m := mark{
			X: tenth(x), Y: y(p.Value), Low: y(p.Low), High: y(p.High), Side: side(p.Estimate, 0),
			Left: tenth(x - width/2), Width: tenth(width), Height: tenth(y(0) - y(p.Value)),
			Tip: fmt.Sprintf("%s: %s (%s)", p.Label, points(p.Value), pointRange(p.Estimate)),
		}
		if c.Columns {
			m.Tip = p.Label + ": " + percent(p.Value)
		}
		if i%labelEvery == 0 {
			m.Label, m.Spare = p.Label, i%onPhones != 0
		}
		if !c.Columns {
			d.Line += fmt.Sprintf("%v,%v ", m.X, m.Y)
		}
		d.Marks = append(d.Marks, m)
	}
	return d
}
