package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/notation"
	"github.com/jutsu/jutsu/scripting/playtest"
)

const help = `In the standard rules, you win by bringing the opponent's Life to 0:
  DMG            the Life that they lose when the card attacks their Leader
  POW            the damage that the card deals when it attacks a Character
  HP             the damage that K.O.s a Character
  Chakra         pays for supports; recover rests your Leader to get it back
At this table:
  3              the move with that number; "1 3" picks two for a question
  card NAME      a card's text, by its id or a part of its name
  hand           the text of your cards; also field, leader, support, trash
  log            all that has happened
  Tab completes, Up recalls, and Ctrl-D leaves. Every move is saved.`

// do carries out a line, and says why if it cannot.
func (t *table) do(s statement) (quit bool) {
	var err error
	asked := false
	var q core.Question
	t.Session.Read(t.viewer, func(v core.View) { q, asked = v.Question() })
	answer := typedAnswer(q, s)
	switch zone := t.zoneNamed(s); {
	case s.word == "":
	case answer >= 0:
		err = t.Session.ApplyAt(t.listed, core.Move{Player: t.viewer, Kind: core.ChooseOption, Option: int32(answer)})
	case s.numbers() != nil && isTyped(q):
		_, err = t.Session.Do(t.viewer, "choose "+s.text)
	case s.numbers() != nil:
		err = t.pick(s.numbers())
	case asked && s.rest == "" && s.is("done"):
		err = t.Session.Apply(core.Move{Player: t.viewer, Kind: core.Done})
	case asked && s.rest == "" && s.is("yes", "no", "none"):
		_, err = t.Session.Do(t.viewer, "choose "+s.word)
	case s.is("card", "cards", "show"):
		err = t.showCards(s)
	case zone != nil:
		t.showZone(*zone)
	case s.is("log") && s.rest == "":
		t.prose(tell(t.Session.Log(t.viewer, 0))...)
	case s.is("?"):
		return t.do(outline("help"))
	case s.is("exit", "q") && s.rest == "":
		return true
	default:
		quit, err = t.pass(s)
	}
	t.report(err)
	return quit
}

// typedAnswer is the option that a line spells out, of a question for a number or a name, or -1.
func typedAnswer(q core.Question, s statement) int {
	if q.Kind != core.NumberQuestion && q.Kind != core.NameQuestion || s.is("undo", "help", "quit") {
		return -1
	}
	typed := fold(s.text)
	return slices.IndexFunc(q.Options, func(o core.Option) bool { return fold(o.Label) == typed })
}

func (t *table) report(err error) {
	if err == nil || errors.Is(err, playtest.ErrScript) { // the log has a script's fault
		return
	}
	prefix := "! "
	if errors.Is(err, notation.ErrCheck) {
		if prefix = "! the check fails: "; !t.person {
			t.failedChecks++
		}
	} else if t.waiting() == core.Nobody {
		t.lateLines++
	}
	t.prose(paragraphs(red, prefix+err.Error())...)
}

// pass gives a line of the notation or the prompt to the session, and shows its reply.
func (t *table) pass(s statement) (quit bool, err error) {
	reply, err := t.Session.Do(t.speaker(s), s.text)
	if err != nil {
		return false, err
	}
	switch {
	case reply.Board:
		t.print(t.board()...)
		t.listMoves()
		return false, nil
	case s.is("moves"):
		t.listMoves()
		return false, nil
	case s.is("explain") && len(reply.Lines) > 0:
		t.explainText(reply.Lines[0])
		reply.Lines = wording.Explanation(reply.Lines)
	case s.is("help"):
		t.prose(paragraphs(plain, help)...)
	}
	t.prose(paragraphs(plain, strings.Join(reply.Lines, "\n"))...)
	return reply.Quit, nil
}

