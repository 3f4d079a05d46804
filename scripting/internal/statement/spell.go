package statement

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Spell writes a move as a line. A pick is written as if it were the whole answer.
func Spell(v core.View, m core.Move) string {

	line := m.Player.String() + " " + m.Kind.String()
	moves := v.Moves()
	switch m.Kind {
	case core.ChooseCard, core.ChooseOption, core.Done:
		return m.Player.String() + " choose " + spellPick(v, m)
	case core.Summon, core.Set:
		return line + " " + spellCard(v, m.Card, cardsOf(moves, m.Kind))
	case core.Activate:
		return line + " " + spellCard(v, m.Card, cardsOf(moves, m.Kind)) + spellAbility(v, m, moves)
	case core.Attack:
		var targets []core.Ref
		for _, legal := range moves {
			if legal.Kind == core.Attack && !slices.Contains(targets, legal.Target) {
				targets = append(targets, legal.Target)
			}
		}
		return line + " " + spellCard(v, m.Target, targets) + " with " + spellCard(v, m.Card, cardsOf(moves, m.Kind))
	}
	return line
}

func cardsOf(moves []core.Move, kind core.MoveKind) []core.Ref {
	var refs []core.Ref
	for _, m := range moves {
		if m.Kind == kind && (len(refs) == 0 || refs[len(refs)-1] != m.Card) {
			refs = append(refs, m.Card)
		}
	}
	return refs
}

func spellPick(v core.View, m core.Move) string {
	q, _ := v.Question()
	switch {
	case m.Kind == core.ChooseCard:
		return spellCard(v, m.Card, cardsOf(v.Moves(), m.Kind))
	case m.Kind == core.Done:
		return none
	case m.Option >= 0 && int(m.Option) < len(q.Options):
		return spellOption(v, q, int(m.Option))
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

// spellCard is the shortest CARD that means r among the cards that a move could use.
func spellCard(v core.View, r core.Ref, pool []core.Ref) string {
	if r.Zone == core.Rules {
		return theRules
	}
	if !slices.Contains(pool, r) {
		pool = append(slices.Clip(pool), r)
	}
	book, c := v.Rulebook(), v.Card(r)
	owner, in := r.Owner.String()+"'s ", " in "+zoneName(book, r.Zone)
	if word := cardWord(c); word != anyCard {
		p, _ := readPhrase(v, textfile.Fold(word))
		nth := ordinal(p.rank(v, r)) + " " + word
		for _, try := range []string{word, owner + word, word + in, owner + word + in, nth, owner + nth, nth + in, owner + nth + in} {
			items, _ := readList(book, textfile.Fold(try))
			if len(items) != 1 || items[0] == none || strings.Contains(try, ":") {
				continue
			}
			if p, err := readPhrase(v, items[0]); err == nil && slices.Equal(distinct(v, p.among(v, pool)), []core.Ref{r}) {
				return try
			}
		}
	}
	return owner + ordinal(int(r.Index)+1) + " " + anyCard + in
}

func cardWord(c core.Card) string {
	switch {
	case c.Printed == nil:
		return anyCard
	case c.Ref.Zone == core.Leader:
		return anyLeader
	}
	return c.Printed.ID
}

// Locate writes a card as `expect` and `explain` read it: with its owner, with an ordinal if it has
// a copy beside it, and with its zone unless that is the field.
func Locate(v core.View, r core.Ref) string {
	text := cardWord(v.Card(r))
	if p, err := readPhrase(v, textfile.Fold(text)); err == nil {
		end := core.Ref{Owner: r.Owner, Zone: r.Zone, Index: uint16(v.Count(r.Owner, r.Zone))}
		if p.rank(v, end) > 2 {
			text = ordinal(p.rank(v, r)) + " " + text
		}
	}
	if r.Zone != core.Field && r.Zone != core.Leader {
		text += " in " + zoneName(v.Rulebook(), r.Zone)
	}
	return r.Owner.String() + "'s " + text
}

// Legal lists the viewer's legal moves as lines, with one for the copies that nothing tells apart.
func Legal(v core.View) []string {
	var lines []string
	var listed []core.Move
	alike := func(a, b core.Ref) bool { return a == b || v.Alike(a, b) }
	for _, m := range v.Moves() {
		if !slices.ContainsFunc(listed, func(l core.Move) bool {
			return l.Kind == m.Kind && l.Option == m.Option && alike(l.Card, m.Card) && alike(l.Target, m.Target)
		}) {
			listed, lines = append(listed, m), append(lines, Spell(v, m))
		}
	}
	return lines
}

// Writer turns moves into lines, with the picks for one question on one line.
type Writer struct {
	line  string
	picks []string
}

// Clone is a Writer that goes on by itself.
func (w *Writer) Clone() Writer { return Writer{w.line, slices.Clone(w.picks)} }

// Before notes a legal move that is about to be made.
func (w *Writer) Before(v core.View, m core.Move) {
	if _, asked := v.Question(); !asked {
		w.line = Spell(v, m)
		return
	}
	if m.Kind != core.Done || len(w.picks) == 0 {
		w.picks = append(w.picks, spellPick(v, m))
	}
	w.line = m.Player.String() + " choose " + strings.Join(w.picks, ", ")
}

// After gives the line that the move has completed, or "" if its question is still open.
func (w *Writer) After(g *core.Game) string {
	if Picking(g) {
		return ""
	}
	line := w.line
	*w = Writer{}
	return line
}

// Picking reports whether a question is partly answered.
func Picking(g *core.Game) bool {
	q, _ := g.View(core.Judge).Question()
	return len(q.Picked) > 0
}

// Asking reports whether a question is open.
func Asking(g *core.Game) bool {
	_, open := g.View(core.Nobody).Question()
	return open
}
