package playtest_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"
	"weak"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func spare(i, pow int) (name, text string) {
	return fmt.Sprintf("sets/s%02d/x-%05d", i/200, i), strings.Replace(medic(pow), "T-1", fmt.Sprintf("X-%05d", i), 1)
}

// crowdedDesk has n more cards, no two with the same script, and reloads at the line `reload`.
func crowdedDesk(t testing.TB, n int) *desk {
	d := newDesk(t)
	for i := range n {
		name, text := spare(i, 2)
		d.write(name+".toml", strings.Replace(text, "Medic", "Spare", 1))
		d.write(name+".lua", heals(fmt.Sprint(i))+fmt.Sprintf(`trigger {
  on = "summoned",
  target = up_to(2, character { pow = at_most(%d) }),
  effect = function(ctx) ctx.targets:gets { pow = 1, lasts = "this_turn" } end,
}`, i))
	}
	cfg := d.config()
	cfg.Load = d.reuse
	var err error
	d.Session, err = playtest.Open(t.Context(), "test", []byte("given A field: T-1"), d.pack(), cfg)
	d.must(err)
	return d
}

func TestOldPacksAreNotKept(t *testing.T) {
	d := crowdedDesk(t, 0)
	var books []weak.Pointer[core.Rulebook]
	for n := range 12 {
		books = append(books, weak.Make(d.Pack().Rulebook()))
		d.judge("A activate T-1; A choose T-1; reload")
		d.write(medicTOML, medic(3+n))
		d.judge("reload")
	}
	d.judge("undo 9")
	for range 3 { // pools hold on for two rounds
		runtime.GC()
	}
	kept := 0
	for _, book := range books {
		if book.Value() != nil {
			kept++
		}
	}
	if runtime.KeepAlive(d); kept > 2 {
		t.Errorf("%d old rulebooks are alive", kept)
	}
}

// TestAReplayWithExcerptsIsTheGame holds forks, undo and a resume to the positions as they were played.
func TestAReplayWithExcerptsIsTheGame(t *testing.T) {
	d := crowdedDesk(t, 110)
	d.write("sets/test/clone.toml", strings.NewReplacer("T-1", "CLONE", "Medic", "Clone").Replace(medic(1))+"token = true\n")
	d.write("sets/test/named.toml", strings.NewReplacer("T-1", "T-3", "Medic", "Rare Bird").Replace(medic(1)))
	d.write("sets/test/named.lua", `activated { effect = function(ctx) ctx.you:create("CL" .. "ONE") end }`)
	d.judge("reload; given A field: T-1, Rare Bird, X-00007; A activate T-3")
	var pictures []string
	var moments []int
	for n := 1; n <= 6; n++ {
		moments, pictures = append(moments, d.Moments()-1), append(pictures, d.picture(d.Session))
		d.judge("A activate T-1; A choose X-00007")
		name, text := spare(7*n, 3+n)
		if d.write(name+".toml", text); n%2 == 0 {
			d.write(medicLua, heals(fmt.Sprint(n)))
		}
		d.judge("reload")
	}
	d.replays()
	saved, played := d.read(d.save), d.Moments()
	for _, resumed := range []bool{false, true} {
		if resumed {
			d.reopen()
			d.wants(d.told(core.A), "x-00014.toml changed")
		}
		for i, moment := range moments {
			// A resumed game has no moments among its first `given` lines.
			fork, err := d.Fork(moment+d.Moments()-played, playtest.Config{})
			if d.must(err); d.picture(fork) != pictures[i] {
				t.Errorf("moment %d is another position", moment)
			}
		}
	}
	d.must(d.Save(d.save))
	if d.read(d.save) != saved {
		t.Error("a resume changes the saved game")
	}
	d.judge("undo 10; expect A life: 16; redo; expect A life: 46")
	d.replays()
}

func heapMB() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc) / 1e6
}

// BenchmarkReloadAmong5000 changes one number and reloads, with a move between each two reloads and the
// game saved. It then takes back every move, and resumes the game. Run it with -benchtime 200x.
func BenchmarkReloadAmong5000(b *testing.B) {
	d := crowdedDesk(b, 5000)
	before, n := heapMB(), 0
	for ; b.Loop(); n++ {
		b.StopTimer()
		d.judge("A activate T-1; A choose T-1")
		d.write(medicTOML, medic(3+n))
		b.StartTimer()
		d.judge("reload")
	}
	b.ReportMetric(heapMB()-before, "MB-more")
	timed := func(unit string, work func()) {
		began := time.Now()
		work()
		b.ReportMetric(time.Since(began).Seconds(), unit)
	}
	timed("s/resume", d.reopen)
	timed("s/deep-undo", func() { d.judge(fmt.Sprint("undo ", n)) })
}
