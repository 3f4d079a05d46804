package docs_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

func TestTheSettingsForANewRulebookLoad(t *testing.T) {
	rows := tables(read(t, "rule-changes.md"))["A sentence that is a setting"]
	if len(rows) == 0 {
		t.Fatal("the page shows no setting")
	}
	shipped := must(scripting.Load(cards.FS))
	for _, row := range rows {
		pack, err := shipped.With(scripting.Set(spans(row[1])...))
		if err != nil || len(pack.Changes(shipped)) < len(spans(row[1])) {
			t.Errorf("%s changes nothing, or fails: %v", row[1], err)
		}
	}
}

func TestTheScriptsForANewRulebookPassTheirScenarios(t *testing.T) {
	examples := strings.Split(read(t, "rule-changes.md"), "```lua\n")[1:]
	if len(examples) == 0 {
		t.Fatal("the page shows no script")
	}
	shipped := must(scripting.Load(cards.FS))
	for _, example := range examples {
		script, rest, _ := strings.Cut(example, "```")
		_, rest, _ = strings.Cut(rest, "```scenario\n")
		lines, _, _ := strings.Cut(rest, "```")
		files := fstest.MapFS{"rules/mine.lua": {Data: []byte(script)}, "scenarios/mine.scenario": {Data: []byte(lines)}}
		pack, err := shipped.With(scripting.Overlay(files))
		if err != nil {
			t.Fatal(err)
		}
		report := must(scenario.Run(t.Context(), pack, []string{"scenarios"}, scenario.Options{FS: files}))
		if report.Failed() > 0 || len(pack.Warnings()) > 0 {
			t.Errorf("%s\n%v\n%s", script, pack.Warnings(), report)
		}
	}
}
