package sandbox

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
)

// grammar makes small programs. <name> picks one of a rule's forms, and only its first, which leads to
// no recursion, once the program is deep enough. Variables keep to a type (a, b, c and G are numbers, s
// and u strings, t a list, r a record, x and y anything), so that most programs run to their end.
//
// It stays clear of what Lua 5.1 leaves open: the length of a list with holes, the order of pairs, the
// sign of nan, and a constant -0.
var grammar = map[string][]string{
	"block": {"<stmt>", "<stmt> <stmt>", "<stmt> <stmt> <stmt>", "<local> <stmt> <stmt>", "<stmt> <local> <stmt> <emit>"},
	"body":  {"<block>", "<block> if <any> then break end <stmt>", "if false then return 1 end <block>", "<block> do <local> keep(<fn>) if <bool> then break end end"},
	"emit":  {"emit(a, b, c, s, u, x, y, G);", "emit(<list>);", "emit(<any>, <num>, <str>);"},
	"local": {
		"local <nv> = <num>;", "local <av> = <any>;", "local <sv> = <str>;", "local a, b = b, a;", "local x, y = <list>;", "local x;",
		"local c, x, y = <num>, <list>;", "local f = function(...) return <num>, f(...) end;", "local function g(a, ...) <spend> <block> return <list> end;",
		"local function down(n, ...) if n < 1 then return <list> end return down(n - 1) end emit(down(3));",
		"local function h(x, a, ...) x = id(a, x) a = f(<num>, a) return a, x end emit(h(<any>, <num>));",
		"local function h(...) return (id(...)) end emit(h(<list>));",
		"local function h(n, ...) <stmt> h = id return n end emit(h(1), h(2, 3));",
	},
	"stmt": {
		"<emit>", "<emit>", "<nv> = <num>;", "<av> = <any>;", "<sv> = cut(<str>);", "<nv>, <nv> = <num>, <num>;", "a, b = b, a;",
		"<av>, <av> = <list>;", "<av>, <nv>, <av> = <any>, <num>, <list>;", "x, y, r.v = y, r.v, x;", "t[<slot>], <nv> = <num>, <num>;",
		"t[1], t[2] = t[2], t[1];", "r[<key>] = <any>;", "r.n = <num>;", "t[#t + 1] = <num>;", "if #t > 3 then t[#t] = nil end",
		"table.insert(t, <num>);", "table.insert(t, <slot>, <num>);", "if #t > 3 then emit(table.remove(t)) end",
		"if #t > 3 then emit(table.remove(t, <slot>)) end", "for i = 1, #t do t[i] = real(t[i]) end table.sort(t<order>) emit(unpack(t));",
		"do <block> end", "if <any> then <block> end", "if <bool> then <block> else <block> end",
		"if <bool> then <block> elseif <any> then <block> else <block> end", "if <any> then elseif <any> then else end",
		"for <nv> = <range> do <body> end", "for i = <range> do emit(t[i], i == a, i < b) <body> end",
		"for <nv>, <av> in ipairs({<any>, <num>}) do <body> end", "for c, b in next, {4, 5} do <body> end",
		"for x in pairs({k = 1}) do <body> end", "for a, x, y in upto, 2, 0 do <body> end",
		"do local n = 0 while n < 3 and (<any>) do n = n + 1 <body> end end",
		"do local n = 0 while true do n = n + 1 if n > 2 then break end <body> end end",
		"do local n = 0 repeat n = n + 1 local a = <num> keep(function() a = a + n return a end) <body> until n > 2 or a > <num> end",
		"keep(<fn>);", "emit((<fn>)());", "function r:m(v, ...) <spend> self.n = <num> return v, self.n end", "function r.fn(...) <spend> return <list> end",
		"if <bool> and <bool> and <bool> then return <list> end", "r:m(<any>);",
		"do local n = 0 for k, v in pairs(<table>) do n = n + 1 end emit(n) end",
		"do local w = <table> for k in pairs(w) do w[k] = nil end emit(next(w)) end",
	},
	"fn":    {"function(...) return a, x end", "function(...) <nv> = <num> return a, b, c end", "function(...) <block> return <list> end"},
	"spend": {"FUEL = FUEL - 1 if FUEL < 0 then return 1 end"},
	"order": {"", ", function(a, b) return a > b end"},
	"range": {"1, 2", "3, 1, -1", "1, 0", "0.5, 1.5, 0.5", `"1", "2"`, "real(<num>) % 2, 2", "2, #'abc'"},
	"nv":    {"a", "b", "c", "G"},
	"av":    {"x", "y"},
	"sv":    {"s", "u"},
	"slot":  {"1", "2", "3"},
	"small": {"1", "2", "3", "0", "-1", "-2", "5", "-7", "2.7"},
	"key":   {`"v"`, `"w"`, "s", "1.5", "0", "-1", "true", "id", "1e10"},
	"digit": {"1", "2", "3", "7", "10", "010", "0.1", "2.5", ".5", "1e3", "1e15", "0xff", "1e-5", "123456789012345", "1e100", "3.14159265358979"},
	"num": {
		"<nv>", "<nv>", "<digit>", "zero", "-<digit>", "<nv> <op> <num>", "(<num> <op> <nv>)", "(id(<num>) <op> <digit>)", "(<nv> <op> bump())", "- <nv>",
		"(<any> and <num> or <num>)", "#t", "#(<str>)", "t[<slot>]", "r.n", "(f(<num>))", "select('#', <list>)", "(<nv> <op> <numeral>)", "(-<numeral>)",
		"math.<unary>(<num>)", "math.<binary>(<num>, <num>)", "(math.modf(<num>))", "select(2, math.modf(<num>))", "(real(<num>) % 9) ^ <slot>",
		"(tonumber(<spelt>) or 1)", "table.maxn(<table>)", "table.getn(t)", "#{<num>, <num>, k = <any>}",
	},
	"op":      {"+", "-", "*", "/", "%"},
	"unary":   {"floor", "ceil", "abs", "sqrt"},
	"binary":  {"min", "max", "fmod"},
	"numeral": {`"3"`, `"010"`, `" 0x10 "`, `"1e2"`, `"-2.5"`},
	"spelt":   {"<numeral>", `""`, `"1_0"`, `"0b1"`, `"1e"`, `"5."`, `"- 1"`, `"0x"`, `"0x.8"`, `"1e999"`, `"z", 36`, `"101", 2`, `"fF", 16`, `"9", 8`, "<str>", "x"},
	"word":    {`"a"`, `""`, `"Ab c"`, `"10"`, `"9"`, `'Jūgo'`, `"q\"\n\\\65"`, "[[l]]"},
	"str": {
		"<sv>", "<word>", "<sv> .. <str>", "(<str> .. real(<num>) .. <str>)", "(real(<num>) .. '')", "tostring(real(<num>))", "type(<any>)", "tostring(<bool>)",
		"(<str>):sub(<small>)", "string.sub(<str>, <small>, <small>)", "(<str>):upper()", "(<str>):lower()", "(<str>):reverse()", "(<str>):rep(<small>)",
		"string.char(65, 200)", "table.concat({<str>, real(<num>)}, <word>)", "table.concat({1, 2, 3}, '-', <slot>, <slot>)",
		"('%<flags><width><precision><floatverb>'):format(real(<num>))", "('%<flags><width><precision><intverb>%%'):format(real((<num>) % 1e6) % 1e6 - <slot>)",
		"string.format('%<width><precision>s|%-4s|%q|%3c', <str>, <digit>, <str>, 66)",
	},
	"flags":     {"", "", "-", "+", " ", "0", "+0", "- "},
	"width":     {"", "3", "12"},
	"precision": {"", ".0", ".2", ".14"},
	"floatverb": {"f", "g", "e", "G", "E"},
	"intverb":   {"d", "i"},
	"cmp":       {"<", "<=", ">", ">=", "==", "~="},
	"bool": {
		"a <cmp> b", "true", "false", "<num> <cmp> <num>", "<str> <cmp> <str>", "(<any>) == (<any>)", "x ~= (<any>)", "not (<any>)", "not <av>",
		"(<bool> and <bool>)", "(<bool> or <bool>)", "a <cmp> bump()",
	},
	"any": {
		"<av>", "nil", "<num>", "<str>", "<bool>", "r.missing", "r[<key>]", "<any> and <any>", "<any> or <any>", "(<any> and <any> or <any>)",
		"(<any> or <any>) and <any>", "(...)", "(g(<num>, <list>))", "(<table>)[<slot>]", "(<table>).k", "(r:m(<any>))",
	},
	"list": {
		"<any>", "<any>, <list>", "...", "id(<list>)", "id()", "(id(<list>))", "g(<num>, <list>)", "r:m(<any>)", "r.fn(<list>)", "unpack(t, <small>, <small>)",
		"select(<slot>, <list>)", "select(-1, 1, <list>)", "unpack(<table>, 1, 4)", "(<str>):byte(<small>, <small>)", "(<str>):find(<word>, <small>, true)",
		"assert(1, <list>)", "('%<flags><width><precision>x %#o %#X %u'):format(255, <slot>, 48879, 7)",
	},
	"table": {"{}", "{<list>}", "{<any>, k = <any>, <list>}", "{10, 20, k = id(1, 2)}", "{[<key>] = <any>, [2] = <any>; <any>, <any>}", "{id(1, 2), (id(3, 4))}"},
}

