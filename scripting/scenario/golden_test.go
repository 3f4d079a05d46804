package scenario_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

var update = scenario.Options{Update: true}

func with(t *testing.T, sets ...string) *scripting.Pack {
	t.Helper()
	pack, err := shipped(t).With(scripting.Set(sets...))
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestGoldenFile(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a.scenario", lines("# A comment.; seed 2; given A leader: N-001; given A field: N-007 new; given B field: Blank 1/2/20 rested; "+
		"illegal A pass; A activate leader; A choose Minato; A battle; A attack Blank with N-007; resolve"))
	if report := run(t, shipped(t), dir, update); report.Failed() > 0 || !report.Results[0].Updated {
		t.Fatal(report)
	}
	if diff := cmp.Diff(read(t, "testdata", "words.golden"), read(t, dir, "a.golden")); diff != "" {
		t.Error(diff)
	}
	if report := run(t, shipped(t), dir, update); report.Results[0].Updated {
		t.Error("an unchanged golden file is written again")
	}
	if report := run(t, with(t, "N-007.hp=7", "N-007.dmg=3", "N-001.life=20", "N-004.pow=1"), dir, scenario.Options{}); report.Failed() > 0 {
		t.Errorf("numbers that did not matter change the golden file:\n%s", report)
	}
	result := run(t, with(t, "N-007.pow=9"), dir, scenario.Options{}).Results[0]
	want := `  resolve
-     B's Blank takes 11 damage (11 in all)
+     B's Blank takes 12 damage (12 in all)
  final position
-     A field: N-007 Minato Namikaze (pow 11, rested, new, has Rush)
+     A field: N-007 Minato Namikaze (pow 12, rested, new, has Rush)
-     B field: Blank 1/2/20 (rested, damage 11)
+     B field: Blank 1/2/20 (rested, damage 12)
`
	if !errors.Is(result.Err, scenario.ErrGolden) || result.Diff != want {
		t.Errorf("got %v and\n%s", result.Err, result.Diff)
	}
}

func TestUpdateKeepsFailures(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "check.scenario", "expect A life: 1\n")
	write(t, dir, "newer.scenario", "A end\n")
	write(t, dir, "newer.golden", "format 2\nwho knows\n")
	report := run(t, shipped(t), dir, update)
	if report.Failed() != 2 || !strings.Contains(report.String(), "newer.golden:1: this file is in format 2") {
		t.Error(report)
	}
	if _, err := os.Stat(filepath.Join(dir, "check.golden")); err == nil || read(t, dir, "newer.golden") != "format 2\nwho knows\n" {
		t.Error("a golden file is written for a scenario that fails")
	}
}

func TestEmptyGoldenFileDiffers(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a.scenario", "expect turn: 3\n")
	write(t, dir, "a.golden", "")
	if result := run(t, shipped(t), dir, scenario.Options{}).Results[0]; !strings.Contains(result.Diff, "+ expect turn: 3") {
		t.Errorf("got %v and %q", result.Err, result.Diff)
	}
}

