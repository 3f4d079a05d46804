package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/notation"
)

// choice is a numbered move.
type choice struct {
	move  core.Move
	words string // in the notation, without the player's letter
	label line
}

// mostListed is how many names or completions are worth reading through.
const mostListed = 40

// isTyped reports whether a question's answer is typed as it is, and not picked from a menu.
func isTyped(q core.Question) bool {
	return q.Kind == core.NumberQuestion && len(q.Options) > 0 || q.Kind == core.NameQuestion && len(q.Options) > mostListed
}

// menu lists the viewer's legal moves. Copies that nothing tells apart count once, except in a
// question that has room for both.
func menu(v core.View) []choice {
	q, _ := v.Question()
	if isTyped(q) {
		return nil
	}
	several := q.Max-len(q.Picked) > 1
	alike := func(a, b core.Ref) bool { return a == b || !several && v.Alike(a, b) }
	var choices []choice
	spell := notation.Speller(v)
	for _, m := range v.Moves() {
		if slices.ContainsFunc(choices, func(c choice) bool {
			return c.move.Kind == m.Kind && c.move.Option == m.Option && alike(c.move.Card, m.Card) && alike(c.move.Target, m.Target)
		}) {
			continue
		}
		_, words, _ := strings.Cut(spell(m), " ")
		choices = append(choices, choice{m, words, label(v, q, m, words)})
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.move.Kind, b.move.Kind) })
	return choices
}

// label is a move as it is typed, with a name after each card's id.
func label(v core.View, q core.Question, m core.Move, words string) line {
	switch {
	case m.Kind == core.Done && len(q.Picked) > 0:
		return say(plain, "done")
	case m.Kind == core.ChooseOption && q.Kind != core.TriggerQuestion:
		return say(plain, "choose %s", q.Options[m.Option].Label)
	}
	var parts []line
	for word := range strings.FieldsSeq(words) {
		id := strings.TrimSuffix(word, ":")
		if d := v.Rulebook().Card(id); d != nil && d.ID == id {
			parts = append(parts, append(cardName(d), say(plain, "%s", word[len(id):])...))
		} else {
			parts = append(parts, say(plain, "%s", word))
		}
	}
	return join(" ", append(parts, aside(v, m, words))...)
}

// aside adds what a move's words leave out: the support's name and cost, or whose card it is and where.
func aside(v core.View, m core.Move, words string) line {
	c := v.Card(m.Card)
	switch {
	case m.Kind == core.Activate && c.Printed != nil && v.Rulebook().Abilities()[m.Option].Kind == "support":
		return say(dim, "(%s, %d Chakra)", cmp.Or(c.Printed.Support, "support"), c.Chakra)
	case m.Kind == core.Activate && slices.Contains(c.Gained, v.Rulebook().Abilities()[m.Option]):
		return say(dim, "(from %s)", wording.Named(v.Rulebook(), v.Rulebook().Abilities()[m.Option].Owner))
	case m.Kind == core.Activate && m.Card.Zone == core.Leader:
		return say(dim, "(%s)", abilityName(core.Mention{Printed: c.Printed}, v.Rulebook().Abilities()[m.Option]))
	case m.Kind == core.Recover:
		return say(dim, "(rests your Leader)")
	case m.Kind == core.ChooseCard && c.Host != nil:
		return say(dim, "(under %s)", core.Mention{Printed: v.Card(*c.Host).Printed})
	case m.Kind == core.ChooseCard && m.Card.Zone != core.Leader, isFromElsewhere(v, m):
		owner := m.Card.Owner.String() + "'s "
		for _, z := range v.Rulebook().Zones() {
			if z.Zone == m.Card.Zone && (!strings.Contains(words, owner) || !strings.HasSuffix(words, " in "+z.Name)) {
				return say(dim, "(%s%s)", owner, z.Name)
			}
		}
	}
	return nil
}

// isFromElsewhere reports whether a card is summoned, or its ability activated, from an unusual zone.
func isFromElsewhere(v core.View, m core.Move) bool {
	z := m.Card.Zone
	return m.Kind == core.Summon && z != core.Hand ||
		m.Kind == core.Activate && z != core.Field && v.Rulebook().Abilities()[m.Option].Kind == "activated"
}

