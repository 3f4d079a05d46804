package playtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// step is one line as a person gave it, or one reload, with the game as it was before.
type step struct {
	game     *core.Game // nil, like pack, once it is forgotten: see memory.go
	pack     *edition
	lines    []string        // as they are saved; none while an answer is being picked
	reload   []gamefile.File // instead of lines
	shuffled [2]bool         // whose deck it shuffled
	rolls    []int           // that its scripts made
	counts   bool            // it is a person's decision, and no fault has rewound it
	forced   bool            // it is the only legal move, which Auto made
	fixed    bool            // it lays the scenario's own position, so no undo reaches it
	by       core.Player     // who gave it
	moves    []core.Move     // that it made, picks included
}

// begin is the step that the next move belongs to.
func (s *Session) begin() *step {
	if s.current == nil && !statement.Picking(s.game) {
		s.steps = append(s.steps, &step{game: s.game.Clone(), pack: s.pack})
		s.undone = nil
	}
	s.current = s.steps[len(s.steps)-1]
	return s.current
}

// restore goes back to before step i.
func (s *Session) restore(i int) {
	s.strike(i)
	s.game, s.pack = s.steps[i].game, s.steps[i].pack
	s.steps, s.current, s.writers = slices.Delete(s.steps, i, len(s.steps)), nil, [2]statement.Writer{}
	s.moved()
}

// dropPicks forgets an answer that is not whole, which the saved file does not have either.
func (s *Session) dropPicks() {
	if statement.Picking(s.game) {
		s.restore(len(s.steps) - 1)
	}
}

// unasked is the last step up to i before which no question was open.
func (s *Session) unasked(i int) int {
	for i > 0 && statement.Asking(s.steps[i].game) {
		i--
	}
	return i
}

// discountRewound keeps undo from spending itself on moves that a fault has already taken back. Of a
// `resolve`, the first pass stands.
func (s *Session) discountRewound() {
	for _, st := range s.steps[s.unasked(len(s.steps)-1):] {
		st.counts = st.counts && len(st.lines) > 1
	}
}

// strikeRewound strikes out what a fault has taken back: the move that asked, and the answers since.
func (s *Session) strikeRewound() {
	from := s.unasked(len(s.steps) - 1)
	if len(s.steps[from].lines) > 1 {
		from++ // a `resolve`, whose first pass stands
	}
	s.strike(from)
}

// fixGivens keeps undo from taking a scenario's position apart. In a saved game or a record only the `given` lines
// before the first move are its position: the later ones are the judge's edits.
func (s *Session) fixGivens() {
	laid, played := 0, s.script.Start.Inline || s.script.Name == gamefile.RecordName
	for i, st := range s.steps {
		given := len(st.lines) > 0 && strings.HasPrefix(strings.ToLower(st.lines[0]), "given ")
		if given {
			laid = i + 1
		} else if played && len(st.lines) > 0 {
			break
		}
	}
	for _, st := range s.steps[:laid] {
		st.fixed, st.counts = true, false
	}
}

// Undo takes back the last n lines that people gave, with whatever bots did after them, and tells both
// players. The newest pack stays. If fewer than n can be taken back, nothing changes. The `given`
// lines of the scenario that was opened are never taken back. Config.Undo may forbid a seat's undo,
// or make it a request.
func (s *Session) Undo(who core.Player, n int) error {
	return s.change(func() error { return s.undo(who, n, false) })
}

func (s *Session) undo(who core.Player, n int, agreed bool) error {
	if seat(who) == core.Nobody {
		return ErrJudgeOnly
	}
	var decisions []int
	for i, st := range s.steps {
		if st.counts {
			decisions = append(decisions, i)
		}
	}
	switch {
	case n < 1:
		return statement.Unclear("undo takes a number from 1, as in `undo 2`")
	case len(decisions) == 0:
		return errors.New("there is nothing to undo")
	case n > len(decisions):
		return fmt.Errorf("only %s can be undone", count(len(decisions), "move"))
	}
	if !agreed {
		if err := s.mayUndo(who, n); err != nil {
			return err
		}
	}
	target := decisions[len(decisions)-n]
	if err := s.recall(target); err != nil {
		return err
	}
	// No reload can enter a half-resolved effect, so the move that asked is played again with the new pack.
	from := s.unasked(target)
	newest := s.pack
	if s.waiting != nil && s.accepts(from, s.waiting) == nil {
		newest = s.waiting
	} else if err := s.accepts(from, newest); err != nil {
		return fmt.Errorf("undo keeps the newest pack, which cannot play that position: %w", s.obstacle(seat(who), s.steps[from].game, newest, err))
	}
	if len(s.steps[target].pack.difference(newest)) == 0 {
		from = target
	}
	again := slices.Clone(s.steps[from:target])
	undone := append(s.undone, undoing{by: who, steps: slices.Clone(s.steps[target:]), names: s.names(decisions[len(decisions)-n:])})
	s.restore(from)
	s.announce(Undone, who, "takes back "+count(n, "move"), undone[len(undone)-1].names)
	if newest == s.waiting {
		s.setWaiting(nil)
	}
	switch {
	case len(s.pack.difference(newest)) == 0:
		s.pack = newest
	case statement.Asking(s.game): // the game began with this question
		s.setWaiting(newest)
	default:
		if err := s.swap(newest, "the newest pack stays"); err != nil {
			return err
		}
	}
	if s.playAgain(again) {
		s.undone = undone
	} else {
		s.undone = nil
		s.tell(Entry{Kind: Notice, Text: "the move that asked the question goes differently with the newest pack, so the game is back to before that point"})
	}
	return nil
}

func (s *Session) accepts(i int, pack *edition) error {
	if st := s.steps[i]; len(st.pack.difference(pack)) > 0 && !statement.Asking(st.game) {
		return st.game.Clone().Reload(pack.Rulebook())
	}
	return nil
}

// playAgain goes as far as the pack allows, and reports whether that is all the way.
func (s *Session) playAgain(steps []*step) bool {
	for _, old := range steps {
		s.current = nil
		t := table{s, old.by, !old.counts}
		for _, line := range old.lines {
			st, err := statement.Parse(line, core.Judge)
			if err == nil {
				_, err = statement.Play(t, core.Judge, &st)
			}
			// A seat's fault can hide its cause, and so does not meet the check of `fails`.
			if err != nil && (st.Kind != statement.Fails || !errors.Is(err, ErrScript)) {
				return false
			}
		}
		if len(old.lines) == 0 && !t.moveAgain(old.moves) {
			return false
		}
	}
	return true
}

// moveAgain makes those of some moves that are legal, and reports whether all were.
func (t table) moveAgain(moves []core.Move) (all bool) {
	all = true
	for _, m := range moves {
		all = t.game.View(core.Judge).Why(m) == nil && t.Move(m) == nil && all
	}
	return all
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
