package scenario_test

import (
	"strings"
	"testing"

	"github.com/jutsu/jutsu/scripting/scenario"
)

func TestAcceptance(t *testing.T) {
	scenario.Test(t, shipped(t), "testdata/acceptance", scenario.Options{})
}

func TestTheManualsScenarios(t *testing.T) {
	blocks := strings.Split(read(t, "../../docs", "notation.md"), "```scenario\n")[1:]
	if len(blocks) == 0 {
		t.Fatal("the manual shows no scenario")
	}
	for _, block := range blocks {
		text, _, _ := strings.Cut(block, "```")
		if err := runText(t, text); err != nil {
			t.Error(err)
		}
	}
}
