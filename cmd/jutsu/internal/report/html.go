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
		"scale": (*table).scale, "whisker": (*table).whisker, "draw": (*chart).draw,
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return page.Execute(w, r.outline())
}

// scale labels the two ends and the middle of a table's plots, if it has any.
func (t *table) scale() []string {
	a := t.axis()
	if a == (axis{}) {
		return nil
	}
	return []string{t.label(a.low), t.label(t.Mark), t.label(a.high)}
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

// The frame of a chart, inside the page's viewBox of 760 by 280.
const (
	frameLeft, frameRight = 64.0, 752.0
	frameTop, frameBottom = 12.0, 232.0
	labelRoom             = 7.5 // for each character of a label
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
	slot := (frameRight - frameLeft) / float64(len(c.Points))
	labelEvery := int(labelRoom*float64(longest+1)/slot) + 1
	for i, p := range c.Points {
		x, width := frameLeft+slot*(float64(i)+0.5), min(0.8*slot, 60)
		m := mark{
			X: tenth(x), Y: y(p.Value), Low: y(p.Low), High: y(p.High), Side: side(p.Estimate, 0),
			Left: tenth(x - width/2), Width: tenth(width), Height: tenth(y(0) - y(p.Value)),
			Tip: fmt.Sprintf("%s: %s (%s)", p.Label, points(p.Value), pointRange(p.Estimate)),
		}
		if c.Columns {
			m.Tip = p.Label + ": " + percent(p.Value)
		}
		if i%labelEvery == 0 {
			m.Label = p.Label
		}
		d.Marks, d.Line = append(d.Marks, m), d.Line+fmt.Sprintf("%v,%v ", m.X, m.Y)
	}
	return d
}
