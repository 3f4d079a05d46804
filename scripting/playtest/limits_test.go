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

func TestALoopOfQuestionsIsAFaultForTheGreedyBot(t *testing.T) {
	d := newDesk(t)
	d.write(medicLua, `trigger { on = "summoned", of = character {}, target = character {}, effect = function(ctx) ctx.you:create(ctx.self):ko() end }`)
	d.open("given A hand: T-1; A summon T-1")
	greedy, err := bot.New("greedy", 1)
	d.must(err)
	for range 150 {
		if _, err := d.Auto(core.A, greedy); errors.Is(err, playtest.ErrScript) {
			d.wants(d.told(core.A), "sets/test/t-1.lua:1", "a loop of triggers never ends")
			return
		}
	}
	t.Errorf("the loop goes on:\n%.2500s", d.told(core.A))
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
	{"pick", `activated { effect = function(ctx) local all = {} for i = 1, ctx.you.life do all[i] = "way " .. i end ctx.you:pick(all) end }`, []int{1000, 8000},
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
