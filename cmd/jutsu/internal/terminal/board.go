package terminal

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

// board draws one view of the game.
type board struct {
	core.View
	width    int
	near     core.Player // whose side is at the bottom
	bots     [2]string   // each seat's bot, or ""
	gutter   int         // the width of the zones' names
	names    int         // the width of the cards' names
	numbers  int         // the width of their numbers
	defaults map[string]int
}

const (
	// maxColumn is the widest that the names grow, and the numbers on a narrow screen. A longer one pushes its own row along.
	maxColumn = 30
	// notesWidth and minText are the room for a card's state, and the least that is worth its text after that.
	notesWidth, minText = 30, 20
)

// drawBoard shows all that the view knows but the hands' card text.
func drawBoard(v core.View, near core.Player, bots [2]string, width int) []line {
	b := board{View: v, width: width, near: near, bots: bots, gutter: len("support"), defaults: wording.Defaults(v.Rulebook())}
	for _, z := range v.Rulebook().Zones() {
		if z.Custom {
			b.gutter = max(b.gutter, say(plain, "%s", z.Name).width())
		}
		for _, p := range []core.Player{core.A, core.B} {
			if z.Zone == core.Deck || z.Zone == core.Trash || z.Zone == core.Excluded {
				continue
			}
			for _, c := range v.Cards(p, z.Zone) {
				if b.names = max(b.names, min(cardName(c.Printed).width(), maxColumn)); c.Printed != nil {
					b.numbers = max(b.numbers, min(b.cardNumbers(c).width(), max(maxColumn, width/3)))
				}
			}
		}
	}
	b.gutter += 3
	return slices.Concat([]line{b.title()}, b.course(), b.side(near.Opponent()), b.side(near), b.action())
}

// rule is a line across the board, with words in it.
func (b board) rule(stroke string, words line) line {
	l := slices.Concat(say(dim, "%s ", strings.Repeat(stroke, 2)), words, spaces(1))
	return append(l, say(dim, "%s", strings.Repeat(stroke, max(b.width-l.width(), 0)))...)
}

func (b board) title() line {
	phase := []rune(wording.Spaced(b.PhaseName()))
	words := say(bold, "Turn %d · %s's %s phase", b.Turn(), b.TurnPlayer(), strings.ToUpper(string(phase[:1]))+string(phase[1:]))
	switch combat, _ := b.Combat(); {
	case b.Winner() != core.Nobody:
		words = say(bold, "Turn %d · %s wins", b.Turn(), b.Winner())
	case b.Ending() != core.NotOver:
		words = say(bold, "Turn %d · a draw", b.Turn())
	case b.Phase() == core.SetupPhase:
		words = say(bold, "Set-up · %s goes first", b.TurnPlayer())
	case wording.OwnStep(combat.Step):
		words = join(" · ", words, say(bold, "%s step", wording.Spaced(combat.Step)))
	}
	return b.rule("═", words)
}

// course shows where the turn and the attack stand, if the pack has phases or steps of its own.
func (b board) course() (rows []line) {
	bar := func(label string, stops []wording.Stop) {
		var names []line
		for _, s := range stops {
			if s.Current {
				names = append(names, say(bold, "[%s]", wording.Spaced(s.Name)))
			} else {
				names = append(names, say(dim, "%s", wording.Spaced(s.Name)))
			}
		}
		rows = append(rows, b.labelled(label, flow(names, " › ", b.width-b.gutter))...)
	}
	if slices.ContainsFunc(b.Rulebook().Phases(), wording.OwnPhase) {
		bar("phases", wording.Phases(b.View))
	}
	if _, attacking := b.Combat(); attacking {
		bar("steps", wording.Steps(b.View))
	}
	return rows
}

func playerStyle(p core.Player) style {
	if p == core.A {
		return "1;" + cyan
	}
	return "1;" + magenta
}

