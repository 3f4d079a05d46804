package docs_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

var recipeBlock = regexp.MustCompile("(?s)```(lua|scenario)\n(.*?)```")

// recipeCards makes and so on from scripts, as the cookbook describes them.
func recipeCards(scripts []string) scripting.Option {
	files := fstest.MapFS{}
	for i, script := range scripts {
		toml := fmt.Sprintf("id = 'X-%d'\nname = 'Recipe'\ntype = 'character'\ncolor = 'red'\ndmg = 1\npow = 3\nhp = 5\n", i+1)
		if strings.Contains(script, "support {") {
			toml += "[support]\nchakra = 1\n"
		}
		path := fmt.Sprint("sets/cookbook/x-", i+1)
		files[path+".toml"], files[path+".lua"] = &fstest.MapFile{Data: []byte(toml)}, &fstest.MapFile{Data: []byte(script)}
	}
	return scripting.Overlay(files)
}

func TestTheCookbooksScriptsPassCheck(t *testing.T) {
	page := read(t, "cookbook.md")
	var scripts []string
	for _, row := range tables(page)["One line each"] {
		scripts = append(scripts, spans(row[1])...)
	}
	if len(scripts) == 0 {
		t.Fatal("the page has no table of scripts")
	}
	for _, block := range recipeBlock.FindAllStringSubmatch(page, -1) {
		if block[1] == "lua" {
			scripts = append(scripts, block[2])
		}
	}
	if found := scripting.Check(cards.FS, recipeCards(scripts)); len(found) > 0 {
		t.Error(found)
	}
}

func TestTheCookbooksRecipesPlay(t *testing.T) {
	shipped := must(scripting.Load(cards.FS))
	for section := range strings.SplitSeq(read(t, "cookbook.md"), "\n## ") {
		var scripts []string
		scenarios := fstest.MapFS{}
		for i, block := range recipeBlock.FindAllStringSubmatch(section, -1) {
			if block[1] == "lua" {
				scripts = append(scripts, block[2])
			} else {
				scenarios[fmt.Sprint(i, ".scenario")] = &fstest.MapFile{Data: []byte(block[2])}
			}
		}
		if len(scripts) == 0 {
			continue
		}
		heading, _, _ := strings.Cut(section, "\n")
		t.Run(heading, func(t *testing.T) {
			report, err := scenario.Run(t.Context(), must(shipped.With(recipeCards(scripts))), []string{"."}, scenario.Options{FS: scenarios})
			if err != nil || report.Failed() > 0 {
				t.Error(err, report)
			}
		})
	}
}
