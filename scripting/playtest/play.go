package playtest

import (
	"errors"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// Apply makes one move or one pick for m.Player, as a click does. The host checks that it comes from
// that seat. An answer is saved once it is whole.
func (s *Session) Apply(m core.Move) error {
	return s.change(func() error { return s.apply(m, false) })
}

// ApplyAt is Apply for a move that was offered at a Version. If that has passed, it gives [ErrStale].
func (s *Session) ApplyAt(version int, m core.Move) error {
	return s.change(func() error {
		if version != s.version {
			return ErrStale
		}
		return s.apply(m, false)
	})
}

// Auto makes one move that no person decides, if p is the waiting player: a bot's, or with a nil
// chooser the only legal one. Undo steps over it. The chooser must not call the session.
func (s *Session) Auto(p core.Player, chooser core.Chooser) (moved bool, err error) {
	err = s.change(func() error {
		moves := s.game.Moves()
		if s.game.Waiting() != p || len(moves) == 0 || len(moves) > 1 && chooser == nil {
			return nil
		}
		m := moves[0]
		if len(moves) > 1 {
			m = chooser.Choose(s.game.View(p), moves)
		}
		err := s.apply(m, true)
		moved = err == nil
		return err
	})
	return moved, err
}

func (s *Session) apply(m core.Move, automatic bool) error {
	if err := s.game.View(core.Judge).Why(m); err != nil {
		return err
	}
	s.current = nil
	return table{s, m.Player, automatic}.Move(m)
}

// Concede ends the game as a loss for A or B, whoever is waiting. The host checks that it comes from that seat.
func (s *Session) Concede(p core.Player) error {
	return s.change(func() error {
		_, err := s.play(p, &statement.Statement{Kind: statement.Concede, Player: p})
		return err
	})
}

// Skip plays the move that a fault has just rewound again, without the ability that failed.
func (s *Session) Skip(who core.Player) error {
	_, err := s.Do(who, "skip")
	return err
}

func (s *Session) play(who core.Player, st *statement.Statement) (expected, err error) {
	s.current = nil
	return statement.Play(table{s, who, false}, who, st)
}

// table is the session as one line meets it.
type table struct {
	*Session
	who       core.Player
	automatic bool
}

func (t table) Game() *core.Game { return t.game }

func (t table) Move(m core.Move) error {
	step := t.begin()
	step.forced = t.automatic && len(step.moves) == 0 && len(t.game.Moves()) == 1
	step.by, step.moves = t.who, append(step.moves, m)
	step.counts = step.counts || !t.automatic && !slices.Contains(t.cfg.Bots, m.Player)
	t.writers[0].Before(t.game.View(core.Judge), m)
	t.writers[1].Before(t.game.View(m.Player), m)
	err := t.game.Apply(m)
	line, own := t.writers[0].After(t.game), t.writers[1].After(t.game)
	if line != "" {
		// The opponent learns of a move from its events, since its line can name a hidden card.
		t.record(core.Judge, Entry{Kind: Line, Player: m.Player, Text: line})
		t.record(m.Player, Entry{Kind: Line, Player: m.Player, Text: own})
	}
	return t.played(line, err)
}

// decide begins a step that is a person's decision, though no move.
func (t table) decide() {
	step := t.begin()
	step.counts, step.by = true, t.who
}

func (t table) Concede(p core.Player) error {
	t.dropPicks()
	t.decide()
	line := p.String() + " concede"
	t.tell(Entry{Kind: Line, Player: p, Text: line})
	return t.played(line, t.game.Concede(p))
}

func (t table) Skip() error {
	if err := t.game.Clone().Skip(); errors.Is(err, core.ErrNothingToSkip) {
		return err
	}
	t.decide()
	t.tell(Entry{Kind: Edit, Player: t.who, Text: name(t.who) + " plays the failed move again, without the script that failed"})
	return t.played("skip", t.game.Skip())
}

func (t table) Give(st *statement.Statement) error {
	before := t.game.Clone()
	if err := statement.Give(t.game, st); err != nil {
		return gamefile.Explain(t.pack.Pack, err)
	}
	t.steps = append(t.steps, &step{game: before, pack: t.pack, lines: []string{st.Text}, counts: true, by: t.who})
	t.undone = nil
	for viewer := range core.Judge + 1 {
		t.record(viewer, Entry{Kind: Edit, Player: t.who, Text: name(t.who) + " edits the game: " + statement.Edited(t.game.View(viewer), st)})
	}
	t.moved()
	return nil
}

// played keeps the line of a move that was made or that met a fault, and tells everyone.
func (t table) played(line string, err error) error {
	fault, faulted := errors.AsType[*core.Fault](err)
	if faulted {
		line = "fails " + line
	}
	if line != "" {
		t.current.lines = append(t.current.lines, line)
	}
	for e := range t.game.View(core.Judge).Events(core.Shuffled, core.Rolled) {
		if e.Kind == core.Rolled {
			t.current.rolls = append(t.current.rolls, e.Amount)
		} else {
			t.current.shuffled[e.Player] = true
		}
	}
	if faulted {
		t.strikeRewound()
	}
	t.moved()
	t.logEvents()
	if !faulted {
		return err
	}
	t.discountRewound()
	return t.logFault(t.who, fault)
}

func name(p core.Player) string {
	if p == core.Judge {
		return "the judge"
	}
	return p.String()
}
