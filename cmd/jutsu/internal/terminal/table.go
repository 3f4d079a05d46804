package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// Game is a session and who sits at it. Arrays are indexed by core.A and core.B.
type Game struct {
	Session *playtest.Session
	Bots    [2]core.Chooser // nil for a person
	Who     [2]string       // each bot's name
	Title   string
	Resumed bool
	// Watch, if it is not nil, reloads the session until its context ends.
	Watch func(context.Context) error
}

// table is a game on a screen.
type table struct {
	Game
	*screen
	person bool // somebody is typing, so passes are automatic and hands change over

	viewer core.Player         // whose view is on the screen
	told   [core.Judge + 1]int // how much of each viewer's log has been shown
	drawn  int                 // the version of the board on the screen, or -1
	listed int                 // the version that the numbers of the menu hold for

	doublePress time.Duration // how soon after a hand-over Enter is taken for the press that led to it

	failedChecks int
	lateLines    int // refused since the game ended
}

func newTable(game Game, s *screen, person bool) *table {
	t := &table{Game: game, screen: s, person: person, viewer: core.Nobody, drawn: -1, listed: -1, doublePress: 600 * time.Millisecond}
	switch {
	case game.Bots[core.A] != nil && game.Bots[core.B] != nil:
		t.viewer = core.Judge
	case game.Bots[core.A] != nil:
		t.viewer = core.B
	case game.Bots[core.B] != nil:
		t.viewer = core.A
	case !person:
		if t.viewer = t.waiting(); t.viewer == core.Nobody {
			t.viewer = core.A
		}
	}
	t.prose(say(bold, "%s", game.Title))
	if game.Resumed {
		t.skipHistory()
	}
	return t
}

// Watch plays a game between two bots, and prints all of it. A script's fault ends it.
func Watch(ctx context.Context, out io.Writer, game Game) error {
	s, restore := newScreen(out)
	defer restore()
	t := newTable(game, s, false)
	for moved := true; moved && t.err == nil; {
		var err error
		if moved, err = t.step(ctx); err != nil {
			return err
		}
		t.prose(t.news()...)
	}
	t.print(t.board()...)
	if t.stuck() {
		return errors.New("a script failed, so the game stops here; fix it, and `jutsu play` with the saved file goes on")
	}
	return t.outcome()
}

// outcome is the error that a table ends with, if any.
func (t *table) outcome() error {
	switch {
	case t.err != nil:
		return fmt.Errorf("cannot print the game: %w", t.err)
	case t.failedChecks == 1:
		return errors.New("1 check failed")
	case t.failedChecks > 1:
		return fmt.Errorf("%d checks failed", t.failedChecks)
	}
	return nil
}

func (t *table) waiting() (p core.Player) {
	t.Session.Read(core.Nobody, func(v core.View) { p = v.Waiting() })
	return p
}

// stuck reports whether a script has just failed. The same move would fail again, so none is automatic.
func (t *table) stuck() bool { return t.Session.Status(core.Judge).Fault != nil }

// step makes one move that no person decides, if there is one: a bot's, or for somebody at a terminal
// a pass or the end of an answer that leaves no choice. The question for hidden triggers is skipped only
// against a bot, since a person would see that there was no hand-over.
func (t *table) step(ctx context.Context) (moved bool, err error) {
	p := t.waiting()
	if ctx.Err() != nil || p == core.Nobody || t.stuck() {
		return false, ctx.Err()
	}
	automatic := t.Bots[p] != nil
	if !automatic && t.person {
		t.Session.Read(p, func(v core.View) {
			q, asked := v.Question()
			unwatched := asked && wording.OffersHiddenTriggers(q) && t.Bots[p.Opponent()] != nil
			automatic = len(v.Moves()) == 1 && (v.Moves()[0].Kind == core.Pass || len(q.Picked) > 0 || unwatched)
		})
	}
	if automatic {
		if moved, err = t.Session.Auto(p, t.Bots[p]); errors.Is(err, playtest.ErrScript) {
			err = nil // the log has it
		}
	}
	return moved, err
}

// advance plays on until a person must decide. The channel is closed when anything else changes the game.
func (t *table) advance(ctx context.Context) (changed <-chan struct{}, err error) {
	for {
		changed = t.Session.Changed()
		if moved, err := t.step(ctx); !moved {
			return changed, err
		}
	}
}

// nextViewer is who should be looking at the screen: the person who decides, or else the same as now.
func (t *table) nextViewer() core.Player {
	if p := t.waiting(); p != core.Nobody && t.Bots[p] == nil {
		return p
	} else if t.viewer == core.Nobody {
		return core.A
	}
	return t.viewer
}

// show brings the screen up to date. At a terminal the news comes after the board, where the eye is.
func (t *table) show() {
	version := t.Session.Version()
	news := t.news()
	if version == t.drawn {
		t.prose(news...)
		return
	}
	picking := false
	t.Session.Read(t.viewer, func(v core.View) {
		q, _ := v.Question()
		picking = len(q.Picked) > 0 && t.drawn >= 0
	})
	if !t.person {
		t.prose(news...)
	}
	if t.drawn = version; !picking {
		t.print(t.board()...)
	}
	if t.person {
		t.prose(news...)
	}
	t.listMoves()
}

func (t *table) board() (lines []line) {
	var bots [2]string
	for p, chooser := range t.Bots {
		if chooser != nil {
			bots[p] = t.Who[p]
		}
	}
	near := core.A
	if t.viewer == core.B {
		near = core.B
	}
	t.Session.Read(t.viewer, func(v core.View) { lines = drawBoard(v, near, bots, t.width()) })
	return slices.Insert(lines, 0, nil)
}

func (t *table) listMoves() {
	var lines []line
	t.listed = t.Session.Version()
	t.Session.Read(t.viewer, func(v core.View) { lines = drawMenu(v, t.width()) })
	switch p := t.waiting(); {
	case len(lines) > 0:
		t.print(lines...)
	case p != core.Nobody:
		t.prose(say(yellow, "%s's move waits: fix the script and save it, or type `skip` or `undo`.", p))
	case t.person:
		t.prose(say(bold, "The game is over. Type `quit`, `undo` or `capture NAME`."))
	default:
		t.prose(say(bold, "The game is over."))
	}
}
