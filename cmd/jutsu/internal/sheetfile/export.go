package sheetfile

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/sheet"
)

// Export writes a sheet of the pack to its File: a workbook if that ends in .xlsx, and else CSV.
func Export(pack *scripting.Pack, s sheet.Sheet, ledger Ledger) (err error) {
	asWorkbook := strings.EqualFold(filepath.Ext(s.File), ".xlsx")
	if info, err := os.Stat(s.File); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if err := mayReplace(pack, s.File, asWorkbook, ledger); err != nil {
			return err
		}
	}
	var data []byte
	if asWorkbook {
		data, err = workbook(s)
	} else {
		data = s.CSV()
		s, err = sheet.ReadCSV(s.File, data) // the ledger needs the cells with their apostrophes
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", s.File, err)
	}
	if err := outfile.Write(s.File, anyFile, data); err != nil {
		return err
	}
	ledger.Record(s)
	return nil
}

// mayReplace explains what would be lost with the file that is there.
func mayReplace(pack *scripting.Pack, path string, asWorkbook bool, ledger Ledger) error {
	old, err := Read(path, "")
	switch {
	case err != nil || !old.HasHeader() || old.workbook != asWorkbook:
		return fmt.Errorf("%s is not a sheet of cards that an export could have written, so it is left as it is; choose another name", path)
	case old.extra != "":
		return fmt.Errorf("%s has %s, which an export would lose, so it is left as it is; choose another name", path, old.extra)
	case ledger.has(old.Sheet):
		return nil
	}
	if plan, err := sheet.Import(pack, old.Sheet, sheet.Options{}); err == nil && len(plan.Files) == 0 && old.hasCards(plan) {
		return nil
	}
	return fmt.Errorf("%s differs from the pack, and may hold edits that were not imported, so it is left as it is\n"+
		"  `jutsu import --dry-run` shows them; import the sheet, delete it, or choose another name", path)
}

// hasCards tells a sheet whose import changes nothing from somebody else's empty table with a column "id".
func (f File) hasCards(plan *sheet.Plan) bool { return len(plan.Warnings) == 0 || len(f.Rows) > 1 }

// Ledger is a folder that records what each sheet held when it was last exported or imported. It
// tells a sheet that is only behind the pack from one with edits. The empty Ledger records nothing.
type Ledger string

// Record notes that the pack has had all that the sheet holds.
func (l Ledger) Record(s sheet.Sheet) {
	if l != "" && os.MkdirAll(string(l), 0o777) == nil {
		_ = os.WriteFile(l.entry(s), []byte(fingerprint(s)), 0o666) // without a record, an export is only more careful
	}
}

func (l Ledger) has(s sheet.Sheet) bool {
	recorded, _ := os.ReadFile(l.entry(s))
	return l != "" && string(recorded) == fingerprint(s)
}

func (l Ledger) entry(s sheet.Sheet) string {
	path, _ := filepath.Abs(s.File)
	return filepath.Join(string(l), fmt.Sprintf("%x", sha256.Sum256([]byte(path))))
}

// fingerprint is the same for a sheet that a spreadsheet has only opened and saved.
func fingerprint(s sheet.Sheet) string {
	sum := sha256.New()
	for y, row := range s.Rows {
		for x, cell := range row {
			text := strings.TrimSpace(cell.Text)
			if cell.Number != "" {
				text = cell.Number
			} else if text == "TRUE" || text == "FALSE" {
				text = strings.ToLower(text)
			}
			if text != "" {
				fmt.Fprintf(sum, "%d %d %q\n", y, x, text)
			}
		}
	}
	return fmt.Sprintf("%x\n", sum.Sum(nil))
}
