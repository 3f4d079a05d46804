package core_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// TestPropertiesOfGeneratedCards plays cards drawn at random from the whole vocabulary, so that
// combinations which no designer has written yet keep the properties too.
func TestPropertiesOfGeneratedCards(t *testing.T) {
	base := shipped(t)
	for shard := range uint64(2) {
		t.Run(fmt.Sprint(shard), func(t *testing.T) {
			t.Parallel()
			for n := range uint64(40 * *scale) {
				seed := 2*n + shard
				w := cardWriter{rand.New(rand.NewPCG(seed, 4))}
				files, deck := w.pack()
				set := append(randomSettings(w.Rand), "deck.size=24", "deck.match_leader_color=false")
				pack, err := base.With(scripting.Overlay(files), scripting.Set(set...))
				if err != nil {
					t.Fatal(err)
				}
				trial{pack: pack, setup: core.Setup{A: deck, B: deck, Seed: seed}, mayLoop: true, maxMoves: 300}.run(t)
			}
		})
	}
}

type cardWriter struct{ *rand.Rand }

func (w cardWriter) of(choices ...string) string { return oneOf(w.Rand, choices...) }

func (w cardWriter) sometimes(text string) string { return w.of("", "", text) }

func (w cardWriter) pack() (fstest.MapFS, core.DeckList) {
	files := fstest.MapFS{}
	add := func(path, text string) { files[path] = &fstest.MapFile{Data: []byte(text)} }
	add("rules/lab.lua", `zone { name = "vault", seen_by = "`+w.of("owner", "nobody", "everyone")+`", limit = 2 }
		field { name = "rank", default = 1 }
		keyword { name = "Odd", number = "sum", abilities = { `+w.ability()+` } }
		delayed { name = "d", on = "turn_end", effect = function(ctx) ctx.targets:to_hand() end }
		`+w.of("", "", w.activated(), `amend { move = "attack", cost = { chakra = 1 }, of = character {} }`,
		`amend { move = { "normal_summon", "ex_summon" }, waives = "zone_full", cost = { trash = { character {} } } }`,
		`amend { move = "set", waives = "zone_full", cost = { trash = { card { zone = "support" } } } }`,
		`amend { move = "support", cost = { life = 1 } }`, `amend { move = "attack", waives = "summoned_this_turn", cost = { `+w.cost()+` } }`))
	add("sets/lab/token.toml", "id = 'G-T'\nname = 'Puff'\ntype = 'character'\ncolor = 'red'\ndmg = 1\npow = 1\nhp = 1\ntoken = true\n")
	var deck core.DeckList
	for i := range 9 {
		id, kind, count := fmt.Sprint("G-", i), w.of("character", "character", "character", "ex"), 3
		numbers := fmt.Sprintf("dmg = %d\npow = %d\nhp = %d\n", 1+w.IntN(2), w.IntN(8), 1+w.IntN(6))
		if i == 0 {
			kind, count, numbers = "leader", 1, "dmg = 1\npow = 3\n"
		}
		toml := fmt.Sprintf("id = %q\nname = 'Made%d'\ntype = %q\ncolor = 'red'\ntraits = ['T%d']\n%s", id, i, kind, i%2, numbers)
		lua := w.ability() + "\n" + w.sometimes(`keywords { "`+w.of("Rush", "Odd 1")+`" }`) + "\n" +
			fmt.Sprintf("delayed { name = 'd', on = '%s', effect = function(ctx) ctx.targets:%s end }\n", w.of("turn_end", "turn_start", "ko", "battle_end"), w.cardVerb())
		if kind == "ex" {
			lua += "summon_requirements { trash = { character {}, " + w.sometimes(w.ownFilter()) + " } }\n"
		}
		if i > 0 && w.IntN(2) == 0 {
			toml += fmt.Sprintf("[support]\nname = 'Art'\nchakra = %d\n", w.IntN(2))
			lua += fmt.Sprintf("support { timing = %q, %s }", w.of("Quick", "Quick", "During Your Main", "During Your Opponent's Attack", "Support Activated"), w.body())
		}
		add("sets/lab/"+id+".toml", toml)
		add("sets/lab/"+id+".lua", lua)
		deck.Cards = append(deck.Cards, core.DeckEntry{ID: id, Count: count})
	}
	return files, deck
}

func (w cardWriter) ability() string {
	of := w.of("", "of = character {}, ", `of = card { side = "opponents" }, `)
	extras := w.sometimes("optional = true, ") + w.of("", "once_per_turn = true, ") + w.sometimes(w.condition())
	switch w.IntN(7) {
	case 0:
		return w.activated()
	case 1:
		return "continuous { " + w.sometimes(w.condition()) + w.sometimes("affects = "+w.filter()+", ") + w.of(w.change(), "pow = function(ctx) return ctx.you.hand.count - 2 end") + " }"
	case 2:
		on := w.of("ko", "leaves_field", "damaged", "battle_damage", "rested", "summoned")
		return fmt.Sprintf("replace { on = %q, %s%s effect = function(ctx) %s %s end }", on, of, extras, w.of("", "ctx:proceed()"), w.sometimes(w.statement()))
	case 3:
		on := w.of("drew", "life_lost", "chakra_recovered", "turn_start", "battle_end", "turn_end", "cleanup")
		return fmt.Sprintf("trigger { on = %q, %s%s }", on, extras, w.body())
	}
	on := w.of("summoned", "summoned", "attacks", "attacked", "damaged", "ko", "leaves_field", "rested", "support_activated")
	return fmt.Sprintf("trigger { on = %q, %s%s%s }", on, of, extras, w.body())
}

