package scripting

import "testing"

func TestCheck(t *testing.T) {
	const big = "extends = \"standard\"\ndeck.size = 7\ndeck.copies = 4\nplay.decks = [\"big\", \"big\"]\n"
	two := small.with(files{"rules/big.toml": big, "decks/big.deck": "1 N-001\n4 N-002\n3 N-009\n"})
	for name, c := range map[string]struct {
		pack files
		want []string
	}{
		"each deck is legal under some profile": {two, nil},
		"a fault is reported once":              {two.edit(kakashiFile, "traits", "trait"), []string{kakashiFile + ":8:"}},
		"another profile":                       {two.edit("rules/big.toml", "copies", "copys"), []string{"rules/big.toml:3:"}},
		"an optional script":                    {two.with(files{"rules/optional/x.lua": "\nfeild {}"}), []string{"rules/optional/x.lua:2: …2 | feild {}"}},
		"a missing default deck":                {two.without("decks/big.deck"), []string{`rules/big.toml:4: the pack has no deck "big"…4 | play`}},
		"an unused optional script holds no name": {
			two.with(files{"rules/mine.lua": `zone { name = "scroll" }`, "rules/optional/x.lua": `zone { name = "scroll" }`}), nil,
		},
		"but it may not clash with itself": {
			two.with(files{"rules/optional/x.lua": "zone { name = 'scroll' }\nzone { name = 'scroll' }"}), []string{"rules/optional/x.lua:2: …already declared"},
		},
		"a deck is blamed under the profile that plays it": {
			two.edit("decks/big.deck", "3 N-009", "2 N-009"), []string{"decks/big.deck:1: …must have 7"},
		},
		"a default deck of another profile": {
			two.edit("rules/big.toml", `"big"]`, `"red"]`), []string{`rules/big.toml:4: warning: …"red"…must have 7`},
		},
		"decks beside a broken script": {
			small.edit(kakashiLua, "lose_life", "lose_lif").edit("decks/red.deck", "3x N-002", "3x N-019"),
			[]string{"decks/red.deck:2: …colour", kakashiLua + ":3:"},
		},
		"a card's fault is not its deck's": {small.edit(kakashiFile, "color", "colour"), []string{kakashiFile + ":4:"}},
		"nor is a lost id":                 {small.edit(kakashiFile, "id =", "ID ="), []string{kakashiFile + ":1:"}},
		"a missing picture": {
			small.edit(kakashiFile, "hp = 4", "hp = 4\nimage = \"k.png\""), []string{kakashiFile + ":8: warning: cannot read the picture k.png"},
		},
		"a newer format": {two.edit("rules/standard.toml", "format = 1", "format = 3").with(files{otherFile: "new = 1"}), []string{"format 3"}},
		"no pack":        {files{"notes.txt": ""}, []string{"this is not a pack"}},
	} {
		t.Run(name, func(t *testing.T) { expect(t, Check(c.pack.fs()), c.want...) })
	}
}
