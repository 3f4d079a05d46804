package playtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// UndoRule says when a seat may take moves back.
type UndoRule uint8

// The rules for undo.
const (
	UndoFreely    UndoRule = iota // at any time, the opponent's moves too
	UndoByConsent                 // once the opponent agrees; a bot always does
	UndoNever
)

// ErrUndoAsked is the error of an undo that waits for [Session.AnswerUndo].
var ErrUndoAsked = errors.New("the opponent is asked to agree to the undo")

// undoRequest is an undo that waits for the opponent.
type undoRequest struct {
	by    core.Player
	lines int
}

func opponent(p core.Player) core.Player { return p ^ 1 }

func (s *Session) undoIsOff(who core.Player) bool {
	return who != core.Judge && s.cfg.Undo >= UndoNever
}

// mayUndo applies Config.Undo, and asks the opponent where that is the rule.
func (s *Session) mayUndo(who core.Player, n int) error {
	switch {
	case s.undoIsOff(who):
		return fmt.Errorf("%w: undo is off in this game", ErrJudgeOnly)
	case s.cfg.Undo == UndoFreely || who == core.Judge || slices.Contains(s.cfg.Bots, opponent(who)):
		return nil
	}
	if request := (undoRequest{who, n}); s.status[core.Judge].UndoAsked == nil || s.asked != request {
		e := s.tell(Entry{Kind: UndoAsked, Player: who, Text: fmt.Sprintf("%s asks to take back %s", who, count(n, "move"))})
		s.asked = request
		s.setStatus(func(st *Status) { st.UndoAsked = &e })
	}
	return ErrUndoAsked
}

// AnswerUndo agrees to the undo that Status.UndoAsked shows, or refuses it, for the opponent or the Judge.
// asked is that entry, so that no answer goes to a later request than the one that was seen.
func (s *Session) AnswerUndo(who core.Player, asked Entry, agree bool) error {
	return s.change(func() error {
		standing := s.status[core.Judge].UndoAsked
		switch {
		case standing == nil || standing.Text != asked.Text:
			return ErrStale
		case who != opponent(s.asked.by) && who != core.Judge:
			return fmt.Errorf("%w, or %s", ErrJudgeOnly, opponent(s.asked.by))
		}
		s.setStatus(func(st *Status) { st.UndoAsked = nil })
		if agree {
			return s.undo(s.asked.by, s.asked.lines, true)
		}
		s.tell(Entry{Kind: Notice, Text: name(who) + " refuses the undo"})
		return nil
	})
}
