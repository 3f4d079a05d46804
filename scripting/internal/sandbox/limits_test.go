package sandbox

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

func names(prefix string, n int) string {
	list := make([]string, n)
	for i := range list {
		list[i] = fmt.Sprint(prefix, i)
	}
	return strings.Join(list, ", ")
}

const long = `local s = ("x"):rep(1e6) local u = s:sub(2) .. "x" `

// runaways would hang or use up memory. Each fails on its second line.
var runaways = []struct{ name, setup, src, words string }{
	{"loop", "", `while true do end`, "out of steps"},
	{"zero step", "", `for i = 1, 0, 0 do end`, "out of steps"},
	{"tail calls", "", `local function f() return f() end f()`, "out of steps"},
	{"recursion", "", `local function f() return 1 + f() end f()`, "too deeply"},
	{"recursion through sort", "", `local function f() table.sort({1, 2}, f) end f()`, "too deeply"},
	{"wide recursion", "", `local function f() local ` + names("a", 190) + ` f() end f()`, "too many values"},
	{"wide calls", "", `local function f() if false then local ` + names("a", 190) + ` end end while true do f() end`, "out of steps"},
	{"doubling", "local s = 'x'", `while true do s = s .. s end`, "too long"},
	{"many strings", "local t, s = {}, ('x'):rep(33000)", `for i = 1, 1e9 do t[i] = s .. i end`, "out of steps"},
	{"far index", "local t = {}", `t[2^25] = 1`, "too far"},
	{"far index in a constructor", "", `return {[2^25] = 1}`, "too far"},
	{"far insert", "", `table.insert({}, 2^25, 1)`, "too far"},
	{"gaps", "local t = {}", `for i = 1, 1e9 do t[i] = {[900] = 1} end`, "out of steps"},
	{"rep", "", `return ("x"):rep(1e12)`, "too long"},
	{"format width", "", `return ("%999999999d"):format(1)`, "two digits"},
	{"format size", long, `return ("%s%s%s"):format(s, s, s)`, "too long"},
	{"format digits", "", `while true do local s = ("%.99f"):format(1e-308) end`, "out of steps"},
	{"table.concat", long + "local t = {} for i = 1, 5000 do t[i] = s end", `table.concat(t)`, "too long"},
	{"pattern", "", `("a"):rep(40):find(("a*"):rep(20) .. "b")`, "no patterns"},
	{"gsub", "", `("a"):gsub("a", "b")`, "string.gsub is not available"},
	{"find", long + `local p = ("x"):rep(500) .. "y"`, `while true do s:find(p) end`, "out of steps"},
	{"upper", long, `while true do s:upper() end`, "out of steps"},
	{"equal strings", long, `while s == u do end`, "out of steps"},
	{"ordered strings", long, `while s <= u do end`, "out of steps"},
	{"hashed strings", long + "local t = {} for i = 1, 20 do t['k' .. i] = 1 end", `while not t[s] do end`, "out of steps"},
	{"long key", long, `return {[s] = 1}`, "too long"},
	{"long numeral", `local s = ("1"):rep(700) .. "e-1000"`, `while true do local n = s + 1 end`, "out of steps"},
	{"hard numeral", "", `while true do tonumber("4.9e-324") end`, "out of steps"},
	{"number as text", "", `for i = 0.1, 1e9 do tostring(i) end`, "out of steps"},
	{"modulo", "local a = 1e308", `while true do local n = a % 1e-308 + math.fmod(a, 1e-308) end`, "out of steps"},
	{"power", "local a = 1.4", `while true do local n = a ^ 0.7 end`, "out of steps"},
	{"easy power", "local a = 1.4", `while true do local n = a ^ -63 ^ 1 end`, "out of steps"},
	{"tables", "local t", `while true do t = {t} end`, "out of steps"},
	{"records", "local t", `while true do t = {next = t} end`, "out of steps"},
	{"wide records", "local t", `while true do t = {` + strings.ReplaceAll(names("k", 15), ",", "=t,") + `=t} end`, "out of steps"},
	{"late keys", "local t", `while true do local n = {} n[0.5] = t t = n end`, "out of steps"},
	{"keys", "local t = {}", `for i = 1, 1e9 do t[-i] = i end`, "out of steps"},
	{"closures", "local f local " + names("a", 50), `while true do local g = f f = function() return g, ` + names("a", 50) + ` end end`, "out of steps"},
	{"unpack", "", `unpack({}, 1, 1e9)`, "values are passed"},
	{"unpack often", "local t", `while true do t = {t, unpack({}, 1, 7000)} end`, "out of steps"},
	{"growing varargs", "", `local function f(...) return f(1, ...) end f()`, "out of steps"},
	{"results handed up", "", `local function f(n) if n == 0 then return unpack({}, 1, 7000) end return 1, f(n - 1) end while true do f(900) end`, "out of steps"},
	{"sort", "local t = {} for i = 1, 5000 do t[i] = -i end", `while true do table.sort(t) end`, "out of steps"},
	{"insert at the front", "local t = {}", `while true do table.insert(t, 1, 1) end`, "out of steps"},
	{"length of an emptied list", "local t = {} for i = 1, 1e5 do t[i] = 1 end for i = 1, 1e5 do t[i] = nil end", `while #t == 0 do end`, "out of steps"},
	{"next over an emptied list", "local t = {[1e5] = 1}", `while next(t) do end`, "out of steps"},
	{"next over removed keys", "local t = {} for i = 1, 3e4 do t[-i] = 1 t[1 - i] = nil end", `while next(t) do end`, "out of steps"},
	{"next over removed long keys", "local t, s = {}, ('k'):rep(990) for i = 1, 5e3 do t[s .. i] = 1 t[s .. i - 1] = nil end", `while next(t) do end`, "out of steps"},
	{"next after a removed key", "local t = {a = 1, b = 1, c = 1} t.b = nil", `while next(t, "a") do end`, "out of steps"},
}

