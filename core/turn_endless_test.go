package core_test

import (
	"strings"
	"testing"
)

func TestATurnThatCannotEndIsAFaultOfTheDuty(t *testing.T) {
	g := labGame(t, shipped(t), `set: combat.response_window=false
set: loss.life=never
T-1: trigger { on = "battle_end", effect = function(ctx) ctx.self:stand() end }
  continuous { must = "attack" }`)
	const attack = "A attack leader with T-1\n"
	playLines(t, g, "given A field: T-1\nA battle\n"+strings.Repeat(attack, 99)+"illegal A end because must_attack\nfails "+attack+
		"says T-1.lua:2: the turn never ends\nskip\nA end\nexpect turn: 4")
}
