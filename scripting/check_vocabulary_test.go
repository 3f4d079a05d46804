package scripting

import (
	"strings"
	"testing"
)

func TestAnAbilityIsHeldToItsZone(t *testing.T) {
	const gift = `local gift = trigger { granted = true, on = "summoned", DO } continuous { affects = character {}, abilities = gift }`
	for _, c := range [][3]string{
		{"character", `activated { zone = "trash", DO }`, ""},
		{"stunt", `activated { zone = { "hand", "trash" }, DO }`, ""},
		{"character", `continuous { zone = "support", affects = character {}, pow = 1 } support { stays = true }`, ""},
		{"character", `continuous { zone = "hand", chakra = -1 } support { DO }`, ""},
		{"character", `continuous { zone = "hand", cannot = "be_summoned" }`, ""},
		{"character", `activated { zone = "trash", cost = { rest = true }, DO }`, "only a card in play can be rested"},
		{"character", `activated { zone = "trash", cost = { exclude = true }, DO }`, ""},
		{"character", `trigger { zone = "trash", on = "ko", DO }`, "`ko` never happens to a card in that `zone`"},
		{"character", `trigger { zone = "trash", on = "ko", of = character {}, DO }`, ""},
		{"character", `trigger { zone = "trash", on = "turn_start", DO }`, ""},
		{"stunt", `trigger { on = "moved", to = "trash", DO }`, ""},
		{"character", `trigger { on = "moved", of = card { zone = "hand" }, DO }`, ""},
		{"character", `trigger { on = { "targeted", "activated" }, of = card { zone = "trash" }, DO }`, ""},
		{"leader", `trigger { on = "moved", DO }`, "a Leader stays"},
		{"leader", `trigger { on = "control_changed", DO }`, "a Leader stays"},
		{"stunt", `trigger { inherited = true, on = "attacks", DO }`, ""},
		{"leader", `continuous { inherited = true, pow = 1 }`, "never lies under another"},
		{"token", `continuous { inherited = true, pow = 1 }`, "never lies under another"},
		{"leader", gift, ""},
		{"character", `trigger { granted = true, on = "attacks", DO }`, "nothing gives it"},
		{"token", `support { DO } activated { effect = function(ctx) ctx.self:use_support() end }`, ""},
		{"character", `activated { cost = { chakra = 6 }, effect = function(ctx) ctx.you:add_chakra(1) end }`, ""},
		{"leader", `activated { cost = { exclude = true }, DO }`, "cannot be trashed or moved"},
		{"character", `activated { cost = { exclude = leader {} }, DO }`, "its cost takes a Leader"},
		{"character", `activated { cost = { rest = leader {} }, DO }`, ""},
		{"character", `activated { zone = "under", DO }`, ""},
		{"character", `activated { zone = "hand", cost = { ko = true }, DO }`, "`ko = true`, which cannot take its card"},
		{"character", `activated { zone = { "hand", "trash" }, cost = { to_hand = true }, DO }`, ""},
		{"character", `activated { cost = { rest = card { zone = "trash" } }, DO }`, "its `rest` finds no card"},
		{"character", `activated { cost = { to_hand = card { zone = "hand" } }, DO }`, "its `to_hand` finds no card"},
		{"character", `activated { cost = { to_hand = card { zone = "trash" } }, DO }`, ""},
		{"character", `summon_requirements { onto = leader {} }`, "its `onto` finds no card"},
		{"character", `summon_requirements { onto = character { side = "opponents" } }`, "only the payer's own"},
		{"character", `continuous { zone = "trash", cannot = "lose" }`, `add affects = "you"`},
		{"character", `continuous { zone = "trash", affects = "you", cannot = "lose" }`, ""},
		{"character", `trigger { on = "turn_start", phase = "draw", DO }`, `only in the phase "refresh"`},
		{"character", `trigger { on = { "turn_start", "drew" }, phase = "draw", DO }`, ""},
	} {
		t.Run(c[0]+" "+c[1], func(t *testing.T) {
			if c[2] != "" {
				c[2] = otherLua + ":2: warning: …can never work: …" + c[2]
			}
			warns(t, tested(c[0], "\n"+c[1]), c[2])
		})
	}
}

func TestAZoneThatItsCardIsNeverInIsAFault(t *testing.T) {
	for _, c := range [][3]string{
		{"leader", `activated { zone = "trash", DO }`, "a Leader stays"},
		{"token", `activated { zone = "trash", DO }`, "a token is only ever on the field"},
		{"character", `activated { zone = "leader", DO }`, "only a Leader is ever in the Leader zone"},
		{"character", `activated { zone = "ex", DO }`, "only an EX"},
		{"character", `continuous { zone = "chain", pow = 1 }`, "only a card with a support"},
		{"character", `continuous { zone = "support", affects = character {}, pow = 1 } support { DO }`, "stays = true"},
	} {
		expect(t, Check(tested(c[0], "\n"+c[1]).fs()), otherLua+":2: this …can never work: …"+c[2])
	}
}

func TestWhatNoGameCouldDoIsAFault(t *testing.T) {
	for script, want := range map[string]string{
		inEffect(`ctx.self:put_under(ctx.self)`):                                       "a card cannot be put under itself",
		inEffect(`ctx.self:put_on(ctx.self)`):                                          "a card cannot be put on itself",
		`replace { on = "moved", of = card {}, effect = function() end }`:              `"moved" cannot be replaced…"leaves_field"`,
		`deck_rule { of = card { ex = true }, at_least = 4, limit = 2 }`:               "at least 4 of these cards and at most 2",
		`zone { name = "box", starts_with = card { ex = true }, size = 3, limit = 2 }`: "3 cards cannot start in a zone that holds 2",
		`phase { name = "dawn", after = "lunch" }`:                                     "use one of: refresh, draw, main, battle",
	} {
		expect(t, Check(small.with(files{"rules/lab.lua": script}).fs()), "rules/lab.lua:…"+want)
	}
}

