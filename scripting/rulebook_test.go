package scripting

import "testing"

func TestFaultsInARulebookAreAtTheirLine(t *testing.T) {
	const phase, step = `phase { name = "a", after = "draw" }` + "\n", `step { name = "a", after = "declare" }` + "\n"
	for script, want := range map[string]string{
		phase + phase: `the phase "a" is already declared`,
		step + step:   `the step "a" is already declared`,
		phase + step:  `would add the timing window "your_a"`,
		phase + `phase { name = "main", after = "draw" }`:    `"main" already has a meaning`,
		phase + `phase { name = "attack", after = "draw" }`:  `would add the timing window "your_attack"`,
		phase + `phase { name = "summon", after = "draw" }`:  `would add the timing window "opponents_summon"`,
		phase + `step { name = "turn", after = "declare" }`:  `would add the timing window "your_turn"`,
		phase + `step { name = "none", after = "declare" }`:  `"none" already has a meaning`,
		phase + `phase { name = "My Go", after = "draw" }`:   `cannot be this name`,
		phase + `phase { name = "b", after = "darw" }`:       `did you mean "draw"`,
		phase + `phase { name = "b", after = "end" }`:        `no phase can come after "end"`,
		phase + `phase { name = "b" }`:                       `after`,
		phase + `phase { name = "b", after = "b" }`:          `makes a loop`,
		phase + `step { name = "b", after = "a" }`:           `there is no step "a"`,
		phase + `step { name = "b", after = "b" }`:           `makes a loop`,
		phase + `timing { name = "T", windows = "your_b" }`:  `there is no window "your_b"`,
		phase + `deck_rule { of = card { ex = true } }`:      `limit`,
		phase + `zone { name = "z", size = 3 }`:              `cards that start in a zone`,
		phase + `card_type { name = "t", zone = "nowhere" }`: `nowhere`,
		phase + `amend { move = "attack", from = "trash" }`:  `from`,

		`phase { name = "a", after = "b" }` + "\n" + `phase { name = "b", after = "a" }`:     `makes a loop`,
		`step { name = "a", after = "b" }` + "\n" + `step { name = "b", after = "a" }`:       `makes a loop`,
		`zone { name = "z" }` + "\n" + `card_type { name = "t", zone = "z" }`:                `add in_play = true`,
		"damage_step { effect = function() end }\ndamage_step { effect = function() end }":   `only one`,
		phase + `phase { name = "b", after = "a", moves = "set" }`:                           `only a phase that opens moves`,
		phase + `phase { name = "b", after = "a", opens = "moves", moves = "end" }`:          `there is no move "end"`,
		step + `step { name = "b", after = "a", window = "both", limit = 1 }`:                `one player acts`,
		step + `step { name = "b", after = "a", window = "defender", first = "attacker" }`:   `both players act`,
		step + `trigger { on = "step_start", step = "b", effect = function() end }`:          `there is no step "b"`,
		phase + `trigger { on = "phase_start", phase = "b", effect = function() end }`:       `there is no phase "b"`,
		phase + `trigger { on = "phase_start", of = card {}, effect = function() end }`:      `has no card`,
		phase + `zone { name = "z", starts_with = card { where = function() return 1 end }}`: `deck list`,
	} {
		t.Run(want, func(t *testing.T) {
			expect(t, small.with(files{"rules/mine.lua": script}).findings(t), "rules/mine.lua:2:…"+want)
		})
	}
}

func TestDeckRulesOfARulebook(t *testing.T) {
	pack := small.with(files{"sets/t/a.toml": plainCard("A-1", "red"), "sets/t/b.toml": plainCard("B-1", "red") + "traits = \"Extra\"\n"})
	const beside = `zone { name = "side", starts_with = card { trait = "Extra" }, size = `
	for _, test := range []struct{ script, list, want string }{
		{beside + `2 }`, "2x A-1, 2x B-1", ""},
		{beside + `2 }`, "2x A-1, B-1", "at least 2"},
		{beside + `between(1, 2) }`, "2x A-1, 3x B-1", "at most 2"},
		{beside + `at_least(1) }`, "A-1, B-1", "has 1 cards and must have 2"},
		{beside + `at_most(9) }`, "2x A-1, 4x B-1", "deck.copies"},
		{`deck_rule { only = card { trait = "Extra" } }`, "2x B-1", ""},
		{`deck_rule { only = card { trait = "Extra" } }`, "A-1, B-1", "A-1…not among the only cards"},
		{`deck_rule { of = card { trait = "Extra" }, at_least = 2 }`, "A-1, B-1", "at least 2"},
	} {
		found := pack.with(files{"rules/mine.lua": test.script}).load(t, Set("deck.size=2")).CheckDeck("x.deck", []byte("N-001, "+test.list))
		if test.want == "" {
			expect(t, found)
		} else {
			expect(t, found, test.want)
		}
	}
}

func TestAGreatestDeckSizeBelowTheLeastIsAFault(t *testing.T) {
	expect(t, small.findings(t, Set("deck.size=50", "deck.max_size=40")), "deck.max_size is 40, which is less than deck.size")
}

func TestABrokenRuleScriptAnswersForItsPhasesStepsAndEvents(t *testing.T) {
	found := small.with(files{
		"rules/mine.lua":  `phase { name = "a", after = "draw" } step { name = "b", after = "declare" } event { name = "c" } error("stop")`,
		"rules/other.lua": `timing { name = "T", windows = { "your_a", "opponents_b" } } trigger { on = "c", phase = "a", effect = function() end }`,
	}).findings(t)
	expect(t, found, "rules/mine.lua:1:")
}
