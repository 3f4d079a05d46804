package sheetfile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"

	"github.com/jutsu/jutsu/scripting/sheet"
)

const (
	worksheet   = "Cards"
	textFormat  = 49 // "@": what is typed into the cell stays text
	widestWidth = 70
)

// escapeCode matches text that a workbook takes for the code of a character, unless its underscore is such a code.
var escapeCode = regexp.MustCompile(`_x[[:xdigit:]]{4}`)

// workbook gives the sheet as an .xlsx file, in which the header and the ids stay in view.
func workbook(s sheet.Sheet) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	top := &excelize.Alignment{Horizontal: "left", Vertical: "top", WrapText: true}
	headerStyle, err1 := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true, Family: "Calibri", Size: 11}})
	textStyle, err2 := book.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: top})
	numberStyle, err3 := book.NewStyle(&excelize.Style{Alignment: top})
	err := errors.Join(err1, err2, err3, book.SetSheetName(book.GetSheetName(0), worksheet))
	for x, header := range s.Rows[0] {
		style, width := textStyle, uniseg.StringWidth(header.Text)+3
		if slices.ContainsFunc(s.Rows, func(row []sheet.Cell) bool { return row[x].Number != "" }) {
			style = numberStyle
		}
		for _, row := range s.Rows {
			width = min(max(width, uniseg.StringWidth(row[x].Text)), widestWidth)
		}
		column, tooMany := excelize.ColumnNumberToName(x + 1)
		if tooMany != nil {
			return nil, tooMany
		}
		err = errors.Join(err, book.SetColStyle(worksheet, column, style), book.SetColWidth(worksheet, column, column, float64(width+2)))
	}
	last := ""
	for y, row := range s.Rows {
		for x, cell := range row {
			last, _ = excelize.CoordinatesToCellName(x+1, y+1) // a pack has fewer cards than a worksheet has rows
			switch text := escapeCode.ReplaceAllString(cell.Text, "_x005F${0}"); {
			case cell.Number != "":
				n, _ := strconv.ParseFloat(cell.Number, 64)
				err = errors.Join(err, book.SetCellFloat(worksheet, last, n, -1, 64))
			case len(utf16.Encode([]rune(text))) > excelize.TotalCellChars:
				return nil, fmt.Errorf("%s of %s is longer than a cell can hold; export to .csv", s.Rows[0][x].Text, row[0].Text)
			case y == 0:
				err = errors.Join(err, book.SetCellStr(worksheet, last, text), book.SetCellStyle(worksheet, last, last, headerStyle))
			case cell.Text != "":
				err = errors.Join(err, book.SetCellStr(worksheet, last, text), book.SetCellStyle(worksheet, last, last, textStyle))
			}
		}
	}
	panes := &excelize.Panes{Freeze: true, XSplit: 2, YSplit: 1, TopLeftCell: "C2", ActivePane: "bottomRight"}
	err = errors.Join(err, book.SetPanes(worksheet, panes), book.SetSheetDimension(worksheet, "A1:"+last), book.AutoFilter(worksheet, "A1:"+last, nil))
	if err != nil {
		return nil, err
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}
