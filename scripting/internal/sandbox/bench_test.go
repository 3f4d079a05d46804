package sandbox

import (
	"errors"
	"runtime"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

const sampleCard = `local naruto = card { name = "Naruto Uzumaki", zone = { "deck", "trash" }, side = "yours" }
keywords { "Rush" }
trigger {
  on = "summoned",
  when = function(ctx) return ctx.your_turn and ctx.self.pow >= values.power end,
  effect = function(ctx)
    ctx.you:choose(up_to(1, naruto), "Summon"):summon { negated = true }
    ctx.you:lose_life(values.life)
  end,
}
`

func BenchmarkCompile5000(b *testing.B) {
	chunks := make([]*Chunk, 5000)
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	before := heap()
	for b.Loop() {
		for i := range chunks {
			chunks[i], _ = compileOnly("card.lua", sampleCard)
		}
	}
	b.ReportMetric((heap()-before)/float64(len(chunks)), "B-kept/script")
	runtime.KeepAlive(chunks)
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New()
	}
}

func BenchmarkCall(b *testing.B) {
	vm, question := New(), errors.New("a question")
	vm.defineFunc("ask", func(*lua.LState) int { vm.Abort(question); return 0 })
	for name, body := range map[string]string{"return": "return n >= 3", "abort": "ask()"} {
		b.Run(name, func(b *testing.B) {
			fn := load(b, vm, "return function(n) "+body+" end")
			b.ReportAllocs()
			for b.Loop() {
				vm.Steps = 100
				_, _ = vm.Call(fn, lua.LNumber(1))
			}
		})
	}
}
