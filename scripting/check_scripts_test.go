package scripting

import (
	"strings"
	"testing"
)

const (
	otherLua = "sets/demo/t.lua"
	labRules = `card_type { name = "stunt", fields = {}, cannot = { "be_summoned" } }
card_type { name = "stage", fields = {} }
card_type { name = "flash", fields = {}, cannot = { "be_set" } }
keyword { name = "Sealed", cannot = "be_summoned" }
keyword { name = "Alive", can = "be_summoned" }
keyword { name = "Pacifist", cannot = { "attack", "activate" } }
keyword { name = "Rush", can = "attack_when_summoned" }
keyword { name = "Label" }
keyword { name = "Entry", abilities = { trigger { on = "summoned", effect = function() end } } }
timing { name = "Ambush", windows = "opponents_summon" }
timing { name = "Guard", windows = "opponents_attack" }
`
)

// tested is a pack with the card T-1 of a kind, and its script, in which DO stands for an effect.
func tested(kind, script string) files {
	const fighter = "color = 'red'\ndmg = 1\npow = 1\n"
	rest, special := map[string]string{
		"leader": "type = 'leader'\n" + fighter, "character": "type = 'character'\nhp = 1\n" + fighter,
		"token": "type = 'character'\ntoken = true\nhp = 1\n" + fighter,
	}[kind]
	if !special {
		rest = "color = 'red'\ntype = '" + kind + "'\n"
	}
	if strings.Contains(script, "support {") {
		rest += "[support]\nchakra = 1\n"
	}
	return small.with(files{
		"rules/lab.lua": labRules, otherFile: "id = 'T-1'\nname = 'Tester'\n" + rest,
		otherLua: strings.ReplaceAll(script, "DO", "effect = function(ctx) ctx.you:draw() end"),
	})
}

// warns wants the pack to load, and Check to give one warning, or with "" none.
func warns(t *testing.T, pack files, want string) {
	t.Helper()
	pack.load(t)
	if found := Check(pack.fs()); want == "" {
		expect(t, found)
	} else {
		expect(t, found, want)
	}
}

