package playtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// step is one line as a person gave it, or one reload, with the game as it was before.
type step struct {
	game     *core.Game
	pack     *edition
	lines    []string        // as they are saved; none while an answer is being picked
	reload   []gamefile.File // instead of lines
	shuffled [2]bool         // whose deck it shuffled
	counts   bool            // it is a person's decision, and no fault has rewound it
}

// begin is the step that the next move belongs to.
func (s *Session) begin() *step {
	if s.current == nil && !statement.Picking(s.game) {
		s.steps = append(s.steps, &step{game: s.game.Clone(), pack: s.pack})
	}
	s.current = s.steps[len(s.steps)-1]
	return s.current
}

// restore goes back to before step i.
func (s *Session) restore(i int) {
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

// Undo takes back the last n lines that people gave, with whatever bots did after them, and tells both
// players. The newest pack stays. If fewer than n can be taken back, nothing changes.
func (s *Session) Undo(who core.Player, n int) error {
	return s.change(func() error { return s.undo(who, n) })
}

func (s *Session) undo(who core.Player, n int) error {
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
	target := decisions[len(decisions)-n]
	// No reload can enter a half-resolved effect, so the move that asked is played again with the new pack.
	from := s.unasked(target)
	newest := s.pack
	if s.waiting != nil && s.accepts(from, s.waiting) == nil {
		newest = s.waiting
	} else if err := s.accepts(from, newest); err != nil {
		return fmt.Errorf("undo keeps the newest pack, which cannot play that position: %w", err)
	}
	if len(s.steps[target].pack.difference(newest)) == 0 {
		from = target
	}
	again := slices.Clone(s.steps[from:target])
	s.restore(from)
	s.tell(Entry{Kind: Undone, Player: who, Text: fmt.Sprintf("%s takes back %s", name(who), count(n, "move"))})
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
	s.playAgain(again)
	return nil
}

func (s *Session) accepts(i int, pack *edition) error {
	if st := s.steps[i]; len(st.pack.difference(pack)) > 0 && !statement.Asking(st.game) {
		return st.game.Clone().Reload(pack.Rulebook())
	}
	return nil
}

// playAgain goes as far as the new pack allows.
func (s *Session) playAgain(steps []*step) {
	for _, old := range steps {
		s.current = nil
		for _, line := range old.lines {
			st, err := statement.Parse(line, core.Judge)
			if err == nil {
				_, err = statement.Play(table{s, core.Judge, !old.counts}, core.Judge, &st)
			}
			if err != nil {
				s.tell(Entry{Kind: Notice, Text: "the move that asked the question goes differently with the newest pack, so the game is back to before that point"})
				return
			}
		}
	}
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
