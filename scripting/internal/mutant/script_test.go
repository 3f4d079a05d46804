package mutant

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

func squeeze(code string) string { return strings.Join(strings.Fields(code), "") }

func mutantsOf(source string) (texts []string) {
	for _, m := range ofScript(source, []string{"Quick", "Slow"}) {
		texts = append(texts, squeeze(m.text()))
	}
	slices.Sort(texts)
	return texts
}

func TestEachKindOfMistake(t *testing.T) {
	for source, want := range map[string][]string{
		`x = 2`:                                    {`x = 3`, `x = 1`},
		`x = 0`:                                    {`x = 1`},
		`x = a--[[ 5 ]]+-b`:                        {`x = a--[[ 5 ]]- -b`, `x = a--[[ 5 ]]+b`},
		`x = a >= b`:                               {`x = a > b`, `x = a <= b`},
		`x = a == "é" -- a < 2`:                    {`x = a ~= "é" -- a < 2`},
		`x = at_least(n)`:                          {`x = at_most(n)`},
		`x = ctx.you`:                              {`x = ctx.opponent`},
		`x = ctx.opponent`:                         {`x = ctx.you`},
		`x = player.opponent`:                      {`x = player`},
		`x = "this_battle"`:                        {`x = "this_turn"`},
		`x = card { side = 'yours' }`:              {`x = card {}`, `x = card { side = "opponents" }`},
		`x = card { side = "both" }`:               {`x = card { side = "opponents" }`},
		`x = card { ["pow"] = n; name = m, }`:      {`x = card { name = m, }`, `x = card { ["pow"] = n; }`},
		`x = card { zone = "trash" }`:              {`x = card {}`, `x = card { zone = "hand" }`},
		`x = a:move_to("scroll")`:                  {`x = a`, `x = a:move_to("hand")`},
		`x = either(a, b)`:                         {`x = either(b)`, `x = either(a)`},
		`x = { life = n }`:                         {`x = {}`},
		`x = { mine = n }`:                         nil,
		`x = limit or n`:                           nil,
		`ctx.self:ko()`:                            {`do local _ = ctx.self end`},
		`a:rest():ko()`:                            {`do local _ = a:rest() end`, `a:ko()`},
		`x = p:look(seen)`:                         {`x = seen`},
		`x = p:draw()`:                             {`x = p:top(0)`},
		`x = p:may("Quick")`:                       nil,
		`help(ctx)`:                                {`do end`},
		`print(1 + 2) use "deck"`:                  nil,
		`keywords { "Pierce 1" }`:                  {`do end`, `keywords { "Pierce 2" }`, `keywords { "Pierce 0" }`},
		`if a or not b then end`:                   {`if true then end`, `if false then end`, `if not b then end`, `if a then end`, `if a or not not b then end`},
		`support { timing = "quick", effect = f }`: {`support { timing = "Slow", effect = f }`},
		`activated { name = "Quick", once_per_turn = true, effect = f }`: {`activated { name = "Quick", effect = f }`},
		`activated { cost = { life = n }, effect = f }`:                  {`activated { cost = {}, effect = f }`},
		`activated { effect = f, when = function(c) return a or c.opponent end }`: {
			`activated { effect = f }`, `activated { effect = f, when = function(c) return a end }`,
			`activated { effect = f, when = function(c) return c.opponent end }`, `activated { effect = f, when = function(c) return a or c.you end }`,
		},
		"x = [[ctx.you:draw(2)\n]] -- ctx.you:draw(2)": nil,
		`x = = 2`: nil,
	} {
		for i := range want {
			want[i] = squeeze(want[i])
		}
		slices.Sort(want)
		if got := mutantsOf(source); !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", source, got, want)
		}
	}
}

func TestAChangeHasItsOwnLine(t *testing.T) {
	var got []string
	for _, m := range ofScript("--[[ é\n]] ctx.targets\n  :rest()\n  :damage(0)\n", nil) {
		got = append(got, strings.Repeat(">", m.Line)+m.Change)
	}
	if want := []string{">>>dropped :rest()", ">>>>dropped :damage(0)", ">>>>:damage(0) → :damage(1)"}; !slices.Equal(got, want) {
		t.Errorf("the changes are %q, want %q", got, want)
	}
}

func TestEveryVerbAndFilterKeyCanBeDropped(t *testing.T) {
	var sources []string
	for _, o := range api.Objects {
		for _, m := range o.Members {
			if m.Method && m.Verb() {
				sources = append(sources, "x:"+m.Name+"()")
			}
		}
	}
	for _, key := range api.TableNamed("FilterKeys").Names() {
		sources = append(sources, "x = card { "+key+" = y }")
	}
	for _, key := range api.TableNamed("Cost").Names() {
		sources = append(sources, "x = activated { cost = { "+key+" = y } }")
	}
	for _, source := range sources {
		if len(mutantsOf(source)) != 1 {
			t.Errorf("%s gives %q, want one mutant", source, mutantsOf(source))
		}
	}
}

const everyStatement = `
local a, b = 1, -2 ^ 3; local t = { 1, [a + 1] = 2; f = function(...) return ... end, }
function t.g(x) return x and 1 or 2 end
function t:h() for i = 1, 3 do if i > 1 then break elseif #t == 0 then t[i] = .5 else t.g "x" end end end
local function k() repeat local z = (t):h() until a < 1e2 and not z while a ~= 0x10 do do k() end end return end
for _, v in ipairs { 1, 2 } do (v or t):ko(); (t):rest():ko() end
return k(), t
`

func FuzzMutantsCompile(f *testing.F) {
	f.Add(everyStatement)
	_ = fs.WalkDir(cards.FS, ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := cards.FS.ReadFile(name); err == nil && path.Ext(name) == ".lua" && name[0] != '.' {
			f.Add(string(data))
		}
		return nil
	})
	f.Fuzz(func(t *testing.T, source string) {
		mutants := ofScript(source, []string{"Quick", `A "B"`})
		if source == everyStatement && len(mutants) < 40 {
			t.Errorf("there are only %d mutants", len(mutants))
		}
		for _, m := range mutants {
			if _, faults := sandbox.Parse("", m.text()); len(faults) > 0 || m.text() == source {
				t.Errorf("line %d, %s: %v\n%s", m.Line, m.Change, faults, m.text())
			}
		}
	})
}
