package core_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

// TestRulings plays testdata/*.txtar. Each section is one ruling, named in its header. It starts with
// its scripts, and the lines of notation follow an empty line:
//
//	-- a ruling --
//	T-1: activated { ... }       a 1/3/5 Character with this script; an indented line goes on with it
//	T-2 support: support { ... } the same with a support that costs 1; also "ex", "token" and "back=ID"
//	rules: zone { ... }          a rule script
//	set: chain.abilities=chain   a setting
//
// Beside the notation, "says TEXT" needs the text in the previous line's events, or in its fault or refusal.
func TestRulings(t *testing.T) {
	base := shipped(t)
	files, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(files) == 0 {
		t.Fatalf("no rulings: %v", err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, ruling := range txtar.Parse(text).Files {
			t.Run(ruling.Name, func(t *testing.T) {
				scripts, lines, _ := strings.Cut(string(ruling.Data), "\n\n")
				playLines(t, labGame(t, base, scripts), lines)
			})
		}
	}
}

func labPack(t *testing.T, base *scripting.Pack, scripts string) *scripting.Pack {
	t.Helper()
	files, set := fstest.MapFS{}, []string{}
	for entry := range strings.SplitSeq(strings.ReplaceAll(scripts, "\n  ", "\x00"), "\n") {
		head, lua, _ := strings.Cut(strings.ReplaceAll(entry, "\x00", "\n"), ":")
		id, flags, _ := strings.Cut(head, " ")
		toml := fmt.Sprintf("id = %q\nname = 'Lab%s'\ncolor = 'red'\ndmg = 1\npow = 3\nhp = 5\ntype = 'character'\n", id, strings.TrimPrefix(id, "T-"))
		switch {
		case id == "set":
			set = append(set, lua)
			continue
		case id == "rules":
			files["rules/lab.lua"] = &fstest.MapFile{Data: []byte(lua)}
			continue
		case flags == "ex":
			toml = strings.Replace(toml, "'character'", "'ex'", 1)
		case strings.HasPrefix(flags, "back="):
			toml += fmt.Sprintf("back = %q\n", strings.TrimPrefix(flags, "back="))
		case flags == "token":
			toml += "token = true\n"
		case flags == "support":
			toml += "[support]\nname = 'Art'\nchakra = 1\n"
		}
		files["sets/lab/"+id+".toml"], files["sets/lab/"+id+".lua"] = &fstest.MapFile{Data: []byte(toml)}, &fstest.MapFile{Data: []byte(lua)}
	}
	pack, err := base.With(scripting.Overlay(files), scripting.Set(set...))
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func labGame(t *testing.T, base *scripting.Pack, scripts string) *core.Game {
	t.Helper()
	g, err := labPack(t, base, scripts).NewGame(core.Setup{Turn: 3, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func playLines(t *testing.T, g *core.Game, lines string) {
	t.Helper()
	said := ""
	for line := range strings.SplitSeq(strings.TrimSpace(lines), "\n") {
		if want, ok := strings.CutPrefix(line, "says "); ok {
			if !strings.Contains(said, want) {
				t.Fatalf("%q is not in:\n%s", want, said)
			}
			continue
		}
		fault := ""
		if word, move, _ := strings.Cut(line, " "); word == "fails" || word == "illegal" {
			move, _, _ = strings.Cut(move, " because ")
			fault = fmt.Sprint(notation.Play(g.Clone(), core.Judge, move))
		}
		if err := notation.Play(g, core.Judge, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		if err := g.Audit(); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		said = fault + strings.Join(events(g.View(core.Judge)), "\n")
	}
}
