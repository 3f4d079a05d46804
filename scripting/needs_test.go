package scripting

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/notation"
)

// needy is a pack with a card that only makes sense with the optional script "vault".
func needy(needs, script string) files {
	return small.with(files{
		"rules/optional/vault.lua": `zone { name = "vault" } field { name = "weight" }`,
		"rules/optional/other.lua": "",
		"sets/t/t-1.toml":          plainCard("T-1", "red") + "needs = " + needs + "\nweight = 2\n",
		"sets/t/t-1.lua":           script,
	})
}

const sealsItself = `activated { effect = function(ctx) ctx.self:move_to("vault") end }`

func TestACardIsLeftOutWithoutTheScriptsThatItNeeds(t *testing.T) {
	pack := needy(`["vault", "other"]`, sealsItself)
	for set, loaded := range map[string]bool{"[]": false, "vault": false, "other,vault": true} {
		if got := pack.load(t, Set("scripts="+set)).Rulebook().Card("T-1") != nil; got != loaded {
			t.Errorf("with scripts=%s, the card is loaded: %v", set, got)
		}
	}
	if schema, _ := fs.ReadFile(pack.load(t).EditorFiles(), ".jutsu/card.schema.json"); !strings.Contains(string(schema), "is left out") {
		t.Error("the editor's schema lacks needs")
	}
}

func TestWhoeverNamesALeftOutCardIsToldWhy(t *testing.T) {
	p := needy(`"Vault"`, sealsItself).load(t)
	game, err := p.NewGame(core.Setup{Turn: 3})
	if err != nil {
		t.Fatal(err)
	}
	_, inDeck := p.ReadDeck("x.deck", []byte("N-001, 3x t-1"))
	for _, err := range []error{inDeck, notation.Play(game, core.Judge, "given A hand: T-1"), notation.Play(game, core.Judge, "A summon T-1")} {
		if err == nil || !strings.Contains(err.Error(), `is left out under these rules, since it needs "vault" in the setting scripts`) {
			t.Errorf("the error is %v", err)
		}
	}
}

func TestCheckChecksALeftOutCard(t *testing.T) {
	for _, test := range []struct{ needs, script, want string }{
		{`["vault"]`, sealsItself, ""},
		{`["vault"]`, strings.Replace(sealsItself, "effect", "efect", 1), "sets/t/t-1.lua:1"},
		{`["other"]`, "", `a card has no key "weight"`},
		{`["valt"]`, sealsItself, `there is no optional rule script "valt"`},
		{`3`, sealsItself, "needs must be"},
	} {
		var got string
		for _, d := range Check(needy(test.needs, test.script).fs()) {
			if strings.HasPrefix(d.File, "sets/t/") {
				got += d.Error()
			}
		}
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("needs = %s: want %q in %q", test.needs, test.want, got)
		}
	}
}

func TestAPacksOwnFieldNeedsWins(t *testing.T) {
	const field = `field { name = "needs" }`
	pack := small.with(files{otherFile: plainCard("T", "red") + "needs = 4\n"})
	if d := pack.with(files{"rules/needs.lua": field}).load(t).Rulebook().Card("T"); d.Numbers["needs"] != 4 {
		t.Errorf("the card is %+v", d)
	}
	dormant := files{"rules/optional/needs.lua": field, "rules/other.toml": "scripts = [\"needs\"]\n"}
	if pack.with(dormant).load(t).Rulebook().Card("T") == nil {
		t.Error("under a profile without the field, the card is left out")
	}
}
