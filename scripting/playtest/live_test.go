package playtest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func (d *desk) reuse(last *scripting.Pack) (*scripting.Pack, error) {
	return scripting.LoadDir(d.dir, scripting.Reuse(last))
}

func (d *desk) reopen() {
	d.Helper()
	var err error
	d.Session, err = playtest.Resume(d.Context(), d.save, d.pack(), d.config())
	d.must(err)
}

func TestReloadAtThePrompt(t *testing.T) {
	d := newDesk(t).open("given A field: T-1")
	d.wants(d.reply(core.A, "reload"), "has no files to reload")
	cfg := d.config()
	cfg.Load = d.reuse
	d.deal(cfg)
	d.wants(d.reply(core.B, "reload"), "nothing to reload")
	d.wants(d.reply(core.Nobody, "reload"), "only the judge")
	d.write(medicTOML, medic(3))
	d.wants(d.reply(core.B, "reload")+d.told(core.A), "pow 2 → 3", "no nothing")
	d.write(medicLua, "activated {")
	d.wants(d.reply(core.A, "reload"), "not reloaded")
	d.wants(d.reply(core.A, "reload"), "sets/test/t-1.lua:1:")
	d.wants(strings.Join(d.Complete(core.A, "rel"), " "), "reload")
	d.replays()
}

func TestARefusedPackIsTakenOnceTheCardIsGone(t *testing.T) {
	d := newDesk(t).open("given A field: T-1")
	d.must(os.RemoveAll(filepath.Join(d.dir, "sets/test")))
	if d.Reload(d.pack(scripting.Set("N-004.hp=9"))) == nil {
		t.Fatal("a reload drops a card in play")
	}
	d.judge("given B life: 3")
	d.wants(d.told(core.B), "no is reloaded")
	d.judge("given A field: N-004; expect N-004: hp 9")
	if d.wants(d.told(core.B), "T-1 Medic: removed"); d.Status(core.B).Refused != nil {
		t.Error("the refusal outlives its cause")
	}
	d.must(d.Reload(d.pack(scripting.Set("N-004.hp=9"))))
	if sets := d.Pack().Overrides(); len(sets) != 1 {
		t.Errorf("the overrides are %q", sets)
	}
	d.replays()
}

func TestAFaultStandsUntilItIsMended(t *testing.T) {
	d := newDesk(t)
	d.write(medicLua, heals(`error("oops")`))
	d.open("given A field: T-1; A activate T-1")
	d.edit("lib/waiting.lua", "return 1")
	d.judge("fails A choose T-1")
	for pow := 3; pow < 6; pow++ {
		d.edit(medicTOML, medic(pow))
		if d.Status(core.B).Fault == nil || strings.Count(d.told(core.B), "a script failed: fix") != 1 {
			t.Fatalf("the fault does not stand, once:\n%s", d.told(core.B))
		}
	}
	d.passes(d.save)
	d.reopen()
	d.judge("skip; expect A life: 15")
	d.replays()
	d.judge("A activate T-1; fails A choose T-1")
	if d.edit(medicLua, heals("1")); d.Status(core.B).Fault != nil {
		t.Error("the fault outlives its cause")
	}
}

