package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

const maxRows = 200_000

// separatorLine is the first line by which Excel is told the separator.
var separatorLine = regexp.MustCompile(`(?i)^"?sep=([^"\n])"?[,;\t ]*\n`)

// ReadCSV reads text in any encoding that a pack's files may have, with cells parted by commas,
// semicolons, tabs, or what a first line "sep=" names. The error is [scripting.Diagnostics].
func ReadCSV(file string, data []byte) (Sheet, error) {
	s := Sheet{File: file}
	text, fault := textfile.Decode(file, data)
	if fault != nil {
		fault.Hint = "save it as .xlsx, or as CSV in UTF-8"
		return s, scripting.Diagnostics{*fault}
	}
	separators := ",;\t"
	if m := separatorLine.FindStringSubmatch(text); m != nil {
		separators, text = m[1]+separators, text[len(m[0]):]
	}
	// The separator is the one that gives the fullest header.
	best, most := ',', 0
	for _, separator := range separators {
		s.Rows, _ = records(text, separator, maxTitle)
		if _, names := s.header(); names > most {
			best, most = separator, names
		}
	}
	var broken map[int]int
	s.Rows, broken = records(text, best, maxRows+1)
	if len(s.Rows) > maxRows {
		return s, scripting.Diagnostics{s.fault("is it the right file?", "this sheet has more than the limit of %d rows", maxRows)}
	}
	header, names := s.header()
	for row := header; row < len(s.Rows) && names > 0; row++ {
		if at, ok := broken[row]; ok {
			return s, scripting.Diagnostics{s.faultAt(row, column{at: at}, `put the whole cell in quotes, and double each quote inside it: "say ""go"""`,
				"this cell opens a quote that does not close at its end")}
		}
	}
	return s, nil
}

// records reads rows, empty ones included, up to a limit. Where quotes do not match, broken has the column by row.
func records(text string, separator rune, limit int) (rows [][]Cell, broken map[int]int) {
	reader := func(text string) *csv.Reader {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
		return r
	}
	broken = map[int]int{}
	for r := reader(text); len(rows) < limit; {
		start := r.InputOffset()
		fields, err := r.Read()
		if _, malformed := errors.AsType[*csv.ParseError](err); errors.Is(err, io.EOF) || err != nil && !malformed {
			break
		}
		typed := text[start:r.InputOffset()]
		rows = append(rows, make([][]Cell, min(len(typed)-len(strings.TrimLeft(typed, "\n")), limit))...)
		if errors.Is(err, csv.ErrBareQuote) { // a quote inside a cell that starts with none is only text
			lenient := reader(typed)
			lenient.LazyQuotes = true
			fields, err = lenient.Read()
		}
		if err != nil {
			broken[len(rows)] = len(fields)
		}
		row := make([]Cell, len(fields))
		for i, field := range fields {
			row[i].Text = field
		}
		rows = append(rows, row)
	}
	return rows, broken
}

// CSV writes the sheet in UTF-8, with the byte-order mark by which Excel knows that. Text that a
// spreadsheet would take for anything else gets an apostrophe in front, which [Import] takes off.
func (s Sheet) CSV() []byte {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.UseCRLF = true
	for _, row := range s.Rows {
		fields := make([]string, len(row))
		for i, c := range row {
			if fields[i] = c.Text; c.Number == "" && misread.MatchString(c.Text) {
				fields[i] = "'" + c.Text
			}
		}
		_ = w.Write(fields) // a buffer takes everything
	}
	w.Flush()
	return out.Bytes()
}

// misread matches text that a spreadsheet opens as a formula, a number, a time or a date, and such
// text behind apostrophes of its own.
var misread = regexp.MustCompile(`(?i)^'*(?:[=+\-@＝＋－＠]|[\pP\p{Sc} ]*\d[\d\pP\p{Sc}+ et]*(?:[ap]m)?$|` +
	`[\d\pP ]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\pP ]*\d[\d\pP ]*$|` +
	`\d+[\pP ]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*$)`)

// unguard takes that apostrophe off, in any kind of sheet: a CSV file may be saved as a workbook.
func unguard(field string) string {
	if text, guarded := strings.CutPrefix(strings.TrimSpace(field), "'"); guarded && misread.MatchString(text) {
		return text
	}
	return field
}
