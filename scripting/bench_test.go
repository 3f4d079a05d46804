package scripting

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
)

func BenchmarkLoadShipped(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Load(cards.FS); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCheckShipped(b *testing.B) {
	for b.Loop() {
		if found := Check(cards.FS); len(found) > 0 {
			b.Fatal(found)
		}
	}
}

// largePack writes the shipped pack and n more cards, no two with the same script.
func largePack(b *testing.B, n int) string {
	more := files{}
	for i := range n {
		name := fmt.Sprintf("sets/s%02d/x-%05d", i/200, i)
		more[name+".toml"] = strings.Replace(kakashi, "N-009", fmt.Sprintf("X-%05d", i), 1)
		more[name+".lua"] = kakashiScript + fmt.Sprintf(`trigger {
  on = "summoned",
  target = up_to(2, character { pow = at_most(%d) }),
  effect = function(ctx) ctx.targets:gets { pow = values.life, lasts = "this_turn" } end,
}
`, i)
	}
	dir := b.TempDir()
	for _, fsys := range []fs.FS{cards.FS, more.fs()} {
		if err := os.CopyFS(dir, fsys); err != nil {
			b.Fatal(err)
		}
	}
	return dir
}

func BenchmarkLoadLarge(b *testing.B) {
	for _, n := range []int{1000, 5000, 10_000} {
		b.Run(fmt.Sprint(n, "_cards"), func(b *testing.B) {
			dir := largePack(b, n)
			var p *Pack
			for b.Loop() {
				var err error
				if p, err = LoadDir(dir); err != nil {
					b.Fatal(err)
				}
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-held")
			runtime.KeepAlive(p)
		})
	}
}

func BenchmarkPrintLoop(b *testing.B) {
	pack := manyCards(1, "local long = ('é'):rep(5000)\nwhile true do print(long, long) end")
	for b.Loop() {
		expect(b, pack.findings(b), "print:", "out of steps")
	}
}

// BenchmarkWith is what a scenario costs before its first move.
func BenchmarkWith(b *testing.B) {
	p, err := Load(cards.FS)
	if err != nil {
		b.Fatal(err)
	}
	for name, option := range map[string]func(int) Option{
		"profile": func(int) Option { return Profile("demo") },
		"set":     func(i int) Option { return Set(fmt.Sprint("N-009.pow=", i%1000)) },
		"overlay": func(i int) Option {
			return Overlay(files{
				otherFile:         plainCard("T-1", "red"),
				"sets/demo/t.lua": fmt.Sprintf("activated { effect = function(ctx) ctx.you:gain_life(%d) end }", i%1000),
			}.fs())
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := p.With(option(i)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkUnusedCards plays the same random games with and without 5,000 cards that are in no deck.
func BenchmarkUnusedCards(b *testing.B) {
	for _, n := range []int{0, 5000} {
		b.Run(fmt.Sprint(n, "_cards"), func(b *testing.B) {
			p, err := LoadDir(largePack(b, n), Profile("demo"))
			if err != nil {
				b.Fatal(err)
			}
			for seed := uint64(0); b.Loop(); seed++ {
				g, err := p.NewGame(core.Setup{Seed: seed % 100})
				random := rand.New(rand.NewPCG(seed%100, 0))
				for err == nil && !g.Over() {
					moves := g.Moves()
					err = g.Apply(moves[random.IntN(len(moves))])
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
