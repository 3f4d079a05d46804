package compat_test

import (
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

// ownWords holds packs whose fields, zones, card types, keywords and globals have the names of words that
// the first release lacks. That release wrote their golden files.
const ownWords = "testdata/ownwords"

func TestAPacksOwnNamesKeepTheirMeaning(t *testing.T) {
	report := must(scenario.Run(t.Context(), must(scripting.Load(cards.FS)), []string{ownWords}, scenario.Options{}))
	if len(report.Results) != 18 || report.Failed() > 0 {
		t.Error(report)
	}
}

func TestAPacksOwnNamesGetNoFinding(t *testing.T) {
	for _, file := range must(filepath.Glob(ownWords + "/*.scenario")) {
		files := must(txtar.FS(must(txtar.ParseFile(file))))
		if found := scripting.Check(cards.FS, scripting.Overlay(files)); len(found) > 0 {
			t.Errorf("%s: %v", file, found)
		}
	}
}