func (w cardWriter) activated() string {
	return "activated { once_per_turn = true, " + w.sometimes(`timing = "Quick", `) + w.sometimes("chain = false, ") + w.body() + " }"
}

func (w cardWriter) condition() string {
	return "when = function(ctx) return " + w.of("ctx.your_turn", "ctx.self.pow >= 4", "ctx.you.hand.count > 2", "not ctx.self.rested",
		"ctx:any(character { rested = true })", "ctx.attack ~= nil", "ctx.self.counters.sand == 0", `ctx.phase == "main"`, "ctx.you.chakra > 2") + " end, "
}

func (w cardWriter) body() string {
	cost := w.sometimes("cost = { " + w.cost() + " }, ")
	if w.IntN(6) == 0 {
		return cost + "modes = { { name = 'One', " + w.effect() + " }, { name = 'Two', " + w.effect() + " } }"
	}
	return cost + w.effect()
}

func (w cardWriter) cost() string {
	return w.of("chakra = 1", "life = 1", "rest = true", "trash = true", "trash = { "+w.ownFilter()+" }", "rest = { character {} }",
		"trash = { up_to(2, "+w.ownFilter()+"), "+w.ownFilter()+" }", "counters = { sand = 1 }")
}

func (w cardWriter) effect() string {
	rest := w.statement() + " " + w.sometimes(w.statement()) + " end"
	switch w.IntN(5) {
	case 0:
		return fmt.Sprintf("target = { a = %s, b = %s }, effect = function(ctx) ctx.target.a:%s ctx.target.b:%s %s", w.selection(), w.selection(), w.cardVerb(), w.cardVerb(), rest)
	case 1, 2:
		return fmt.Sprintf("target = %s, effect = function(ctx) ctx.targets:%s %s", w.selection(), w.cardVerb(), rest)
	}
	return "effect = function(ctx) " + rest
}

func (w cardWriter) ownFilter() string {
	return w.of("character {}", `card { zone = "hand" }`, `character { trait = "T0" }`, `card { zone = "support" }`, "character { pow = at_least(4) }")
}

func (w cardWriter) filter() string {
	return w.of(w.ownFilter(), w.ownFilter(), `character { side = "yours", other = true }`, "either(leader {}, character { rested = true })",
		`card { zone = "trash" }`, `character { zone = { "deck", "trash" }, side = "yours", trait = "T1" }`, `card { zone = "vault" }`,
		`character { keyword = "Odd" }`, "character { where = function(card) return card.damage_taken == 0 end }")
}

func (w cardWriter) selection() string {
	return w.of(w.filter(), "up_to(2, "+w.filter()+")", "exactly(2, "+w.filter()+")")
}

func (w cardWriter) change() string {
	return w.of("pow = 2", "hp = -2", "hp = times(2)", "pow = set_to(1), rank = 1", `gains = { "Rush" }`, `gains = { "Odd 2" }`, `loses = { "Odd" }`,
		"negated = true", `unaffected_by = { side = "opponents" }`, `can = { "attack_standing" }`, "chakra = -1",
		`cannot = { "`+w.of("attack", "be_attacked", "be_ko", "be_summoned", "be_set", "stand", "activate", "summon", "draw", "recover_chakra")+`" }`)
}

func (w cardWriter) lasts() string {
	return `lasts = "` + w.of("this_battle", "this_turn", "until_your_next_turn", "until_end_of_your_next_turn",
		"until_end_of_opponents_next_turn", "during_opponents_next_turn", "while_on_field") + `"`
}

func (w cardWriter) cardVerb() string {
	gets := "gets { " + w.change() + ", " + w.lasts() + " }"
	return w.of("ko()", "trash()", "exclude()", "summon()", "summon { negated = true }", "to_hand()", `to_deck("top")`, `to_deck("bottom")`,
		`to_deck("shuffle")`, `move_to("vault")`, `move_to("support")`, "rest()", "stand()", "damage(2)", "heal(1)", "reveal()",
		`add_counters("sand", 2)`, `remove_counters("sand")`, gets, gets, gets)
}

func (w cardWriter) statement() string {
	player := w.of("ctx.you", "ctx.you", "ctx.opponent")
	cards := w.of("ctx.self", "ctx.card", "ctx.attack.attacker", "ctx.answered.card", player+":top(2)", player+":look(ctx.you:top(3))",
		"ctx:all("+w.filter()+")", player+":choose("+w.selection()+")", player+":order("+w.of("ctx.you:top(3)", "ctx.you.hand", "ctx:all(character {})")+")",
		"ctx:random("+player+".hand, 1)", player+`:create("G-T", 2)`, player+":draw(1)")
	return strings.TrimSpace(w.of(
		cards+":"+w.cardVerb(), cards+":"+w.cardVerb(), cards+":"+w.cardVerb(), cards+":"+w.cardVerb()+":"+w.cardVerb(),
		player+":"+w.of("discard(1)", "gain_life(1)", "lose_life(1)", "recover_chakra(1)", "shuffle()", `gets { cannot = { "attack" }, `+w.lasts()+" }"),
		"if "+player+":"+w.of("may()", "may_pay { "+w.cost()+" }", `pick { "x", "y" } == "x"`)+" then "+cards+":"+w.cardVerb()+" end",
		w.of("ctx.answered:negate()", "ctx.attack:interrupt()", "ctx.attack:redirect(ctx.self)", `ctx:later("d", `+cards+")"),
		"for _, c in ipairs("+cards+") do c:"+w.cardVerb()+" end",
	))
}
