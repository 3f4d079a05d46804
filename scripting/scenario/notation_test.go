package scenario_test

import (
	"strings"
	"testing"
)

// card is the TOML and the script of a red 1/2/5 Character, as files of a scenario.
func card(id, name, script string) string {
	return "\n-- sets/test/" + id + ".toml --\nid = \"" + id + "\"\nname = \"" + name + "\"\ntype = \"character\"\ncolor = \"red\"\ndmg = 1\npow = 2\nhp = 5\n" +
		"-- sets/test/" + id + ".lua --\n" + script + "\n"
}

// lines writes a scenario on one line, with "; " between its statements.
func lines(text string) string { return strings.ReplaceAll(text, "; ", "\n") + "\n" }

var (
	twoTargets = card("T-1", "Duelist", `activated {
  target = { friend = character { side = "yours" }, foe = character { side = "opponents" } },
  effect = function(ctx) ctx.target.friend:damage(1) ctx.target.foe:damage(2) end }`)
	oneAndMaybe = card("T-1", "Duelist", `activated {
  target = { first = character { side = "yours" }, second = up_to(1, character { side = "opponents" }) },
  effect = function(ctx) ctx.targets:damage(1) end }`)
	modal = card("T-1", "Medic", `activated { modes = {
  { name = "Heal, then rest", effect = function(ctx) ctx.you:gain_life(1) end },
  { name = "Heal twice", effect = function(ctx) ctx.you:gain_life(2) end },
  { name = "Strike", target = character { side = "opponents" }, effect = function(ctx) ctx.targets:ko() end } } }`)
	picker = card("T-1", "Gambler", `activated { effect = function(ctx)
  local n = ctx.you:pick({ "3", "1", "none" }, "How much?")
  if n == "3" then ctx.you:gain_life(3) elseif n == "1" then ctx.you:gain_life(1) end end }`)
	optional = card("T-1", "Monk", `trigger { on = "summoned", optional = true, cost = { chakra = 1 }, effect = function(ctx) ctx.you:gain_life(1) end }`)
	sorter   = card("T-1", "Seer", `activated { effect = function(ctx) ctx.you:order(ctx.you:look(ctx.you:top(3))):to_deck("top") end }`)
	thief    = card("T-1", "Thief", `activated { effect = function(ctx) ctx.you:choose(card { zone = "hand", side = "opponents" }, "Trash"):trash() end }`)
	twoUses  = card("T-1", "Sage", `activated { name = "Small Heal", effect = function(ctx) ctx.you:gain_life(1) end }
activated { name = "Big Heal", effect = function(ctx) ctx.you:gain_life(5) end }`)
	triggers = card("T-1", "Grower", `trigger { name = "Grow", on = "turn_end", effect = function(ctx) ctx.you:gain_life(1) end }`) +
		card("T-2", "Doubler", `trigger { name = "Double", on = "turn_end", effect = function(ctx) ctx.you:gain_life(ctx.you.life) end }`)
	broken = card("T-1", "Dud", `trigger { on = "summoned", target = character {}, effect = function(ctx) error("oops") end }`)
	asker  = card("T-1", "Asker", `activated { target = character {}, effect = function(ctx) ctx.you:gain_life(1) end }`)
	own    = "-- rules/own.lua --\nzone { name = \"scroll\", seen_by = \"owner\", limit = 2 }\nfield { name = \"cost\", default = 1 }\n" +
		"keyword { name = \"Guard\", number = \"sum\", text = \"x\" }\n"
	stronger = "-- @buff/sets/test/T-1.toml --\nid = \"T-1\"\nname = \"Asker\"\ntype = \"character\"\ncolor = \"red\"\ndmg = 1\npow = 9\nhp = 5\n"
)

