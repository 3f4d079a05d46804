package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var stringLibrary = []builtin{
	{"byte", stringByte},
	{"char", stringChar},
	{"find", stringFind},
	{"format", stringFormat},
	{"len", func(c call) int { return c.number(float64(len(c.text(1)))) }},
	{"lower", bytewise(func(b []byte) { shiftLetters(b, 'A', 'a') })},
	{"rep", stringRep},
	{"reverse", bytewise(slices.Reverse[[]byte])},
	{"sub", stringSub},
	{"upper", bytewise(func(b []byte) { shiftLetters(b, 'a', 'A') })},
}

func bytewise(change func([]byte)) func(call) int {
	return func(c call) int {
		s := c.text(1)
		c.Charge(1 + len(s)/scanPerStep)
		b := []byte(s)
		change(b)
		return c.result(lua.LString(b))
	}
}

// shiftLetters changes the case of A to Z alone, as Lua does in the C locale.
func shiftLetters(b []byte, from, to byte) {
	for i := range b {
		if b[i]-from < 26 {
			b[i] = b[i] - from + to
		}
	}
}

// place turns a position that counts from the end into one that counts from the start.
func place(s string, i int) int {
	if i < 0 {
		return max(len(s)+i+1, 0)
	}
	return i
}

func substring(s string, first, last int) string {
	first, last = max(place(s, first), 1), min(place(s, last), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

func stringSub(c call) int {
	return c.result(lua.LString(substring(c.text(1), c.integer(2), c.integerOr(3, -1))))
}

func stringByte(c call) int {
	s := c.text(1)
	first := place(s, c.integerOr(2, 1))
	s = substring(s, first, c.integerOr(3, first))
	c.chargeValues(len(s))
	for i := range len(s) {
		c.L.Push(lua.LNumber(s[i]))
	}
	return len(s)
}

func stringChar(c call) int {
	b := make([]byte, c.L.GetTop())
	c.chargeString(len(b))
	for i := range b {
		code := c.integer(i + 1)
		if code < 0 || code > 255 {
			c.refuse(i+1, "a number from 0 to 255")
		}
		b[i] = byte(code)
	}
	return c.result(lua.LString(b))
}

func stringRep(c call) int {
	s, count := c.text(1), min(max(c.integer(2), 0), maxString+1)
	c.chargeString(int(min(int64(len(s))*int64(count), maxString+1)))
	return c.result(lua.LString(strings.Repeat(s, count)))
}

// PlainFindHint is the advice for a pattern that is given to string.find.
const PlainFindHint = "to look for exactly this text, write string.find(s, text, 1, true)"

// IsPattern reports whether Lua's string.find would read text as more than its letters.
func IsPattern(text string) bool { return strings.ContainsAny(text, "^$*+?.([%-") }

func stringFind(c call) int {
	s, sought := c.text(1), c.text(2)
	// A search may compare a long stretch at each place before it fails there.
	c.Charge(1 + (len(s)+len(sought))/scanPerStep*(1+len(sought)/1024))
	if !lua.LVAsBool(c.L.Get(4)) && IsPattern(sought) {
		c.Fail("string.find has no patterns in scripts, and "+show(lua.LString(sought))+" is one", PlainFindHint)
	}
	from := min(max(place(s, c.integerOr(3, 1)), 1)-1, len(s))
	at := strings.Index(s[from:], sought)
	if at < 0 {
		return c.result(lua.LNil)
	}
	return c.result(lua.LNumber(from+at+1), lua.LNumber(from+at+len(sought)))
}
