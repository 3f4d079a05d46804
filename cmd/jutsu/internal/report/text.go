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
			low, mark, high := t.label(a.low), t.label(t.Mark), t.label(a.high)
			left := (plotWidth - len(mark) + 1) / 2
			fmt.Fprintf(&line, "  %-*s%s%*s", left, low, mark, plotWidth-left-len(mark), high)
		} else if plots && r.Plot != nil {
			line.WriteString("  " + plot(a, *r.Plot))
		}
		b.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
}

// plot draws an interval, and the mark in the middle of the axis.
func plot(a axis, e sim.Estimate) string {
	column := func(x float64) int { return int(math.Round(a.at(x) * (plotWidth - 1))) }
	cells := []rune(strings.Repeat(" ", plotWidth))
	for i := column(e.Low); i <= column(e.High); i++ {
		cells[i] = '─'
	}
	if cells[plotWidth/2] == ' ' {
		cells[plotWidth/2] = '│'
	} else {
		cells[plotWidth/2] = '┼'
	}
	cells[column(e.Value)] = '●'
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
