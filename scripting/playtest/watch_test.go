package playtest_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// giveUp only keeps a broken test from hanging.
const giveUp = 30 * time.Second

func (d *desk) watch() {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- d.Watch(ctx, d.dir, d.load) }()
	d.Cleanup(func() {
		cancel()
		d.must(<-done)
	})
}

func (d *desk) await(what string, done func() bool) {
	d.Helper()
	for timeout := time.After(giveUp); ; {
		changed := d.Changed()
		if done() {
			return
		}
		select {
		case <-changed:
		case <-timeout:
			d.Fatalf("still no %s:\n%s", what, d.told(core.Judge))
		}
	}
}

func (d *desk) awaitPOW(id string, pow int) {
	d.Helper()
	d.await("reload", func() bool {
		card := d.Pack().Rulebook().Card(id)
		return card != nil && card.Numbers["pow"] == pow
	})
}

func TestWatchFollowsEveryWayToSave(t *testing.T) {
	d := newDesk(t).open("given A field: T-1")
	file := filepath.Join(d.dir, medicTOML)
	d.write(medicTOML, medic(3))
	d.watch()
	d.awaitPOW("T-1", 3)

	for pow := 4; pow <= 5; pow++ {
		d.write("sets/test/.t-1.toml.swp", medic(pow))
		d.must(os.Rename(file, file+"~"))
		d.must(os.Rename(filepath.Join(d.dir, "sets/test/.t-1.toml.swp"), file))
		d.awaitPOW("T-1", pow)
	}
	for pow := 6; pow <= 30; pow++ {
		d.write(medicTOML, medic(pow))
	}
	d.awaitPOW("T-1", 30)

	for pow := 1; pow <= 2; pow++ {
		d.write("sets/new/deep/t-2.toml", strings.Replace(medic(pow), "T-1", "T-2", 1))
		d.awaitPOW("T-2", pow)
	}
	d.must(os.Rename(filepath.Join(d.dir, "sets/new"), filepath.Join(d.dir, "sets/newer")))
	for pow := 3; pow <= 4; pow++ {
		d.write("sets/newer/deep/t-2.toml", strings.Replace(medic(pow), "T-1", "T-2", 1))
		d.awaitPOW("T-2", pow)
	}

	d.must(os.Rename(d.dir, d.dir+".old"))
	d.must(os.CopyFS(d.dir, os.DirFS(d.dir+".old")))
	for pow := 31; pow <= 32; pow++ {
		d.write(medicTOML, medic(pow))
		d.awaitPOW("T-1", pow)
	}
	d.replays()
}

func TestWatchShowsAHalfWrittenFileAndGoesOn(t *testing.T) {
	d := newDesk(t).open("given A field: T-1")
	d.watch()
	d.write(medicLua, heals("5")[:40])
	d.await("refusal", func() bool { return d.Status(core.A).Refused != nil })
	d.wants(d.Status(core.A).Refused.String(), "sets/test/t-1.lua:1:", "1 | activated {")
	d.judge("A activate T-1; A choose T-1; expect A life: 16")
	d.write(medicLua, heals("5"))
	d.await("reload", func() bool { return d.Status(core.A).Refused == nil })
	d.judge("A activate T-1; A choose T-1; expect A life: 21")
}

func TestWatchDir(t *testing.T) {
	d := newDesk(t)
	if err := playtest.WatchDir(t.Context(), filepath.Join(d.dir, "missing"), nil); err == nil {
		t.Error("a missing folder is watched")
	}
	ctx, cancel := context.WithTimeout(t.Context(), giveUp)
	defer cancel()
	var writer sync.WaitGroup
	writer.Go(func() {
		for ctx.Err() == nil {
			_ = os.WriteFile(filepath.Join(d.dir, "a.scenario"), nil, 0o644)
			time.Sleep(100 * time.Millisecond)
		}
	})
	called := false
	d.must(playtest.WatchDir(ctx, d.dir, func() { called = true; cancel() }))
	if writer.Wait(); !called {
		t.Error("a scenario's save is not seen")
	}
}

func TestReloadsDuringPlay(t *testing.T) {
	d := newDesk(t)
	d.deal(d.config()).watch()
	ctx, cancel := context.WithCancel(t.Context())
	var others sync.WaitGroup
	for _, p := range []core.Player{core.A, core.B} {
		others.Go(func() {
			for n := 0; ctx.Err() == nil; n++ {
				if _, err := d.Auto(p, nth(n)); err != nil {
					t.Error(err)
				}
				d.Complete(p, "s")
				d.Session.Log(p, n)
				d.reply(p, "board")
				time.Sleep(5 * time.Millisecond)
			}
		})
	}
	for pow := 3; pow < 8; pow++ {
		d.write(medicTOML, medic(pow))
		d.awaitPOW("T-1", pow)
	}
	cancel()
	others.Wait()
	for moves := d.moves(); len(moves) > 0 && moves[0].Kind >= core.ChooseCard; moves = d.moves() {
		d.must(d.Apply(moves[0]))
	}
	d.replays()
}

type nth int

func (n nth) Choose(_ core.View, moves []core.Move) core.Move { return moves[int(n)%len(moves)] }

// BenchmarkSaveToReload is the time from writing a card's file until the session, saved, has announced it.
func BenchmarkSaveToReload(b *testing.B) {
	d := newDesk(b).open("given A field: T-1")
	d.watch()
	for pow := 3; b.Loop(); pow++ {
		d.write(medicTOML, medic(pow))
		d.awaitPOW("T-1", pow)
	}
}
