package sheetfile

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/sheet"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(errs ...error) {
	for _, err := range errs {
		if err != nil {
			panic(err)
		}
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestTextStaysTextInAWorkbook(t *testing.T) {
	t.Chdir(t.TempDir())
	s := sheet.Sheet{Rows: [][]sheet.Cell{{{Text: "id"}, {Text: "pow"}}}}
	for _, text := range []string{"=1+1", "+3 POW", "007", "'=1", "a\nb", "_x0041_", "1e5", "12345678901234567890"} {
		s.Rows = append(s.Rows, []sheet.Cell{{Text: text}, {Text: "7", Number: "7"}})
	}
	check(os.WriteFile("s.xlsx", must(workbook(s)), 0o666))
	read := must(Read("s.xlsx", ""))
	if read.extra != "" || fingerprint(read.Sheet) != fingerprint(s) {
		t.Errorf("%+v", read)
	}
	book := must(excelize.OpenFile("s.xlsx"))
	defer book.Close()
	if must(book.GetCellType(worksheet, "A4")) != excelize.CellTypeSharedString || must(book.GetCellType(worksheet, "B4")) != excelize.CellTypeUnset {
		t.Error("007 must be text, and 7 a number")
	}
}

func TestAWorkbookGivesWhatItsCellsHold(t *testing.T) {
	t.Chdir(t.TempDir())
	book, name := excelize.NewFile(), "Sheet1"
	format := func(at, code string) error {
		return book.SetCellStyle(name, at, at, must(book.NewStyle(&excelize.Style{CustomNumFmt: &code})))
	}
	check(
		book.SetSheetRow(name, "A1", &[]any{"id", "rounded", "date", "sum", "hidden", "merged"}),
		book.SetSheetRow(name, "A2", &[]any{7, 6.5, 46000, nil, 0, "red"}), book.SetCellStr(name, "A3", "X"),
		format("A2", "000"), format("B2", "0"), format("C2", "yyyy-mm-dd"), format("E2", `0;-0;""`),
		book.SetCellFormula(name, "D2", "A2+1"), book.MergeCell(name, "F2", "F3"), book.SaveAs("s.xlsx"),
	)
	want := [][]sheet.Cell{
		{{Text: "007", Number: "7"}, {Text: "7", Number: "6.5"}, {Text: "2025-12-09"}, {Text: "8"}, {Text: "0"}, {Text: "red"}},
		{{Text: "X"}, {}, {}, {}, {}, {Text: "red"}},
	}
	if got := must(Read("s.xlsx", "")).Rows[1:]; !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}

	must(book.NewSheet("Blue"))
	check(book.SetCellStr("Blue", "B3", "ID"), book.SaveAs("s.xlsx"))
	_, err := Read("s.xlsx", "")
	wantError(t, err, "ambiguous which worksheet")
	_, err = Read("s.xlsx", "Red")
	wantError(t, err, "the worksheets are: Sheet1, Blue")
	if got := must(Read("s.xlsx", "blue")).Rows; got[2][1].Text != "ID" {
		t.Errorf("%+v", got)
	}
}

func TestAnExportLeavesAWorkbookWithMoreInIt(t *testing.T) {
	pack := must(scripting.Load(cards.FS))
	for want, edit := range map[string]func(*excelize.File) error{
		"were not imported": func(b *excelize.File) error { return b.SetCellInt(worksheet, "F2", 1) },
		"has formulas":      func(b *excelize.File) error { return b.SetCellFormula(worksheet, "E2", "0+1") },
		"has comments": func(b *excelize.File) error {
			return b.AddComment(worksheet, excelize.Comment{Cell: "A2", Text: "weak"})
		},
		`worksheet "Ideas"`: func(b *excelize.File) error {
			must(b.NewSheet("Ideas"))
			return b.SetCellStr("Ideas", "A1", "Pain")
		},
	} {
		s, ledger := sheet.Export(pack, "N-009"), Ledger(t.TempDir())
		s.File = t.TempDir() + "/s.xlsx"
		check(Export(pack, s, ledger), Export(pack, s, ""))
		book := must(excelize.OpenFile(s.File))
		check(edit(book), book.Save(), book.Close())
		wantError(t, Export(pack, s, ledger), want)
	}
}

func TestApplyPutsFilesBackIfOneFails(t *testing.T) {
	t.Chdir(t.TempDir())
	check(os.WriteFile("old", []byte("before"), 0o666))
	// The two new paths cannot both exist.
	err := Apply(t.Context(), ".", map[string][]byte{"old": []byte("after"), "new": nil, "new/inner": nil})
	if left := must(os.ReadDir(".")); err == nil || len(left) != 1 || string(must(os.ReadFile("old"))) != "before" {
		t.Errorf("%v leaves %v", err, left)
	}
}