func TestIdenticalDiffsAreGrouped(t *testing.T) {
	dir := t.TempDir()
	hit := "given A field: N-004; A battle; A attack leader with Naruto; "
	write(t, dir, "a-odd.scenario", lines("given B life: 2; "+hit+"resolve"))
	write(t, dir, "b.scenario", lines(hit+"resolve"))
	write(t, dir, "c.scenario", lines("given B hand: N-002; "+hit+"B pass; A pass"))
	write(t, dir, "d.scenario", lines("A end"))
	run(t, shipped(t), dir, update)
	text := run(t, with(t, "N-004.dmg=2"), dir, scenario.Options{}).String()
	same, odd := strings.Index(text, "FAIL 2 scenarios differ"), strings.Index(text, "a-odd.scenario differs")
	if same < 0 || odd < same || strings.Count(text, "+     B loses 2 Life (now 13)") != 1 || !strings.HasSuffix(text, "scenarios: 1 passed, 3 failed\n") {
		t.Error(text)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	text := lines("given A field: T-1; A activate Jūgo; A choose A’s T-1") + strings.ReplaceAll(asker, "Asker", "Jūgo")
	dir := t.TempDir()
	write(t, dir, "a.scenario", text)
	run(t, shipped(t), dir, update)
	golden := read(t, dir, "a.golden")
	for _, junk := range []string{".#a.scenario", "a.scenario~", "#a.scenario#", "a.bak.scenario", "._a.scenario"} {
		write(t, dir, junk, "junk")
	}
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	for name, save := range map[string]func(string) string{
		"a mark and CRLF": func(s string) string { return "\ufeff" + crlf(s) },
		"stray spaces":    func(s string) string { return strings.ReplaceAll(s, "\n", "  \n") },
		"no last break":   strings.TrimSpace,
		"decomposed":      func(s string) string { return strings.ReplaceAll(s, "ū", "u\u0304") },
		"UTF-16": func(s string) string {
			data := []byte{0xff, 0xfe}
			for _, unit := range utf16.Encode([]rune(crlf(s))) {
				data = append(data, byte(unit), byte(unit>>8))
			}
			return string(data)
		},
	} {
		write(t, dir, "a.scenario", save(text))
		write(t, dir, "a.golden", save(golden))
		if report := run(t, shipped(t), dir, scenario.Options{}); report.Failed() > 0 || len(report.Results) != 1 {
			t.Errorf("%s: %s", name, report)
		}
	}
	write(t, dir, "a.scenario", strings.Replace(text, "A activate Jūgo", "a  ACTIVATE jugo", 1))
	if report := run(t, shipped(t), dir, scenario.Options{}); report.Failed() > 0 {
		t.Errorf("letter case changes the golden file: %s", report)
	}
	write(t, dir, "a.scenario", `{\rtf1 A end}`)
	if report := run(t, shipped(t), dir, scenario.Options{}); !strings.Contains(report.String(), "Rich Text") {
		t.Error(report)
	}
}

func TestRunsThatCannotBeMade(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{dir: "there is no scenario in", filepath.Join(dir, "x"): "cannot read"} {
		if _, err := scenario.Run(t.Context(), shipped(t), []string{path}, scenario.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := scenario.Run(ctx, shipped(t), []string{"testdata/acceptance"}, scenario.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

type recorder struct{ messages []string }

func (*recorder) Helper() {}
func (r *recorder) Errorf(format string, args ...any) {
	r.messages = append(r.messages, fmt.Sprintf(format, args...))
}

func TestTestReportsFailures(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a.scenario", "expect turn: 4\n")
	var r recorder
	if scenario.Test(&r, shipped(t), dir, scenario.Options{}); len(r.messages) != 1 || !strings.Contains(r.messages[0], "a.scenario:1: the turn is 3, not 4") {
		t.Error(r.messages)
	}
}

func TestCoverageIsMeasuredFromExecution(t *testing.T) {
	dir := t.TempDir()
	missed := func() []string {
		var names []string
		for _, gap := range run(t, shipped(t), dir, scenario.Options{Cover: true}).Coverage.Missed {
			names = append(names, gap.Ability.Owner+gap.Mode)
		}
		return names
	}
	write(t, dir, "negated.scenario", lines("given A hand: N-004; given B support: N-009; given A field: N-007; A activate N-004; B activate N-009; resolve; expect B life: 13"))
	write(t, dir, "own.scenario", lines("given A field: N-011; A activate N-011; expect A life: 16")+
		"-- sets/demo/n-011-ino.lua --\nactivated { effect = function(ctx) ctx.you:gain_life(1) end }\n")
	got := missed()
	for owner, want := range map[string]bool{"N-009": false, "N-004": true, "N-007": true, "N-011": true} {
		if slices.Contains(got, owner) != want {
			t.Errorf("%s: missed is %v, want %v", owner, !want, want)
		}
	}
	if !slices.ContainsFunc(got, func(owner string) bool { return strings.HasPrefix(owner, "rules/optional/") }) {
		t.Error("no optional rule script is listed")
	}
	write(t, dir, "aura.scenario", lines("set N-007.pow = 10; given A field: N-007; expect N-007: has Rush"))
	if slices.Contains(missed(), "N-007") {
		t.Error("a continuous ability that applied is missed")
	}
}

func TestCoverageCountsModes(t *testing.T) {
	dir, sets := t.TempDir(), t.TempDir()
	if err := os.MkdirAll(filepath.Join(sets, "rules"), 0o755); err != nil {
		t.Fatal(err)
	}
	_, script, _ := strings.Cut(modal, ".lua --\n")
	write(t, sets, "rules/medic.lua", strings.Replace(script, "{", `{ name = "Medic",`, 1))
	pack, err := shipped(t).With(scripting.Overlay(os.DirFS(sets)))
	if err != nil {
		t.Fatal(err)
	}
	write(t, dir, "a.scenario", lines("A activate rules: Medic; A choose Heal twice; expect A life: 17"))
	text := run(t, pack, dir, scenario.Options{Cover: true}).String()
	if strings.Contains(text, "Heal twice") || !strings.Contains(text, `rules/medic.lua:1: never resolved: rules/medic.lua activated "Medic", mode "Strike"`) {
		t.Error(text)
	}
}
