package web

import (
	"context"
	"embed"
	"errors"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

//go:embed page
var page embed.FS

var players = [2]core.Player{core.A, core.B}

// Bot is a seat that no person plays. The zero Bot is a person.
type Bot struct {
	Name    string
	Chooser core.Chooser
}

// Options say who plays, and where the server is reached.
type Options struct {
	Bots   [2]Bot        // by core.A and core.B
	Pause  time.Duration // before an automatic move, so that people can follow it
	Host   string        // a name to answer to, beside localhost
	Remote bool          // the server listens beyond loopback, so it answers to any IP address
	Keeper Keeper        // without one, further games are not saved
	Invite func(Link)    // is told of each link that a further game adds
}

// Server is the table for an evening of games. The seats of its sessions must not be trusted ones.
type Server struct {
	routes *http.ServeMux

	// mu orders the requests and the automatic moves, and guards what follows. It is taken before
	// a session's lock.
	mu        sync.Mutex
	options   Options
	links     []*link
	games     []*game
	session   *playtest.Session // of the game on the table
	earlier   int               // the versions that the games before it have used up
	proposal  *plan
	proposals int
	shelf     shelf
	autoPass  [2]bool
	screen    screen
	changed   chan struct{} // closed at a change that the session knows nothing of
}

// New makes a table with fresh links, and this session for its first game.
func New(session *playtest.Session, options Options) *Server {
	s := &Server{session: session, options: options, routes: http.NewServeMux(), changed: make(chan struct{})}
	if s.options.Keeper == nil {
		s.options.Keeper = unsaved
	}
	s.screen = screen{holder: core.Nobody, covered: true}
	s.seatFirstGame()

	s.routes.HandleFunc("GET /{$}", unknownLink)
	s.routes.HandleFunc("GET /{token}/{$}", s.linked(servePage))
	s.routes.HandleFunc("GET /{token}/{file}", s.linked(servePage))
	s.routes.HandleFunc("GET /{token}/events", s.linked(s.stream))
	s.routes.HandleFunc("GET /{token}/socket", s.linked(s.socket))
	s.routes.HandleFunc("GET /{token}/picture", s.linked(s.servePicture))
	for route, handle := range s.handlers() {
		s.routes.HandleFunc("POST /{token}/"+route, s.linked(s.answer(handle)))
	}
	return s
}

func (s *Server) handlers() map[string]handler {
	return map[string]handler{
		"move": s.move, "unpick": s.unpick, "line": s.line, "complete": s.complete, "take": s.take, "auto-pass": s.setAutoPass,
		"undo": s.takeback("undo"), "redo": s.takeback("redo"), "cancel": s.takeback("cancel"),
		"rematch": s.rematch, "new-game": s.newGame, "play-on": s.playOn, "agree": s.agree, "review": s.review,
		"choices": s.listChoices, "cards": s.searchCards, "deck": s.checkDeck, "place": s.place,
	}
}

func (s *Server) isPerson(p core.Player) bool { return s.options.Bots[p].Chooser == nil }

// Link is a way in to the table.
type Link struct {
	Name string `json:"name"` // "A", "B", "shared" for both on one screen, or "judge"
	Path string `json:"path"` // holds the secret token
}

// Links lists one link for each person's seat, one for a shared screen if there are two, and the judge's.
func (s *Server) Links() []Link {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.publicLinks()
}

func (s *Server) publicLinks() (links []Link) {
	for _, l := range s.links {
		links = append(links, l.public())
	}
	return links
}

// Serve answers requests and makes the automatic moves until ctx ends. It then closes the listener,
// waits for any move that is being made, and returns nil.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, cancel := context.WithCancel(ctx)
	server := &http.Server{
		Handler:        s,
		BaseContext:    func(net.Listener) context.Context { return ctx }, // ends the sockets, which Close leaves
		ReadTimeout:    10 * time.Second,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 64 << 10, // other programs on localhost share their cookies with this one
		ErrorLog:       log.New(io.Discard, "", 0),
	}
	var work sync.WaitGroup
	work.Go(func() { s.moveAutomatically(ctx) })
	work.Go(func() {
		<-ctx.Done()
		server.Close()
	})
	err := server.Serve(listener)
	cancel()
	work.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.Keeper = closed
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

// pageTypes is fixed, since a system's own table can call a script plain text, which no browser runs.
var pageTypes = map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

func servePage(w http.ResponseWriter, r *http.Request, _ *link) {
	name := r.PathValue("file")
	if name == "" {
		name = "index.html"
	}
	data, err := fs.ReadFile(page, "page/"+name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", pageTypes[path.Ext(name)]+"; charset=utf-8")
	_, _ = w.Write(data) // an error means that the browser has gone
}

// servePicture takes a card's id and never a path. The answer does not depend on the position, and
// a file that is not a picture is not sent, whatever its name.
func (s *Server) servePicture(w http.ResponseWriter, r *http.Request, _ *link) {
	s.mu.Lock()
	pack := s.session.Pack()
	s.mu.Unlock()
	data, err := pack.Picture(r.URL.Query().Get("card"))
	kind := http.DetectContentType(data)
	if len(data) >= 12 && string(data[4:11]) == "ftypavi" {
		kind = "image/avif"
	}
	if err != nil || !strings.HasPrefix(kind, "image/") {
		http.Error(w, "That card has no picture.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "private, max-age=5")
	_, _ = w.Write(data) // an error means that the browser has gone
}
