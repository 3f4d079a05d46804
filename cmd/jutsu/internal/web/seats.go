package web

import "github.com/jutsu/jutsu/core"

// link is who a token stands for.
type link struct {
	name  string
	token string
	seat  core.Player // A, B, the Judge, or Nobody for the shared screen
}

func (l *link) shared() bool { return l.seat == core.Nobody }

func (l *link) public() Link { return Link{Name: l.name, Path: "/" + l.token + "/"} }

// screen is the state of the shared screen.
type screen struct {
	holder  core.Player // who took it last
	covered bool        // it may have changed hands since, so it shows no hand until it is taken again
}

// viewer is whose knowledge a link has now. For a shared screen that is covered it is Nobody, and
// next is who must take it. The caller holds s.mu.
func (s *Server) viewer(l *link) (viewer, next core.Player) {
	if !l.shared() {
		return s.actor(l), core.Nobody
	}
	s.session.Read(core.Judge, func(v core.View) { next = v.Waiting() })
	if next != core.Nobody && !s.isPerson(next) || s.automatic() != nil {
		next = core.Nobody
	}
	if next != core.Nobody && next != s.screen.holder {
		s.screen.covered = true
	}
	if s.screen.covered {
		return core.Nobody, next
	}
	return s.screen.holder, core.Nobody
}

// actor is on whose behalf a link undoes, which a covered screen may do too. A seat that a
// bot has taken over only watches.
func (s *Server) actor(l *link) core.Player {
	if l.shared() {
		return s.screen.holder
	}
	if l.seat != core.Judge && !s.isPerson(l.seat) {
		return core.Nobody
	}
	return l.seat
}

// plays reports whether p's seat belongs to the link.
func (l *link) plays(p core.Player) bool { return l.shared() || l.seat == p }

// announce wakes the streams after a change that the session knows nothing of. The caller holds s.mu.
func (s *Server) announce() {
	close(s.changed)
	s.changed = make(chan struct{})
}