func TestRunawaysFailAtTheirLineInLittleMemory(t *testing.T) {
	for _, r := range runaways {
		t.Run(r.name, func(t *testing.T) {
			vm, chunk := New(), compile(t, r.setup+"\n;"+r.src)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := vm.Run(chunk, nil)
			runtime.ReadMemStats(&after)
			f := wantFault(t, err, 2, r.words)
			if f.Exhausted != strings.Contains(f.Message, "out of steps") {
				t.Errorf("Exhausted is %v", f.Exhausted)
			}
			// All that is allocated, garbage included, bounds what is held at any time.
			if mb := (after.TotalAlloc - before.TotalAlloc) >> 20; mb > 130 {
				t.Errorf("allocated %d MB", mb)
			}
			vm.Steps = 100
			if got := eval(t, vm, "return 1 + 1"); got != "2" {
				t.Errorf("afterwards, 1 + 1 is %s", got)
			}
		})
	}
}

func BenchmarkRunaway(b *testing.B) {
	for _, r := range runaways {
		b.Run(r.name, func(b *testing.B) {
			chunk := compile(b, r.setup+"\n;"+r.src)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := New().Run(chunk, nil); err == nil {
					b.Fatal("it finished")
				}
			}
		})
	}
}

func TestHonestLoopsComplete(t *testing.T) {
	for _, body := range []string{
		`n = n + i`,
		`if i % 2 == 0 then n = n + i else n = n - 1 end`,
		`t[#t + 1] = i * 2`,
		`table.insert(t, i) n = n + t[i]`,
		`t["k" .. i] = true`,
		`t[i] = {id = i, pow = 3}`,
		`n = math.max(n, math.floor(i / 2))`,
		`n = add(n, i)`,
		`t[#t + 1] = i t[#t] = nil`,
		`t[i] = i t[i - 1] = nil`,
		`n = n + i ^ 2`,
		`local x = (i * 3 + 1) % 7 if x > 3 then n = n + x * 2 - 1 end`,
	} {
		load(t, New(), `local n, t = 0, {} local function add(a, b) return a + b end for i = 1, 50000 do `+body+` end`)
	}
	const deep = `local function sum(n) if n == 0 then return 0 end return n + sum(n - 1) end
		local function count(n) if n == 0 then return sum(900) end return count(n - 1) end
		return count(50000)`
	if got := eval(t, New(), deep); got != "405450" {
		t.Errorf("got %s", got)
	}
}

func TestSourceLimits(t *testing.T) {
	nest := func(left, right string, n int) string {
		return "x = " + strings.Repeat(left, n) + "1" + strings.Repeat(right, n)
	}
	for src, words := range map[string]string{
		strings.Repeat(" ", maxSource+1):                       "too large",
		nest("{", "}", 300):                                    "nested too deeply",
		nest("(", ")", 100_000):                                "nested too deeply",
		nest("#", "", 200_000):                                 "nested too deeply",
		nest("1+", "", 100_000):                                "nested too deeply",
		nest("a..", "", 50_000):                                "nested too deeply",
		nest("function() return ", " end", 300):                "nested too deeply",
		"x = a" + strings.Repeat(".b", 100_000):                "nested too deeply",
		"a" + strings.Repeat("()", 100_000):                    "nested too deeply",
		"local " + names("a", 201):                             "local variables",
		"f(" + names("a", 300) + ")":                           "too many values",
		"while x do " + strings.Repeat("f{}", 40_000) + " end": "too long",
		"local " + names("a", 70) + " return function() return " + names("a", 70) + " end": "outer variables",
	} {
		_, faults := compileOnly("card.lua", src)
		if len(faults) != 1 {
			t.Fatalf("%s: got %v", clip(src, 40), faults)
		}
		wantFault(t, faults[0], 1, words)
	}
	compile(t, "if x then"+strings.Repeat(" elseif x then", 1000)+" end")
}
