package compat_test

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
	"github.com/jutsu/jutsu/scripting/sheet"
)

// vocabulary has the settings, the Lua and the notation that format1 lacks: a pack, the expansions booster
// and lifecards, a saved game of each in games, and the booster over the pack as set.csv and set.xlsx.
const vocabulary = "testdata/stored/vocabulary.zip"

// frozen gives the archive's files, and its pack with any of its expansions.
func frozen(profile string, expansions ...string) (fs.FS, *scripting.Pack) {
	data := read(vocabulary)
	files := must(zip.NewReader(strings.NewReader(data), int64(len(data))))
	opts := []scripting.Option{scripting.Profile(profile)}
	for _, name := range expansions {
		opts = append(opts, scripting.Overlay(must(fs.Sub(files, name))))
	}
	return files, must(scripting.Load(must(fs.Sub(files, "pack")), opts...))
}

func TestTheStoredVocabularyNeverChanges(t *testing.T) {
	if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(read(vocabulary)))); got != "1468507a4e23e465" {
		t.Errorf("the file has changed (%s); it stands for what users have stored, so put it back and mend the code", got)
	}
}

func TestTheStoredVocabularyMatchesItsGoldenFiles(t *testing.T) {
	for _, c := range []struct {
		folder, profile string
		expansions      []string
	}{
		{"pack", "standard", nil},
		{"games", "standard", nil},
		{"booster", "standard", []string{"booster"}},
		{"lifecards", "lifecards", []string{"lifecards"}},
	} {
		files, pack := frozen(c.profile, c.expansions...)
		if report := must(scenario.Run(t.Context(), pack, []string{c.folder}, scenario.Options{FS: files})); report.Failed() > 0 {
			t.Error(report)
		}
	}
}

func TestAStoredSheetBringsItsValuesBack(t *testing.T) {
	files, pack := frozen("standard", "booster")
	stored := must(sheet.ReadCSV("set.csv", must(fs.ReadFile(files, "set.csv"))))
	if plan := must(sheet.Import(pack, stored, sheet.Options{})); len(plan.Files)+len(plan.Warnings) > 0 {
		t.Errorf("the sheet differs from its own pack: %v %v", plan.Changes, plan.Warnings)
	}
	weaker := must(sheet.Import(pack, must(sheet.ReadCSV("edit.csv", []byte("id,pow\nN-009,1"))), sheet.Options{}))
	edited := fstest.MapFS{}
	for path, data := range weaker.Files {
		edited[path] = &fstest.MapFile{Data: data}
	}
	plan := must(sheet.Import(must(pack.With(scripting.Overlay(edited))), stored, sheet.Options{}))
	if got := fmt.Sprint(plan.Changes); got != "[{card N-009 Kakashi Hatake changed [{pow 1 7}]}]" {
		t.Errorf("over an edit, the sheet changes %s", got)
	}
}
