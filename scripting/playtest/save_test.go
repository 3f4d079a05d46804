package playtest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func (d *desk) resume(file string, opts ...scripting.Option) {
	d.Helper()
	var err error
	d.Session, err = playtest.Resume(d.Context(), file, d.pack(opts...), d.config())
	d.must(err)
}

func TestSavedFilesSurviveMarkers(t *testing.T) {
	d := newDesk(t)
	script := "-- costs --\n--[[\n-- sets/x.lua -- \n> quoted\n]]\n" + strings.TrimSpace(heals("1"))
	d.write(medicLua, script)
	d.open("given A field: T-1")
	d.edit(medicLua, script+"\n-- @r1/rules/x.lua --")
	d.replays()
	before := d.read(d.save)
	if d.resume(d.save); d.read(d.save) != before {
		t.Error("resuming with the same pack changes the saved game")
	}
}

func TestResumePicksUpTheCurrentPack(t *testing.T) {
	d := newDesk(t).open("rules demo; set T-1.hp = 9; given A field: T-1; A activate T-1")
	d.write(medicTOML, medic(6))
	d.resume(d.save, scripting.Set("T-1.dmg=4"))
	d.judge("expect T-1: pow 2; A choose T-1; expect T-1: pow 6, hp 9, dmg 4; illegal A battle")
	d.replays()

	d.must(os.RemoveAll(filepath.Join(d.dir, "sets/test")))
	d.resume(d.save)
	d.wants(d.told(core.A), "the reload is refused")
	d.judge("A activate T-1; A choose T-1; expect A life: 17")
}

func TestResumeAScenario(t *testing.T) {
	d := newDesk(t)
	text := "given A field: T-2\nexpect A life: 1\n-- sets/test/t-2.toml --\n" + strings.Replace(medic(3), "T-1", "T-2", 1) +
		"-- @more/sets/test/t-2.toml --\n" + strings.Replace(medic(8), "T-1", "T-2", 1)
	d.write("a.scenario", text)
	file := filepath.Join(d.dir, "a.scenario")
	d.resume(file)
	d.wants(d.told(core.Judge), "a.scenario:2: `expect A life: 1` fails")
	d.judge("reload more")
	d.edit(medicTOML, medic(4))
	d.judge("expect T-2: pow 8; capture own")
	d.passes(filepath.Join(d.dir, "scenarios"))
	d.replays()
	if err := d.Save(file); err == nil || d.read(file) != text {
		t.Error("a save replaces a scenario that someone wrote")
	}

	for text, want := range map[string]string{"format 9": "format 9", "A pass": "a.scenario:1: no window"} {
		d.write("a.scenario", text)
		if _, err := playtest.Resume(t.Context(), file, d.pack(), playtest.Config{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFailedSaveIsReportedAndRetried(t *testing.T) {
	d := newDesk(t).open("A end")
	folder, good := filepath.Dir(d.save), d.read(d.save)
	d.must(os.Rename(folder, folder+".away"))
	d.judge("B end; A end")
	if strings.Count(d.told(core.A), "could not be saved") != 1 {
		t.Error(d.told(core.A))
	}
	d.wants(d.Status(core.Judge).SaveFailed.String(), "cannot write "+d.save)
	d.wants(d.Status(core.A).SaveFailed.String(), "no "+d.save)
	d.must(os.Rename(folder+".away", folder))
	if d.read(d.save) != good {
		t.Error("the last good file is lost")
	}
	d.judge("B end")
	d.replays()
	if entries, _ := os.ReadDir(folder); len(entries) != 1 || d.Status(core.A).SaveFailed != nil {
		t.Errorf("%v are left, and the status is %v", entries, d.Status(core.A))
	}
	if err := d.Save(folder); err == nil || !strings.Contains(err.Error(), "not an ordinary file") {
		t.Errorf("saving over a folder gives %v", err)
	}
}

func TestTranscriptEndsInItsFault(t *testing.T) {
	d := newDesk(t)
	d.write("rules/broken.lua", `trigger { on = "turn_end", effect = function(ctx) error("oops") end }`)
	data, err := playtest.Transcript(d.pack(scripting.Profile("demo")), core.Setup{Seed: 4, First: core.B},
		[]core.Move{{Player: core.A, Kind: core.Keep}, {Player: core.B, Kind: core.End}})
	d.must(err)
	d.wants(string(data), "rules demo\nseed 4\nfirst B\ndeck A: 1x N-001", "\nA keep\nfails B end\n")
	d.write("fault.scenario", string(data))
	d.must(os.Remove(filepath.Join(d.dir, "rules/broken.lua")))
	d.passes(filepath.Join(d.dir, "fault.scenario"))
}

func TestCapture(t *testing.T) {
	d := newDesk(t).open("given A hand: N-004; given B support: N-009; given B field: T-1 damage 1; A end; B end; A activate N-004")
	d.edit(medicTOML, medic(4))
	d.judge("B activate N-009")
	file, err := d.Capture("kakashi answers")
	d.must(err)
	want := `format 1
rules standard
seed 7
first A
turn 5

given A hand: N-004, 2x Blank
given A deck: 18x Blank
given B field: T-1 damage 1
given B support: N-009
given B hand: 2x Blank
given B deck: 18x Blank

A activate N-004
B activate N-009

expect A life: 15
expect A field: none
expect B life: 15
expect B field: T-1
expect chain: N-004, N-009
`
	if got := d.read(file); got != want || filepath.Base(file) != "kakashi-answers.scenario" {
		t.Errorf("%s:\n%s", file, got)
	}
	d.wants(d.read(strings.TrimSuffix(file, "scenario")+"golden"), "chain 2: N-009 Kakashi Hatake")
	d.passes(file)
	d.wants(d.reply(core.Judge, "capture kakashi-answers"), "is there already")
	d.wants(d.reply(core.Judge, "capture ../out"), "only letters")
}

func TestCaptureWritesNothingThatFails(t *testing.T) {
	d := newDesk(t).open("given A field: T-1; A activate T-1")
	d.wants(d.reply(core.Judge, "capture x"), "a question is open")
	d.judge("A choose T-1")
	d.must(os.RemoveAll(filepath.Join(d.dir, "sets/test")))
	if d.Reload(d.pack()) == nil {
		t.Fatal("a reload drops a card in play")
	}
	d.wants(d.reply(core.Judge, "capture x"), "cannot be played again with the live pack")
	if _, err := os.Stat(filepath.Join(d.dir, "scenarios")); err == nil {
		t.Error("something is written")
	}
}

func TestAnyMomentCanBeCaptured(t *testing.T) {
	d := newDesk(t)
	d.deal(playtest.Config{Seed: 5, Dir: d.dir})
	for n := 0; len(d.moves()) > 0; n++ {
		moves := d.moves()
		d.must(d.Apply(moves[n*5%len(moves)]))
		if moves = d.moves(); n%3 > 0 || len(moves) > 0 && moves[0].Kind >= core.ChooseCard {
			continue
		}
		file, err := d.Capture(fmt.Sprint("move-", n))
		d.must(err)
		d.wants(d.read(file), "no \ndeck A")
	}
	d.passes(filepath.Join(d.dir, "scenarios"))
}
