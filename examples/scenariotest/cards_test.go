// Package scenariotest is a module of its own, whose `go test` holds its cards to golden scenarios.
package scenariotest

import (
	"flag"
	"os"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

var update = flag.Bool("update", false, "write the golden files")

func TestCards(t *testing.T) {
	pack, err := scripting.Load(cards.FS, scripting.Overlay(os.DirFS("pack")))
	if err != nil {
		t.Fatal(err)
	}
	scenario.Test(t, pack, "pack/scenarios", scenario.Options{Update: *update})
}