func TestScenariosThatPass(t *testing.T) {
	for name, text := range map[string]string{
		"case, spaces and apostrophes": lines("  # note; GIVEN  a  Field :  n-007  RESTED; \tExpect A’s  MINATO : Rested ,  POW 8; a   END; expect WAITING: b"),
		"the blank position": lines("expect turn: 3; expect phase: main; expect waiting: A; expect winner: none; expect A life: 15; expect B chakra: 5; " +
			"expect A deck: 20x Blank; expect B hand: none; expect A's leader: dmg 1, pow 3, standing; expect A's 1st Blank in deck: dmg 1, pow 1, hp 1; expect A summon: standing; expect chain: none"),
		"first and turn":          lines("format 1; first B; turn 4; expect waiting: A; expect turn: 4"),
		"first alone":             lines("first B; expect waiting: B"),
		"a start after givens":    lines("given A life: 2; turn 4; expect waiting: B; expect A life: 2"),
		"set a card":              lines(`set N-007.pow = 10; SET setup.life=9; given A field: N-007; expect N-007: pow 10, has Rush; expect B life: 9`),
		"set in capitals":         lines(`Rules DEMO; Set Combat.Targets = "ANY"; given B field: N-002; A attack N-002 with leader; expect waiting: B`),
		"an inline deck":          lines("set deck.size = 6; deck A: 1x N-001, 3x N-002, 3xN-004; deck B: 1x N-012, N-010 x3, 3 x N-013; expect A deck size: 1; expect phase: setup; expect turn: 0; B keep; expect A hand: 3x N-002, 3x N-004"),
		"given replaces":          lines("given A hand: N-004; given A hand: 2x N-002; expect A hand: N-002, Choji; given A hand: none; expect A hand size: 0"),
		"given each zone":         lines("given A trash: N-004; given A excluded: N-002; given A support: N-009; expect A trash: N-004; expect A excluded: N-002; expect A support: Kakashi"),
		"given a deck":            lines("given A deck: N-013, N-016; given A deck top: N-004, N-002; expect A deck top: N-004, N-002, N-013; expect A deck size: 4"),
		"given a leader":          lines("given A leader: N-001 rested; given A summon: rested; given A hand: N-004; expect A's leader: rested, life 15; expect A leader: Naruto; illegal A summon N-004 because summon_used"),
		"given fires no triggers": lines("given A field: N-013 new, N-014; expect A ex: N-014; expect A field: N-014, N-013; expect A characters: N-013; expect A ex size: 1; A end"),
		"an EX without its zone":  lines("rules demo; given A field: N-014; expect A ex: none; expect A field: N-014"),
		"blanks with numbers": lines("given A field: Blank 1/7/3 counters sand 2, Blank 2/2/2 damage 1; expect Blank 1/7/3: counters sand 2, counters mud 0; expect A's 2nd Blank: hp 2, damage 1; " +
			"expect A field: Blank, Blank 1/7/3; A battle; A attack leader with Blank 2/2/2; resolve; expect B life: 13"),
		"counters with accents": lines("given A field: T-1 counters Energía 2; A activate T-1; expect T-1: counters energia 1") +
			card("T-1", "Cell", `activated { cost = { counters = { ["energía"] = 1 } }, effect = function(ctx) end }`),
		"an edit later":            lines("A end; given B life: 3; expect B life: 3"),
		"a pack's zone and field":  lines("given A scroll: N-004, N-002 cost 4; expect A scroll: N-002, N-004; expect A scroll size: 2; expect N-002 in scroll: cost 4; expect N-004 in scroll: cost 1") + own,
		"a keyword with a number":  lines("given A field: T-1; expect T-1: has Guard, has guard 2, lacks Guard 3, lacks Rush") + own + card("T-1", "Wall", `keywords { "Guard 2" }`),
		"among the usable cards":   lines("given A hand: N-004; given A field: N-004; given B hand: N-004; A set Naruto; A battle; A attack leader with Uzumaki; expect A support: N-004"),
		"leader against leader":    lines("A battle; A attack leader with leader; resolve; expect B life: 14; expect A's leader: rested"),
		"accents and word order":   lines("given A hand: N-019, N-009; A summon Jūgo; A set Hatake Kakashi; expect A field: JUGO"),
		"a name that reads oddly":  lines("given A field: T-1; given B field: T-1 rested; A battle; A attack B's 4th Sage in Training with a Fan with 4th Sage in Training; expect A's 4th Sage: rested") + card("T-1", "4th Sage in Training, with a Fan", ""),
		"ordinals count all":       lines("given A field: N-004 rested, N-004, N-004; A battle; illegal A attack leader with 1st N-004 because rested; A attack leader with 3rd N-004; expect A's 2nd N-004: standing; expect A's 3rd N-004: rested"),
		"copies mean the first":    lines("given A field: 2x N-004; A battle; A attack leader with N-004; resolve; expect 1st N-004: rested; expect 2nd N-004: standing"),
		"a zone tells apart":       lines("given A hand: N-004; given A support: N-004; A activate N-004 in support; expect A hand: N-004"),
		"refused, never ambiguous": lines("given A trash: N-004; given B field: N-004, N-004 rested; illegal A summon N-004 because wrong_zone; illegal A attack Naruto with Naruto"),
		"a card in a deck":         lines("given B deck top: N-004; illegal A summon N-004; illegal A activate N-004"),
		"out of turn and after":    lines("illegal B end because not_your_move; illegal A pass because no_window; illegal resolve; illegal A choose none because no_question; B concede; expect winner: A; illegal A end because game_over; illegal A concede; expect waiting: none"),
		"a code of either copy":    lines("given B hand: N-008; given B support: N-008; given B chakra: 0; A battle; A attack leader with leader; illegal B activate N-008 because no_chakra; illegal B activate N-008 because not_from_hand"),
		"a draw":                   lines("set turn.limit = 3; A end; expect winner: draw"),
		"resolve after one pass":   lines("A battle; A attack leader with leader; B pass; resolve; expect B life: 14; expect waiting: A"),
		"a support by its name":    lines("given A hand: N-004; A activate Naruto: Rasengan; expect chain: A's Naruto"),
		"an answer is whole": lines("given A hand: N-014; given A field: N-004, N-008, N-010; A summon N-014; illegal A choose N-010 because too_few; illegal A choose none; " +
			"illegal A choose N-010, N-004, N-008; illegal A choose N-010, N-010; illegal B choose N-010, N-004; illegal A choose yes; illegal A end because question_open; A choose N-004, Karin; A choose N-008; expect A trash size: 3"),
		"an answer is read whole": lines("given A hand: N-014; given A field: N-010 rested, N-010; A summon N-014; A choose 2x N-010; A choose N-014; expect A field: none"),
		"up to":                   lines("given B support: N-006; given A field: N-004, N-002 rested; A battle; A attack leader with N-004; B activate N-006; B choose N-002; resolve; expect A field: N-004"),
		"up to, none":             lines("given B support: N-006; given A field: N-004; A battle; A attack leader with N-004; B activate N-006; B choose none; resolve; expect B life: 14"),
		"a search is asked":       lines("given A hand: N-003; given A field: N-005, N-002; A summon N-003; A choose N-002, N-005; illegal A end; A choose none; expect A field: N-003"),
		"targets on one line":     lines("given A field: T-1; given B field: N-011; A activate T-1; illegal A choose N-011; illegal A choose T-1; A choose T-1, N-011; expect N-011: damage 2; A activate T-1; A choose N-011, T-1; expect T-1: damage 2") + twoTargets,
		"targets a line each":     lines("given A field: T-1; given B field: N-011; A activate T-1; A choose T-1; A choose none; A activate T-1; A choose T-1; A choose N-011; expect N-011: damage 1") + oneAndMaybe,
		"a target left out":       lines("given A field: T-1; given B field: N-011; A activate T-1; A choose T-1; expect T-1: damage 1; A activate T-1; A choose T-1, none; expect N-011: damage 0") + oneAndMaybe,
		"modes":                   lines("given A field: T-1; A activate T-1; illegal A choose Strike; illegal A choose none; illegal A choose twice, twice; A choose heal, THEN rest; A activate T-1; A choose twice; expect A life: 18; illegal A choose Strike") + modal,
		"labels that are numbers": lines("given A field: T-1; A activate T-1; A choose 1; A activate T-1; A choose none; A activate T-1; A choose 1st option; expect A life: 19") + picker,
		"yes and no":              lines("given A hand: T-1; given A chakra: 0; A summon T-1; illegal A choose yes; illegal A choose T-1; A choose No; expect A life: 15") + optional,
		"an order":                lines("given A field: T-1; given A deck: N-002, N-004, N-006; A activate T-1; illegal A choose N-006; A choose N-006, N-002; expect A deck top: N-006, N-002, N-004; A activate T-1; A choose N-004, N-002, N-006; expect A deck top: N-004") + sorter,
		"a blind pick":            lines("given A field: T-1; given B hand: N-002, N-004, N-006; A activate T-1; A choose B's 2nd card in hand; A activate T-1; A choose N-006; expect B hand: N-002") + thief,
		"an ability by name":      lines("given A field: T-1; A activate T-1: big heal; A activate Sage : Small; expect A life: 21; illegal A activate leader: Big Heal") + twoUses,
		"triggers in order": lines("given A field: T-1, T-2; A end; A choose T-1, T-2; expect A life: 32; B end; A choose Double; expect A life: 65; "+
			"A end; A choose T-2: Double, Grower; expect A life: 131") + triggers,
		"triggers of copies":         lines("given A field: 2x T-1; A end; A choose T-1, T-1; expect A life: 17") + triggers,
		"a fault and skip":           lines("given A hand: T-1; A summon T-1; fails A choose T-1; expect A hand: T-1; skip; expect A field: T-1") + broken,
		"a reload waits":             lines("given A field: T-1; A activate T-1; reload BUFF; expect T-1: pow 2; A choose T-1; expect T-1: pow 9") + asker + stronger,
		"set stays":                  lines("set T-1.hp = 7; given A field: T-1; reload buff; expect T-1: pow 9, hp 7") + asker + stronger,
		"a dropped card":             lines("given A field: T-1; fails reload drop; given A field: none; reload drop; expect A field: none") + asker + "-- @drop/sets/test/T-1.toml (deleted) --\n-- @drop/sets/test/T-1.lua (deleted) --\n",
		"a marker with stray spaces": lines("given A field: T-1; A activate T-1; A choose T-1; expect A life: 16") + strings.ReplaceAll(asker, " --\n", " -- \n"),
	} {
		t.Run(name, func(t *testing.T) {
			if err := runText(t, text); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestScenariosThatFail(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"given A hand: N-004; A battle; A summon N-004", "t.scenario:3: a player can summon only in their Main phase"},
		{"given A hand: N-004; A pass", "the legal moves:\n    A summon N-004\n    A set N-004\n    A activate N-004\n    A battle\n    A end"},
		{"given A hand: N-013; A summon N-013; expect A life: 15", "t.scenario:3: a question is still open at the end"},
		{"given A hand: N-013; A summon N-013; given A life: 1", "t.scenario:3: a question is open"},
		{"given A hand: N-013; A summon N-013; resolve", "A must first answer"},
		{"resolve", "no window is open"},
		{"skip", "nothing to skip"},
		{"A end", "no check and no golden file"},
		{"", "no check and no golden file"},
		{"expect A life: 14", "t.scenario:1: A's life is 15, not 14"},
		{"given A hand: 2x N-002; expect A hand: N-002", "it is: 2x N-002"},
		{"given A hand: N-002; expect A hand: none", "it is: N-002"},
		{"given A deck: N-002, N-004; expect A deck top: N-004, N-002", "it is: N-002, N-004"},
		{"given A deck: N-002; expect A deck top: N-002, N-002", "it is: N-002"},
		{"expect A deck top: none", "it is: Blank"},
		{"given A field: N-004; expect A field: N-004 rested", "it is: N-004"},
		{"given A field: N-004; expect N-004: pow 6, hp 4, rested, has Rush", "A's N-004 has pow 5, not 6; is standing, not rested; lacks rush"},
		{"given A field: N-014; expect N-014: lacks Rush", "has Rush"},
		{"given A field: N-004; expect N-004: lacks Rsuh", `did you mean "Rush"?`},
		{"given A field: N-004; expect N-004: pwo 5", `did you mean "pow"?`},
		{"given A hand: N-004; expect N-004: pow 5", "there is one in A's hand"},
		{"expect leader: standing", "A's leader | B's leader"},
		{"given A hand: N-004; A activate N-004; expect chain: none", "it is: N-004"},
		{"expect winner: draw", "the winner is none, not draw"},
		{"expect phase: mian", `did you mean "main"?`},
		{"expect A hnad: none", `did you mean "hand"?`},
		{"expect A life 15", "this line reads like"},
		{"illegal A end", "the rules allow this move"},
		{"illegal A pass because zone_full", "because no_window, not zone_full"},
		{"illegal A pass because zone_ful", `did you mean "zone_full"?`},
		{"illegal A sumon N-004", `did you mean "summon"?`},
		{"illegal A summon N-999", `the pack has no card "n-999"`},
		{"illegal A summon N-004", `no card in this game matches "n-004"`},
		{"illegal B summon Kakshi", `did you mean "Kakashi"?`},
		{"A concede; illegal A summon N-004", "no card in this game"},
		{"illegal A attack N-004 with leader", "no card in this game"},
		{"illegal A choose N-004", "no card in this game"},
		{"given A hand: N-013; A summon N-013; illegal A choose N-013, N-004", "no card in this game"},
		{"given A hand: N-004; illegal A summon 2nd N-004", "no card in this game"},
		{"given A hand: N-004; illegal A summon N-004 in hnad", `did you mean "hand"?`},
		{"given A hand: N-004; illegal A activate N-004: Rasengna", `did you mean "Rasengan"?`},
		{"given A hand: N-004; A summon Naru", "the pack has no card"},
		{"given A hand: N-015, N-013; A summon Uchiha", "A summon N-015 | A summon N-013"},
		{"given A hand: N-015, N-013; illegal A summon Uchiha", "is ambiguous"},
		{"given A hand: N-004; given A support: N-004; A activate N-004", "A activate N-004 in hand | A activate N-004 in support"},
		{"given A field: N-004, N-004 damage 1; A battle; A attack leader with N-004", "with 1st N-004 | A attack leader with 2nd N-004"},
		{"given A field: N-004 rested, N-004; given B support: N-018; A battle; A attack leader with N-004; B activate N-018; B choose N-004", "1st N-004 | 2nd N-004"},
		{"given A field: N-004; given B field: N-004; given A leader: N-001; A activate leader; A choose N-004", "A's N-004 | B's N-004"},
		{"given A field: 6x Blank", "Character zone is full"},
		{"given A hand: Naruto", "N-003 | N-004"},
		{"given A hand: N-004,", "empty item"},
		{"given A hand: 0x N-004", "at least 1"},
		{"given A hand: 99999999999999999999x N-004", "limit of 4000 cards"},
		{"given A field: N-004 restd", `did you mean "rested"?`},
		{"given A life: many", "a whole number"},
		{"given A chakra: 6", "5 Chakra cards"},
		{"fails A end", "none did"},
		{"fails A pass", "no window is open"},
		{"fails reload nothing", "no files under @nothing/"},
		{"fails fails A end", "is followed by a move"},
		{"A end; seed 2", "t.scenario:2: \"seed\" says how a game starts"},
		{"seed 1; seed 2", "line 1 has said this already"},
		{"seed -1", "a seed is a whole number"},
		{"turn 999; expect turn: 999", "t.scenario:1: a position starts in a turn from 1 to 200"},
		{"deck A: red; expect turn: 0", "needs both"},
		{"deck A: red; deck B: blue; turn 4", "not both"},
		{"deck A: red-demo; deck B: blue", "t.scenario:1: this deck cannot be played"},
		{"# x; rules dmeo", "t.scenario:2:"},
		{"set deck.size = 30; set combat.target = 1", "t.scenario:2:"},
		{"expect turn: 3 # note", "a comment needs a line of its own"},
		{"undo", "only for the prompt"},
		{"end", `"A end"`},
		{"A end now", `remove "now"`},
		{"new words; format 2", "t.scenario:2: this file is in format 2"},
		{"A end " + strings.Repeat("x", 70_000), "limit of 64 KiB"},
		{strings.Repeat("\n", 250_001), "limit of 250000 lines"},
		{"expect turn: 3; -- ../x.lua --", "a path inside the pack"},
		{"expect turn: 3; -- rules/x.lua --; -- helpers --", "t.scenario:3: this line starts a file, but names none"},
		{"expect turn: 3; -- rules/x.lua --; -- rules/x.lua --", "already at line 2"},
		{"expect turn: 3; -- rule/x.lua --; -- x --x", "is not loaded"},
		{"expect turn: 3; -- rules/x.lua --; if", "rules/x.lua:1:"},
		{"pack inline; expect turn: 3", "not a pack"},
		{"given A hand: T-1; A summon T-1; A choose T-1" + broken, "t.scenario:3: a script failed"},
		{"given A field: T-1; A activate T-1" + twoUses, "A activate T-1: Small Heal | A activate T-1: Big Heal"},
		{"given A field: T-1; A activate T-1; A choose heal" + modal, "Heal, then rest | Heal twice"},
		{"given A field: T-1; A activate T-1; illegal A choose Strik" + modal, `did you mean "Strike"?`},
		{"fails reload buff" + asker + stronger, "it is accepted"},
	} {
		if err := runText(t, lines(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.100s\n got: %.600v\nwant: %s", c.text, err, c.want)
		}
	}
}
