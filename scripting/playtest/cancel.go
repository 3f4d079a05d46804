package playtest

import (
	"errors"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// Unpick drops one of the open question's Picked, and keeps the others that are legal without it. The
// host checks that it comes from m.Player's seat.
func (s *Session) Unpick(m core.Move) error {
	return s.change(func() error {
		q, _ := s.game.View(core.Judge).Question()
		at := slices.Index(q.Picked, m)
		if at < 0 {
			return errors.New("that is not one of the picks so far")
		}
		last := s.steps[len(s.steps)-1]
		at += len(last.moves) - len(q.Picked)
		s.restore(len(s.steps) - 1)
		table{s, last.by, !last.counts}.moveAgain(slices.Delete(last.moves, at, at+1))
		return nil
	})
}

func (s *Session) cancel(who core.Player) error {
	from, err := s.cancellable(who)
	if err != nil {
		return err
	}
	names := s.names([]int{from})
	s.restore(from)
	s.announce(Undone, who, "cancels a move", names)
	return nil
}

// cancellable finds the step that began the move which is asking, or says why that move stands. It reads
// only what the move's player knows.
func (s *Session) cancellable(who core.Player) (from int, err error) {
	p := s.game.Waiting()
	if !statement.Asking(s.game) || len(s.steps) == 0 || who != p && who != core.Judge {
		return 0, errors.New("no move of yours is asking a question, so there is nothing to cancel")
	}
	from = s.unasked(len(s.steps) - 1)
	first := s.steps[from]
	if !first.counts || len(first.moves) == 0 || !slices.Contains([]core.MoveKind{core.Summon, core.Activate, core.Attack}, first.moves[0].Kind) {
		return 0, errors.New("only a summon, an activation or an attack that is still being made can be cancelled; `undo` takes back any move")
	}
	revealed := unknownCards(s.game.View(p)) != unknownCards(first.game.View(p))
	for i := from; i < len(s.steps); i++ {
		revealed = revealed || slices.ContainsFunc(s.steps[i].moves, func(m core.Move) bool { return m.Player != p }) ||
			slices.ContainsFunc(s.told(p, i), func(e Entry) bool { return e.Event != nil && !foreseen(*e.Event, p) })
	}
	if revealed {
		return 0, errors.New("this move has revealed something, so it cannot be cancelled; `undo` takes it back")
	}
	return from, nil
}

// foreseen reports whether p knew before their move that it would cause this event. A kind of event
// that is not listed counts as news.
func foreseen(e core.Event, p core.Player) bool {
	switch e.Kind {
	case core.Activated, core.Triggered, core.Resolved, core.Summoned, core.Attacked, core.Targeted, core.Chose, core.ChoseSecretly, core.ChakraPaid, core.Stacked:
		return e.Player == p
	case core.Revealed: // as a cost, or to activate it
		return e.Card.Owner == p && e.From == "hand"
	case core.Rested, core.CountersChanged:
		return true
	case core.Moved, core.LifeLost, core.KOd:
		return e.Cause == "cost"
	}
	return false
}

func unknownCards(v core.View) (n int) {
	for _, z := range v.Rulebook().Zones() {
		for _, c := range slices.Concat(v.Cards(core.A, z.Zone), v.Cards(core.B, z.Zone)) {
			if c.Printed == nil {
				n++
			}
		}
	}
	return n
}