const prologue = `local a, b, c, s, u, x, y, zero = 1, 2, 3, "s", "u", nil, false, 0
G, FUEL = 4, 30
local t, r, kept = {5, 6, 7}, {n = 1}, {}
local function id(...) return ... end
local function f(n) return n + 1, 9 end
local function g(n, ...) return ..., n end
local function real(n) return n ~= n and 1 or n end
local function cut(s) return s:sub(1, 20) end
local function upto(last, i) if i < last then return i + 1, i end end
local function keep(fn) if #kept < 6 then kept[#kept + 1] = fn end end
function r:m(v) return v, self.n end
r.fn = id
`

var placeholder = regexp.MustCompile(`<([a-z]+)>`)

// program returns the program of a seed.
func program(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 1))
	var expand func(form string, depth int) string
	expand = func(form string, depth int) string {
		return placeholder.ReplaceAllStringFunc(form, func(name string) string {
			forms := grammar[name[1:len(name)-1]]
			if depth <= 0 && placeholder.MatchString(forms[len(forms)-1]+forms[0]+forms[len(forms)/2]) {
				forms = forms[:1]
			}
			return expand(forms[random.IntN(len(forms))], depth-1)
		})
	}
	// In half the programs a is assigned from a closure, which changes how it is compiled.
	bump := "local function bump() return 2 end\n"
	if seed%2 == 0 {
		bump = "local function bump() a = a + 1 return 2 end\n"
	}
	// In a few, the constants no longer fit in an operand.
	if seed%16 == 3 {
		bump += "local many = {"
		for i := range 260 {
			bump += strconv.Itoa(1000+i) + ","
		}
		bump += "}\n"
	}
	body := expand("<block>\n<block>\n<block>\n", 4+int(seed%3))
	return fmt.Sprintf("%s%s%semit(a, b, c, s, u, x, y, G, r.n, r.v, r.w, unpack(t))\nfor i = 1, #kept do emit(kept[i]()) end\n", prologue, bump, body)
}
