package report

import (
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/core/sim"
)

const (
	textWidth = 100
	plotWidth = 21 // odd, so that the mark has the middle column
	barWidth  = 40
)

// Text writes a report for a terminal.
func Text(w io.Writer, r Report) error {
	o := r.outline()
	var b strings.Builder
	for _, line := range o.Lead {
		wrap(&b, "", line)
	}
	for _, s := range o.Sections {
		b.WriteString("\n" + s.Title + "\n")
		for _, line := range s.Text {
			wrap(&b, "  ", line)
		}
		for _, item := range s.List {
			b.WriteString("  " + strings.ReplaceAll(item, "\n", "\n  ") + "\n")
		}
		if s.Table != nil {
			s.Table.write(&b)
		}
		if s.Heat != nil {
			s.Heat.table().write(&b)
		}
		// A line chart repeats what its table plots.
		if s.Chart != nil && s.Chart.Columns {
			s.Chart.write(&b)
		}
		if s.Note != "" {
			wrap(&b, "  ", s.Note)
		}
	}
	_, err := io.WriteString(w, terminal.Printable(b.String()))
	return err
}

func wrap(b *strings.Builder, indent, text string) {
	line := indent
	for _, word := range strings.Fields(text) {
		if line != indent && uniseg.StringWidth(line+word) > textWidth {
			b.WriteString(strings.TrimRight(line, " ") + "\n")
			line = indent
		}
		line += word + " "
	}
	b.WriteString(strings.TrimRight(line, " ") + "\n")
}

func (t *table) write(b *strings.Builder) {
	rows := append([]row{{Cells: t.Head}}, t.Rows...)
	widths, used := make([]int, len(t.Head)), 0
	for i := range widths {
		for _, r := range rows {
			widths[i] = max(widths[i], uniseg.StringWidth(r.Cells[i]))
		}
		used += widths[i] + 2
	}
	a := t.axis()
	plots := a != axis{} && used+2+plotWidth <= textWidth
	for n, r := range rows {
		var line strings.Builder
		for i, cell := range r.Cells {
			pad := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if i < t.Words {
				line.WriteString("  " + cell + pad)
			} else {
				line.WriteString("  " + pad + cell)
			}
		}
		if plots && n == 0 {
			line.WriteString("  " + t.scaleLine(a))
		} else if plots && r.Plot != nil {
			line.WriteString("  " + plot(a, t.Mark, *r.Plot))
		}
		b.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
}

// column is where a point of the axis falls in a plot.
func (a axis) column(x float64) int { return int(math.Round(a.at(x) * (plotWidth - 1))) }

// scaleLine labels the ends of a table's plots, and their mark if there is room.
func (t *table) scaleLine(a axis) string {
	low, mark, high := t.label(a.low), t.label(t.Mark), t.label(a.high)
	left := a.column(t.Mark) - len(mark)/2
	if left <= len(low) || left+len(mark) >= plotWidth-len(high) {
		left, mark = len(low), ""
	}
	return fmt.Sprintf("%-*s%s%*s", left, low, mark, plotWidth-left-len(mark), high)
}

// plot draws an interval, and the mark.
func plot(a axis, mark float64, e sim.Estimate) string {
	cells := []rune(strings.Repeat(" ", plotWidth))
	for i := a.column(e.Low); i <= a.column(e.High); i++ {
		cells[i] = '─'
	}
	if i := a.column(mark); cells[i] == ' ' {
		cells[i] = '│'
	} else {
		cells[i] = '┼'
	}
	cells[a.column(e.Value)] = '●'
	return string(cells)
}

func (c *chart) write(b *strings.Builder) {
	tallest, width := 0.0, 0
	for _, p := range c.Points {
		tallest, width = max(tallest, p.Value), max(width, len(p.Label))
	}
	for _, p := range c.Points {
		bar := strings.Repeat("█", int(math.Round(p.Value/tallest*barWidth)))
		b.WriteString(strings.TrimRight(fmt.Sprintf("  turn %*s  %6s  %s", width, p.Label, percent(p.Value), bar), " ") + "\n")
	}
}

// Faults writes a report's faults alone, for a terminal.
func Faults(w io.Writer, fs Failures) error {
	for _, s := range fs.sections() {
		if _, err := fmt.Fprintln(w, terminal.Printable(strings.Join(s.List, "\n"))); err != nil {
			return err
		}
	}
	return nil
}