// drawMenu says what is being decided, and numbers the choices.
func drawMenu(v core.View, width int) []line {
	choices := menu(v)
	if len(v.Moves()) == 0 {
		return nil
	}
	digits := len(strconv.Itoa(len(choices)))
	var items, rows []line
	for i, c := range choices {
		items = append(items, join(" ", say("1;"+yellow, " %*d", digits, i+1), c.label))
	}
	for _, row := range slices.Concat(heading(v), columns(items, width)) {
		rows = append(rows, row.wrap(width, digits+2)...)
	}
	return rows
}

func heading(v core.View) []line {
	who := say(playerStyle(v.Waiting()), "%s", v.Waiting())
	q, asked := v.Question()
	combat, _ := v.Combat()
	switch {
	case !asked && v.InWindow() && wording.OwnStep(combat.Step) && len(v.Chain()) == 0:
		return []line{join(" ", who, say(bold, "may act in the %s step:", wording.Spaced(combat.Step)))}
	case !asked && v.InWindow():
		return []line{join(" ", who, say(bold, "may respond:"))}
	case !asked:
		return []line{join(" ", who, say(bold, "to move:"))}
	}
	source := ""
	if q.Card.Printed != nil || q.Ability != nil {
		source = " for " + abilityName(q.Card, q.Ability)
	}
	rows := []line{join(" ", who, say(bold, "chooses %s%s:", wanted(q), source), say(plain, "%s", wording.Task(q)))}
	if len(q.Picked) == 0 {
		why := wording.Reason(q)
		if d := q.Card.Printed; d != nil && d.Text != "" {
			why += " It reads: " + strings.Join(strings.Fields(d.Text), " ")
		}
		rows = append(rows, say(dim, "%s", why))
	}
	if len(q.Picked) > 0 {
		var picked []line
		for _, m := range q.Picked {
			if m.Kind == core.ChooseCard {
				picked = append(picked, cardName(v.Card(m.Card).Printed))
			} else {
				picked = append(picked, say(plain, "%s", q.Options[m.Option].Label))
			}
		}
		return append(rows, join(" ", say(dim, "So far:"), join(", ", picked...)))
	}
	switch {
	case isTyped(q) && q.Kind == core.NumberQuestion:
		rows = append(rows, say(yellow, "Type a number from %s to %s.", q.Options[0].Label, q.Options[len(q.Options)-1].Label))
	case isTyped(q):
		rows = append(rows, say(yellow, "Type one of the pack's %d names. Tab completes it from any word.", len(q.Options)))
	case wording.OffersHiddenTriggers(q) && len(v.Moves()) == 1:
		rows = append(rows, say(dim, "None of yours does. You are asked all the same, so that your opponent cannot tell."))
	case q.Max > 1 && len(v.Moves()) > 2:
		rows = append(rows, say(dim, "Give the numbers one at a time, or together: 1 2"))
	}
	return rows
}

// wanted says what a question asks for.
func wanted(q core.Question) string {
	noun := "option"
	switch q.Kind {
	case core.OrderQuestion:
		return "the order of the cards, top first,"
	case core.TriggerQuestion:
		return "the order of their triggers"
	case core.YesNoQuestion:
		return "yes or no"
	case core.NumberQuestion:
		return "a number"
	case core.NameQuestion:
		return "a card's name"
	case core.TargetQuestion:
		noun = "target"
	case core.CostQuestion, core.CardQuestion:
		noun = "card"
	case core.ModeQuestion:
		noun = "mode"
	}
	if q.Max == 0 {
		return "no " + noun
	}
	if q.Max != 1 {
		noun += "s"
	}
	if q.Kind == core.CostQuestion {
		noun += " to pay"
	}
	switch q.Min {
	case q.Max:
		return fmt.Sprintf("%d %s", q.Max, noun)
	case 0:
		return fmt.Sprintf("up to %d %s", q.Max, noun)
	}
	return fmt.Sprintf("%d to %d %s", q.Min, q.Max, noun)
}

// numbers reads a line of nothing but numbers, or gives nil.
func (s statement) numbers() []int {
	if s.word == "" {
		return nil
	}
	var numbers []int
	for _, field := range strings.Fields(strings.ReplaceAll(s.text, ",", " ")) {
		if strings.Trim(strings.TrimPrefix(field, "-"), "0123456789") != "" {
			return nil
		}
		n, _ := strconv.Atoi(field) // one too large to read is off the menu all the same
		numbers = append(numbers, n)
	}
	return numbers
}
