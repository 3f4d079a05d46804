package scripting

import (
	"fmt"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// manyCards is the small pack with n more cards that have this script.
func manyCards(n int, script string) files {
	more := files{}
	for i := range n {
		name := fmt.Sprintf("sets/x/%04d", i)
		more[name+".toml"], more[name+".lua"] = plainCard(fmt.Sprint("X-", i), "red"), script
	}
	return small.with(more)
}

func TestManyCardsUseOneLargeHelper(t *testing.T) {
	helper := files{"lib/big.lua": "local t = {} for i = 1, 1000 do t[i] = i * 2 end return t"}
	expect(t, manyCards(1000, `local big = use "big"`).with(helper).findings(t))
}

func TestThePacksBudgetIsNamed(t *testing.T) {
	expect(t, manyCards(100, "for i = 1, 900000 do end").findings(t), "sets/x/0003.lua:1: …limit of steps to load: 3000000, and 50000 more")
	expect(t, manyCards(100, "while true do end").findings(t),
		"0000.lua:1: the script ran out of steps", "0001.lua:1: the script ran out", "0002.lua:1: 3 scripts…the rest are not run", "0002.lua:1: the script ran out")
}

func TestAPrintLoopStops(t *testing.T) {
	expect(t, manyCards(1, "local long = ('é'):rep(5000)\nwhile true do print(long, long) end").findings(t),
		"0000.lua:2: warning: print: ééé", "0000.lua:2: the script ran out of steps")
}

func TestAHostsOwnLuaSettingsAreRefused(t *testing.T) {
	p := small.load(t)
	defer func(was int) { lua.MaxArrayIndex = was }(lua.MaxArrayIndex)
	lua.MaxArrayIndex = 1000
	const want = "lua.MaxArrayIndex to 1000…leave it at 67108864"
	expect(t, small.findings(t, Reuse(p)), want)
	expect(t, Check(small.fs()), want)
}
