package web

import (
	"context"
	"crypto/rand"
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
}

// Server is the table for one session, whose seats must not be trusted ones.
type Server struct {
	session *playtest.Session
	options Options
	links   []*link
	routes  *http.ServeMux

	// mu orders the requests and the automatic moves, and guards what follows. It is taken before
	// the session's lock.
	mu       sync.Mutex
	autoPass [2]bool
	screen   screen
	changed  chan struct{} // closed when autoPass or screen changes
}

// New makes a table with fresh links.
func New(session *playtest.Session, options Options) *Server {
	s := &Server{session: session, options: options, routes: http.NewServeMux(), changed: make(chan struct{})}
	s.screen.holder = core.Nobody
	for _, p := range players {
		if s.isPerson(p) {
			s.links = append(s.links, &link{name: p.String(), token: rand.Text(), seat: p})
			// A quick pass tells a person that there was no answer. A bot draws no such conclusion.
			s.autoPass[p] = !s.isPerson(p.Opponent())
		}
	}
	if len(s.links) == len(players) {
		s.links = append(s.links, &link{name: "shared", token: rand.Text(), seat: core.Nobody})
	}
	s.links = append(s.links, &link{name: "judge", token: rand.Text(), seat: core.Judge})

	s.routes.HandleFunc("GET /{$}", unknownLink)
	s.routes.HandleFunc("GET /{token}/{$}", s.linked(servePage))
	s.routes.HandleFunc("GET /{token}/{file}", s.linked(servePage))
	s.routes.HandleFunc("GET /{token}/events", s.linked(s.stream))
	s.routes.HandleFunc("GET /{token}/picture", s.linked(s.servePicture))
	for route, handle := range map[string]handler{
		"move": s.move, "line": s.line, "undo": s.undo, "take": s.take, "complete": s.complete, "auto-pass": s.setAutoPass,
	} {
		s.routes.HandleFunc("POST /{token}/"+route, s.linked(s.answer(handle)))
	}
	return s
}

func (s *Server) isPerson(p core.Player) bool { return s.options.Bots[p].Chooser == nil }

// Link is a way in to the table.
type Link struct {
	Name string // "A", "B", "shared" for both on one screen, or "judge"
	Path string // holds the secret token
}

// Links lists one link for each person's seat, one for a shared screen if there are two, and the judge's.
func (s *Server) Links() []Link {
	links := make([]Link, len(s.links))
	for i, l := range s.links {
		links[i] = Link{Name: l.name, Path: "/" + l.token + "/"}
	}
	return links
}

// Serve answers requests and makes the automatic moves until ctx ends. It then closes the listener,
// waits for any move that is being made, and returns nil.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, cancel := context.WithCancel(ctx)
	server := &http.Server{
		Handler:        s,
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
	data, err := s.session.Pack().Picture(r.URL.Query().Get("card"))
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
