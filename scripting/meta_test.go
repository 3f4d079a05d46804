package scripting

import (
	"io/fs"
	"reflect"
	"strings"
	"testing"
)

const notes = "\n[meta]\nrarity = \"SR\"\nprice = 1.5\nshown = 2026-07-30\ntags = [\"a\", 2]\n"

func TestMetaIsFree(t *testing.T) {
	p := small.with(files{kakashiFile: kakashi + notes}).load(t, Set("N-009.meta.rarity=C"))
	want := map[string]any{"rarity": "C", "price": 1.5, "shown": "2026-07-30", "tags": []any{"a", int64(2)}}
	if got := p.CardData("n-009")["meta"]; !reflect.DeepEqual(got, want) || p.CardData("none") != nil {
		t.Errorf("meta is %#v", got)
	}
	expect(t, p.Warnings())
	if schema, _ := fs.ReadFile(p.EditorFiles(), ".jutsu/card.schema.json"); !strings.Contains(string(schema), "Your own notes") {
		t.Error("the editor's schema lacks [meta]")
	}
}

func TestFaultsInMeta(t *testing.T) {
	for text, want := range map[string]string{
		"meta = 3\n" + kakashi:           "meta must be a table",
		kakashi + "[meta.art]\nby = 1\n": "meta.art must be a text…a key of its own",
		kakashi + "[meta]\nx = nan\n":    "meta.x must be a finite number",
		kakashi + "[mtea]\nx = 1\n":      `did you mean "meta"?`,
	} {
		expect(t, small.with(files{kakashiFile: text}).findings(t), want)
	}
}

func TestAPacksOwnFieldMetaWins(t *testing.T) {
	const field = `field { name = "meta" }`
	card := files{otherFile: plainCard("T", "red") + "meta = 4\ntext = \"{meta}\"\n"}
	p := small.with(card).with(files{"rules/meta.lua": field}).load(t)
	if d := p.Rulebook().Card("T"); d.Numbers["meta"] != 4 || d.Text != "4" {
		t.Errorf("the card is %+v", d)
	}
	if schema, _ := fs.ReadFile(p.EditorFiles(), ".jutsu/card.schema.json"); strings.Contains(string(schema), "Your own notes") {
		t.Error("the editor's schema has [meta]")
	}
	dormant := files{"rules/optional/meta.lua": field, "rules/other.toml": "scripts = [\"meta\"]\n"}
	if d := small.with(card).with(dormant).load(t).Rulebook().Card("T"); d.Text != "4" {
		t.Errorf("under a profile without the field, the text is %q", d.Text)
	}
}
