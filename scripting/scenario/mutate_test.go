package scenario_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/mutant"
	"github.com/jutsu/jutsu/scripting/scenario"
)

func cardFile(id, more string) string {
	return fmt.Sprintf("id = %q\nname = %[1]q\ntype = \"character\"\ncolor = \"red\"\ndmg = 1\npow = 1\nhp = 9\n%s", id, more)
}

// smallPack is a pack of these files, with a folder of those that are scenarios.
func smallPack(t *testing.T, files map[string]string, opts ...scripting.Option) (*scripting.Pack, string) {
	t.Helper()
	fsys, dir := fstest.MapFS{"rules/standard.toml": {Data: []byte("format = 1\n")}}, t.TempDir()
	for name, text := range files {
		if strings.HasSuffix(name, ".scenario") {
			write(t, dir, name, text)
		} else {
			fsys[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	pack, err := scripting.Load(fsys, opts...)
	if err != nil {
		t.Fatal(err)
	}
	return pack, dir
}

func mutate(t *testing.T, pack *scripting.Pack, dir string) (killed int, survivors []string) {
	t.Helper()
	report := run(t, pack, dir, scenario.Options{Mutate: true})
	if report.Mutation == nil {
		t.Fatal(report)
	}
	for _, s := range report.Mutation.Survivors {
		survivors = append(survivors, fmt.Sprintf("%s:%d: %s", s.File, s.Line, s.Change))
	}
	return report.Mutation.Killed, survivors
}

const (
	healer     = `trigger { on = "summoned", effect = function(ctx) ctx.you:gain_life(values.life) end }` + "\n"
	summonsOne = "given A hand: X-1\nA summon X-1\n"
)

func TestWhatIsKilledAndWhatSurvives(t *testing.T) {
	const weak, strong = summonsOne + "expect A field: X-1\n", summonsOne + "expect A life: 17\n"
	all := []string{
		`sets/x/1.lua:1: on = "summoned" → on = "attacks"`, "sets/x/1.lua:1: dropped :gain_life(values.life)",
		"sets/x/1.lua:1: ctx.you → ctx.opponent", "sets/x/1.toml:10: values.life 2 → 3", "sets/x/1.toml:10: values.life 2 → 1",
	}
	for name, test := range map[string]struct {
		scenario, set string
		golden        bool
		killed        int
		survivors     []string
	}{
		"a weak check":         {scenario: weak, survivors: all},
		"a strong check":       {scenario: strong, killed: 5},
		"a golden file":        {scenario: weak, golden: true, killed: 5},
		"another card":         {scenario: "expect A life: 15\n", golden: true, survivors: all},
		"its own script":       {scenario: strong + "-- sets/x/1.lua --\n" + healer, killed: 2, survivors: all[:3]},
		"its own number":       {scenario: "set X-1.values.life = 2\n" + strong, killed: 3, survivors: all[3:]},
		"an overridden number": {scenario: strong, set: "X-1.values.life=2", killed: 3},
		"the news of a reload": {scenario: "given A field: X-1\nreload r\n-- @r/sets/x/1.lua --\n" + healer, golden: true, survivors: all},
	} {
		t.Run(name, func(t *testing.T) {
			pack, dir := smallPack(t, map[string]string{
				"sets/x/1.toml": cardFile("X-1", "text = \"{unread}\"\n[values]\nlife = 2\nunread = 4\n"), "sets/x/1.lua": healer,
				"t.scenario": test.scenario,
			}, scripting.Set(strings.Fields(test.set)...))
			if test.golden {
				run(t, pack, dir, update)
			}
			if killed, survivors := mutate(t, pack, dir); killed != test.killed || !slices.Equal(survivors, test.survivors) {
				t.Errorf("%d are killed and %q survive, want %d and %q", killed, survivors, test.killed, test.survivors)
			}
		})
	}
}

func TestAMutantThatCheckWouldRefuseIsNotCounted(t *testing.T) {
	pack, dir := smallPack(t, map[string]string{
		"sets/x/1.toml": cardFile("X-1", ""), "t.scenario": summonsOne + "expect A's X-1: pow 3\n",
		// Without `pow` neither changes anything: the first does not load, and the second fails when it is used.
		"sets/x/1.lua": `continuous { pow = 1 }
			trigger { on = "summoned", effect = function(ctx) ctx.self:gets { pow = 1, lasts = "this_turn" } end }`,
	})
	var refused []string
	mutants := new(mutant.Index).All((*loader.Pack)(pack), nil)
	for _, m := range mutants {
		if m.Load() == nil {
			refused = append(refused, fmt.Sprint(m.Line, ": ", m.Change))
		}
	}
	if want := []string{"1: dropped pow = 1", "2: dropped pow = 1"}; !slices.Equal(refused, want) {
		t.Errorf("%q are refused, want %q", refused, want)
	}
	if killed, survivors := mutate(t, pack, dir); killed+len(survivors) != len(mutants)-2 {
		t.Errorf("of %d mutants, %d are killed and %q survive", len(mutants), killed, survivors)
	}
}

// tangled has each way in which a scenario depends on a file that it never names.
func tangled() map[string]string {
	return map[string]string{
		"rules/standard.toml":     "format = 1\n[house]\nbonus = 2\nunread = 1\n",
		"rules/optional/gift.lua": `trigger { name = "Gift", on = "turn_end", effect = function(ctx) ctx.you:gain_life(rules.house.bonus) end }`,
		"lib/outer.lua":           `return use("inner")`,
		"lib/inner.lua":           "return function(ctx)\n  local i = 0\n  while i ~= values.times do i = i + 1 ctx.you:gain_life(1) end\nend\n",
		"sets/x/1.toml":           cardFile("X-1", ""),
		"sets/x/1.lua":            `trigger { on = "summoned", effect = function(ctx) ctx.you:create("X-" .. #"..") end }`,
		"sets/x/2.toml":           cardFile("X-2", "token = true\n[values]\ntimes = 2\n"),
		"sets/x/2.lua":            `local heal = use "outer" trigger { on = "summoned", effect = function(ctx) heal(ctx) ctx.self:trash() end }`,
		"sets/x/3.toml":           cardFile("X-3", ""),
		"sets/x/3.lua":            `continuous { when = function(ctx) return ctx.turn > 3 end, pow = 1 }`,
		"token.scenario":          summonsOne + "expect A life: 17\n",
		"idle.scenario":           "given A field: X-3\nexpect A's X-3: pow 1\n",
		"optional.scenario":       "set scripts = [\"gift\"]\nA end\nexpect A life: 17\n",
	}
}

// One of the mutants loops for ever, so this also holds them to the step budget.
func TestSkippingScenariosChangesNoResult(t *testing.T) {
	pack, dir := smallPack(t, tangled())
	wantKilled, want, files := 0, []string(nil), map[string]bool{}
	for _, m := range new(mutant.Index).All((*loader.Pack)(pack), nil) {
		changed := m.Load()
		switch {
		case changed == nil:
		case run(t, (*scripting.Pack)(changed), dir, scenario.Options{}).Failed() > 0:
			wantKilled, files[m.File.Path] = wantKilled+1, true
		default:
			want = append(want, fmt.Sprintf("%s:%d: %s", m.File.Path, m.Line, m.Change))
		}
	}
	if len(files) != 7 {
		t.Errorf("mutants are killed in %v, want seven files", files)
	}
	if killed, survivors := mutate(t, pack, dir); killed != wantKilled || !slices.Equal(survivors, want) {
		t.Errorf("%d are killed and %q survive, want %d and %q", killed, survivors, wantKilled, want)
	}
}

func TestMutationIsTheSameOnAnyNumberOfCores(t *testing.T) {
	pack, dir := smallPack(t, tangled())
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := run(t, pack, dir, scenario.Options{Mutate: true}).Mutation
	runtime.GOMAXPROCS(7)
	calls, left := 0, -1
	many := run(t, pack, dir, scenario.Options{Mutate: true, Progress: func(done, total int) { calls, left = calls+1, total-done }}).Mutation
	if !reflect.DeepEqual(one, many) || calls < one.Mutants || left != 0 {
		t.Errorf("one core gives %v and seven %v, with %d calls of Progress and %d mutants left", one, many, calls, left)
	}
}

func TestMutationEndsWithItsContext(t *testing.T) {
	pack, dir := smallPack(t, tangled())
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := scenario.Run(ctx, pack, []string{dir}, scenario.Options{Mutate: true, Progress: func(int, int) { stop() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
