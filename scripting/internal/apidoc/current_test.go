package apidoc_test

import (
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/apidoc"
)

var update = flag.Bool("update", false, "rewrite docs/api.md and the editor files of cards/")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, file string, data []byte) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(file), 0o777))
	must(t, os.WriteFile(file, data, 0o666))
}

// current holds a file of the repository to what is generated now.
func current(t *testing.T, name string, want []byte) {
	t.Helper()
	file := filepath.Join("../../..", name)
	if *update {
		write(t, file, want)
	}
	got, err := os.ReadFile(file)
	must(t, err)
	if diff := cmp.Diff(string(got), string(want)); diff != "" {
		t.Errorf("%s is out of date: run go test ./scripting/internal/apidoc -update\n%s", name, diff)
	}
}

func overlay(files map[string]string) scripting.Option {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return scripting.Overlay(fsys)
}

func TestTheReferenceIsCurrent(t *testing.T) { current(t, "docs/api.md", apidoc.Reference()) }

func TestTheShippedEditorFilesAreCurrent(t *testing.T) {
	pack, err := scripting.Load(cards.FS)
	must(t, err)
	files := pack.EditorFiles()
	must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		current(t, "cards/"+name, data)
		return err
	}))
}

// Every type's name becomes a link, so this also finds a type that the description never defines.
func TestEveryLinkOfTheReferenceHasOneSection(t *testing.T) {
	page := string(apidoc.Reference())
	sections := map[string]int{}
	for _, m := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		sections[strings.ToLower(m[1])]++
	}
	links := regexp.MustCompile(`\]\(#(\w+)\)`).FindAllStringSubmatch(page, -1)
	if len(links) == 0 {
		t.Fatal("the page has no links")
	}
	for _, m := range links {
		if sections[m[1]] != 1 {
			t.Errorf("#%s leads to %d sections", m[1], sections[m[1]])
		}
	}
}

func TestTheExamplesOfTheReferenceLoad(t *testing.T) {
	examples := regexp.MustCompile("(?s)```lua\n(.*?)```").FindAllStringSubmatch(string(apidoc.Reference()), -1)
	if len(examples) != 2 {
		t.Fatalf("%d examples, want a card's and a rule script's", len(examples))
	}
	found := scripting.Check(cards.FS, overlay(map[string]string{
		"sets/page/card.toml": "id = 'PAGE-1'\nname = 'Page'\ntype = 'character'\ncolor = 'red'\ndmg = 1\npow = 1\nhp = 1\n[support]\nchakra = 1\n",
		"sets/page/card.lua":  examples[0][1],
		"rules/page.lua":      examples[1][1],
	}))
	if len(found) > 0 {
		t.Error(found)
	}
}

func TestAPacksNamesStayInsideTheirComments(t *testing.T) {
	pack, err := scripting.Load(cards.FS, overlay(map[string]string{
		"rules/odd.lua": `timing { name = "Jūgo's Hour", text = "One line.\nloose = 1", windows = "any" }`,
	}))
	must(t, err)
	stubs, err := fs.ReadFile(pack.EditorFiles(), ".jutsu/api.lua")
	must(t, err)
	if want := "\n---| \"Jūgo's Hour\" # One line. loose = 1\n"; !strings.Contains(string(stubs), want) {
		t.Errorf("the stubs lack %q", want)
	}
}

// The loader lists a card's keys when it meets one that is like none of them.
func TestTheCardSchemaHasTheLoadersKeys(t *testing.T) {
	pack, err := scripting.Load(cards.FS, scripting.Set("scripts=summon-cost"))
	must(t, err)
	data, err := fs.ReadFile(pack.EditorFiles(), ".jutsu/card.schema.json")
	must(t, err)
	var schema struct{ Properties map[string]any }
	must(t, json.Unmarshal(data, &schema))

	_, err = pack.With(scripting.Set("N-009.zzzzzzzz=1"))
	if err == nil {
		t.Fatal("an unknown key loads")
	}
	_, list, _ := strings.Cut(err.Error(), "keys are: ")
	want, got := map[string]bool{}, map[string]bool{}
	for _, key := range regexp.MustCompile(`\w+`).FindAllString(list, -1) {
		want[key] = true
	}
	for key := range schema.Properties {
		got[key] = true
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-loader +schema:\n%s\n%v", diff, err)
	}
}

func TestTheStubsHaveAPacksOwnWords(t *testing.T) {
	pack, err := scripting.Load(cards.FS, overlay(map[string]string{
		"rules/own.lua": `event { name = "blocked" } phase { name = "dawn", after = "draw" } step { name = "block", after = "declare" }
			field { name = "host" }`,
	}))
	must(t, err)
	stubs, err := fs.ReadFile(pack.EditorFiles(), ".jutsu/api.lua")
	must(t, err)
	for _, want := range []string{`---| "blocked"`, `---| "dawn"`, `---| "block"`, `---| "your_dawn"`, "---@field host integer"} {
		if !strings.Contains(string(stubs), want) {
			t.Errorf("the stubs lack %s", want)
		}
	}
}