func TestAnAbilityThatCanNeverWork(t *testing.T) {
	for _, c := range [][3]string{
		{"chakra", `activated { DO }`, "a chakra card lies beside the deck"},
		{"summon", `continuous { affects = character {}, pow = 1 }`, "a summon card lies beside the deck"},
		{"chakra", `deck_rule { limit = 1 }`, "beside the deck"},
		{"stunt", `trigger { on = "turn_start", DO }`, `its type "stunt" has cannot = "be_summoned"`},
		{"stunt", `replace { on = "drew", DO }`, "never on the field"},
		{"stunt", `summon_requirements { life = 1 }`, "never on the field"},
		{"stunt", `keywords { "Rush" }`, "never on the field"},
		{"stunt", `keywords { "Label" } support { DO }`, ""},
		{"stunt", `keywords { "Alive" } activated { DO }`, ""},
		{"stunt", `support { effect = function(ctx) ctx:later("delayed") end } delayed { on = "turn_end", DO }`, ""},
		{"stunt", `support { effect = function(ctx) ctx.self:gets { can = "be_summoned", lasts = "this_turn" } end } activated { DO }`, ""},
		{"character", `keywords { "Sealed" } activated { DO }`, "its keyword Sealed"},
		{"character", `keywords { "Pacifist" } activated { DO }`, `cannot = "activate"`},
		{"character", `keywords { "Pacifist" } trigger { on = "attacks", DO }`, `cannot = "attack"`},
		{"character", `keywords { "Pacifist" } trigger { on = "attacks", DO } continuous { loses = "Pacifist" }`, ""},
		{"token", `support { DO }`, "only ever on the field"},
		{"token", `summon_requirements { life = 1 }`, "only ever on the field"},
		{"token", `trigger { on = "summoned", DO }`, ""},
		{"leader", `trigger { on = "summoned", DO }`, "a Leader is never summoned"},
		{"leader", `replace { on = { "ko", "leaves_field" }, DO }`, "a Leader is never"},
		{"leader", `keywords { "Entry" }`, "a Leader is never summoned"},
		{"leader", `trigger { on = { "ko", "attacked" }, DO }`, ""},
		{"leader", `trigger { on = "ko", of = character {}, DO }`, ""},
		{"leader", `summon_requirements { life = 1 }`, "stays in the Leader zone"},
		{"leader", `activated { cost = { trash = true }, DO }`, "cannot be trashed"},
		{"leader", `continuous { hp = 1 }`, "a Leader has no HP"},
		{"stage", `trigger { on = "attacks", DO }`, "without DMG or POW"},
		{"stage", `trigger { on = "attacked", DO }`, "without HP"},
		{"flash", `support { timing = "Guard", DO }`, "does not allow it from the hand"},
		{"flash", `support { timing = "Quick", DO }`, ""},
		{"character", `continuous { cannot = "be_summoned" }`, "past being summoned"},
		{"character", `continuous { chakra = -1 } support { DO }`, "cannot use its support"},
		{"character", `continuous { affects = card { zone = "hand" }, chakra = -1 }`, ""},
		{"character", `support { cost = { rest = true }, DO }`, "only a card in play can be rested"},
		{"character", `trigger { on = "ko", cost = { trash = true }, DO }`, "has left the field"},
		{"character", `replace { on = "ko", cost = { rest = true }, DO }`, ""},
		{"character", `activated { cost = { chakra = 6 }, DO }`, "a player has 5"},
		{"character", `activated { timing = "Ambush", DO }`, "chain.window_after_summon"},
		{"character", `activated { timing = { "Ambush", "Guard" }, DO }`, ""},
		{"character", `trigger { on = "ko", of = leader {}, DO }`, "never happens to a card that `of` matches"},
		{"character", `trigger { on = "ko", of = card { zone = "trash" }, DO }`, "`of` matches"},
		{"character", `trigger { on = "support_activated", of = character {}, DO }`, ""},
		{"character", `activated { target = card { type = "chakra" }, DO }`, "never has a target"},
		{"character", `continuous { affects = leader { zone = "hand" }, pow = 1 }`, "finds nothing"},
		{"character", `delayed { on = "turn_end", DO }`, "nothing starts it"},
	} {
		t.Run(c[0]+" "+c[1], func(t *testing.T) {
			if c[2] != "" {
				c[2] = otherLua + ":2: warning: …T-1 can never work: …" + c[2]
			}
			warns(t, tested(c[0], "\n"+c[1]), c[2])
		})
	}
	t.Run("one profile is enough", func(t *testing.T) {
		pack := tested("character", `activated { timing = "Ambush", DO }`)
		warns(t, pack.with(files{"rules/wary.toml": "extends = 'standard'\nchain.window_after_summon = true"}), "")
	})
	t.Run("a rule script", func(t *testing.T) {
		script := `activated { name = "Nap", cost = { rest = true }, effect = function() end }`
		warns(t, small.with(files{"rules/nap.lua": script}), "rules/nap.lua:1: warning: …a rule script has none")
	})
}

func inEffect(code string) string { return "activated { effect = function(ctx)\n" + code + "\nend }" }

func TestACounterThatIsNeverAdded(t *testing.T) {
	const adds = `activated { name = "Pile", effect = function(ctx) ctx.self:add_counters("Sand") end }`
	for _, read := range []string{
		`print(ctx.self.counters.NAME)`, `print(ctx.self.counters["NAME"])`, `print(ctx.self:counters("NAME"))`,
		`print(ctx.self.counters("NAME"))`, `local c = ctx.self.counters print(c.NAME)`, `ctx.self:remove_counters("NAME")`,
		`ctx.you:may_pay { counters = { NAME = 1 } }`, `local function f(c) return c.counters.NAME end`,
	} {
		t.Run(read, func(t *testing.T) {
			reading := func(name string) files { return tested("character", inEffect(strings.ReplaceAll(read, "NAME", name))) }
			warns(t, reading("snad").with(files{"rules/sand.lua": adds}), otherLua+`:2: warning: no script adds the counter "snad"…did you mean "sand"?`)
			warns(t, reading("sand").with(files{"rules/optional/sand.lua": adds}), "")
		})
	}
	spends := tested("character", `activated { cost = { counters = { sand = 1 } }, DO }`)
	byValue := files{kakashiFile: kakashi + "mark = 'sand'", kakashiLua: kakashiScript + `use "mark"`, "lib/mark.lua": inEffect(`ctx.self:add_counters(values.mark)`)}
	warns(t, spends, `"sand"`)
	warns(t, spends.with(files{"lib/note.lua": `-- ctx.self:add_counters("sand")`}), `"sand"`)
	warns(t, spends.with(byValue), "")
	warns(t, spends.with(byValue.edit(kakashiFile, "sand", "clay")), `"sand"`)
	warns(t, spends.with(files{"lib/any.lua": `return function(c, name) c:add_counters(name) end`}), "")
	warns(t, spends.with(files{"lib/table.lua": `return function(c) c:add_counters { sand = 2 } end`}), "")
}

