package playtest_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func TestReloadSavesOnlyWhatChanged(t *testing.T) {
	d := newDesk(t)
	d.write("lib/spare.lua", "return 1")
	d.open("set T-1.hp = 9; given A field: T-1 damage 2")
	d.must(d.Reload(d.pack()))
	d.wants(d.told(core.B), "no reloaded")
	d.must(os.Remove(filepath.Join(d.dir, "lib/spare.lua")))
	d.edit(medicTOML, medic(4))
	d.judge("expect T-1: pow 4, hp 9, damage 2")
	d.wants(d.told(core.B), "T-1 Medic: pow 2 → 4")
	saved := d.read(d.save)
	d.wants(saved, "format 1\npack inline\n", "\nreload r1\n", "-- @r1/sets/test/t-1.toml --", "-- @r1/lib/spare.lua (deleted) --")
	if n := strings.Count(saved, "-- @r1/"); n != 2 {
		t.Errorf("the reload holds %d files", n)
	}
	d.replays()
}

func TestReloadTakesNewOptions(t *testing.T) {
	d := newDesk(t).open("set T-1.hp = 9; given A field: T-1")
	for _, pow := range []string{"6", "7", "6"} {
		d.must(d.Reload(d.pack(scripting.Set("T-1.pow="+pow), scripting.Profile("demo"))))
		d.judge("expect T-1: hp 9, pow " + pow + "; illegal A battle")
		d.replays()
	}
}

func TestRefusedReloadKeepsTheLastGoodPack(t *testing.T) {
	d := newDesk(t).open("given A field: T-1")
	d.must(os.RemoveAll(filepath.Join(d.dir, "sets/test")))
	for range 2 {
		if _, refused := errors.AsType[*core.ReloadError](d.Reload(d.pack())); !refused {
			t.Fatal("a reload drops a card in play")
		}
	}
	if strings.Count(d.told(core.A), "refused") != 1 || d.Status(core.A).Refused == nil {
		t.Error(d.told(core.A))
	}
	d.judge("A activate T-1; A choose T-1; undo 2")
	if d.Status(core.A).Refused == nil {
		t.Error("undo forgets that the pack on disk is refused")
	}
	d.write(medicLua, heals("1"))
	if d.edit(medicTOML, medic(2)); d.Status(core.A).Refused != nil {
		t.Error("the refusal outlives its cause")
	}
	d.replays()
}

func TestReloadWaitsForTheAnswer(t *testing.T) {
	d := newDesk(t).open("given A field: T-1; A activate T-1")
	d.edit(medicLua, heals("5"))
	d.wants(d.Status(core.B).Waiting.String(), "waits", "script changed")
	d.replays()
	d.judge("A choose T-1; expect A life: 16; A activate T-1; A choose T-1; expect A life: 21")
	if d.Status(core.B).Waiting != nil {
		t.Error("the reload still waits")
	}
	d.replays()
}

func TestUndoKeepsTheNewestPack(t *testing.T) {
	d := newDesk(t).open("given A field: T-1; A activate T-1; A choose T-1")
	d.edit(medicLua, heals("5"))
	d.judge("undo; expect A life: 15; A choose T-1; expect A life: 20")
	d.replays()
	d.judge("A activate T-1")
	d.edit(medicLua, heals("7"))
	d.judge("undo 3; A activate T-1; A choose T-1; expect A life: 22")
	d.replays()
	d.edit(medicLua, "activated { effect = function(ctx) ctx.you:gain_life(2) end }")
	d.judge("undo; expect A life: 17; undo; expect A life: 15")
	d.replays()
}

func TestUndoIsRefusedIfTheNewestPackCannotGoBack(t *testing.T) {
	d := newDesk(t).open("given A field: T-1")
	d.judge("given A field: none")
	d.must(os.RemoveAll(filepath.Join(d.dir, "sets/test")))
	d.must(d.Reload(d.pack()))
	d.wants(d.reply(core.A, "undo"), "the card T-1 Medic")
	d.judge("expect A field: none")
	d.replays()
}

func TestFixAFaultAndGoOn(t *testing.T) {
	d := newDesk(t)
	d.write(medicLua, heals(`error("oops")`))
	d.open("given A field: T-1; A activate T-1")
	_, err := d.Do(core.A, "choose T-1")
	if _, ok := errors.AsType[*core.Fault](err); !ok || d.Status(core.B).Fault == nil {
		t.Fatalf("got %v", err)
	}
	d.replays()
	d.must(d.Session.Skip(core.B))
	d.wants(d.told(core.A), "B plays the failed move again")
	d.replays()
	d.judge("undo")
	d.edit(medicLua, heals("3"))
	d.judge("A activate T-1; A choose T-1; expect A life: 18")
	d.replays()
	d.passes(d.save)
	d.judge("undo 2; expect A life: 15")
}

func TestAnyHistoryReplays(t *testing.T) {
	for seed := range uint64(3) {
		d, rng := newDesk(t), rand.New(rand.NewPCG(seed, 0))
		d.deal(playtest.Config{Seed: seed}).judge("B keep; given A field: T-1; given B field: T-1")
		var packs []*scripting.Pack
		for _, amount := range []string{"1", "2", `error("oops")`} {
			d.write(medicLua, heals(amount))
			packs = append(packs, d.pack())
		}
		for n := range 300 {
			moves := d.moves()
			switch roll := rng.IntN(20); {
			case roll == 0 || len(moves) == 0:
				_ = d.Undo(core.A, 1+rng.IntN(3)) // there may be too few
			case roll < 3:
				d.must(d.Reload(packs[rng.IntN(len(packs))]))
			default:
				if err := d.Apply(moves[rng.IntN(len(moves))]); errors.Is(err, playtest.ErrScript) && roll%2 == 0 {
					_ = d.Session.Skip(core.Judge) // a reload that waited has taken its place
				}
			}
			var picking bool
			d.Read(core.Judge, func(v core.View) { q, _ := v.Question(); picking = len(q.Picked) > 0 })
			if n%60 == 59 && !picking {
				d.must(d.Save(d.save))
				d.replays()
			}
		}
	}
}
