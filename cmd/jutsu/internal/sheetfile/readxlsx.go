package sheetfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/jutsu/jutsu/scripting/sheet"
)

// The limits of a workbook.
const (
	maxUnzipped = 256 << 20
	maxCells    = 5_000_000
)

// shownNumber matches a number in a format of numbers. A date is a number too, and shows otherwise.
var shownNumber = regexp.MustCompile(`^[\s(+\-\p{Sc}]*[\d.,\s]+(E[+-]\d+)?[\s)\p{Sc}]*$`)

func readWorkbook(path string, data []byte, name string) (File, error) {
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnzipped})
	if err != nil {
		return File{}, fault(path, "save it as .xlsx or as CSV", "cannot read this as an .xlsx workbook: %v", err)
	}
	defer book.Close()
	f := File{Sheet: sheet.Sheet{File: path}, workbook: true}
	var chosen, filled []string
	for _, each := range book.GetSheetList() {
		s, err := shownCells(book, each)
		if err != nil {
			return f, fault(path, "save it again, or save the cards alone", "cannot read the worksheet %q: %v", each, err)
		}
		visible, _ := book.GetSheetVisible(each) // the name is the workbook's own
		if strings.EqualFold(each, name) || name == "" && visible && s.HasHeader() {
			chosen, f.Rows = append(chosen, each), s.Rows
		}
		if len(s.Rows) > 0 {
			filled = append(filled, each)
		}
	}
	switch {
	case len(chosen) > 1:
		return f, fault(path, "pick one with --sheet NAME", "it is ambiguous which worksheet has the cards: each of %q has a column \"id\"", chosen)
	case len(chosen) == 0 && name != "":
		return f, fault(path, "the worksheets are: "+strings.Join(book.GetSheetList(), ", "), "there is no worksheet %q", name)
	case len(chosen) == 0:
		return f, nil // the import names what it lacks
	}
	if others := slices.DeleteFunc(filled, func(each string) bool { return each == chosen[0] }); len(others) > 0 {
		f.extra = fmt.Sprintf("the worksheet %q", others[0])
	} else if comments, _ := book.GetComments(chosen[0]); len(comments) > 0 { // those that cannot be read are lost already
		f.extra = "comments"
	}
	if err := f.complete(book, chosen[0]); err != nil {
		return f, fault(path, "open it in a spreadsheet, and save it again", "cannot read the worksheet %q: %v", chosen[0], err)
	}
	return f, nil
}

// shownCells is a worksheet as it shows, with rows of one length.
func shownCells(book *excelize.File, name string) (s sheet.Sheet, err error) {
	rows, err := book.GetRows(name)
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	if width*len(rows) > maxCells {
		return s, fmt.Errorf("it spans more than the limit of %d cells", maxCells)
	}
	for _, row := range rows {
		cells := make([]sheet.Cell, width)
		for i, text := range row {
			cells[i].Text = text
		}
		s.Rows = append(s.Rows, cells)
	}
	return s, err
}

// complete adds what does not show: exact numbers, results that were not saved, and the rest of merged cells.
func (f *File) complete(book *excelize.File, name string) error {
	raw, err := book.GetRows(name, excelize.Options{RawCellValue: true})
	if err != nil {
		return err
	}
	for y, row := range f.Rows {
		for x := range row {
			cell, stored := &row[x], ""
			if y < len(raw) && x < len(raw[y]) {
				stored = raw[y][x]
			}
			at, _ := excelize.CoordinatesToCellName(x+1, y+1) // it is a cell that was read
			if formula, _ := book.GetCellFormula(name, at); formula != "" {
				if f.extra = "formulas"; stored == "" {
					if stored, err = book.CalcCellValue(name, at); err != nil {
						return fmt.Errorf("row %d, column %s: this formula has no saved result", y+1, strings.TrimRight(at, "0123456789"))
					}
				}
			}
			if n, err := strconv.ParseFloat(stored, 64); err == nil && stored != cell.Text && shownNumber.MatchString(cell.Text) {
				// A spreadsheet keeps 15 digits, and the rest is the noise of its sums.
				n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64)
				cell.Number = strconv.FormatFloat(n, 'f', -1, 64)
			}
			cell.Text = cmp.Or(strings.TrimSpace(cell.Text), stored) // a format may hide a 0
		}
	}
	merged, err := book.GetMergeCells(name, true)
	for _, m := range merged {
		left, top, err1 := excelize.CellNameToCoordinates(m.GetStartAxis())
		right, bottom, err2 := excelize.CellNameToCoordinates(m.GetEndAxis())
		if err := errors.Join(err1, err2); err != nil {
			return err
		}
		for y := top; y <= min(bottom, len(f.Rows)); y++ {
			for x := left; x <= min(right, len(f.Rows[y-1])); x++ {
				f.Rows[y-1][x-1] = f.Rows[top-1][left-1]
			}
		}
	}
	return err
}
