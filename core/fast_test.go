package core_test

import (
	"errors"
	"testing"

	"github.com/jutsu/jutsu/core"
)

// Each position has one thing that a sketch must not overlook, in a way that random games seldom meet.
func TestSketchesOverlookNothing(t *testing.T) {
	const cards = `T-1 support: support { timing = "Quick", target = character {}, effect = function(ctx) ctx.targets:gets { pow = 9, lasts = "this_turn" } end }
T-2 support: support { timing = "Quick", target = character {}, effect = function(ctx) ctx.targets:ko() end }
T-3: `
	const table = "given A field: T-3, Blank 1/9/3\ngiven A hand: T-1, T-2\ngiven B field: T-3 rested, Blank 1/1/1 rested\n"
	for name, c := range map[string]struct{ script, lines string }{
		"an aura that reads a number":    {script: `continuous { when = function(ctx) return ctx.self.pow > 8 end, dmg = 2 }`},
		"a trigger on its own K.O.":      {script: `trigger { on = "ko", effect = function(ctx) ctx.you:gain_life(1) end }`},
		"a trigger on another's leaving": {script: `trigger { on = "leaves_field", of = character {}, effect = function(ctx) ctx.you:gain_life(1) end }`},
		"a replacement of its K.O.":      {script: `replace { on = "ko", effect = function(ctx) ctx.self:to_hand() end }`},
		"a replacement of any damage":    {script: `replace { on = "damaged", of = character {}, effect = function(ctx) end }`},
		"a card that cannot be K.O.'d": {
			`activated { effect = function(ctx) ctx.opponent.field:gets { cannot = "be_ko", lasts = "this_turn" } end }`, "A activate T-3\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := &match{fast: labGame(t, shipped(t), cards+c.script).KeepingMemory(), notes: map[string]bool{}}
			playLines(t, m.fast, table+c.lines+"A battle\nA attack leader with leader\nresolve")
			if err := m.sketchesHold(); err != nil {
				t.Error(err)
			}
			if !m.notes["sketched a move: activate"] {
				t.Errorf("no activation was sketched, only %v", m.notes)
			}
		})
	}
}

func TestACardListensAsSoonAsItArrives(t *testing.T) {
	g := labGame(t, shipped(t), `T-1: trigger { on = "attacks", of = character {}, effect = function(ctx) ctx.you:gain_life(1) end }`)
	playLines(t, g, `given A field: Blank 1/1/1
given A hand: T-1
A battle
A attack leader with Blank in field
resolve
A end
B end
A summon T-1
A battle
A attack leader with Blank in field
resolve
expect A life: 16`)
}

func TestAReloadedScriptRecallsTheMovesBeforeIt(t *testing.T) {
	base := shipped(t)
	g := labGame(t, base, `T-1: activated { effect = function(ctx) ctx.you:gain_life(1) end }`)
	playLines(t, g, "given A field: T-1")
	g = g.Clone()
	for range 30 {
		if err := g.Apply(g.Moves()[0]); err != nil {
			t.Fatal(err)
		}
	}
	if len(g.Remembered()) > 30 {
		t.Fatal("the game has remembered every move, so it has had no trail")
	}
	recalling := labPack(t, base, `T-1: activated { effect = function(ctx) ctx.you:lose_life(ctx:tally { on = "life_gained" }) end }`)
	if err := g.Reload(recalling.Rulebook()); err != nil {
		t.Fatal(err)
	}
	if life := g.View(core.Judge).Life(core.A); life != 45 {
		t.Fatalf("A has %d Life before the count, want 45", life)
	}
	playLines(t, g, "A activate T-1\nexpect A life: 15")
}

func TestAnAuraSeesAnAttackAsSoonAsItIsDeclared(t *testing.T) {
	g := labGame(t, shipped(t), `T-1: continuous { when = function(ctx) return ctx.attack ~= nil end, pow = 5 }
  trigger { on = "step_start", step = "declare", when = function(ctx) return ctx.self.pow > 5 end, effect = function(ctx) ctx.you:gain_life(1) end }`)
	playLines(t, g, "given A field: T-1\nA battle")
	if _, err := g.Play(t.Context(), &recital{g.Moves()[:1]}, &recital{}); !errors.Is(err, core.ErrIllegal) {
		t.Fatalf("the game did not stop after one attack: %v", err)
	}
	playLines(t, g, "expect A life: 16")
}
