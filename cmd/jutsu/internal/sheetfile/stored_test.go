package sheetfile

import (
	"archive/zip"
	"io/fs"
	"os"
	"testing"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/sheet"
)

// Package compat has the archive, and cannot read a workbook.
func TestAStoredWorkbookAgreesWithItsPack(t *testing.T) {
	files := must(zip.OpenReader("../../../../scripting/internal/compat/testdata/stored/vocabulary.zip"))
	defer files.Close()
	pack := must(scripting.Load(must(fs.Sub(files, "pack")), scripting.Overlay(must(fs.Sub(files, "booster")))))
	t.Chdir(t.TempDir())
	check(os.WriteFile("set.xlsx", must(fs.ReadFile(files, "set.xlsx")), 0o666))

	stored := must(Read("set.xlsx", ""))
	plan := must(sheet.Import(pack, stored.Sheet, sheet.Options{}))
	if len(stored.Rows) != len(sheet.Export(pack).Rows) || len(plan.Files)+len(plan.Warnings) > 0 {
		t.Errorf("%d rows give %v %v", len(stored.Rows), plan.Changes, plan.Warnings)
	}
}
