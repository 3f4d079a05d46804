package web

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

var (
	errNotYours = errors.New("this link cannot make that player's moves")
	errCovered  = errors.New("take the screen first")
	errWatching = errors.New("a bot has this seat for this game, so its link only watches")
)

// request is the body of any POST. Each route reads the fields that it needs.
type request struct {
	Version *int      `json:"version"` // of the snapshot that was clicked on
	Move    core.Move `json:"move"`
	Line    string    `json:"line"`
	On      bool      `json:"on"`

	Profile  string       `json:"profile"`
	Players  []string     `json:"players"`
	Decks    []*deckOrder `json:"decks"`
	First    string       `json:"first"`
	Proposal int          `json:"proposal"`

	Game   int          `json:"game"`
	Moment int          `json:"moment"`
	As     *core.Player `json:"as"`

	Query  string      `json:"query"`
	From   int         `json:"from"`
	Deck   deckOrder   `json:"deck"`
	Card   string      `json:"card"`
	Player core.Player `json:"player"`
	Zone   string      `json:"zone"`
}

type reply struct {
	Error       string       `json:"error,omitempty"`
	Text        string       `json:"text,omitempty"`
	Tidy        string       `json:"tidy,omitempty"` // the text in plainer words, if there are any
	Completions []string     `json:"completions,omitempty"`
	Labels      []string     `json:"labels,omitempty"` // the completions, with a name after each card's id
	Choices     *choices     `json:"choices,omitempty"`
	Gallery     *gallery     `json:"gallery,omitempty"`
	Deck        *checkedDeck `json:"deck,omitempty"`
	Review      *recalled    `json:"review,omitempty"`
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
	case errors.Is(err, errNotYours), errors.Is(err, errNotYourView), errors.Is(err, errCovered), errors.Is(err, errWatching),
		errors.Is(err, playtest.ErrJudgeOnly):
		return http.StatusForbidden
	}
	return http.StatusUnprocessableEntity
}

func (s *Server) fresh(req request) error {
	if req.Version == nil || *req.Version != s.version() {
		return playtest.ErrStale
	}
	return nil
}

// unseated is why a link that stands for nobody cannot act.
func unseated(l *link) error {
	if l.shared() {
		return errCovered
	}
	return errWatching
}

// mayMove refuses a click that is stale, or that is for another's seat.
func (s *Server) mayMove(l *link, req request) error {
	if err := s.fresh(req); err != nil {
		return err
	}
	switch viewer, _ := s.viewer(l); {
	case viewer == core.Nobody:
		return unseated(l)
	case viewer != core.Judge && viewer != req.Move.Player:
		return errNotYours
	}
	return nil
}

func (s *Server) move(l *link, req request) (reply, error) {
	if err := s.mayMove(l, req); err != nil {
		return reply{}, err
	}
	return reply{}, s.session.ApplyAt(*req.Version-s.earlier, req.Move)
}

func (s *Server) unpick(l *link, req request) (reply, error) {
	if err := s.mayMove(l, req); err != nil {
		return reply{}, err
	}
	return reply{}, s.session.Unpick(req.Move)
}

// onlyReads reports whether a line leaves the game as it is, so that it cannot be stale.
func onlyReads(line string) bool {
	words := strings.Fields(strings.ToLower(line))
	return len(words) == 0 || strings.HasPrefix(words[0], "#") ||
		slices.Contains([]string{"explain", "why", "moves", "board", "help", "quit", "expect", "illegal", "save"}, words[0])
}

func (s *Server) line(l *link, req request) (reply, error) {
	if err := s.fresh(req); err != nil && !onlyReads(req.Line) {
		return reply{}, err
	}
	viewer, _ := s.viewer(l)
	if viewer == core.Nobody {
		return reply{}, unseated(l)
	}
	said, err := s.session.Do(viewer, req.Line)
	if said.Quit {
		return reply{Text: "Close the page whenever you like: the game stays. Ctrl-C in the terminal stops the server."}, err
	}
	answer := reply{Text: strings.Join(said.Lines, "\n")}
	if tidy := strings.Join(wording.Explanation(said.Lines), "\n"); tidy != answer.Text {
		answer.Tidy = tidy
	}
	return answer, err
}

// takeback is the route of `undo`, `redo` or `cancel`.
func (s *Server) takeback(line string) handler {
	return func(l *link, req request) (reply, error) {
		if err := s.fresh(req); err != nil {
			return reply{}, err
		}
		if s.actor(l) == core.Nobody {
			return reply{}, unseated(l)
		}
		_, err := s.session.Do(s.actor(l), line)
		return reply{}, err
	}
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
	answer, rules := reply{Completions: s.session.Complete(viewer, req.Line)}, s.session.Pack().Rulebook()
	for _, line := range answer.Completions {
		answer.Labels = append(answer.Labels, wording.Named(rules, line))
	}
	return answer, nil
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