func TestWhatOtherFilesMakePossible(t *testing.T) {
	front := files{backFile: plainCard("T-2", "red") + "back = 'T-1'\n"}
	expect(t, Check(tested("character", `activated { zone = "trash", DO }`).with(front).fs()), "a back shows only in play")
	warns(t, tested("character", `activated { effect = function(ctx) ctx.self:transform() end }`).with(front), "")

	blocked := tested("character", `trigger { on = "blocked", DO }`).with(files{"rules/event.lua": `event { name = "blocked" }`})
	warns(t, blocked, `nothing raises its event…ctx:raise("blocked")`)
	warns(t, blocked.with(files{"rules/raise.lua": inEffect(`ctx:raise("blocked", ctx.you.field)`)}), "")

	stage := files{"rules/site.lua": `zone { name = "site", in_play = true } card_type { name = "site", zone = "site" }`}
	warns(t, tested("character", `activated { target = card { type = "site" }, DO }`).with(stage), "never has a target…without `zone` it looks on the field")
	warns(t, tested("character", `activated { target = card { type = "site", zone = "site" }, DO }`).with(stage), "")

	stunt := tested("stunt", `activated { DO }`)
	warns(t, stunt.with(files{"rules/zone.lua": `zone { name = "stage", in_play = true }`}), "")
	warns(t, stunt.with(files{"rules/lend.lua": inEffect(`ctx.you.leader:gets { abilities_of = ctx.you.trash, lasts = "this_turn" }`)}), "")
}

func TestAVerbThatCanNeverAct(t *testing.T) {
	const stays = "can never act: a Leader stays"
	for _, c := range [][4]string{
		{"leader", ``, `ctx.self:exclude()`, "`exclude` " + stays},
		{"character", ``, `ctx.self:exclude()`, ""},
		{"leader", ``, `ctx.self:rest():damage(1)`, ""},
		{"character", ``, `ctx.opponent.leader:rest():ko()`, "`ko` " + stays},
		{"character", ``, `local boss = ctx.you.leader boss:put_under(ctx.self)`, "`put_under` " + stays},
		{"character", ``, `ctx.self:put_under(ctx.you.leader)`, ""},
		{"character", ``, `ctx.you.leader.under:to_hand()`, ""},
		{"character", ``, `ctx:all(leader {}):to_hand()`, stays},
		{"character", ``, `ctx.opponent.leader:gets { controller = ctx.you, lasts = "this_turn" }`, "`controller` " + stays},
		{"character", `target = leader {},`, `ctx.targets:to_deck()`, stays},
		{"character", `target = up_to(1, card { type = "leader", zone = "leader" }),`, `ctx.targets:trash()`, stays},
		{"character", `target = either(leader {}, character {}),`, `ctx.targets:exclude()`, ""},
		{"character", `target = { a = leader {}, b = character {} },`, `ctx.target.a:exclude()`, stays},
		{"character", `target = { a = leader {}, b = character {} },`, `ctx.target.b:exclude() ctx.targets:ko()`, ""},
		{"character", ``, `ctx.self:put_on(ctx.you.leader)`, "only a Character can be covered"},
		{"character", ``, `ctx.you.trash:first():ko()`, "`ko` can never act: it needs a card in play"},
		{"character", ``, `ctx.you:top():rest()`, "needs a card in play"},
		{"character", ``, `ctx.you.trash:summon():rest()`, ""},
		{"character", `target = card { zone = "hand" },`, `ctx.targets:damage(1)`, "needs a card in play"},
		{"character", `target = card { zone = "trash" },`, `ctx.targets:gets { controller = ctx.you, lasts = "this_turn" }`, "needs a card in play"},
		{"character", `target = card { zone = "hand" },`, `ctx.targets:gets { pow = 1, lasts = "this_turn" }`, ""},
		{"character", ``, `ctx.self:transform()`, "has no other face…back = "},
		{"character", ``, `ctx.self:transform("N-002")`, ""},
		{"character", `cost = { chakra = 1 },`, `ctx.you:draw(ctx.x)`, "ctx.x is always 0"},
		{"character", `cost = one_of({ life = 1 }, { chakra = any_amount() }),`, `ctx.you:draw(ctx.x)`, ""},
		{"character", ``, `ctx.you:may_pay { life = any_amount() } ctx.you:draw(ctx.x)`, ""},
		{"character", `cost = { life = 1 },`, `ctx.you:draw(ctx.paid.count)`, "ctx.paid is always empty"},
		{"character", `cost = { reveal = card { zone = "hand" } },`, `ctx.you:draw(ctx.paid.count)`, ""},
	} {
		t.Run(strings.Join(c[:3], " "), func(t *testing.T) {
			if c[3] != "" {
				c[3] = otherLua + ":2: warning: …" + c[3]
			}
			warns(t, tested(c[0], "activated { "+c[1]+" effect = function(ctx)\n"+c[2]+"\nend }"), c[3])
		})
	}
	gift := `local gift = activated { granted = true, effect = function(ctx) ctx.self:ko() end } continuous { affects = character {}, abilities = gift }`
	warns(t, tested("leader", gift), "")
}
