package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core/sim"
)

// outline is a report before it is laid out.
type outline struct {
	Title    string
	Lead     []string
	Sections []section
}

type section struct {
	Title string
	Text  []string
	Table *table
	Chart *chart
	Heat  *heatMap
	List  []string // lines that keep their own breaks
	Note  string
}

// table has words in its first columns, then numbers.
type table struct {
	Head  []string
	Words int
	Rows  []row
	Mark  float64 // what the rows' intervals are plotted against
	Rates bool    // the intervals are of rates, and not of differences
}

type row struct {
	Cells []string
	Plot  *sim.Estimate
}

func (t *table) add(plot *sim.Estimate, cells ...string) { t.Rows = append(t.Rows, row{cells, plot}) }

// axis is the range of a plot.
type axis struct{ low, high float64 }

// axis holds every interval, with the mark in its middle unless that would take it past what is possible.
// It is zero if no row has a plot.
func (t *table) axis() axis {
	reach := 0.0
	for _, r := range t.Rows {
		if r.Plot != nil {
			reach = max(reach, 0.05, t.Mark-r.Plot.Low, r.Plot.High-t.Mark)
		}
	}
	if reach == 0 {
		return axis{}
	}
	reach = math.Ceil(reach*20-1e-9) / 20
	if t.Rates {
		return axis{max(t.Mark-reach, 0), min(t.Mark+reach, 1)}
	}
	return axis{-reach, reach}
}

// at is how far along the axis x lies, from 0 to 1.
func (a axis) at(x float64) float64 { return (x - a.low) / (a.high - a.low) }

// label writes a point of a table's axis: a rate, or a difference.
func (t *table) label(x float64) string {
	if !t.Rates {
		return signed(100*x, 0)
	}
	return fmt.Sprintf("%.0f%%", 100*x)
}

// chart is a share for each label, as columns, or else as a line with intervals.
type chart struct {
	X, Y    string
	Columns bool
	Points  []point
}

type point struct {
	Label string
	sim.Estimate
}

func percent(x float64) string { return fmt.Sprintf("%.1f%%", 100*x) }

func percents(e sim.Estimate) string { return percent(e.Low) + " to " + percent(e.High) }

// signed writes a difference. One that rounds to zero has no sign.
func signed(x float64, places int) string {
	s := fmt.Sprintf("%+.*f", places, x)
	if strings.Trim(s, "+-0.") == "" {
		return s[1:]
	}
	return s
}

// points writes a difference between two rates, in percentage points.
func points(x float64) string { return signed(100*x, 1) }

func pointRange(e sim.Estimate) string { return points(e.Low) + " to " + points(e.High) }

// grouped writes a count with commas.
func grouped[N int | int64](n N) string {
	s := strconv.FormatInt(int64(n), 10)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

// listed joins words as a sentence does: "6, 7 and 8".
func listed(words []string, last string) string {
	if n := len(words); n > 1 {
		return strings.Join(words[:n-1], ", ") + " " + last + " " + words[n-1]
	}
	return strings.Join(words, "")
}
