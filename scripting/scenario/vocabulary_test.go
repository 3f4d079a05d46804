package scenario_test

import (
	"strings"
	"testing"

	"github.com/jutsu/jutsu/scripting/scenario"
)

func rule(script string) string { return "\n-- rules/own.lua --\n" + script + "\n" }

func heal(more string) string {
	return "activated { " + more + ", effect = function(ctx) ctx.you:gain_life(1) end }\n"
}

var (
	caller = card("T-1", "Caller", `activated { name = "Count", effect = function(ctx) ctx.you:gain_life(ctx.you:number(2, 5)) end }
activated { name = "Name", effect = function(ctx) if ctx.you:name_card() == "Kakashi Hatake" then ctx.you:gain_life(1) end end }
activated { name = "Roll", effect = function(ctx) ctx.you:gain_life(ctx:random(6)) end }`)
	blocking = rule(`step { name = "block", after = "declare", window = "defender" }`)
)

func TestWordsForCardsAndRulebooks(t *testing.T) {
	for name, text := range map[string]string{
		"a pile is in order": lines("given A field: N-007; given under A's Minato: N-004, 2x N-002 owned by B; expect under N-007: N-004, 2x N-002; " +
			"expect A's N-004 in under: owned by A, face up; expect A's 2nd N-002 in under: owned by B; expect A under size: 3; given under N-007: none; expect under N-007: none"),
		"marks": lines("given A field: N-013 owned by B rested, N-004 token; given A support: N-009 face up, N-004; expect A's N-013: owned by B, rested; " +
			"expect A field: N-004 token, N-013; expect N-009 in support: face up; expect N-004 in support: face down"),
		"words of a card": lines("given A field: T-1; expect T-1: has name Caller, lacks name Call, has color RED, lacks colour blue, lacks trait Leaf") + caller,
		"chakra cards":    lines("given A chakra: 2 of 4; expect A chakra: 2 of 4; expect A chakra: 2; given A chakra: 4; expect A chakra: 4 of 4"),
		"add":             lines("given A hand: N-002; given A hand add: 2x N-004; given A deck: N-002; given A deck add: N-004; expect A hand size: 3; expect A deck top: N-002, N-004"),
		"rolls":           lines("given A field: T-1; given rolls: 9; given rolls: 2x 6; A activate T-1: Roll; A activate T-1: Roll; expect A life: 27") + caller,
		"a number is no place": lines("illegal A choose 3 because no_question; given A field: T-1; A activate T-1: Count; illegal A choose 1 because bad_choice; illegal A choose -3 because bad_choice; "+
			"illegal A choose 99999999999999999999 because bad_choice; illegal B choose 3 because not_your_move; A choose 03; expect A life: 18") + caller,
		"a name, its words or its id": lines("given A field: T-1; A activate T-1: Name; A choose kakashi hatake; A activate T-1: Name; A choose Hatake; A activate T-1: Name; A choose N-009; expect A life: 18") + caller,
		"an inherited ability": lines("given A field: T-1; given under T-1: T-2; A activate T-1: Sand; illegal A activate T-1: Sand because once_per_turn; illegal A activate T-1: T-2 because once_per_turn; A activate T-1: Wall; expect A life: 17") +
			card("T-1", "Host", heal(`name = "Sand Wall"`)) + card("T-2", "Gourd", heal(`name = "Sand", inherited = true, once_per_turn = true`)),
		"a refusal from another zone": lines("given A trash: T-1; given A field: T-1; given B hand: T-1; given A chakra: 0; illegal A activate T-1 because no_chakra") +
			card("T-1", "Ghost", heal(`zone = "trash", cost = { chakra = 1 }`)),
		"a gained name": lines("given A field: T-1; expect Madara: pow 2; expect Mask: has name Madara") + card("T-1", "Mask", `continuous { names = { "Madara" } }`),
		"a copy's name": lines("given A field: T-1; given B field: N-007; A activate T-1; A choose N-007; expect A's Minato: pow 8; expect A field: T-1") +
			card("T-1", "Mimic", `activated { target = character { side = "opponents" }, effect = function(ctx) ctx.self:gets { copy_of = ctx.targets, lasts = "this_turn" } end }`),
		"a zone in play":            lines("given A stage: N-004 rested; given under A's N-004: N-002; expect A's N-004: rested; expect under A's N-004 in stage: N-002") + rule(`zone { name = "stage", in_play = true }`),
		"resolve closes one window": lines("A battle; A attack leader with leader; expect step: block; resolve; expect step: respond; expect waiting: B; B pass; resolve; expect step: none") + blocking,
		"a pack's own names": lines("given A under: N-004; given A rolls: N-002; given A field: N-007 face 3 host 1; given under N-007: N-009; expect A under: N-004; expect A's N-004 in under: face 0; "+
			"expect A's N-009 in under_card: host 0; expect N-007: face 3, lacks Trait, lacks Name Seal") +
			rule(`zone { name = "under" } zone { name = "rolls" } field { name = "face" } field { name = "host" } keyword { name = "Trait", text = "x" } keyword { name = "Name Seal", text = "x" }`),
		"a card's own name": lines("given A field: T-1, T-2, T-3 Token; expect step: pow 2; expect under cover: pow 2; expect A field: Step, Cover, Token of Love") +
			card("T-1", "Shadow Step", "") + card("T-2", "Under Cover", "") + card("T-3", "Token of Love", ""),
	} {
		if err := runText(t, text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestThoseWordsCanFail(t *testing.T) {
	const field = "given A field: N-007, T-1; given under N-007: N-004, N-002; given A support: N-009; "
	for line, want := range map[string]string{
		"expect under N-007: N-002, N-004":       "the pile under A's N-007 is not as expected; it is: N-004, N-002",
		"expect under N-007":                     "this line reads like",
		"expect N-007: token, owned by B":        "is not a token; is owned by A, not B",
		"expect N-007: has trait Mist":           "lacks trait mist",
		"expect N-009 in support: face up":       "is face down, not face up",
		"expect A chakra: 5 of 6":                "is 5 of 5, not 5 of 6",
		"expect step: damage":                    "the step is none, not damage",
		"expect step: blok":                      "is not a value for the step",
		"given under N-009: N-002":               "only a card in play",
		"given A under: N-002":                   "as in `given under A's",
		"given A chakra: 5 of 4":                 "5 of 4 Chakra cards cannot be face up",
		"given A hand: N-002 face up":            "only in the support zone",
		"given A leader add: N-001":              "exactly one Leader",
		"given rolls: six":                       "a roll is a whole number",
		"A next":                                 "phase",
		"A activate T-1: Count; A choose three":  "write one from 2 to 5",
		"A activate T-1: Name; A choose Kakashy": "is not an answer to this question",
	} {
		if err := runText(t, lines(field+line)+caller); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestTheFinalPositionShowsWhatIsNew(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "t.scenario", lines("given A field: T-1, T-2 token, N-004 owned by B; given under T-1: N-002; given A support: N-009 face up; given B chakra: 3 of 3; given rolls: 4; "+
		"A activate T-1: Roll; A activate T-2; A battle; A attack leader with leader")+caller+blocking+
		card("T-2", "Mask", `continuous { traits = { "Akatsuki" } } activated { effect = function(ctx) ctx.you:extra_turn() end }`))
	run(t, shipped(t), dir, update)
	golden := read(t, dir, "t.golden")
	for _, want := range []string{
		"A activate T-1: Roll\n    A activates T-1 Caller (Roll)\n    T-1 Caller (Roll) resolves\n    A gains 4 Life", "T-2 Mask (token, has trait Akatsuki)", "(owned by B)",
		"under A's T-1: N-002 Choji", "(face up)", "B chakra: 3 of 3", "in the block step", "on A: an extra turn, as turn 4",
	} {
		if !strings.Contains(golden, want) {
			t.Errorf("want %q in:\n%s", want, golden)
		}
	}
}

func TestCoverAndMutateFollowAnAbilityToItsHolder(t *testing.T) {
	const start = "given A field: X-1; given under X-1: X-2; "
	pack, dir := smallPack(t, map[string]string{
		"rules/hit.lua": "damage_step { effect = function(ctx) ctx.attack.target:damage(2) end }\n",
		"sets/x/1.toml": cardFile("X-1", ""), "sets/x/2.toml": cardFile("X-2", ""), "sets/x/3.toml": cardFile("X-3", ""),
		"sets/x/1.lua": "local gift = " + heal(`name = "Gift", granted = true`) + "continuous { abilities = { gift } }\n" +
			`activated { name = "Copy", effect = function(ctx) ctx.self:gets { abilities_of = ctx:all(card { zone = "trash" }), lasts = "this_turn" } end }` + "\n",
		"sets/x/2.lua": "continuous { inherited = true, pow = 3 }\n" + heal(`name = "Unused", inherited = true`),
		"sets/x/3.lua": heal(`name = "Copied"`),
		"t.scenario": lines(start + "given A trash: X-3; expect X-1: pow 4; A activate X-1: Gift; A activate X-1: Copy; A activate X-1: Copied; " +
			"A battle; A attack leader with X-1; resolve; expect B life: 13"),
	})
	report := run(t, pack, dir, scenario.Options{Cover: true})
	if missed := report.Coverage.Missed; report.Failed() > 0 || len(missed) != 1 || missed[0].Ability.Name != "Unused" {
		t.Errorf("want only Unused to be missed:\n%s", report)
	}
	_, survivors := mutate(t, pack, dir)
	if all := strings.Join(survivors, "\n"); strings.Contains(all, "sets/x/2.lua:1") || !strings.Contains(all, "sets/x/2.lua:2") {
		t.Errorf("want the pile's aura to be tested, and its unused ability not:\n%s", all)
	}
}
