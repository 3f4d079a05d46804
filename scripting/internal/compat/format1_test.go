package compat_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
	"github.com/jutsu/jutsu/scripting/scenario"
)

const format1 = "testdata/format1"

func TestTheFilesOfFormat1NeverChange(t *testing.T) {
	sum := sha256.New()
	err := fs.WalkDir(os.DirFS(format1), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			fmt.Fprintf(sum, "%q %q\n", name, read(filepath.Join(format1, name)))
		}
		return err
	})
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); err != nil || got != "11fda5a09ddd10a4" {
		t.Errorf("the files have changed (%s, %v); they stand for what users have stored, so put them back and mend the code", got, err)
	}
}

func TestAPackAndADeckInFormat1Open(t *testing.T) {
	if found := scripting.Check(os.DirFS(format1 + "/pack")); len(found) > 0 {
		t.Fatal(found)
	}
	pack := must(scripting.LoadDir(format1 + "/pack"))
	if n := len(pack.Rulebook().Cards()); n != 12 {
		t.Errorf("the pack has %d of its 12 cards", n)
	}
	want := "[{N-001 1} {N-003 3} {N-004 3} {N-007 3} {N-009 3} {P-003 3} {P-004 3} {P-005 3} {P-009 3}]"
	for _, deck := range []core.DeckList{must(pack.Deck("leaf")), must(pack.ReadDeck("pasted", []byte(read(format1+"/pasted.deck"))))} {
		if got := fmt.Sprint(deck.Cards); got != want {
			t.Errorf("the deck %s reads as %s", deck.Name, got)
		}
	}
}

// The saved game has a golden file too, which holds every deal and event of its replay.
func TestScenariosInFormat1MatchTheirGoldenFiles(t *testing.T) {
	report := must(scenario.Run(t.Context(), must(scripting.LoadDir(format1+"/pack")), []string{format1}, scenario.Options{}))
	if len(report.Results) != 2 || report.Failed() > 0 {
		t.Error(report)
	}
}

func TestASavedGameInFormat1GoesOn(t *testing.T) {
	file, again := format1+"/evening.scenario", filepath.Join(t.TempDir(), "again.scenario")
	play := func(file string, lines ...string) *playtest.Session {
		session := must(playtest.Resume(t.Context(), file, nil, playtest.Config{}))
		for _, line := range append([]string{"expect turn: 7", "expect B life: 4", "expect A's N-007: pow 9"}, lines...) {
			if _, err := session.Do(core.Judge, line); err != nil {
				t.Fatalf("%s: %s: %v", file, line, err)
			}
		}
		return session
	}
	session := play(file, "A battle")
	if pack := session.Pack(); pack.Profile() != "tight" || !slices.Equal(pack.Overrides(), []string{"N-001.life=10"}) {
		t.Errorf("it is played under %s with %v", pack.Profile(), pack.Overrides())
	}
	if err := session.Save(again); err != nil {
		t.Fatal(err)
	}
	play(again, "A attack leader with Minato", "resolve", "expect B life: 2")
}

func TestANewerFormatIsRefusedByName(t *testing.T) {
	load := func(dir string) error { return errorOf(scripting.LoadDir(dir + "/pack")) }
	update := func(dir string) error {
		report := must(scenario.Run(t.Context(), must(scripting.LoadDir(dir+"/pack")), []string{dir + "/pack"}, scenario.Options{Update: true}))
		return report.Results[0].Err
	}
	for file, open := range map[string]func(dir string) error{
		"pack/rules/standard.toml":      load,
		"pack/rules/tight.toml":         load,
		"pack/decks/leaf.deck":          func(dir string) error { return errorOf(must(scripting.LoadDir(dir + "/pack")).Deck("leaf")) },
		"pack/scenarios/chain.scenario": update,
		"pack/scenarios/chain.golden":   update,
		"evening.scenario": func(dir string) error {
			return errorOf(playtest.Resume(t.Context(), dir+"/evening.scenario", nil, playtest.Config{Save: dir + "/evening.scenario"}))
		},
	} {
		t.Run(file, func(t *testing.T) {
			dir := t.TempDir()
			newer := regexp.MustCompile(`(?m)^(format[ =]+)1$`).ReplaceAllString(read(format1+"/"+file), "${1}2\nwords from the future")
			if err := os.CopyFS(dir, os.DirFS(format1)); err != nil {
				t.Fatal(err)
			} else if err := os.WriteFile(dir+"/"+file, []byte(newer), 0o666); err != nil {
				t.Fatal(err)
			}
			err := open(dir)
			if want := filepath.Base(file) + `:\d+: this .* is in format 2`; !regexp.MustCompile(want).MatchString(fmt.Sprint(err)) {
				t.Errorf("want %q in: %v", want, err)
			} else if strings.Contains(err.Error(), "future") {
				t.Errorf("it is read all the same: %v", err)
			}
			if read(dir+"/"+file) != newer {
				t.Error("the file is changed")
			}
		})
	}
}

func errorOf[T any](_ T, err error) error { return err }
