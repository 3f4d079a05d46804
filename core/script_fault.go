package core

import (
	"fmt"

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
		if f.source.face != effect.RulesCard {
			fault.Card = g.defs[f.source.face].label()
		}
		if g.live(f.source) {
			fault.known = g.cards[f.source.ix].known
		}
	}
	panic(fault)
}