// speaker is on whose behalf a line is given. A person speaks for their seat. A pipe is the judge too,
// as a scenario is, but cannot move for a bot.
func (t *table) speaker(s statement) core.Player {
	action := s
	if s.is("illegal", "fails", "why") {
		action = outline(s.rest)
	}
	noBots := t.Bots == [2]core.Chooser{}
	switch {
	case t.person && !s.is("resolve"):
	case action.is("given", "expect", "resolve", "reload"), action.player != core.Nobody && (noBots || s.is("illegal")):
		return core.Judge
	}
	return t.viewer
}

// pick makes the move with this number, or gives several as the whole answer to a question.
func (t *table) pick(numbers []int) error {
	var choices []choice
	asked := false
	t.Session.Read(t.viewer, func(v core.View) {
		choices = menu(v)
		_, asked = v.Question()
	})
	var picks []string
	for i, n := range numbers {
		switch {
		case len(choices) == 0:
			return errors.New("there is no move to make now")
		case n < 1 || n > len(choices):
			return fmt.Errorf("there is no such move; the numbers go from 1 to %d, and `moves` lists them", len(choices))
		case len(numbers) == 1:
			return t.Session.ApplyAt(t.listed, choices[n-1].move)
		case !asked:
			return errors.New("give one number: only a question takes several")
		case slices.Contains(numbers[:i], n):
			return fmt.Errorf("%d is there twice", n)
		case choices[n-1].move.Kind != core.Done:
			picks = append(picks, strings.TrimPrefix(choices[n-1].words, "choose "))
		}
	}
	_, err := t.Session.Do(t.viewer, "choose "+strings.Join(picks, ", "))
	return err
}

// zoneNamed is the zone whose name is the whole line, or nil.
func (t *table) zoneNamed(s statement) *core.ZoneInfo {
	if s.is("help", "quit", "board", "moves", "undo", "skip", "resolve") || s.moves() {
		return nil
	}
	for _, z := range t.Session.Pack().Rulebook().Zones() {
		if fold(z.Name) == fold(s.text) && z.Zone != core.Deck {
			return &z
		}
	}
	return nil
}

// showZone shows the text of the cards that the viewer knows in a zone, their own last.
func (t *table) showZone(z core.ZoneInfo) {
	var lines []line
	t.Session.Read(t.viewer, func(v core.View) {
		for _, p := range []core.Player{t.viewer.Opponent(), t.viewer} {
			var shown []*core.Definition
			cards := v.Cards(p, z.Zone)
			for _, c := range cards {
				cards = append(cards, c.Under...)
			}
			for _, c := range cards {
				if c.Printed == nil || slices.Contains(shown, c.Printed) {
					continue
				}
				if shown = append(shown, c.Printed); len(shown) == 1 {
					lines = append(lines, say(playerStyle(p), "%s's %s", p, z.Name))
				}
				lines = append(lines, cardText(v.Rulebook(), c.Printed, t.proseWidth())...)
			}
		}
	})
	if lines == nil {
		lines = []line{say(plain, "No card that you know is in %s.", z.Name)}
	}
	t.print(lines...)
}

// showCards shows the text of the pack's cards with a name, or else of a zone. What is printed on a card is no secret.
func (t *table) showCards(s statement) error {
	if s.rest == "" {
		s.rest = "hand"
	}
	if z := t.zoneNamed(outline(s.rest)); z != nil {
		t.showZone(*z)
		return nil
	}
	rules := t.Session.Pack().Rulebook()
	found := findCards(rules, s.rest)
	if len(found) == 0 {
		return fmt.Errorf("no card has %q as its id or in its name", shorten(s.rest, 60))
	}
	for _, d := range found {
		t.print(cardText(rules, d, t.proseWidth())...)
	}
	return nil
}

// explainText shows the text of the card that an explanation is headed with, as in "A's N-007 Minato Namikaze in field".
func (t *table) explainText(heading string) {
	rules := t.Session.Pack().Rulebook()
	if words := strings.Fields(heading); len(words) > 2 {
		if d := rules.Card(words[1]); d != nil && d.ID != d.Name {
			t.print(cardText(rules, d, t.proseWidth())...)
		}
	}
}
