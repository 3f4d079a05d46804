package sandbox

import (
	"slices"
	"strings"
	"testing"
)

var syntaxFaults = []struct {
	src   string
	line  int
	words string
}{
	{"\nif a != b then end", 2, "~="},
	{"if a && b then end", 1, "write and"},
	{"if a || b then end", 1, "write or"},
	{"if !a then end", 1, "write not"},
	{"local a = 1\na += 1", 2, "x = x + 1"},
	{"a -= 1", 1, "x = x - 1"},
	{"a ..= 'x'", 1, "x = x .. y"},
	{"a++\nb = 1", 1, "Lua has no ++"},
	{"// it's a comment\nx = 1", 1, "starts with --"},
	{"x = 7 // 2", 1, "math.floor"},
	{"x = “Rush”", 1, "curly quote"},
	{"x =\u00a01", 1, "U+00A0"},
	{"local jūgo = 1", 1, "letter ū"},
	{"\nx = 'open\ny = 2", 2, "closing quote"},
	{"\n--[[ open\ny = 2", 2, "never closed"},
	{"x = 1e+", 1, "not a number"},
	{"if a = 1 then end", 1, "write =="},
	{"local b = a = 1", 1, "write =="},
	{"a == 1", 1, "single ="},
	{"if a\n  f()\nend", 1, `"then" is missing`},
	{"if a then\nelseif b\n  f()\nend", 2, `"then" is missing`},
	{"if a do f() end", 1, `"then" is missing`},
	{"while a\n  f()\nend", 1, `"do" is missing`},
	{"for i = 1, 3\n  f()\nend", 1, `"do" is missing`},
	{"for i = 3 do end", 1, "not complete"},
	{"support {\n  timing = 'Quick'\n  effect = f,\n}", 2, "comma is missing"},
	{"support {\n  when = function() end\n  effect = f,\n}", 2, "comma is missing"},
	{"support {\n  target = character {}\n  effect = f,\n}", 2, "comma is missing"},
	{"x = { a = b\n  c = 1 }", 1, "comma is missing"},
	{"support {\n  timing: 'Quick',\n}", 2, "not followed by a colon"},
	{"f('a' b)", 1, "comma is missing"},
	{"x = { 'a' = 1 }", 1, "without quotes"},
	{"x = { until = 1 }", 1, "word of Lua"},
	{"x = a.end", 1, "word of Lua"},
	{"support {\n  effect = function(ctx)\n    if a then\n      f()\n  end,\n}", 3, `"if" is missing its "end"`},
	{"support {\n  effect = function(ctx)\n    f()\n}", 2, `"function" is missing its "end"`},
	{"support {\n  when = function(ctx) return a,\n  effect = function() end,\n}", 2, `"function" is missing its "end"`},
	{"function f()\n  for i = 1, 2 do\n    g()\n  g()\nend\nfunction g()\nend", 2, `"for" is missing its "end"`},
	{"function f()\n  return 1\n\nfunction g()\nend", 1, `"function" is missing its "end"`},
	{"function f()\n  if a then g()\n  g()\nend", 2, `"if" is missing its "end"`},
	{"if a then\n  f()\nelse if b then\n  g()\nend", 3, "elseif as one word"},
	{"\nrepeat f()", 2, `"until"`},
	{"f()\nend", 2, "no block to close"},
	{"\nsupport {\n  a = 1,\n", 2, `missing its "}"`},
	{"support {\n  a = 1,\n\ntrigger {\n}", 1, `missing its "}"`},
	{"f(g(1)\nx = 2", 1, `missing its ")"`},
	{"function f()\n  ctx.targets:ko\nend", 2, "is not called"},
	{"for i = 1, 2 do\n  continue\nend", 2, "no continue"},
	{"function f()\n  return 1\n  g()\nend", 3, "must come last"},
	{"x =", 1, "stops short"},
	{"\ngoto done", 2, "no goto"},
	{"\nbreak", 2, "not inside a loop"},
	{"function f()\n  return ...\nend", 2, "does not take it"},
}

func TestSyntaxFaults(t *testing.T) {
	for _, c := range syntaxFaults {
		t.Run(c.src, func(t *testing.T) {
			tree, faults := Parse("card.lua", c.src)
			if tree != nil || len(faults) != 1 {
				t.Fatalf("got %v", faults)
			}
			wantFault(t, faults[0], c.line, c.words)
		})
	}
}

