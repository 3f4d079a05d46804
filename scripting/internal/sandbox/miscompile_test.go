package sandbox

import (
	"context"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// miscompiled holds ordinary programs that gopher-lua gets wrong by itself.
var miscompiled = []struct{ name, src, want string }{
	{"swap", `local a, b = 1, 2; a, b = b, a; return a .. b`, "21"},
	{"and into a local", `local t, x = {}, 7; x = t.missing and 1; return x`, "nil"},
	{"if false first in a for", `local n = 0 for _, v in ipairs({1, 2}) do if false then n = 9 end n = n + v end return n`, "3"},
	{"next after another loop", `local t, n = {1, 2, 3}, 0 do local a, b, c = 1, 1, 2 end for k, v in next, t do n = n + v end return n`, "6"},
	{"closure then break", `local f for i = 1, 2 do do local v = 5 f = function() return v end break end end local a, b, c, d, e = 1, 1, 1, 1, 1 return f()`, "5"},
	{"keyed call last", `local function f() return 1, 2 end return #{10, 20, x = f()}`, "2"},
	{"a local does not see itself", `local f = function() return 1 end local f = function(again) if again then return 5 end return f(true) + 1 end return f()`, "2"},
	{"negative zero", `local zero = 0 return 1 / (zero * -1) < 0`, "true"},
	{"key after fifty values", `return #{` + strings.Repeat("1,", 50) + `k = 2 + #""}` + ` + #{` + strings.Repeat("1,", 50) + `unpack({1, 2})}`, "102"},
	{"octal", `return 0010 + "010"`, "20"},
	{"sort after a removal", `local t = {3, 1, 2} t[#t] = nil table.sort(t) return table.concat(t)`, "13"},
	{"remove after a removal", `local t = {3, 1, 2} t[#t] = nil return table.remove(t)`, "1"},
	{"format", `return ("%s %i %g %u"):format(1e15, 3, 0.1 + 0.2, 4)`, "1e+15 3 0.3 4"},
	{"number as text", `return 0.1 + 0.2 .. ""`, "0.3"},
	{"bounds as text", `local n = 0 for i = "1", "3" do n = n + i end return n`, "6"},
}

func stock(src string) (result string) {
	defer func() {
		if recover() != nil {
			result = "panic"
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	state := lua.NewState()
	defer state.Close()
	state.SetContext(ctx)
	if err := state.DoString(src); err != nil {
		return err.Error()
	}
	return state.Get(-1).String()
}

func TestWhatGopherLuaGetsWrong(t *testing.T) {
	for _, m := range miscompiled {
		t.Run(m.name, func(t *testing.T) {
			if stock(m.src) == m.want {
				t.Error("gopher-lua gets this right by itself, so the case shows nothing")
			}
			if got := eval(t, New(), m.src); got != m.want {
				t.Errorf("got %s, want %s", got, m.want)
			}
		})
	}
}
