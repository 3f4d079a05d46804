package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// stepBudget is what one move may spend, on Lua and on the kernel's own loops alike.
const stepBudget = 1_000_000

// What the kernel's own work takes from the budget.
const (
	opSteps       = 2
	triggerSteps  = 100
	questionSteps = 500
)

// A loop that asks a question each round would take minutes to spend the budget, so these stop it sooner.
const (
	maxEffectQuestions  = 250 // that one effect asks
	maxLoopQuestions    = 100 // that triggers of loopGeneration or later ask during one move
	loopGeneration      = 3
	triggersPerQuestion = 4
	maxTriggerChains    = 200 // in a row, while the players only pass
)

// charge takes the kernel's own work from the budget.
func (g *Game) charge(f *frame, steps int) {
	g.steps -= steps
	if g.steps < 0 {
		g.overdrawn(f)
	}
}

func (g *Game) overdrawn(f *frame) {
	g.exhausted(f, &effect.Fault{Message: fmt.Sprintf("the move ran out of its %d steps", stepBudget), Hint: "look for a loop that never ends"})
}

// loopWatch follows the triggers of a move, to tell a loop and to name its cards.
type loopWatch struct {
	triggers   int
	questions  int
	turns      int
	generation uint8 // of the latest trigger
	steps      int   // what was left of the budget when the latest began
	latest     [16]struct {
		ability int32
		card    defIx
	}
}

func (g *Game) noteTrigger(f *frame) {
	w := &g.loop
	last := &w.latest[w.triggers%len(w.latest)]
	last.ability, last.card = f.ability, f.source.face
	w.triggers, w.generation, w.steps = w.triggers+1, f.generation, g.steps
	g.charge(f, triggerSteps+len(g.waiting))
}

func (g *Game) countQuestion(f *frame) {
	f.asked++
	if f.asked > maxEffectQuestions {
		g.fail(fmt.Sprintf("one effect asks more than %d questions", maxEffectQuestions), "look for a loop that never ends")
	}
	if g.loop.generation >= loopGeneration {
		g.loop.questions++
	}
	if g.loop.questions > maxLoopQuestions {
		g.raiseLoop(f)
	}
}

// countOrder counts a long order as several questions, since a loop may add to it each round.
func (g *Game) countOrder(f *frame, triggers int) {
	if g.loop.generation >= loopGeneration {
		g.loop.questions += min(triggers/triggersPerQuestion, maxLoopQuestions/10)
	}
	g.countQuestion(f)
}

func (g *Game) countTriggerChain(f *frame) {
	g.triggerChains++
	if g.triggerChains > maxTriggerChains {
		g.raiseLoop(f)
	}
}

// exhausted reports a spent budget. If triggers spent most of it, and not the latest alone, the
// fault is theirs.
func (g *Game) exhausted(f *frame, fault *effect.Fault) {
	if w := &g.loop; w.triggers >= len(w.latest) && w.steps <= stepBudget/2 {
		g.raiseLoop(f)
	}
	if fault.Pos.File == "" && f.op != nil {
		fault.Pos = f.op.Pos
	}
	g.raise(f, fault)
}

func (g *Game) raiseLoop(f *frame) {
	var names []string
	for _, l := range g.loop.latest[:min(g.loop.triggers, len(g.loop.latest))] {
		a := g.book.Abilities[l.ability]
		name := g.defs[l.card].label()
		if l.card == effect.RulesCard {
			name = a.Owner
		}
		names = append(names, fmt.Sprintf("%s (%s)", name, a.Name))
	}
	slices.Sort(names)
	g.raise(f, &effect.Fault{
		Message: "a loop of triggers never ends: " + strings.Join(slices.Compact(names), ", "),
		Hint:    "give one of them once_per_turn = true, or a `when` that stops it",
	})
}
