package luahost_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

const (
	cardScript = "sets/lab/t-1.lua"
	ruleScript = "rules/lab.lua"
)

// lab is a pack with one card, T-1, and a script at a path of the test's choice.
func lab(path, lua string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"sets/lab/t-1.toml": `id = "T-1"
name = "Tester"
type = "character"
color = "red"
traits = ["Hyuga Clan"]
dmg = 1
pow = 3
hp = 5
text = "{life} {word} {minus}"
[values]
life = 2
word = "two"
minus = -1`,
		"rules/base.lua": `keyword { name = "Rush", can = { "attack_when_summoned" } }
keyword { name = "Pierce", number = "sum" }
timing { name = "Quick", windows = { "any" } }`,
		"lib/loop.lua": `return use "loop"`,
		"lib/gain.lua": `return function(ctx) ctx.you:gain_life(values.life) end`,
		path:           lua,
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// expectation is a comment on the faulty line: --! MESSAGE | HINT for an error, or --? for a warning.
// Both parts need only be contained.
type expectation struct {
	line          int
	warning       bool
	message, hint string
}

func expectations(lua string) (list []expectation) {
	for i, line := range strings.Split(lua, "\n") {
		for _, mark := range []string{"--! ", "--? "} {
			if _, want, ok := strings.Cut(line, mark); ok {
				message, hint, _ := strings.Cut(want, " | ")
				list = append(list, expectation{i + 1, mark == "--? ", message, hint})
			}
		}
	}
	return list
}

func (e expectation) met(line int, message, hint string) bool {
	return line == e.line && strings.Contains(message, e.message) && strings.Contains(hint, e.hint) && hint != ""
}

// eachCase runs the sections of a file. One whose name starts with "rule" is a rule script.
func eachCase(t *testing.T, file string, run func(t *testing.T, path, lua string)) {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range txtar.Parse(text).Files {
		path := cardScript
		if strings.HasPrefix(c.Name, "rule") {
			path = ruleScript
		}
		t.Run(c.Name, func(t *testing.T) { run(t, path, string(c.Data)) })
	}
}

func TestCheckFindsEveryMistakeAtItsLine(t *testing.T) {
	eachCase(t, "testdata/check.txtar", func(t *testing.T, path, lua string) {
		var found scripting.Diagnostics
		for _, d := range scripting.Check(lab(path, lua)) {
			if d.File == path {
				found = append(found, d)
			}
		}
		want := expectations(lua)
		ok := len(found) == len(want)
		for i := 0; ok && i < len(want); i++ {
			ok = want[i].met(found[i].Line, found[i].Message, found[i].Hint) && want[i].warning == found[i].Warning
		}
		if !ok {
			t.Errorf("found %d, and the comments expect %d:\n%v", len(found), len(want), found)
		}
	})
}

// Each case's ability is activated twice, so that the fault is the same whether Lua or its trace meets it.
func TestFaultsInPlayNameTheirLine(t *testing.T) {
	eachCase(t, "testdata/play.txtar", func(t *testing.T, path, lua string) {
		pack, err := scripting.Load(lab(path, lua))
		if err != nil {
			t.Fatal(err)
		}
		g := position(t, pack, "given A field: T-1", "given A hand: Blank, T-1")
		want := expectations(lua)[0]
		for range 2 {
			var fault *core.Fault
			if err := notation.Play(g, core.Judge, "A activate T-1"); !errors.As(err, &fault) {
				t.Fatalf("got %v, want a fault", err)
			}
			if fault.File != path || !want.met(fault.Line, fault.Message, fault.Hint+" ") || fault.Card != "T-1 Tester" || fault.Ability == "" || !strings.Contains(fault.Move, "A activates") {
				t.Fatalf("got %v\nwant %+v", fault, want)
			}
			if life := g.View(core.A).Life(core.A); life != 15 {
				t.Fatalf("the fault left A with %d Life", life)
			}
		}
	})
}

func position(t testing.TB, pack *scripting.Pack, lines ...string) *core.Game {
	t.Helper()
	g, err := pack.NewGame(core.Setup{Turn: 3})
	for i := 0; err == nil && i < len(lines); i++ {
		err = notation.Play(g, core.Judge, lines[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestHelpersThatUseThemselvesAreRefused(t *testing.T) {
	_, err := scripting.Load(lab(cardScript, `local x = use "loop"`))
	if err == nil || !strings.Contains(err.Error(), `lib/loop.lua:1: the helper "loop" ends up using itself`) {
		t.Errorf("got %v", err)
	}
}
