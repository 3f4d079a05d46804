package scripting

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
)

const backFile = "sets/demo/u.toml"

func TestACardHasOtherNamesAndABack(t *testing.T) {
	before := small.with(files{otherFile: plainCard("T-1", "red"), backFile: plainCard("T-2", "red")})
	after := before.with(files{
		otherFile:  plainCard("T-1", "red") + "also_named = [\"Tobi\", \"tobi\", \"Obito, Masked\"]\nback = \"t-2\"\n",
		kakashiLua: kakashiScript + `continuous { affects = character { name = "TOBI" }, pow = values.life }`,
	})
	p := after.load(t)
	expect(t, Check(after.fs()))
	if d := p.Rulebook().Card("T-1"); d.Back != "T-2" || !slices.Equal(d.AlsoNamed, []string{"Tobi", "Obito, Masked"}) {
		t.Errorf("the front is %+v", d)
	}
	notice := strings.Join(p.Changes(before.load(t)), "\n")
	if !strings.Contains(notice, `also_named none → "Tobi, Obito, Masked", back none → "T-2"`) {
		t.Errorf("the notice is %s", notice)
	}
	if d := before.load(t, Set("T-1.also_named=Tobi", "T-1.back=T-2")).Rulebook().Card("T-1"); d.Back != "T-2" || len(d.AlsoNamed) != 1 {
		t.Errorf("with overrides, the front is %+v", d)
	}
	expect(t, Check(after.with(files{"decks/red.deck": "1x N-001\n3x N-002\n3x T-2\n"}).fs()), "decks/red.deck:3…is the back of T-1")
}

func TestFaultsInFaces(t *testing.T) {
	leader := "id = \"T-1\"\nname = \"L\"\ntype = \"leader\"\ncolor = \"red\"\ndmg = 1\npow = 3\nlife = 9\n"
	front := plainCard("T-1", "red")
	for text, want := range map[string]string{
		front + `back = "N-02"`:           `t.toml:8: there is no card "N-02"…did you mean "N-002"?`,
		front + `back = "Kakashi Hatake"`: `t.toml:8…back = "N-009"`,
		front + `back = "t-1"`:            "t.toml:8: T-1 cannot be its own back",
		front + `back = "T-2"`:            "t.toml:8…which has a back itself…:transform(id)",
		front + `back = "N-001"`:          "t.toml:8: T-1 is not a Leader, but its back N-001 is",
		leader + `back = "N-002"`:         `t.toml:8…which is not a Leader…type = "leader"`,
		front + "[back]\npow = 9":         "t.toml:8: back must be the id of the card's other face",
		front + `also_named = [3]`:        "t.toml:8: also_named must be text or a list of texts",
		front + `alias = "Tobi"`:          `t.toml:8…did you mean "also_named"?`,
		front + `backk = "N-002"`:         `t.toml:8…did you mean "back"?`,
	} {
		expect(t, small.with(files{otherFile: text + "\n", backFile: plainCard("T-2", "red") + "back = \"N-019\"\n"}).findings(t), want)
	}
}

func TestAPacksOwnFieldsBackAndAlsoNamedWin(t *testing.T) {
	const fields = `field { name = "back" } field { name = "also_named" }`
	card := small.with(files{otherFile: plainCard("T", "red") + "back = 4\nalso_named = 2\n"})
	p := card.with(files{"rules/own.lua": fields}).load(t, Set("T.also_named=3"))
	if d := p.Rulebook().Card("T"); d.Numbers["back"] != 4 || d.Numbers["also_named"] != 3 || d.Back != "" {
		t.Errorf("the card is %+v", d)
	}
	if schema, _ := fs.ReadFile(p.EditorFiles(), ".jutsu/card.schema.json"); strings.Contains(string(schema), "other face") {
		t.Error("the editor's schema has the built-in back")
	}
	expect(t, card.with(files{"rules/optional/own.lua": fields, "rules/other.toml": "scripts = [\"own\"]\n"}).findings(t))
}
