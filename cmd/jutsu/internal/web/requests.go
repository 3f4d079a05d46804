package web

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

var (
	errNotYours = errors.New("this link cannot make that player's moves")
	errCovered  = errors.New("take the screen first")
)

// request is the body of any POST. Each route reads the fields that it needs.
type request struct {
	Version *int      `json:"version"` // of the snapshot that was clicked on
	Move    core.Move `json:"move"`
	Line    string    `json:"line"`
	On      bool      `json:"on"`
}

type reply struct {
	Error       string   `json:"error,omitempty"`
	Text        string   `json:"text,omitempty"`
	Completions []string `json:"completions,omitempty"`
}

// handler carries out a request. It runs under s.mu.
type handler func(*link, request) (reply, error)

func (s *Server) answer(handle handler) func(http.ResponseWriter, *http.Request, *link) {
	return func(w http.ResponseWriter, r *http.Request, l *link) {
		var answer reply
		req, status, err := readRequest(w, r)
		if err == nil {
			answer, err = s.locked(handle, l, req)
			status = statusOf(err)
		}
		if errors.Is(err, playtest.ErrScript) {
			answer.Error = "a script failed, so the move is taken back" // the stream brings the rest
		} else if err != nil {
			answer.Error = err.Error()
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(answer) // an error means that the browser has gone
	}
}

func (s *Server) locked(handle handler, l *link, req request) (reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return handle(l, req)
}

func statusOf(err error) int {
	switch {
	case err == nil:
		return http.StatusOK
	case errors.Is(err, playtest.ErrStale):
		return http.StatusConflict
	case errors.Is(err, errNotYours), errors.Is(err, errCovered), errors.Is(err, playtest.ErrJudgeOnly):
		return http.StatusForbidden
	}
	return http.StatusUnprocessableEntity
}

func (s *Server) fresh(req request) error {
	if req.Version == nil || *req.Version != s.session.Version() {
		return playtest.ErrStale
	}
	return nil
}

func (s *Server) move(l *link, req request) (reply, error) {
	if err := s.fresh(req); err != nil {
		return reply{}, err
	}
	switch viewer, _ := s.viewer(l); {
	case viewer == core.Nobody:
		return reply{}, errCovered
	case viewer != core.Judge && viewer != req.Move.Player:
		return reply{}, errNotYours
	}
	return reply{}, s.session.ApplyAt(*req.Version, req.Move)
}

func (s *Server) line(l *link, req request) (reply, error) {
	if err := s.fresh(req); err != nil {
		return reply{}, err
	}
	viewer, _ := s.viewer(l)
	if viewer == core.Nobody {
		return reply{}, errCovered
	}
	said, err := s.session.Do(viewer, req.Line)
	if said.Quit {
		return reply{Text: "Close the page whenever you like: the game stays. Ctrl-C in the terminal stops the server."}, err
	}
	return reply{Text: strings.Join(said.Lines, "\n")}, err
}

func (s *Server) undo(l *link, req request) (reply, error) {
	if err := s.fresh(req); err != nil {
		return reply{}, err
	}
	if s.actor(l) == core.Nobody {
		return reply{}, errCovered
	}
	return reply{}, s.session.Undo(s.actor(l), 1)
}

// take gives the shared screen to the player who decides next.
func (s *Server) take(l *link, req request) (reply, error) {
	if err := s.fresh(req); err != nil {
		return reply{}, err
	}
	_, next := s.viewer(l)
	if next == core.Nobody {
		return reply{}, errors.New("there is no screen to hand over")
	}
	s.screen = screen{holder: next}
	s.announce()
	return reply{}, nil
}

func (s *Server) complete(l *link, req request) (reply, error) {
	viewer, _ := s.viewer(l)
	return reply{Completions: s.session.Complete(viewer, req.Line)}, nil
}

func (s *Server) setAutoPass(l *link, req request) (reply, error) {
	for _, p := range players {
		if l.plays(p) {
			s.autoPass[p] = req.On
		}
	}
	s.announce()
	return reply{}, nil
}
