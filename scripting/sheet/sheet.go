package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// maxTitle is the most rows that are searched for the header.
const maxTitle = 100

// Sheet is a table of cells. Row 1 is Rows[0].
type Sheet struct {
	File string // for messages
	// A row that is shorter than the header is taken to be cut off, so a format that leaves out
	// empty cells must add them.
	Rows [][]Cell
}

// Cell is one cell of a [Sheet].
type Cell struct {
	Text   string // as the spreadsheet shows it
	Number string // in plain digits, if the cell is known to hold a number: its Text may be rounded
}

func (c Cell) empty() bool { return strings.TrimSpace(c.Text) == "" }

// HasHeader reports whether the sheet has a row of column names, which is one with "id".
func (s Sheet) HasHeader() bool {
	_, names := s.header()
	return names > 0
}

// header finds the fullest row that has the cell "id", and counts its cells.
func (s Sheet) header() (at, names int) {
	for i, row := range s.Rows[:min(len(s.Rows), maxTitle)] {
		if !slices.ContainsFunc(row, func(c Cell) bool { return textfile.Fold(c.Text) == "id" }) {
			continue
		}
		if n := len(slices.DeleteFunc(slices.Clone(row), Cell.empty)); n > names {
			at, names = i, n
		}
	}
	return at, names
}

// letters names a column, counted from 0, as a spreadsheet does: A, B, ..., AA.
func letters(column int) string {
	if column < 26 {
		return string(rune('A' + column))
	}
	return letters(column/26-1) + letters(column%26)
}

func (s Sheet) fault(hint, format string, args ...any) scripting.Diagnostic {
	return scripting.Diagnostic{File: s.File, Message: fmt.Sprintf(format, args...), Hint: hint}
}

// faultAt is a fault in a cell, whose row counts from 0. Its Line is the row's number.
func (s Sheet) faultAt(row int, c column, hint, format string, args ...any) scripting.Diagnostic {
	d := s.fault(hint, "row %d, %s: %s", row+1, c, fmt.Sprintf(format, args...))
	d.Line = row + 1
	return d
}
