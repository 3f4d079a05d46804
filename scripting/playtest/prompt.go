package playtest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/statement"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Reply is what a line has to say to the one who gave it. What it did to the game is in the log.
type Reply struct {
	Lines []string `json:"lines,omitempty"`
	Board bool     `json:"board,omitempty"` // the line was `board`: a front may draw its own instead of Lines
	Quit  bool     `json:"quit,omitempty"`  // the line was `quit`
}

const help = `Moves start with their player, whom a seat may leave out:
  keep | mulligan | summon CARD | set CARD | activate CARD | activate CARD: ABILITY | activate rules: ABILITY
  recover | battle | attack TARGET with CARD | end | next | pass | concede
  choose CARD, CARD | choose none | choose yes | choose no | choose OPTION | choose NUMBER
CARD is [A's|B's] [1st|2nd|...] (id | name | leader) [in ZONE], such as Kakashi or B's 2nd N-004.
  moves          the legal moves
  why MOVE       whether a move is legal, and the reason if not
  explain CARD   each number and keyword, with its source and duration
  board          the position
  undo [N]       take back moves; the newest pack stays
  redo           make again what the last undo took back
  cancel         back out of a move that is asking, if it has revealed nothing
  skip           play a failed move again, without the script that failed
  resolve        both players pass until the window closes
  given ...      a judge's edit, such as: given A hand: N-004, 2x N-002
  expect ...     a check, such as: expect B life: 13
  reload         read the pack's files again now
  save FILE      save the game with its pack
  capture NAME   keep this moment as a test
  quit`

// Do carries out any line of the notation or of the prompt for A, B or the Judge. A seat may leave its
// letter out, and cannot move for the other or name a card that it does not know.
//
// The error is a *core.Refusal, or matches notation.ErrUnclear, notation.ErrCheck, [ErrScript] or
// [ErrJudgeOnly], or says why an edit, an undo, a reload or a save cannot be made.
func (s *Session) Do(who core.Player, line string) (reply Reply, err error) {
	who = seat(who)
	st, err := statement.Parse(line, who)
	if err != nil {
		return reply, err
	}
	if st.Kind == statement.ReloadLive {
		return s.reloadNow(who)
	}
	err = s.change(func() error {
		if !s.allows(who, &st) {
			return fmt.Errorf("%w: `%s`", ErrJudgeOnly, strings.Fields(st.Action().Text)[0])
		}
		reply.Lines, err = s.do(who, &st)
		return err
	})
	reply.Lines, reply.Board, reply.Quit = printable(reply.Lines), st.Kind == statement.Board, st.Kind == statement.Quit
	return reply, err
}

func (s *Session) allows(who core.Player, st *statement.Statement) bool {
	switch st.Action().Kind {
	case statement.Given, statement.Reload, statement.Save, statement.Capture:
		return s.privileged(who)
	case statement.Skip, statement.Undo, statement.Redo, statement.Cancel:
		return who != core.Nobody
	}
	return true
}

func (s *Session) do(who core.Player, st *statement.Statement) ([]string, error) {
	v := s.game.View(who)
	switch st.Kind {
	case statement.Undo:
		n, _ := strconv.Atoi(st.Rest)
		if st.Rest == "" {
			n = 1
		}
		return nil, s.undo(who, n, false)
	case statement.Redo:
		return nil, s.redo(who)
	case statement.Cancel:
		return nil, s.cancel(who)
	case statement.Explain:
		r, err := statement.Card(v, st.Rest, true)
		if err != nil {
			return nil, err
		}
		return v.Explain(r), nil
	case statement.Why:
		err := statement.Try(s.game, who, st.Inner)
		if refusal, ok := errors.AsType[*core.Refusal](err); ok {
			return []string{fmt.Sprintf("illegal because %s: %s", refusal.Code, refusal.Reason)}, nil
		} else if err != nil {
			return nil, err
		}
		return []string{"that move is legal"}, nil
	case statement.Moves:
		if lines := statement.Legal(v); len(lines) > 0 {
			return lines, nil
		} else if s.game.Over() {
			return []string{"the game is over"}, nil
		}
		return []string{"the game is waiting for " + v.Waiting().String()}, nil
	case statement.Board:
		return statement.Position(v), nil
	case statement.Save:
		file := unquote(st.Rest)
		if err := s.save(file); err != nil {
			return nil, err
		}
		return []string{"saved to " + file}, nil
	case statement.Capture:
		file, note, err := s.capture(unquote(st.Rest))
		if err != nil {
			return nil, err
		}
		return append([]string{"wrote " + file + " and its golden file"}, note...), nil
	case statement.Help:
		return strings.Split(help, "\n"), nil
	case statement.Quit:
		return nil, nil
	}
	_, err := s.play(who, st)
	return nil, err
}

