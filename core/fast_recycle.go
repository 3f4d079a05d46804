package core

import "slices"

// Recycle gives the game's memory to later games and clones of the same Rulebook. It is optional, and
// makes many short-lived games faster. Neither the game nor any view of it may be used afterwards.
func (g *Game) Recycle() {
	if r := g.rules; r != nil {
		g.dropTrail(0)
		g.dropHalt()
		g.foresight.line = nil
		g.rules, g.book, g.asking, g.failed, g.meter = nil, nil, false, nil, nil
		g.log.clear()
		g.log.unread = 0
		g.attempt.start(&Move{})
		g.lives++
		if g.lives == livesToKeepMemory {
			g.keepMemory()
		}
		r.recycled.Put(g)
	}
}

const livesToKeepMemory = 16

// keepMemory turns on the short cuts that take memory. Only a game that is used again and again has them, so
// that a stored game or a short-lived clone stays small.
func (g *Game) keepMemory() {
	g.verdicts, g.pause, g.lastTable = &verdictTable{}, &pause{}, &lastTable{}
}

// dropMemory lets go of all that could keep an earlier rulebook alive.
func (g *Game) dropMemory() {
	g.lives, g.verdicts, g.pause, g.lastTable = 0, nil, nil, nil
	g.tried, g.wipes, g.lastDeals = nil, nil, [2][2]lastDeal{}
}

func (r *Rulebook) blankGame() *Game {
	if g, ok := r.recycled.Get().(*Game); ok {
		return g
	}
	return &Game{}
}

// shareBase gives the snapshot of a move that is over to the next game that needs one.
func (g *Game) shareBase() {
	if !g.asking && g.base != nil && g.lives < livesToKeepMemory {
		g.rules.bases.Put(g.base)
		g.base = nil
	}
}

func (r *Rulebook) blankBase() *state {
	if s, ok := r.bases.Get().(*state); ok {
		return s
	}
	return &state{}
}

// lastTable spares a recycled game from laying the same decks again.
type lastTable struct {
	rules *Rulebook
	a, b  []DeckEntry
	laid  state
}

// layAgain is layTable, through the memory of the last time.
func (g *Game) layAgain(r *Rulebook, setup *Setup) error {
	last := g.lastTable
	if last == nil || setup.Turn > 0 || r.plain {
		return g.layTable(r, setup)
	}
	if last.rules == r && slices.Equal(last.a, setup.A.Cards) && slices.Equal(last.b, setup.B.Cards) {
		g.useRulebook(r, &r.faces)
		g.copyFrom(&last.laid)
		return nil
	}
	err := g.layTable(r, setup)
	if err == nil {
		last.rules, last.a, last.b = r, slices.Clone(setup.A.Cards), slices.Clone(setup.B.Cards)
		last.laid.copyFrom(&g.state)
	}
	return err
}

// spareMoves is memory for the lists that Moves gives away, so that one allocation serves several. It starts
// small, since most clones live for a move or two.
type spareMoves struct {
	left []Move
	size int
}

const mostSpareMoves = 128

// handOut copies moves into memory that is never used again.
func (g *Game) handOut(moves []Move) []Move {
	s, n := &g.spare, len(moves)
	if len(s.left) < n {
		s.size = min(2*s.size+n, mostSpareMoves)
		s.left = make([]Move, max(s.size, n))
	}
	given := s.left[:n:n]
	s.left = s.left[n:]
	copy(given, moves)
	return given
}