func TestAResumeMarksOldNotices(t *testing.T) {
	d := newDesk(t).open("given A field: T-1")
	d.edit(medicLua, heals(`error("oops")`))
	d.judge("A activate T-1; fails A choose T-1; A activate T-1; fails A choose T-1")
	d.write(medicTOML, medic(7))
	d.reopen()
	var got []string
	for _, e := range d.Session.Log(core.A, 0) {
		if e.Kind == playtest.Fault || e.Kind == playtest.Reloaded {
			got = append(got, fmt.Sprint(e.Kind, " ", e.Past))
		}
	}
	if want := []string{"reloaded true", "fault true", "fault false", "reloaded false"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestCaptureAfterAReload(t *testing.T) {
	const lasting = "activated { effect = function(ctx) ctx.self:gets { pow = %d, lasts = 'this_turn' } end }"
	for name, scripts := range map[string][3]string{
		"the position can be stated":    {heals("1"), heals("2"), "A activate T-1; A choose T-1"},
		"the position cannot be stated": {fmt.Sprintf(lasting, 1), fmt.Sprintf(lasting, 2), "A activate T-1"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			d.write(medicLua, scripts[0])
			d.open("given A field: T-1").judge(scripts[2])
			d.edit(medicTOML, medic(4))
			d.edit(medicLua, scripts[1])
			d.wants(d.reply(core.Judge, "capture old"), "wrote", "`undo`")
			file := filepath.Join(d.dir, "scenarios/old.scenario")
			d.wants(d.read(file), "A activate T-1", "reload r1", "no r2")
			d.passes(file)

			d.judge("undo " + fmt.Sprint(1+strings.Count(scripts[2], ";")) + "; " + scripts[2])
			d.wants(d.reply(core.Judge, "capture new"), "wrote", "no `undo`")
			d.wants(d.read(filepath.Join(d.dir, "scenarios/new.scenario")), "A activate T-1", "no reload", "no -- ")
		})
	}
}

func TestAnyFileNameSurvivesResumes(t *testing.T) {
	d := newDesk(t)
	d.write("sets/test/ju\u0304go.toml", strings.Replace(medic(2), "T-1", "T-2", 1))
	d.write("rules/e\u0301.lua", `trigger { on = "turn_start", effect = function(ctx) ctx.you:gain_life(1) end }`)
	d.write("rules/f.lua", `trigger { on = "turn_start", effect = function(ctx) ctx.you:gain_life(ctx.you.life) end }`)
	if filepath.Separator == '/' {
		d.write(`sets/test/a\b.toml`, strings.Replace(medic(2), "T-1", "T-3", 1))
	}
	d.deal(d.config()).judge("B keep")
	for range 3 {
		d.replays()
		d.reopen()
		d.must(d.Apply(d.moves()[0]))
	}
	d.wants(d.read(d.save), "no reload r1")
}

// The first release wrote such a reload when it resumed a game with a decomposed name in its pack.
func TestAReloadThatRespellsAFileOpens(t *testing.T) {
	d := newDesk(t)
	d.write("lib/jūgo.lua", "return 1")
	d.open("given A field: T-1")
	text := strings.Replace(d.read(d.save), "given A field: T-1\n", "given A field: T-1\nreload r1\n", 1)
	d.must(os.WriteFile(d.save, []byte(text+"-- @r1/lib/ju\u0304go.lua --\nreturn 1\n-- @r1/lib/jūgo.lua (deleted) --\n"), 0o644))
	d.reopen()
	d.wants(d.told(core.A), "no is reloaded")
}

// TestARefusalKeepsHiddenCardsHidden gives B a card in each place that A cannot see.
func TestARefusalKeepsHiddenCardsHidden(t *testing.T) {
	const failing = `support { timing = "Quick", when = function(ctx) error("secret") end, effect = function(ctx) end }`
	for _, zone := range []string{"hand", "support", "deck top"} {
		d := newDesk(t)
		d.write(medicTOML, medic(2)+"[support]\nname = \"Trap\"\nchakra = 0\n")
		d.write(medicLua, `support { timing = "Quick", effect = function(ctx) end }`)
		d.open("turn 4; given B " + zone + ": T-1")
		d.write(medicLua, failing)
		if _, faulted := errors.AsType[scripting.Diagnostics](d.Reload(d.pack())); faulted {
			d.wants(d.told(core.B), "sets/test/t-1.lua:1: secret")
			d.wants(d.told(core.A), "a hidden card")
		} else if zone == "hand" {
			t.Error("the script does not fail")
		} else {
			d.open("turn 3; given B " + zone + ": T-1")
		}
		d.must(os.RemoveAll(filepath.Join(d.dir, "sets/test")))
		if d.Reload(d.pack()) == nil {
			t.Fatal("a reload drops a card in the game")
		}
		d.wants(d.told(core.Judge), "the card T-1 Medic")
		for _, viewer := range []core.Player{core.A, core.Nobody} {
			d.wants(fmt.Sprint(d.told(viewer), d.Status(viewer).Refused), "a hidden card", "no T-1", "no t-1", "no Medic", "no secret")
		}
		d.judge("given B " + zone + ": N-004; given B deck: 9x Blank")
		d.wants(d.reply(core.A, "undo 2"), "cannot play that position", "no T-1")
	}
}

func TestWatchNeedsNoEvents(t *testing.T) {
	d := newDesk(t)
	link := func(target, name string) {
		if err := os.Symlink(target, name); err != nil {
			t.Skip("this system has no symbolic links:", err)
		}
	}
	first := d.dir
	d.write("drafts/medic.txt", medic(2))
	d.must(os.CopyFS(first+".next", os.DirFS(first)))
	d.must(os.Remove(filepath.Join(first, medicTOML)))
	link("../../drafts/medic.txt", filepath.Join(first, medicTOML))
	d.dir += ".link"
	link(first, d.dir)
	d.open("given A field: T-1").watch()
	for pow := 3; pow <= 4; pow++ {
		d.write("drafts/medic.txt", medic(pow))
		d.awaitPOW("T-1", pow)
	}
	d.must(os.Remove(d.dir))
	link(first+".next", d.dir)
	d.awaitPOW("T-1", 2)
	d.write(medicTOML, medic(5))
	d.awaitPOW("T-1", 5)
	d.must(os.Rename(first+".next", first+".gone"))
	d.await("word of the lost folder", func() bool { return d.Status(core.A).Refused != nil })
}

func TestPicturesReload(t *testing.T) {
	d := newDesk(t)
	d.write(medicTOML, medic(2)+"image = 'art/medic.png'\n")
	d.open("given A field: T-1").watch()
	d.write(medicLua, heals("2"))
	d.await("reload", func() bool { return strings.Contains(d.told(core.A), "script changed") })
	d.judge("reload")
	for version, data := range []string{"new", "newer"} {
		d.write("art/.medic.png", data)
		d.must(os.Rename(filepath.Join(d.dir, "art/.medic.png"), filepath.Join(d.dir, "art/medic.png")))
		d.await("picture", func() bool { return d.PictureVersion("T-1") > version })
	}
	d.wants(d.told(core.B), "T-1: art/medic.png")
}
