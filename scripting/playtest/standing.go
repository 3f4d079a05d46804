package playtest

import (
	"errors"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// standingFault is a fault that nobody has gone on from, with the lines that lead to it.
type standingFault struct {
	lines   []string
	entries [core.Judge + 1]*Entry
}

// standing is the fault that stands, or nil.
func (s *Session) standing() *standingFault {
	if s.status[core.Judge].Fault == nil {
		return nil
	}
	f := &standingFault{}
	for viewer, status := range s.status {
		f.entries[viewer] = status.Fault
	}
	from, _ := s.span(len(s.steps))
	for _, st := range slices.Backward(s.steps[from:]) {
		for _, line := range slices.Backward(st.lines) {
			f.lines = slices.Insert(f.lines, 0, line)
			parsed, _ := statement.Parse(line, core.Judge)
			if kind := parsed.Action().Kind; kind != statement.Choose && kind != statement.Skip {
				return f
			}
		}
	}
	return nil
}

// uphold tries the failed move with the pack that has just been reloaded. If it fails in the same way,
// the fault goes on standing, and the lines are saved once more so that a `skip` after them replays.
func (s *Session) uphold(f *standingFault) {
	lines, err := parseLines(f.lines)
	if err != nil {
		return
	}
	game := s.game.Clone()
	var steps []*step
	var met error
	for i, l := range lines {
		t, before := &quietTable{game: game}, game.Clone()
		if met, err = statement.Play(t, core.Judge, &l.Statement); err != nil {
			return
		}
		steps = append(steps, &step{game: before, pack: s.pack, lines: []string{f.lines[i]}, moves: t.moves, by: core.Judge})
	}
	fault, faulted := errors.AsType[*core.Fault](met)
	if !faulted || s.pack.Explain(fault) != f.entries[core.Judge].Diagnostics[0] {
		return
	}
	s.game, s.steps = game, append(s.steps, steps...)
	for viewer, e := range f.entries {
		s.status[viewer].Fault = e
	}
}

// markPast marks the notices that a replay has given again, apart from those that still stand.
func (s *Session) markPast() {
	for viewer, log := range s.logs {
		status := s.status[viewer]
		stands := map[Kind]bool{Fault: status.Fault != nil, ReloadRefused: status.Refused != nil, ReloadWaits: status.Waiting != nil, Reloaded: false}
		for i, e := range slices.Backward(log) {
			if latest, isNotice := stands[e.Kind]; isNotice {
				log[i].Past, stands[e.Kind] = !latest, false
			}
		}
	}
}
