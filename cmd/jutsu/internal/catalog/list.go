package catalog

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/core"
)

// List writes a table with a row for each card, and a column for each of the fields that one prints.
func List(w io.Writer, fields []string, cards []*core.Definition) {
	fields = slices.DeleteFunc(slices.Clone(fields), func(field string) bool {
		return !slices.ContainsFunc(cards, func(d *core.Definition) bool {
			_, prints := d.Numbers[field]
			return prints
		})
	})
	rows := [][]string{strings.Fields(strings.ToUpper("id name type color " + strings.Join(fields, " ") + " support"))}
	for _, d := range cards {
		row := []string{d.ID, d.Name, d.Type, strings.Join(d.Colors, "/")}
		for _, field := range fields {
			cell := "-"
			if n, prints := d.Numbers[field]; prints {
				cell = strconv.Itoa(n)
			}
			row = append(row, cell)
		}
		rows = append(rows, append(row, d.Support))
	}

	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			row[i] = strings.ReplaceAll(terminal.Printable(cell), "\n", " ")
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
	}
	for _, row := range rows {
		for i, cell := range row {
			row[i] += strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
		}
		fmt.Fprintln(w, strings.TrimRight(strings.Join(row, "  "), " "))
	}
}