func unquote(text string) string {
	if n := len(text); n > 2 && text[0] == text[n-1] && (text[0] == '"' || text[0] == '\'') {
		return text[1 : n-1]
	}
	return text
}

// Complete lists the whole lines that a viewer could mean by the start of one, sorted. A seat's moves
// are offered with or without their letter, as the line has it.
func (s *Session) Complete(viewer core.Player, line string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	viewer = seat(viewer)
	v := s.game.View(viewer)
	typed := textfile.Fold(line)
	if typed != "" && strings.HasSuffix(line, " ") {
		typed += " "
	}
	lines := []string{"board", "help", "moves", "quit", "skip", "undo"}
	if s.privileged(viewer) {
		lines = append(lines, "capture ", "given ", "save ")
	}
	if s.cfg.Load != nil && viewer != core.Nobody {
		lines = append(lines, "reload")
	}
	if viewer == core.Judge {
		lines = append(lines, "resolve")
	}
	lines = append(lines, s.takebacks(viewer).lines()...)
	moves := moveLines(v, line, typed)
	lines = append(lines, moves...)
	if strings.HasPrefix(typed, "why ") {
		for _, m := range moveLines(v, "", typed[len("why "):]) {
			lines = append(lines, "why "+m)
		}
	} else {
		lines = append(lines, "why ")
	}
	if strings.HasPrefix(typed, "explain ") {
		for _, card := range knownCards(v) {
			lines = append(lines, "explain "+card)
		}
	} else {
		lines = append(lines, "explain ")
	}
	lines = slices.DeleteFunc(lines, func(l string) bool { return !strings.HasPrefix(textfile.Fold(l)+" ", typed) })
	lines = append(lines, byAnyWord(v, typed, lines)...)
	slices.Sort(lines)
	return printable(slices.Compact(lines))
}

// moveLines spells the legal moves by id, and by name too once a verb is typed.
func moveLines(v core.View, line, typed string) []string {
	word, _, _ := strings.Cut(typed, " ")
	_, lettered := statement.PlayerNamed(word)
	lettered = v.Viewer() == core.Judge || lettered && typed != word
	var lines []string
	for _, l := range statement.Legal(v) {
		if _, pick, ok := strings.Cut(l, " choose "); ok && strings.Contains(line, ",") {
			l = line[:strings.LastIndexByte(line, ',')] + ", " + pick
		} else if !lettered {
			l = l[len("A "):]
		}
		words := strings.Fields(l)
		for i, w := range words {
			if d := v.Rulebook().Card(w); d != nil && d.ID == w && !strings.HasPrefix(textfile.Fold(l)+" ", typed) {
				words[i] = strings.NewReplacer(",", "", ":", "").Replace(d.Name)
				l = strings.Join(words, " ")
			}
		}
		lines = append(lines, l)
	}
	return lines
}

func knownCards(v core.View) []string {
	var cards []string
	locate := statement.Locator(v)
	for p := core.A; p <= core.B; p++ {
		for _, z := range append(v.Rulebook().Zones(), core.ZoneInfo{Zone: core.Under}) {
			for _, c := range v.Cards(p, z.Zone) {
				if c.Printed != nil && z.Zone != core.Deck {
					cards = append(cards, locate(c.Ref), c.Printed.ID, c.Printed.Name)
				}
			}
		}
	}
	return cards
}
