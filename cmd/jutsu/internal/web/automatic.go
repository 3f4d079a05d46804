package web

import (
	"context"
	"time"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

// automaticMove is a decision that no person makes: a bot's, or a pass or an answer with nothing to play.
type automaticMove struct {
	player  core.Player
	chooser core.Chooser
	pause   time.Duration
	// takes is how long the move seems to take at least, so that a bot's thinking gives nothing away.
	takes time.Duration
}

// automatic is the move that the server makes next, or nil. It makes none while a script's fault
// stands, since the same move would fail again. The caller holds s.mu.
func (s *Server) automatic() (next *automaticMove) {
	if s.session.Status(core.Judge).Fault != nil {
		return nil
	}
	var p core.Player
	s.session.Read(core.Judge, func(v core.View) { p = v.Waiting() })
	if p == core.Nobody {
		return nil
	}
	s.session.Read(p, func(v core.View) {
		q, asked := v.Question()
		hidden := asked && wording.OffersHiddenTriggers(q)
		switch {
		case !s.isPerson(p):
			next = &automaticMove{player: p, chooser: s.options.Bots[p].Chooser, pause: s.options.Pause}
			// The pause depends only on what is public, so it does not tell whether the bot had a choice.
			if asked || v.InWindow() {
				next.pause /= 2
			}
			if hidden {
				next.takes = s.options.Pause
			}
		case !s.autoPass[p]:
		case isIdle(v):
			next = &automaticMove{player: p, chooser: passer{}, pause: s.options.Pause}
		// Another person would learn from a prompt answer that no card was there.
		case hidden && !s.isPerson(p.Opponent()) && len(v.Moves()) == 1:
			next = &automaticMove{player: p, pause: s.options.Pause / 2}
		}
	})
	return next
}

// isIdle reports whether the viewer has nothing to play in this window. Recovery counts as something
// in the opponent's turn, after which the Leader stands again, and in their own if it pays for a response.
func isIdle(v core.View) bool {
	p, moves := v.Viewer(), v.Moves()
	recovery := core.Move{Player: p, Kind: core.Recover}
	if len(moves) == 2 && v.InWindow() && v.TurnPlayer() == p && v.Why(recovery) == nil {
		if trial := v.Sample(0); trial.Apply(recovery) == nil {
			moves = trial.Moves()
		}
	}
	return len(moves) == 1 && moves[0] == core.Move{Player: p, Kind: core.Pass}
}

type passer struct{}

func (passer) Choose(v core.View, _ []core.Move) core.Move {
	return core.Move{Player: v.Viewer(), Kind: core.Pass}
}

// moveAutomatically makes each automatic move once the table has been still for its pause.
func (s *Server) moveAutomatically(ctx context.Context) {
	failed := -1 // the version at which a move was refused, and is not tried again
	for ctx.Err() == nil {
		s.mu.Lock()
		game, table, version := s.session.Changed(), s.changed, s.version()
		next := s.automatic()
		s.mu.Unlock()

		var due <-chan time.Time
		if next != nil && version != failed {
			due = time.After(next.pause)
		}
		select {
		case <-ctx.Done():
		case <-game:
		case <-table:
		case <-due:
			s.mu.Lock()
			if s.version() == version && s.changed == table {
				seemly := time.After(next.takes)
				// A script's fault is in the log, and on every page.
				if moved, _ := s.session.Auto(next.player, next.chooser); !moved {
					failed = version
				}
				<-seemly // no page is told of the move while s.mu is held
			}
			s.mu.Unlock()
		}
	}
}
