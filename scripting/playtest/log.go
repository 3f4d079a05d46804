package playtest

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// Kind is what an entry of the log tells. Later releases may add kinds.
type Kind string

// The kinds of entry.
const (
	Line          Kind = "line"   // a move in the notation, for its own player and the Judge
	Event         Kind = "event"  // what happened, in words
	Print         Kind = "print"  // a script's print, for the Judge and for trusted seats
	Fault         Kind = "fault"  // a script failed, and its move was rewound
	Edit          Kind = "edit"   // a `given` or a `skip`
	Undone        Kind = "undone" // an undo or a cancel; Details names what it took back
	Redone        Kind = "redone"
	Reloaded      Kind = "reloaded"
	ReloadWaits   Kind = "reload_waits"
	ReloadRefused Kind = "reload_refused"
	SaveFailed    Kind = "save_failed"
	UndoAsked     Kind = "undo_asked" // a seat asks for the other's consent
	Notice        Kind = "notice"     // anything else that the table should know
)

// Entry is one item of the log. Its Text and Details are single lines with no control characters.
type Entry struct {
	Kind        Kind                  `json:"kind"`
	Player      core.Player           `json:"player"` // who did it, for a Line, an Event, an Edit, Undone and Redone
	Text        string                `json:"text"`
	Details     []string              `json:"details,omitempty"`     // such as what a reload changes
	Diagnostics scripting.Diagnostics `json:"diagnostics,omitempty"` // of a fault or a refused reload, with source lines
	Event       *core.Event           `json:"event,omitempty"`
	// Struck says that this Line, Event or Edit has been taken back. It is set when an Undone or a Fault entry follows.
	Struck bool `json:"struck,omitempty"`
	// Past says that this notice of a reload or a fault is from before the game was resumed, and is no news.
	Past bool `json:"past,omitempty"`
}

// ofPlay reports whether the entry tells of the game itself, so that an undo can take it back.
func (e Entry) ofPlay() bool { return e.Kind == Line || e.Kind == Event || e.Kind == Edit }

// String is the entry for a terminal: its Text, and below that its details and diagnostics.
func (e Entry) String() string {
	lines := append([]string{e.Text}, e.Details...)
	if len(e.Diagnostics) > 0 {
		lines = append(lines, strings.Split(e.Diagnostics.Error(), "\n")...)
	}
	return strings.Join(lines, "\n  ")
}

func (e Entry) clean() Entry {
	e.Text, e.Details = diag.Printable(e.Text), printable(e.Details)
	return e
}

func printable(lines []string) []string {
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i] = diag.Printable(line)
	}
	return lines
}

// Status is what stands now, each as its entry in the log, or nil.
type Status struct {
	Fault      *Entry `json:"fault,omitempty"`       // until the position changes; Skip can go on from it
	Refused    *Entry `json:"refused,omitempty"`     // a reload, until a good one
	Waiting    *Entry `json:"waiting,omitempty"`     // a reload, until the question is answered
	UndoAsked  *Entry `json:"undo_asked,omitempty"`  // by its Player, until the answer or the next change of the position
	SaveFailed *Entry `json:"save_failed,omitempty"` // until a save works
}

// Status is what stands now, as a viewer may know it.
func (s *Session) Status(viewer core.Player) Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.status[seat(viewer)]
}

func (s *Session) setStatus(set func(*Status)) {
	for i := range s.status {
		before := s.status[i]
		set(&s.status[i])
		s.news = s.news || s.status[i] != before
	}
}

// Log is a viewer's log from an index on. Each viewer has their own, which only grows.
func (s *Session) Log(viewer core.Player, from int) []Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	log := s.logs[seat(viewer)]
	return slices.Clone(log[min(max(from, 0), len(log)):])
}

func (s *Session) record(viewer core.Player, e Entry) Entry {
	if !e.ofPlay() && e.Kind != Undone && e.Kind != UndoAsked && e.Kind != Redone {
		e.Player = core.Nobody
	}
	e = e.clean()
	s.logs[viewer], s.news = append(s.logs[viewer], e), true
	s.logged[viewer] = append(s.logged[viewer], len(s.steps))
	return e
}

// tell records an entry for everyone.
func (s *Session) tell(e Entry) (recorded Entry) {
	for viewer := range core.Judge + 1 {
		recorded = s.record(viewer, e)
	}
	return recorded
}

// privileged reports whether a viewer has the Judge's powers.
func (s *Session) privileged(p core.Player) bool {
	return p == core.Judge || s.cfg.Trusted && p <= core.B
}

func (s *Session) logEvents() {
	for viewer := range core.Judge + 1 {
		for e := range s.game.View(viewer).Events() {
			if e.Kind != core.Printed {
				s.record(viewer, Entry{Kind: Event, Player: e.Player, Text: s.words(e), Event: &e})
			}
		}
		for e := range s.game.View(core.Judge).Events(core.Printed) {
			if s.privileged(viewer) {
				s.record(viewer, Entry{Kind: Print, Text: e.String()})
			}
		}
	}
}

// words tells an event. The kernel has the judge skip every ability, since it cannot know who asked.
func (s *Session) words(e core.Event) string {
	if e.Kind == core.Skipped && s.current != nil {
		return strings.Replace(e.String(), name(core.Judge), name(s.current.by), 1)
	}
	return e.String()
}

// strike marks what has been logged since step i began as taken back.
func (s *Session) strike(i int) {
	for viewer, log := range s.logs {
		for j, e := range slices.Backward(log) {
			if !e.ofPlay() || e.Struck {
				continue
			}
			if s.logged[viewer][j] <= i {
				break
			}
			log[j].Struck = true
		}
	}
}

// told is what a viewer was told of step i, and still holds.
func (s *Session) told(viewer core.Player, i int) (entries []Entry) {
	for j, e := range slices.Backward(s.logs[viewer]) {
		if !e.ofPlay() || e.Struck {
			continue
		}
		if s.logged[viewer][j] <= i {
			break
		}
		if s.logged[viewer][j] == i+1 {
			entries = append(entries, e)
		}
	}
	slices.Reverse(entries)
	return entries
}

// scriptError is a fault as one viewer may know it.
type scriptError struct {
	entry Entry
	fault *core.Fault
}

func (e *scriptError) Error() string { return e.entry.String() }

func (e *scriptError) Unwrap() []error {
	if e.fault == nil {
		return []error{ErrScript}
	}
	return []error{ErrScript, e.fault}
}

func (s *Session) logFault(who core.Player, fault *core.Fault) (err error) {
	for viewer := range core.Judge + 1 {
		e := &scriptError{entry: Entry{Kind: Fault, Text: "the script of a hidden card failed, and the move is rewound; the judge's view says more"}}
		if fault.KnownTo(viewer) || s.privileged(viewer) {
			e.fault = fault
			e.entry.Text, e.entry.Diagnostics = "a script failed: fix it and make the move again, or `skip`", scripting.Diagnostics{s.pack.Explain(fault)}
		}
		s.status[viewer].Fault = new(s.record(viewer, e.entry))
		if viewer == who {
			err = e
		}
	}
	return err
}
