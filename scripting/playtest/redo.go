package playtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// Takebacks says which of the lines `undo`, `redo` and `cancel` have something to work on.
type Takebacks struct {
	Undo   bool `json:"undo"`
	Redo   bool `json:"redo"`
	Cancel bool `json:"cancel"`
}

// Takebacks says what a viewer can take back, or bring back, now.
func (s *Session) Takebacks(viewer core.Player) Takebacks {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.takebacks(seat(viewer))
}

func (s *Session) takebacks(viewer core.Player) Takebacks {
	if viewer == core.Nobody {
		return Takebacks{}
	}
	_, stays := s.cancellable(viewer)
	return Takebacks{
		Undo:   !s.undoIsOff(viewer) && slices.ContainsFunc(s.steps, func(st *step) bool { return st.counts }),
		Redo:   s.redoable(viewer) == nil,
		Cancel: stays == nil,
	}
}

// lines are the completions beside `undo`, which is always one.
func (t Takebacks) lines() (lines []string) {
	if t.Redo {
		lines = append(lines, "redo")
	}
	if t.Cancel {
		lines = append(lines, "cancel")
	}
	return lines
}

// undoing is what one undo took back.
type undoing struct {
	by    core.Player
	steps []*step
	names stepNames
}

// stepNames are some steps in words, as each viewer may know them.
type stepNames [core.Judge + 1][]string

func (s *Session) redoable(who core.Player) error {
	if len(s.undone) == 0 {
		return errors.New("there is nothing to redo")
	}
	last := s.undone[len(s.undone)-1]
	others := slices.ContainsFunc(last.steps, func(st *step) bool { return st.counts && st.by != who })
	if others && s.cfg.Undo != UndoFreely && who != core.Judge {
		return fmt.Errorf("%w: this would make another's move again", ErrJudgeOnly)
	}
	if others && last.by != who && !s.privileged(who) {
		return fmt.Errorf("%s took that back, and a seat cannot make another's move for them", name(last.by))
	}
	return nil
}

func (s *Session) redo(who core.Player) error {
	if err := s.redoable(who); err != nil {
		return err
	}
	earlier, last := s.undone[:len(s.undone)-1], s.undone[len(s.undone)-1]
	s.announce(Redone, who, "redoes "+count(len(last.names[who]), "move"), last.names)
	if s.playAgain(last.steps) {
		s.undone = earlier
	} else {
		s.undone = nil
		s.tell(Entry{Kind: Notice, Text: "those moves go differently with the newest pack, so the redo stops here"})
	}
	return nil
}

func (s *Session) announce(kind Kind, who core.Player, deed string, names stepNames) {
	for viewer := range core.Judge + 1 {
		s.record(viewer, Entry{Kind: kind, Player: who, Text: name(who) + " " + deed, Details: names[viewer]})
	}
}

func (s *Session) names(steps []int) (names stepNames) {
	for viewer := range core.Judge + 1 {
		for _, i := range steps {
			names[viewer] = append(names[viewer], s.nameStep(viewer, i))
		}
	}
	return names
}

// shownBy is the event that shows a move with a card to the opponent.
var shownBy = map[core.MoveKind]core.EventKind{core.Summon: core.Summoned, core.Set: core.SupportSet, core.Activate: core.Activated}

// nameStep says no more than the viewer could see before the step, or was told of it.
func (s *Session) nameStep(viewer core.Player, i int) string {
	st, told := s.steps[i], s.told(viewer, i)
	if len(st.moves) == 0 {
		return told[0].Text // an edit, a skip or a concession, of which everyone is told
	}
	m, before := st.moves[0], st.game.View(viewer)
	_, answers := before.Question()
	shown, hasCard := shownBy[m.Kind]
	switch {
	case answers && (viewer != m.Player && viewer != core.Judge || len(st.moves) > 1):
		return m.Player.String() + " answers a question"
	case !hasCard || viewer == m.Player || viewer == core.Judge:
		return before.Describe(m)
	}
	for _, e := range told {
		if e.Event != nil && e.Event.Kind == shown {
			return e.Text
		}
	}
	return m.Player.String() + " begins a move"
}