func TestAMethodThatTextLacks(t *testing.T) {
	for code, want := range map[string]string{
		`print(ctx.self.name:gsub("a", "b"))`:                             "string.gsub is not available…patterns",
		`local name = ctx.self.name print(name:lower():match("a"))`:       "string.match",
		`local function f(name) return name:gmatch("a") end`:              "string.gmatch",
		`print(("a" .. ctx.turn):split(" "))`:                             `text has no method "split"`,
		`for _, s in ipairs(ctx.self.traits) do print(s:uper()) end`:      `did you mean "upper"?`,
		`print(tostring(ctx.turn):trim())`:                                `no method "trim"`,
		`print(ctx.phase:startswith("m"))`:                                `no method "startswith"`,
		`print(ctx.self.name:find("^N"))`:                                 "no patterns",
		`print(string.find(ctx.self.name, "%d"))`:                         "no patterns",
		`print(ctx.self.name:find("N-", 1, true), ctx.self.name:sub(1))`:  "",
		`local function f(m) return m:match() end f { match = tostring }`: "",
	} {
		t.Run(code, func(t *testing.T) {
			if want != "" {
				want = otherLua + ":2: warning: …" + want
			}
			warns(t, tested("character", inEffect(code)), want)
		})
	}
}

func TestARuleScriptThatDisplacesAnother(t *testing.T) {
	const file, own = "rules/timings.lua", `keyword { name = "Sand" }`
	over := func(f files) Option { return Overlay(f.fs()) }
	const lost = file + `:1: this file replaces…lost: timing "Quick"…"rules/my-timings.lua"`
	expect(t, Check(small.fs(), over(files{file: own})), lost)
	expect(t, small.findings(t, over(files{file: own})), lost)

	copied := over(files{file: small[file] + own})
	expect(t, Check(small.fs(), copied), file+":1: warning: this file replaces")
	expect(t, small.findings(t, copied))
	expect(t, Check(small.fs(), over(files{file: small[file], "rules/mine.lua": own})))
}

func TestAHintSaysHowToWriteWhatWasMeant(t *testing.T) {
	for script, want := range map[string]string{
		`activated { target = character { not_trait = "Team 7" }, DO }`: "return not ctx.card:any(card { trait = ... })…:without(",
		`activated { target = character { unrested = true }, DO }`:      "write rested = false",
		`activated { target = character { max_pow = 3 }, DO }`:          "write pow = at_most(n)",
		`continuous { cannot_attack = true }`:                           `write cannot = { "attack" }`,
		inEffect(`ctx.you:pay_chakra(1)`):                               "cost = { chakra = 1 }",
	} {
		expect(t, tested("character", script).findings(t), want)
	}
}

func TestCommentsAndTextsAreNotCode(t *testing.T) {
	script := "activated {\n  name = 'a wen = b',\n  --[[\n  wen = 1\n  ]]\n  wen = 1, DO }"
	expect(t, tested("character", script).findings(t), otherLua+`:6: …no key "wen"`)

	commented := small.with(files{"rules/optional/cost.lua": "--[[\nfield { name = 'cost' }\n]]"}).edit(kakashiFile, "hp = 4", "hp = 4\ncost = 1")
	expect(t, commented.findings(t), `no key "cost"…the keys are`)
	expect(t, small.with(files{"rules/x.lua": "-- rules.house.sand"}).findings(t, Set("house.sand=1")), "no script reads it")
}
