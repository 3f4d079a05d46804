package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// Fault is a script's mistake, met during a game.
type Fault struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`
	Card    string `json:"card,omitempty"` // its id and name, or "" for a rule script
	Ability string `json:"ability,omitempty"`
	Move    string `json:"move,omitempty"` // the move that was rewound, in words

	culprit skip
	known   knowers
}

func (f *Fault) Error() string {
	text := fmt.Sprintf("%s:%d: %s (in %s", f.File, f.Line, f.Message, f.Ability)
	if f.Card != "" {
		text += " of " + f.Card
	}
	if f.Move != "" {
		text += "; rewound to before " + f.Move
	}
	text += ")"
	if f.Hint != "" {
		text += "; " + f.Hint
	}
	return text
}

// KnownTo reports whether a viewer knew the card whose script failed. If not, showing them the
// fault gives that card away.
func (f *Fault) KnownTo(viewer Player) bool { return f.known.include(viewer) }

// fail reports a mistake in the running function, at the operation that it is performing.
func (g *Game) fail(message, hint string) {
	fault := &effect.Fault{Message: message, Hint: hint}
	if g.frame.op != nil {
		fault.Pos = g.frame.op.Pos
	}
	g.raise(&g.frame, fault)
}

// raise unwinds the move with a fault of the ability in f.
func (g *Game) raise(f *frame, from *effect.Fault) {
	fault := &Fault{File: from.Pos.File, Line: from.Pos.Line, Message: from.Message, Hint: from.Hint, known: everyone}
	if f.ab != nil {
		fault.Ability, fault.culprit = f.ab.Name, skip{f.ab.ID, f.source.ix}
		if fault.File == "" {
			fault.File, fault.Line = f.ab.Pos.File, f.ab.Pos.Line
		}
		if f.source.def != effect.RulesCard {
			fault.Card = label(g.defs[f.source.def])
		}
		if g.live(f.source) {
			fault.known = g.cards[f.source.ix].known
		}
	}
	panic(fault)
}

// charge takes the kernel's own work from the budget.
func (g *Game) charge(f *frame, steps int) {
	if g.steps -= steps; g.steps < 0 {
		g.overdrawn(f)
	}
}

func (g *Game) overdrawn(f *frame) {
	g.exhausted(f, &effect.Fault{Message: fmt.Sprintf("the move ran out of its %d steps", stepBudget), Hint: "look for a loop that never ends"})
}

// triggerTrail remembers the latest triggers of a move, to name the cards of a loop.
type triggerTrail struct {
	n      int
	steps  int // what was left of the budget when the latest began
	latest [16]struct {
		ability int32
		def     defIx
	}
}

func (g *Game) noteTrigger(f *frame) {
	t := &g.triggers
	last := &t.latest[t.n%len(t.latest)]
	last.ability, last.def = f.ability, f.source.def
	t.n++
	t.steps = g.steps
	g.charge(f, triggerSteps+len(g.waiting))
}

// exhausted reports a spent budget. If triggers spent most of it, and not the latest alone, the
// fault is theirs.
func (g *Game) exhausted(f *frame, fault *effect.Fault) {
	t := &g.triggers
	if t.n < len(t.latest) || t.steps > stepBudget/2 {
		if fault.Pos.File == "" && f.op != nil {
			fault.Pos = f.op.Pos
		}
		g.raise(f, fault)
	}
	var names []string
	for _, l := range t.latest {
		a := g.book.Abilities[l.ability]
		name := label(g.defs[l.def])
		if l.def == effect.RulesCard {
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
