package playtest_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// loops ask a question each round. In the second, each token triggers too, so ever more must be put in order.
var loops = map[string]string{
	"steady":  `trigger { on = "summoned", of = character {}, target = character {}, effect = function(ctx) ctx.you:create(ctx:all(character { name = "Blank" })):ko() end }`,
	"growing": `trigger { on = "summoned", of = character {}, target = character {}, effect = function(ctx) ctx.you:create(ctx.self):ko() end }`,
}

func loopingDesk(t testing.TB, script string) *desk {
	d := newDesk(t)
	d.write(medicLua, script)
	cfg := d.config()
	cfg.Save = ""
	var err error
	d.Session, err = playtest.Open(t.Context(), "test", []byte("given B field: Blank\ngiven A hand: T-1\nA summon T-1"), d.pack(), cfg)
	d.must(err)
	return d
}

func (d *desk) playToTheFault() {
	d.Helper()
	greedy, err := bot.New("greedy", 1)
	d.must(err)
	for range 2000 {
		if _, err := d.Auto(core.A, greedy); errors.Is(err, playtest.ErrScript) {
			return
		}
	}
	d.Fatalf("the loop goes on:\n%.2000s", d.told(core.A))
}

func TestALoopOfQuestionsIsAFaultForTheGreedyBot(t *testing.T) {
	for _, script := range loops {
		d := loopingDesk(t, script)
		d.playToTheFault()
		d.wants(d.Status(core.A).Fault.String(), "sets/test/t-1.lua:1", "a loop of triggers never ends")
	}
}

func BenchmarkLoops(b *testing.B) {
	for name, script := range loops {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				d := loopingDesk(b, script)
				b.StartTimer()
				d.playToTheFault()
			}
		})
	}
}

// crowd is a position with n of something, and the lines that make the game deal with them all.
type crowd struct {
	name, script string
	sizes        []int
	position     func(n int) string
	lines        func(n int) string
}

// backwards names n cards by their ordinals, the last first.
func backwards(n int, card string) string {
	var items []string
	for ; n > 0; n-- {
		items = append(items, fmt.Sprintf("%dth %s", n, card))
	}
	return strings.Join(items, ", ")
}

func withEach(format string) func(int) string {
	return func(n int) string { return strings.ReplaceAll(format, "#", fmt.Sprint(n)) }
}

var crowds = []crowd{
	{"order", `activated { effect = function(ctx) ctx.you:order(ctx.you:top(ctx.you.life)):to_deck("top") end }`, []int{200, 1600},
		withEach("given A field: T-1; given A life: #; given A deck: #x Blank"), func(n int) string { return "A activate T-1; A choose " + backwards(n, "Blank") }},
	{"triggers", `trigger { on = "turn_end", effect = function(ctx) ctx.you:gain_life(1) end }`, []int{100, 400},
		withEach("set zones.characters = #; given A field: #x T-1"), func(n int) string { return "A end; A choose " + backwards(n, "T-1") }},
	{"auras", `continuous { affects = leader { side = "yours" }, pow = 1 }`, []int{100, 400},
		withEach("set zones.characters = #; given A field: #x T-1"), withEach("A battle; moves; A attack leader with #th T-1; resolve; A end")},
	{"pick", `activated { effect = function(ctx) local all = {} for i = 1, ctx.you.life do all[i] = "way " .. i end ctx.you:pick(all) end }`, []int{100, 1000},
		withEach("given A field: T-1; given A life: #"), withEach("A activate T-1; moves; A choose way #")},
}

func (c crowd) desk(t testing.TB, n int) *desk {
	d := newDesk(t)
	d.write(medicLua, c.script)
	return d.open(c.position(n))
}

func TestCrowdsArePlayedAndSaved(t *testing.T) {
	for _, c := range crowds {
		d := c.desk(t, c.sizes[0])
		d.judge(c.lines(c.sizes[0]))
		d.replays()
	}
}

// BenchmarkCrowds reads, plays, logs and saves the lines. Each size should cost about its share.
func BenchmarkCrowds(b *testing.B) {
	for _, c := range crowds {
		for _, n := range c.sizes {
			b.Run(fmt.Sprint(c.name, "/", n), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					d := c.desk(b, n)
					b.StartTimer()
					d.judge(c.lines(n))
				}
			})
		}
	}
}
