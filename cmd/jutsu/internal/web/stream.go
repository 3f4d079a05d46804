package web

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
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

	Can     playtest.Takebacks `json:"can"`
	Edition int                `json:"edition"` // grows when the pack changes
	Evening evening            `json:"evening"`
}

// entry is a line of the log, or the trouble that it reports for as long as that stands.
type entry struct {
	Kind        playtest.Kind         `json:"kind"`
	Event       string                `json:"event,omitempty"`
	Player      core.Player           `json:"player"`
	Text        string                `json:"text"`
	Details     []string              `json:"details,omitempty"`
	Diagnostics scripting.Diagnostics `json:"diagnostics,omitempty"`
	Struck      bool                  `json:"struck,omitempty"`
	Remark      string                `json:"remark,omitempty"`
	Instances   []int                 `json:"instances,omitempty"` // of the cards that the event is about
	Price       bool                  `json:"price,omitempty"`     // the event pays for a move
}

func newEntry(e playtest.Entry) entry {
	shown := entry{Kind: e.Kind, Player: e.Player, Text: e.Text, Details: e.Details, Diagnostics: e.Diagnostics, Struck: e.Struck}
	if e.Kind == playtest.Reloaded {
		shown.Remark = wording.Remark(e.Details)
	}
	if e.Event != nil {
		shown.Event, shown.Text = e.Event.Kind.String(), wording.Event(e.Event, e.Text)
		shown.Price = wording.IsPrice(e.Event)
		shown.Instances = slices.DeleteFunc([]int{e.Event.Card.Instance, e.Event.Other.Instance}, func(n int) bool { return n == 0 })
	}
	return shown
}

// cursor is how much of whose log a stream has sent.
type cursor struct {
	session *playtest.Session
	viewer  core.Player
	read    int
}

// snapshot reads the table for a link, and moves the cursor on. The caller holds s.mu.
func (s *Server) snapshot(l *link, at *cursor) snapshot {
	// The version is read first. If a reload follows, a click on this snapshot is stale, never misread.
	version := s.version()
	viewer, next := s.viewer(l)
	snap := s.picture(l, s.current(), viewer, at)
	snap.Version, snap.Can = version, s.session.Takebacks(s.actor(l))
	snap.Can.Cancel = snap.Can.Cancel && viewer != core.Nobody
	if next != core.Nobody {
		snap.HandOver = next.String()
	}
	for _, p := range players {
		snap.AutoPass = snap.AutoPass || l.plays(p) && s.autoPass[p]
	}
	snap.Automatic = (viewer == core.Judge || viewer == snap.Waiting) && s.automatic() != nil

	status := s.session.Status(viewer)
	for _, e := range []*playtest.Entry{status.Fault, status.Refused, status.Waiting, status.SaveFailed} {
		if e != nil {
			snap.Alerts = append(snap.Alerts, newEntry(*e))
		}
	}
	return snap
}

// picture is the part of a snapshot that an earlier moment has too.
func (s *Server) picture(l *link, g *game, viewer core.Player, at *cursor) snapshot {
	snap := snapshot{Seat: l.name, Profile: g.session.Pack().Profile(), Edition: s.restock().edition, Evening: s.evening(l)}
	g.session.Read(viewer, func(v core.View) { snap.board = newBoard(v) })
	for _, p := range snap.Printed {
		s.stamp(p)
	}
	for p, who := range g.who {
		if who != human {
			snap.Sides[p].Bot = who
		}
	}
	log := g.session.Log(viewer, at.read)
	// An undo or a fault strikes out lines that have been sent, so the log starts afresh.
	undone := slices.ContainsFunc(log, func(e playtest.Entry) bool { return e.Kind == playtest.Undone || e.Kind == playtest.Fault })
	if undone || at.session != g.session || at.viewer != viewer {
		*at, log = cursor{session: g.session, viewer: viewer}, g.session.Log(viewer, 0)
	}
	snap.LogFrom = at.read
	at.read += len(log)
	for _, e := range log {
		if e.Kind != playtest.Line { // its events say the same in words
			snap.Log = append(snap.Log, newEntry(e))
		}
	}
	return snap
}

// stream sends the snapshots as server-sent events.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, l *link) {
	w.Header().Set("Content-Type", "text/event-stream")
	if r.Method != http.MethodGet {
		return
	}
	control := http.NewResponseController(w)
	s.follow(r.Context(), l, func(data []byte) bool {
		text := ":"
		if data != nil {
			text = "data: " + string(data)
		}
		_ = control.SetWriteDeadline(time.Now().Add(slowestWrite)) // without one, the write still works
		_, err := fmt.Fprint(w, text, "\n\n")
		return err == nil && control.Flush() == nil
	})
}

// follow sends a snapshot at once and after each change, and nil for a heartbeat, until send fails or
// ctx ends.
func (s *Server) follow(ctx context.Context, l *link, send func([]byte) bool) {
	var at cursor
	var last []byte
	for open := true; open; {
		s.mu.Lock()
		game, table := s.session.Changed(), s.changed
		snap := s.snapshot(l, &at)
		s.mu.Unlock()

		data, err := json.Marshal(snap)
		if err != nil || !bytes.Equal(data, last) && !send(data) {
			return
		}
		// What changes nothing for this link is not sent, so that it does not learn even that much.
		snap.LogFrom, snap.Log = at.read, nil
		if last, err = json.Marshal(snap); err != nil {
			return
		}
		select {
		case <-ctx.Done():
			open = false
		case <-game:
		case <-table:
		case <-time.After(heartbeat):
			open = send(nil)
		}
	}
}
