package scripting

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core/effect"
)

func TestCard(t *testing.T) {
	pack := small.edit(kakashiFile, `color = "red"`, "color = [\" Red\", \"Azúl\", \"RED\"]\ninvented = true").
		edit(kakashiFile, `"character"`, `" Character "`).
		edit(kakashiFile, "Lose {life} Life.", "{life} {pow} {chakra} { values.who } {minus} {{x}}").
		edit(kakashiFile, "life = 2", "life = 2\nwho = [\"Ino\", \"Choji\"]\nminus = -3").load(t)
	got := *pack.inner().Book().Card("n-009")
	if len(got.Abilities) != 1 || len(pack.Warnings()) > 0 {
		t.Errorf("abilities %v, warnings %v", got.Abilities, pack.Warnings())
	}
	got.Abilities, got.CardIndex = nil, effect.CardIndex{}
	want := effect.Card{
		ID: "N-009", Name: "Kakashi Hatake", Type: effect.CharacterType, Colors: []string{"Red", "Azúl"}, Traits: []string{"Lightning", "Team 7"},
		Text: "2 7 1 Ino, Choji -3 {x}", SupportName: "Lightning Blade", HasSupport: true, Invented: true, Set: "demo",
		Numbers: effect.Numbers{effect.DMG: 1, effect.POW: 7, effect.HP: 4, effect.Chakra: 1},
		Printed: 1<<effect.DMG | 1<<effect.POW | 1<<effect.HP | 1<<effect.Chakra,
		Key:     effect.CardKey{ID: "n-009", Name: "kakashi hatake", Colors: []string{"red", "azul"}, Traits: []string{"lightning", "team 7"}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOneMistakeInACardGivesOneFinding(t *testing.T) {
	for _, c := range [][3]string{
		{"traits", "trait", `:8: a card has no key "trait"…8 | trait = […did you mean "traits"?`},
		{"pow", "Pow", `:6: …did you mean "pow"?`},
		{"hp = 4", "health = 4", `:7: …did you mean "hp"?`},
		{"hp = 4", "life = 4", `:7: a card of type "character" has no life…did you mean "hp"?`},
		{"hp = 4", "hp = 4\nHP = 5", `:8: a card has no key "HP"`},
		{"hp = 4", "hp = 4\nhp = 5", `:8: "hp" is given twice`},
		{"hp = 4", "hp = 4\nchakra = 1", `:8: …under [support]`},
		{"hp = 4", "hp = 4\ncost = 1", `:8: a card has no key "cost"…add "cost" to the setting scripts`},
		{"hp = 4", "hp = 4\nkeywords = [\"Rush\"]", `:8: …the card's script`},
		{"hp = 4", "hp = 4\ntoken = \"no\"", `:8: token must be true or false…write token = false`},
		{"hp = 4", "", `:1: this card has no hp`},
		{"pow = 7", `pow = "7"`, `:6: pow must be a whole number, not "7"…write pow = 7, without quotes`},
		{"pow = 7", "pow = 7.5", `:6: pow must be a whole number, not 7.5`},
		{"pow = 7", "pow = nan", `:6: pow must be a whole number`},
		{"pow = 7", "pow = -1", `:6: pow must be from 0 to 1000000, not -1`},
		{"pow = 7", "pow = 4294967297", `:6: pow must be from 0 to 1000000`},
		{"pow = 7", "pow = seven", `:6: text needs quotes`},
		{`"character"`, `"charcter"`, `:3: there is no card type "charcter"…did you mean "character"?`},
		{`"character"`, `"rules"`, `:3: there is no card type…leader, character, ex, chakra, summon`},
		{`"red"`, "[]", `:4: this card has no color`},
		{`"red"`, `"red, blue"`, `:4: …write color = ["red", "blue"]`},
		{`"red"`, "[1]", `:4: color must be text or a list of texts`},
		{`"Kakashi Hatake"`, `" "`, `:2: name is empty`},
		{`"Kakashi Hatake"`, `“Kakashi”`, `:2: …curly quotes`},
		{`"N-009"`, "N-009", `:1: text needs quotes`},
		{`"N-009"`, "9", `:1: id must be text`},
		{`"N-009"`, `"blank"`, `:1: the id "blank" is reserved`},
		{`"N-009"`, `"N 009"`, `:1: …cannot be written in a move`},
		{`"N-009"`, `"n-002"`, `:1: duplicate id "n-002": sets/demo/n-002.toml:1 has it too`},
		{"{life}", "{lief}", `:9: the placeholder {lief} has no value…did you mean "life"?`},
		{"{life}", "{life", `:9: the text has a { without its partner`},
		{`"Lose {life} Life."`, "'''\nLose\n{x}'''", `:11: the placeholder {x} has no value`},
		{"[support]", "[supprt]", `:11: …did you mean "support"?`},
		{"[support]", "[support", `:11: this [ is never closed`},
		{"[support]", "[[support]]", `:11: …write [support]`},
		{"chakra = 1", "chakr = 1", `:13: [support] has no key "chakr"…did you mean "chakra"?`},
		{"chakra = 1", "chakra = 1\ntiming = \"Quick\"", `:14: …the card's script`},
		{"chakra = 1", "chakra = 1\ntoken = true", `:14: …above the first [table]`},
		{"chakra = 1", "", `:11: warning: this support gives no chakra`},
		{"[values]", "[value]", `:15: …did you mean "values"?`},
		{"life = 2", "life = 2.5", `:16: values.life must be a whole number`},
		{"life = 2", "life = two", `:16: text needs quotes`},
		{"life = 2", "life = { a = 1 }", `:16: values.life must be…not a table`},
		{"life = 2", "life = 2\nspare = 1", `:17: warning: …the value "spare"`},
		{"life = 2", "life = 2\ntoken = true", `:17: warning: …above the first [table]`},
		{"hp = 4", "hp = 4\nimage = \"../../../x.png\"", `:8: …outside the pack`},
		{"hp = 4", "hp = 4\nimage = 'C:\\x.png'", `:8: …outside the pack`},
		{"hp = 4", "hp = 4\nimage = \"rules/standard.toml\"", `:8: …not a picture`},
		{kakashi, "", `:1: this card's file is empty`},
		{kakashi, `{\rtf1 id}`, `:1: …Rich Text`},
	} {
		t.Run(c[1], func(t *testing.T) {
			expect(t, small.edit(kakashiFile, c[0], c[1]).findings(t), kakashiFile+c[2])
		})
	}
}

func TestANumberWhereATableBelongs(t *testing.T) {
	expect(t, small.with(files{otherFile: plainCard("T", "red") + "values = 3\nsupport = true\n"}).findings(t),
		"t.toml:8: values must be a table, not 3", "t.toml:9: support must be a table")
}

func TestLeader(t *testing.T) {
	const leader = "sets/demo/n-001.toml"
	expect(t, small.edit(leader, "life", "hp").findings(t), ":7: …a leader has life instead")
	expect(t, small.edit(leader, "life = 12", "[support]\nchakra = 1").findings(t), ":7: a leader card cannot have a [support]")
	if got := small.edit(leader, "life = 12", "").load(t, Set("setup.life=20")).inner().Book().Card("N-001").Numbers[effect.Life]; got != 20 {
		t.Errorf("a Leader that prints no life has %d", got)
	}
}

func TestCardAndScriptAgree(t *testing.T) {
	expect(t, small.without(kakashiLua).findings(t), kakashiFile+":11: this card has a [support] but no script…n-009.lua")
	expect(t, small.with(files{kakashiLua: ""}).findings(t), kakashiFile+":11: …its script declares no support")
	expect(t, small.edit(kakashiFile, "[support]\nname = \"Lightning Blade\"\nchakra = 1\n", "").findings(t),
		kakashiLua+":1: …its card has no [support]…1 | support {")
	expect(t, small.with(files{"sets/demo/lost.lua": "\n"}).findings(t), "lost.lua:1: this script has no card")
	expect(t, small.without(kakashiLua).with(files{"sets/demo/n009.lua": kakashiScript}).findings(t),
		`n009.lua:1: this script has no card…"sets/demo/n-009.lua"`)
	expect(t, small.without(kakashiLua).with(files{"sets/demo/N-009.LUA": kakashiScript}).findings(t))
	expect(t, small.edit(kakashiLua, "end,", ",").findings(t), kakashiLua+":")
}

func TestABrokenRuleScriptIsNotBlamedOnItsUsers(t *testing.T) {
	broken := small.edit("rules/timings.lua", "windows =", "windows = =")
	expect(t, broken.findings(t), "rules/timings.lua:1:")
	expect(t, broken.edit("rules/timings.lua", "Quick", "Foe's Turn").edit(kakashiLua, "Quick", "Foe's Turn").findings(t), "rules/timings.lua:1:")
	expect(t, broken.edit(kakashiLua, "Quick", "Slow").findings(t), "rules/timings.lua:1:", kakashiLua+":2: …Slow")
}

func TestEveryFaultComesInOneRun(t *testing.T) {
	broken := small.edit(kakashiFile, "pow = 7", "pow = x").edit(kakashiFile, "traits", "trait").edit(kakashiLua, "lose_life", "loose_life").
		edit("rules/standard.toml", "size", "sise").edit("sets/demo/n-002.toml", "dmg = 1\n", "")
	for range 3 { // the same findings in the same order
		expect(t, broken.findings(t), "standard.toml:3:", "n-002.toml:1:", kakashiLua+":3: …3 |   effect", kakashiFile+":6:", kakashiFile+":8:")
	}
}

func TestAPacksOwnFieldsAndTypes(t *testing.T) {
	pack := small.with(files{otherFile: "id = \"T\"\nname = \"T\"\ntype = \"Event\"\ncolor = \"red\"\n"}).
		edit(kakashiFile, "hp = 4", "hp = 4\ncost = 3").edit(kakashiFile, "{life}", "{cost}")
	p := pack.load(t, Set("scripts=cost", "N-001.cost=5"))
	cost, _ := p.inner().Book().FieldNamed("cost")
	for id, want := range map[string]int32{"N-009": 3, "N-002": 1, "N-001": 5, "T": 1} {
		if c := p.inner().Book().Card(id); c.Numbers[cost] != want || c.Prints(cost) != (want != 1) {
			t.Errorf("%s costs %d, want %d", id, c.Numbers[cost], want)
		}
	}
	t.Run("a fault in their script is the only finding", func(t *testing.T) {
		expect(t, pack.edit("rules/optional/cost.lua", "default =", "default ==").findings(t, Set("scripts=cost")), "cost.lua:1:")
	})
	t.Run("cards may be written for another profile", func(t *testing.T) {
		p := pack.with(files{"rules/costs.toml": "extends = \"standard\"\nscripts = [\"cost\"]\n"}).load(t)
		if p.inner().Book().Card("T") != nil || p.inner().Book().Card("N-009").Text != "Lose 3 Life." {
			t.Error("the event is not left out, or the text is not filled in")
		}
	})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := small.load(t)
	for name, save := range map[string]func(string) string{
		"mark":         func(s string) string { return "\ufeff" + s },
		"CRLF":         func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"no last line": func(s string) string { return strings.TrimSuffix(s, "\n") },
		"decomposed":   func(s string) string { return strings.ReplaceAll(s, "ū", "u\u0304") },
		"Notepad": func(s string) string {
			data := []byte("\xff\xfe")
			for _, u := range utf16.Encode([]rune(strings.ReplaceAll(s, "\n", "\r\n"))) {
				data = binary.LittleEndian.AppendUint16(data, u)
			}
			return string(data)
		},
	} {
		saved := files{}
		for path, text := range small {
			saved[path], saved[path+"~"], saved[path+".bak"] = save(text), text, text
		}
		if changes := saved.load(t).Changes(clean); len(changes) > 0 {
			t.Errorf("%s: %v", name, changes)
		}
		expect(t, Check(saved.fs()))
	}
}

func TestFindingsForOneFileAreBounded(t *testing.T) {
	if found := small.with(files{otherFile: strings.Repeat("?\n", 1000)}).findings(t); len(found) != 100+1 {
		t.Errorf("got %d findings", len(found))
	}
}
