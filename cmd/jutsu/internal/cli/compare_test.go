package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCompareNothingIsExactlyZero(t *testing.T) {
	simPack(t)
	for _, change := range []string{"--with N-009.pow=7", "--with-pack pack", "--set N-009.pow=2 --with-pack pack"} {
		got := simJSON(t, 0, "compare --games 20 "+change)
		if got["delta"] != 0.0 || got["delta_low"] != 0.0 || got["delta_high"] != 0.0 {
			t.Errorf("%s: %v (%v to %v)", change, got["delta"], got["delta_low"], got["delta_high"])
		}
	}
}

func TestCompareSaysWhatItCanTell(t *testing.T) {
	out, _ := simRun(t, 0, "compare --games 5 --with N-009.pow=6")
	simShows(t, out, "These games cannot tell", "greedy bot", "pow 7 → 6")
	out, _ = simRun(t, 0, "compare --games 100 --with N-001.life=1")
	simShows(t, out, "The change lowers A's win rate")
}

func TestCompareWithPack(t *testing.T) {
	simPack(t)
	leader, _ := filepath.Glob("pack/sets/*/n-001*.toml")
	frail := strings.Replace(simRead(t, leader[0]), "life = 15", "life = 1", 1)
	simWrite(t, leader[0], frail)
	simWrite(t, strings.Replace(leader[0], "pack", "patch", 1), frail)
	want := simJSON(t, 0, "compare --games 40 --with N-001.life=1")["delta"]
	for _, dir := range []string{"pack", "patch"} {
		if got := simJSON(t, 0, "compare --games 40 --with-pack "+dir)["delta"]; got != want || got == 0.0 {
			t.Errorf("%s: delta %v, want %v", dir, got, want)
		}
	}
}

func TestCompareSweep(t *testing.T) {
	t.Chdir(t.TempDir())
	steps := simJSON(t, 0, "compare --games 30 --sweep N-001.life=13..15 --html sweep.html")["sweep"].([]any)
	if len(steps) != 3 {
		t.Fatalf("%d steps", len(steps))
	}
	alone := simJSON(t, 0, "compare --games 30 --with N-001.life=13")
	first, last := steps[0].(map[string]any), steps[2].(map[string]any)
	if first["value"] != 13.0 || first["delta"] != alone["delta"] || first["delta_low"] != alone["delta_low"] || last["delta_high"] != 0.0 {
		t.Errorf("first %v\nlast %v", first, last)
	}
	simShows(t, simRead(t, "sweep.html"), "<polyline", "N-001.life")
	out, _ := simRun(t, 0, "compare --games 10 --sweep combat.targets=rested,any")
	simShows(t, out, "rested", "as it is", "any")
}

func TestCompareSavesFewFaults(t *testing.T) {
	t.Chdir(t.TempDir())
	simWrite(t, "patch/rules/test.lua", lowLifeFault)
	simRun(t, 1, "compare --games 20 --with-pack patch --sweep N-007.pow=1..12")
	files, _ := filepath.Glob("*.scenario")
	if len(files) != maxSavedFaults {
		t.Fatalf("saved %v", files)
	}
	out, errs := simRun(t, 1, "test", files[0])
	simShows(t, out+errs, "rules/test.lua:3")
}

func TestCompareRefusesBadInput(t *testing.T) {
	t.Chdir(t.TempDir())
	simWrite(t, "broken/rules/test.lua", "trigger {")
	if err := os.Mkdir("empty", 0o777); err != nil {
		t.Fatal(err)
	}
	for flags, c := range map[string]struct {
		code int
		want string
	}{
		"":                                  {2, "say what to compare"},
		"N-009.pow=6":                       {2, "its own --with"},
		"--with N-009.pwo=6":                {2, "--with:"},
		"--with deck.copies=2":              {1, "with deck.copies=2, a deck cannot be played"},
		"--with-pack nowhere":               {1, "cannot open the folder nowhere"},
		"--with-pack empty":                 {1, "has no rules"},
		"--with-pack broken":                {1, "rules/test.lua:1"},
		"--sweep N-007.pow":                 {2, "6..10"},
		"--sweep N-007.pow=1.5..3":          {2, "whole numbers"},
		"--sweep N-007.pow=9..6":            {2, "N-007.pow=6..9"},
		"--sweep N-007.pow=1..999999999":    {2, "at most 50"},
		"--sweep N-007.pow=-1..1":           {2, "--sweep:"},
		"--sweep a.b=1..2 --sweep c.d=1..2": {2, "one key at a time"},
	} {
		_, errs := simRun(t, c.code, "compare "+flags)
		simShows(t, errs, c.want)
	}
}
