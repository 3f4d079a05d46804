package main

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/core"
)

func TestAFailedLoadKeepsTheGame(t *testing.T) {
	var table table
	if err := table.load(nil, 1); err != nil {
		t.Fatal(err)
	}
	game := table.game
	for want, files := range map[string]fstest.MapFS{"is no pack": {}, "rules/bad.lua:1": {"rules/bad.lua": {Data: []byte("if")}}} {
		if s := table.state(table.load(files, 1)); !strings.Contains(s.Error, want) || table.game != game {
			t.Errorf("want %q and the same game, got %q", want, s.Error)
		}
	}
}

func TestAGameEndsThoughAScriptFails(t *testing.T) {
	var table table
	script := `trigger { name = "Odd", on = "turn_end", effect = function(ctx) ctx.you:draw(ctx.you.life - 100) end }`
	if err := table.load(fstest.MapFS{"rules/odd.lua": {Data: []byte(script)}}, 1); err != nil {
		t.Fatal(err)
	}
	shown := ""
	for i := 0; i < 1000 && table.game.Waiting() == core.A; i++ {
		shown += table.state(table.play(0)).Error
	}
	if !table.game.Over() || !strings.Contains(shown, "rules/odd.lua:1") {
		t.Errorf("over: %v; shown: %s", table.game.Over(), shown)
	}
}