func TestEveryMisspeltSignIsReported(t *testing.T) {
	_, faults := compileOnly("card.lua", "a = b != c -- && \ns = '!='\na += 1\n")
	if len(faults) != 2 || faults[0].Line != 1 || faults[1].Line != 3 {
		t.Errorf("got %v", faults)
	}
}

func TestAByteOrderMarkIsSkipped(t *testing.T) {
	if got := eval(t, New(), "\ufeffreturn 1"); got != "1" {
		t.Errorf("got %s", got)
	}
}

func TestRunTimeFaults(t *testing.T) {
	const top = "local ctx, none, k = {you = {life = 3}}, nil, 'k' function ctx:top() return self end\n"
	for src, words := range map[string]string{
		`return ctx.attack.target`:       `ctx.attack is nil, so it has no field "target"`,
		`return none[k]`:                 `none is nil, so it has no field "k"`,
		`return ctx.top.life`:            `ctx.top is a function, so it has no field "life" | call it`,
		`ctx.you:loose_life(1)`:          `ctx.you has no method "loose_life"`,
		`return ctx:top():revael()`:      `ctx:top() has no method "revael"`,
		`ctx.you:life()`:                 `ctx.you.life is a number, not a method`,
		`ctx.draw(1)`:                    `ctx.draw is nil, so it cannot be called`,
		`math.flor(1)`:                   `math.flor is nil`,
		`return 1 + ctx.you.lif`:         `arithmetic on ctx.you.lif (which is nil)`,
		`return -none`:                   `arithmetic on none (which is nil)`,
		`return none % 2`:                `arithmetic on none (which is nil)`,
		`return k + 1`:                   `arithmetic on k (which is "k") | to join`,
		`return none > 1`:                `none (which is nil)`,
		`return ctx.you.life <= k`:       `cannot compare ctx.you.life (which is 3) with k (which is "k")`,
		`return "a" .. k .. ctx.name`:    `cannot join ctx.name (which is nil)`,
		`return #ctx.hand`:               `length of ctx.hand (which is nil)`,
		`ctx.a.b = 1`:                    `ctx.a is nil, so its field "b" cannot be set`,
		`ctx[none] = 1`:                  `cannot be none (which is nil)`,
		`for i = 1, ctx.n do end`:        `ctx.n (which is nil)`,
		`for _, v in ctx do end`:         `ctx (which is a table) | write for _, x in ipairs`,
		`for _, v in pairs(none) do end`: `pairs needs a table as argument 1, but got nil`,
		`return valeus.life`:             `"valeus" is not defined`,
		`return math.random(6)`:          `ctx:random`,
		`require "x"`:                    `use "name"`,
		`error("100% wrong")`:            `100% wrong`,
		`assert(none, "no card")`:        `no card`,
	} {
		_, err := New().Run(compile(t, top+src), nil)
		wantFault(t, err, 2, words)
	}
	_, err := New().Run(compile(t, top+"ctx\n  :top(ctx:top())\n  :revael()\n  :top()"), nil)
	wantFault(t, err, 4, "revael")
	_, err = New().Run(compile(t, "local function check() error('blame the caller', 2) end\ncheck()"), nil)
	wantFault(t, err, 2, "blame the caller")
}

func TestGlobals(t *testing.T) {
	got := compile(t, "local a = b\nfunction f(c)\n  a = c\n  d = math.floor(a)\nend\nlocal g = function() return g end").Globals()
	want := []Global{{"b", 1, false}, {"f", 2, true}, {"math", 4, false}, {"d", 4, true}, {"g", 6, false}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// FuzzCompile checks that any text is refused at one of its lines, or runs without a Go panic.
func FuzzCompile(f *testing.F) {
	for _, c := range syntaxFaults {
		f.Add(c.src)
	}
	for _, m := range miscompiled {
		f.Add(m.src)
	}
	f.Add(sampleCard)
	f.Fuzz(func(t *testing.T, src string) {
		chunk, faults := compileOnly("card.lua", src)
		lines := 1 + strings.Count(src, "\n") + strings.Count(src, "\r")
		for _, fault := range faults {
			if fault.File != "card.lua" || fault.Line < 1 || fault.Line > lines || strings.Contains(fault.Message, "cannot be read") {
				t.Fatal(fault)
			}
		}
		if faults != nil {
			return
		}
		vm := New()
		vm.Steps = 5000
		if _, err := vm.Run(chunk, nil); vm.Broken() {
			t.Fatal(err)
		}
	})
}