// side is a player's numbers, then each zone of theirs that holds a card.
func (b board) side(p core.Player) []line {
	name := say(playerStyle(p), "%s", p)
	if b.bots[p] != "" {
		name = say(playerStyle(p), "%s (%s)", p, b.bots[p])
	}
	up, down := b.Chakra(p)
	chakra := say(plain, "Chakra %d/%d", up, up+down)
	if up+down <= 10 {
		chakra = join(" ", chakra, slices.Concat(say(cyan, "%s", strings.Repeat("●", up)), say(dim, "%s", strings.Repeat("○", down))))
	}
	summon := say(plain, "Summon ready")
	if b.SummonRested(p) {
		summon = say(dim, "Summon used")
	}
	numbers := []line{name, say(bold, "Life %d", b.Life(p)), chakra, summon, say(plain, "Deck %d", b.Count(p, core.Deck))}
	var rows []line
	for _, row := range flow(append(numbers, counters(b.Counters(p))...), " · ", b.width-4) {
		rows = append(rows, b.rule("─", row))
	}

	var characters, ex []core.Card
	for _, c := range b.Cards(p, core.Field) {
		if c.InEXZone {
			ex = append(ex, c)
		} else {
			characters = append(characters, c)
		}
	}
	rows = slices.Concat(rows, b.spread("leader", b.Cards(p, core.Leader)), b.spread("field", characters),
		b.spread("ex", ex), b.spread("support", b.Cards(p, core.Support)))
	for _, z := range b.Rulebook().Zones() {
		if z.Custom {
			rows = append(rows, b.spread(z.Name, b.Cards(p, z.Zone))...)
		}
	}
	return slices.Concat(rows, b.pile("trash", b.Cards(p, core.Trash)), b.pile("excluded", b.Cards(p, core.Excluded)),
		b.deckTop(p), b.spread("hand", b.Cards(p, core.Hand)))
}

// labelled puts a zone's name before its first row.
func (b board) labelled(label string, rows []line) []line {
	var all []line
	for _, row := range rows {
		margin := max(b.gutter, len(label)+2)
		all = append(all, slices.Concat(say(dim, " %s", label).pad(margin), row).wrap(b.width, margin+2)...)
		label = ""
	}
	return all
}

// spread shows a zone with a row for each card. Copies in a hand share a row, and so do hidden cards.
func (b board) spread(label string, cards []core.Card) []line {
	var rows []line
	hidden := 0
	for i, c := range cards {
		same := func(o core.Card) bool { return c.Ref.Zone == core.Hand && b.Alike(c.Ref, o.Ref) }
		switch {
		case c.Printed == nil && len(c.Counters) == 0:
			hidden++
		case !slices.ContainsFunc(cards[:i], same):
			copies := 1
			for _, o := range cards[i+1:] {
				if same(o) {
					copies++
				}
			}
			rows = append(rows, b.card(c, copies))
			rows = append(rows, b.under(c)...)
		}
	}
	if len(cards) == 0 && label == "hand" {
		rows = append(rows, say(dim, "empty"))
	} else if hidden > 0 {
		rows = append(rows, join(" ", say(dim, "%s", strings.Repeat("▒", min(hidden, 20))), say(plain, "%d hidden", hidden)))
	}
	return b.labelled(label, rows)
}

// pile shows a zone on one row, newest first.
func (b board) pile(label string, cards []core.Card) []line {
	if len(cards) == 0 {
		return nil
	}
	row := say(plain, "%d:", len(cards))
	for i, c := range slices.Backward(cards) {
		name := say(dim, " %s", cardName(c.Printed).render(false))
		if i > 0 {
			name = append(name, span{",", dim})
		}
		if b.gutter+row.width()+name.width()+2 > b.width {
			row = append(row, span{" …", dim})
			break
		}
		row = append(row, name...)
	}
	return b.labelled(label, []line{row})
}

// deckTop shows the top cards of a deck, as far as the viewer knows them.
func (b board) deckTop(p core.Player) []line {
	var known []line
	deck := b.Cards(p, core.Deck)
	_, asked := b.Question()
	searching := asked && len(deck) > 3 && deck[len(deck)-1].Printed != nil // a shuffle follows
	for _, c := range deck {
		if c.Printed == nil || b.Viewer() == core.Judge || searching || len(known) == 3 {
			break
		}
		known = append(known, cardName(c.Printed))
	}
	if len(known) == 0 {
		return nil
	}
	return b.labelled("deck", []line{join(" ", say(dim, "on top:"), join(", ", known...))})
}
