package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

const (
	// heartbeat keeps a quiet stream open through tunnels, and finds a page that has gone.
	heartbeat = 20 * time.Second
	// slowestWrite drops a page that has stopped reading. It reconnects, and loses nothing.
	slowestWrite = 30 * time.Second
)

// snapshot is the table as one link may know it.
type snapshot struct {
	board
	Version   int     `json:"version"`
	Seat      string  `json:"seat"`
	HandOver  string  `json:"handOver,omitempty"` // who must take the shared screen
	AutoPass  bool    `json:"autoPass"`
	Automatic bool    `json:"automatic,omitempty"` // the server is about to move for this viewer
	Profile   string  `json:"profile"`
	Alerts    []entry `json:"alerts,omitempty"`
	LogFrom   int     `json:"logFrom"` // 0 starts the log afresh
	Log       []entry `json:"log,omitempty"`
}

// entry is a line of the log, or the trouble that it reports for as long as that stands.
type entry struct {
	Kind        playtest.Kind         `json:"kind"`
	Event       string                `json:"event,omitempty"`
	Player      core.Player           `json:"player"`
	Text        string                `json:"text"`
	Details     []string              `json:"details,omitempty"`
	Diagnostics scripting.Diagnostics `json:"diagnostics,omitempty"`
}

func newEntry(e playtest.Entry) entry {
	shown := entry{Kind: e.Kind, Player: e.Player, Text: e.Text, Details: e.Details, Diagnostics: e.Diagnostics}
	if e.Event != nil {
		shown.Event = e.Event.Kind.String()
	}
	return shown
}

// cursor is how much of whose log a stream has sent.
type cursor struct {
	viewer core.Player
	read   int
}

// snapshot reads the table for a link, and moves the cursor on. The caller holds s.mu.
func (s *Server) snapshot(l *link, at *cursor) snapshot {
	// The version is read first. If a reload follows, a click on this snapshot is stale, never misread.
	snap := snapshot{Version: s.session.Version(), Seat: l.name, Profile: s.session.Pack().Profile()}
	viewer, next := s.viewer(l)
	if next != core.Nobody {
		snap.HandOver = next.String()
	}
	s.session.Read(viewer, func(v core.View) { snap.board = newBoard(v) })
	for _, p := range players {
		snap.Sides[p].Bot = s.options.Bots[p].Name
		snap.AutoPass = snap.AutoPass || l.plays(p) && s.autoPass[p]
	}
	snap.Automatic = (viewer == core.Judge || viewer == snap.Waiting) && s.automatic() != nil

	status := s.session.Status(viewer)
	for _, e := range []*playtest.Entry{status.Fault, status.Refused, status.Waiting, status.SaveFailed} {
		if e != nil {
			snap.Alerts = append(snap.Alerts, newEntry(*e))
		}
	}
	if at.viewer != viewer {
		*at = cursor{viewer: viewer}
	}
	snap.LogFrom = at.read
	for _, e := range s.session.Log(viewer, at.read) {
		at.read++
		if e.Kind != playtest.Line { // its events say the same in words
			snap.Log = append(snap.Log, newEntry(e))
		}
	}
	return snap
}

// stream sends a snapshot as a server-sent event, at once and after each change.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, l *link) {
	w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(w)
	send := func(text string) bool {
		_ = control.SetWriteDeadline(time.Now().Add(slowestWrite)) // without one, the write still works
		_, err := fmt.Fprint(w, text, "\n\n")
		return err == nil && control.Flush() == nil
	}
	var at cursor
	var last []byte
	for open := r.Method == http.MethodGet; open; {
		s.mu.Lock()
		game, table := s.session.Changed(), s.changed
		snap := s.snapshot(l, &at)
		s.mu.Unlock()

		data, err := json.Marshal(snap)
		if err != nil || !bytes.Equal(data, last) && !send("data: "+string(data)) {
			return
		}
		// What changes nothing for this link is not sent, so that it does not learn even that much.
		snap.LogFrom, snap.Log = at.read, nil
		if last, err = json.Marshal(snap); err != nil {
			return
		}
		select {
		case <-r.Context().Done():
			open = false
		case <-game:
		case <-table:
		case <-time.After(heartbeat):
			open = send(":")
		}
	}
}
