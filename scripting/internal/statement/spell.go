package statement

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Spell writes a move as a line. A pick is written as if it were the whole answer.
func Spell(v core.View, m core.Move) string { return newOffer(v).spell(m) }

// Speller is Spell for many moves of one position.
func Speller(v core.View) func(core.Move) string { return newOffer(v).spell }

// Legal lists the viewer's legal moves as lines, with one for the copies that nothing tells apart.
func Legal(v core.View) (lines []string) {
	o := newOffer(v)
	for _, m := range o.distinct(o.moves) {
		lines = append(lines, o.spell(m))
	}
	return lines
}

func (o *offer) spell(m core.Move) string {
	line := m.Player.String() + " " + m.Kind.String()
	switch m.Kind {
	case core.ChooseCard, core.ChooseOption, core.Done:
		return m.Player.String() + " choose " + o.spellPick(m)
	case core.Summon, core.Set:
		return line + " " + o.cards(m.Kind).spell(m.Card)
	case core.Activate:
		return line + " " + o.cards(m.Kind).spell(m.Card) + spellAbility(o.v, m, o.moves)
	case core.Attack:
		return line + " " + o.targets().spell(m.Target) + " with " + o.cards(m.Kind).spell(m.Card)
	}
	return line
}

func (o *offer) spellPick(m core.Move) string {
	switch {
	case m.Kind == core.ChooseCard:
		return o.cards(m.Kind).spell(m.Card)
	case m.Kind == core.Done:
		return none
	case m.Option >= 0 && int(m.Option) < len(o.options().q.Options):
		return o.options().spell(int(m.Option))
	}
	return ordinal(int(m.Option)+1) + " option"
}

// spellAbility names the ability of the rules, and of a card that could use more than one.
func spellAbility(v core.View, m core.Move, moves []core.Move) string {
	others := slices.DeleteFunc(slices.Clone(moves), func(o core.Move) bool { return o.Kind != m.Kind || o.Card != m.Card || o == m })
	if len(others) == 0 && m.Card.Zone != core.Rules {
		return ""
	}
	all := v.Rulebook().Abilities()
	if m.Option < 0 || int(m.Option) >= len(all) || m.Card.Zone != core.Rules && v.Card(m.Card).Printed == nil {
		return ""
	}
	a := all[m.Option]
	name := a.Name
	if slices.ContainsFunc(others, func(o core.Move) bool { return textfile.Fold(all[o.Option].Name) == textfile.Fold(name) }) {
		name = qualified(a)
	}
	return ": " + strings.Join(strings.Fields(name), " ")
}

// Writer turns moves into lines, with the picks for one question on one line.
type Writer struct {
	line   string // without its picks
	picks  []string
	offer  *offer // as it was before the latest pick
	latest core.Move
}

// Before notes a legal move that is about to be made.
func (w *Writer) Before(v core.View, m core.Move) {
	if m.Kind != core.ChooseCard && m.Kind != core.ChooseOption && m.Kind != core.Done {
		w.line = Spell(v, m)
		return
	}
	if w.offer == nil {
		w.offer = newOffer(v)
	} else {
		w.offer = w.offer.after(v, w.latest)
	}
	if m.Kind != core.Done || len(w.picks) == 0 {
		w.picks = append(w.picks, w.offer.spellPick(m))
	}
	w.line, w.latest = m.Player.String()+" choose ", m
}

// Clone is a Writer that goes on by itself.
func (w *Writer) Clone() Writer { return Writer{line: w.line, picks: slices.Clone(w.picks)} }

// After gives the line that the move has completed, or "" if its question is still open.
func (w *Writer) After(g *core.Game) string {
	if Picking(g) {
		return ""
	}
	line := w.line + strings.Join(w.picks, ", ")
	*w = Writer{}
	return line
}

// Picking reports whether a question is partly answered.
func Picking(g *core.Game) bool { return g.View(core.Judge).Picks() > 0 }

// Asking reports whether a question is open.
func Asking(g *core.Game) bool {
	_, open := g.View(core.Nobody).Question()
	return open
}
