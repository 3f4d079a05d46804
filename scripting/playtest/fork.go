package playtest

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// Moments counts the positions that [Session.Fork] can go to: the start, each one after a move, an edit
// or a reload, and the present. A pass that only hands a window over makes none.
func (s *Session) Moments() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.moments())
}

// moments gives, for each moment, how many steps lead to it.
func (s *Session) moments() []int {
	eventful := make([]bool, len(s.steps)+1)
	for j, e := range s.logs[core.Nobody] {
		if e.ofPlay() && !e.Struck && (e.Event == nil || e.Event.Kind != core.Passed) {
			eventful[s.logged[core.Nobody][j]] = true
		}
	}
	var moments []int
	for n := range s.steps {
		passed := n > 0 && !eventful[n] && len(s.steps[n-1].moves) > 0 && s.steps[n-1].moves[0].Kind == core.Pass
		if !s.steps[n].fixed && !passed {
			moments = append(moments, n)
		}
	}
	return append(moments, len(s.steps))
}

// Fork is a session of its own that stands at one of this game's Moments, counted from 0, with the
// pack and the log of that time. It serves to look back, or to play on. The decks, Seed and First of cfg
// are not used.
func (s *Session) Fork(moment int, cfg Config) (*Session, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	moments := s.moments()
	if moment < 0 || moment >= len(moments) {
		return nil, fmt.Errorf("this game's moments go from 0 to %d, not %d", len(moments)-1, moment)
	}
	n := moments[moment]
	if err := s.recall(n); err != nil {
		return nil, err
	}
	fork := newSession(s.pack.Pack, s.before(n).Clone(), s.setup, cfg)
	fork.first, fork.pack, fork.source, fork.script = s.first, s.pack, s.source, s.script
	if n < len(s.steps) {
		fork.pack = s.steps[n].pack
	} else {
		for i := range fork.writers {
			fork.writers[i] = s.writers[i].Clone()
		}
	}
	for _, st := range s.steps[:n] {
		own := *st
		own.lines, own.moves = slices.Clone(st.lines), slices.Clone(st.moves)
		if st.game != nil {
			own.game = st.game.Clone()
		}
		if len(st.moves) > 0 && slices.Contains(cfg.Bots, st.moves[0].Player) {
			own.counts = false
		}
		fork.steps = append(fork.steps, &own)
	}
	for viewer, log := range s.logs {
		for j, e := range log {
			if begun := s.logged[viewer][j]; begun <= n && e.ofPlay() && !e.Struck {
				fork.logs[viewer], fork.logged[viewer] = append(fork.logs[viewer], e), append(fork.logged[viewer], begun)
			}
		}
	}
	fork.forget()
	fork.settle()
	return fork, nil
}

// Setup is how the game started, from which a rematch can take its decks.
func (s *Session) Setup() core.Setup {
	s.mu.Lock()
	defer s.mu.Unlock()
	setup := s.setup
	setup.A.Cards, setup.B.Cards = slices.Clone(setup.A.Cards), slices.Clone(setup.B.Cards)
	return setup
}
