package sandbox

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var baseLibrary = []builtin{
	{"assert", baseAssert},
	{"error", baseError},
	{"select", baseSelect},
	{"tonumber", baseToNumber},
	{"tostring", func(c call) int {
		c.Charge(1)
		return c.result(lua.LString(c.ToString(c.value(1))))
	}},
	{"type", func(c call) int { return c.result(lua.LString(c.value(1).Type().String())) }},
	{"unpack", baseUnpack},
}

func baseAssert(c call) int {
	if lua.LVAsBool(c.value(1)) {
		return c.chargeValues(c.L.GetTop())
	}
	message := "assertion failed!"
	if c.given(2) {
		message = clip(c.ToString(c.L.Get(2)), maxMessage)
	}
	c.Fail(message, "")
	return 0
}

func baseError(c call) int {
	fault := c.fault(clip(c.ToString(c.L.Get(1)), maxMessage), "")
	if level := c.integerOr(2, 1); level > 1 {
		if blamed := c.frame(level); blamed.proto != nil {
			fault.File, fault.Line = blamed.position()
		}
	}
	c.Abort(fault)
	return 0
}

func baseSelect(c call) int {
	count := c.L.GetTop() - 1
	if s, ok := c.L.Get(1).(lua.LString); ok && strings.HasPrefix(string(s), "#") {
		return c.number(float64(count))
	}
	first := c.integer(1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		c.refuse(1, `"#" or the place of a value`)
	}
	return c.chargeValues(max(count-first+1, 0))
}

func baseToNumber(c call) int {
	base := c.integerOr(2, 10)
	if base == 10 {
		if n, ok := c.toNumber(c.value(1)); ok {
			return c.number(n)
		}
		return c.result(lua.LNil)
	}
	if base < 2 || base > 36 {
		c.refuse(2, "a base from 2 to 36")
	}
	digits := c.text(1)
	c.Charge(1 + len(digits)/scanPerStep)
	digits = strings.TrimPrefix(strings.ToLower(strings.Trim(digits, spaces)), "+")
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	n, err := strconv.ParseUint(digits, base, 64)
	if err != nil {
		return c.result(lua.LNil)
	}
	return c.number(float64(n))
}

func baseUnpack(c call) int {
	t := c.table(1)
	first, last := c.integerOr(2, 1), c.integerOr(3, length(t))
	count := c.chargeValues(max(last-first+1, 0))
	for i := first; i <= last; i++ {
		c.L.Push(slot(t, i))
	}
	return count
}
