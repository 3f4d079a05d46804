package core

import (
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// Game is one game in progress. It belongs to one goroutine at a time.
type Game struct {
	rules    *Rulebook
	book     *effect.Book
	settings *effect.Settings
	faces

	state
	moves []Move
	log   eventLog

	// A move that stops at a question is run again from base, with the answers so far.
	base     *state // nil between most moves, which keeps a game small
	attempt  attempt
	asking   bool
	question question
	failed   *attempt // the move that a fault last rewound

	scratch
	meter inside.Meter // nil unless scripts are being timed

	// These serve the short cuts.
	trail     trail
	halt      halt
	foresight foresight
	lives     int // how often it has been recycled
	lastTable *lastTable
	verdicts  *verdictTable
	pause     *pause
	tried     *Game // where a bot's lines from this game are played
	spare     spareMoves
	lastDeals [2][2]lastDeal // by viewer, and whose cards
}

func (g *Game) useRulebook(r *Rulebook, f *faces) {
	g.rules, g.book, g.settings, g.faces = r, r.book, &r.book.Settings, *f
}

// Rulebook is what the game is played by.
func (g *Game) Rulebook() *Rulebook { return g.rules }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.over() }

// Winner is A or B, or Nobody after a draw and while the game goes on.
func (g *Game) Winner() Player { return g.winner }

// Waiting is the player who decides next, or Nobody when the game is over.
func (g *Game) Waiting() Player {
	switch {
	case g.over():
		return Nobody
	case g.asking:
		return g.question.player
	}
	return g.mover
}

// Moves lists the waiting player's legal moves. A live game always has one.
func (g *Game) Moves() []Move { return g.handOut(g.moves) }

// View is all that a player, the Judge or Nobody may know. It reads the game as it is at each call.
func (g *Game) View(viewer Player) View { return View{g: g, viewer: viewer} }

// Apply makes a move. An illegal one gives a *Refusal and changes nothing. A script's mistake gives a
// *Fault, and the game is as it was before the move that began resolving that script.
func (g *Game) Apply(m Move) error {
	legal := g.listed(&m)
	if legal == nil {
		return g.refuse(m)
	}
	g.log.clear()
	g.trail.wanted = true
	err := g.step(legal)
	g.shareBase()
	return err
}

// Concede ends the game in the opponent's favour. Either player may, at any moment, so Moves does
// not list it.
func (g *Game) Concede(p Player) error {
	if g.over() || !p.plays() {
		return g.refuse(Move{Player: p})
	}
	g.log.clear()
	g.dropHalt()
	g.asking, g.failed, g.moves = false, nil, g.moves[:0]
	g.finish(p^1, Conceded)
	return nil
}

// Clone is an independent copy, with any open question. Its list of events starts empty.
func (g *Game) Clone() *Game {
	if !g.remembers() && !g.players.playing {
		g.leaveTrail()
	}
	return g.cloneForTrial()
}

// cloneForTrial is Clone for a copy that is never reloaded, and so needs no more memory than the game has.
func (g *Game) cloneForTrial() *Game {
	g.trail.wanted = true
	c := g.rules.blankGame()
	c.copyGame(g)
	return c
}

func (g *Game) copyGame(o *Game) {
	g.useRulebook(o.rules, &o.faces)
	g.dropTrail(movesBeforeTrail)
	g.dropHalt()
	g.foresight.line = nil
	g.copyFrom(&o.state)
	overwrite(&g.moves, o.moves)
	g.meter, g.log.unread = o.meter, o.log.unread
	g.log.clear()
	g.asking, g.failed = o.asking, o.failed
	if o.asking {
		o.catchUp()
		g.setBase(o.base)
		g.attempt.copyFrom(&o.attempt)
		g.question.copyFrom(&o.question)
		g.emitted = o.emitted
	}
}
