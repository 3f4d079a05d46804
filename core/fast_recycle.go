package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/internal/deck"
)

// Recycle gives the game's memory to later games and clones of the same Rulebook. It is optional, and
// makes many short-lived games faster. Neither the game nor any view of it may be used afterwards.
func (g *Game) Recycle() {
	if r := g.rules; r != nil {
		g.rules, g.book, g.asking, g.failed, g.meter = nil, nil, false, nil, nil
		g.log.clear()
		g.attempt.start(&Move{})
		g.keepVerdicts()
		r.recycled.Put(g)
	}
}

func (r *Rulebook) blankGame() *Game {
	if g, ok := r.recycled.Get().(*Game); ok {
		return g
	}
	return &Game{}
}

// lastDeck spares a recycled game from building the same deck again.
type lastDeck struct {
	rules *Rulebook
	cards []DeckEntry
	deck  *deck.Deck
}

func (g *Game) builtDeck(r *Rulebook, p Player, list DeckList) *deck.Deck {
	if g.lastDecks == nil {
		g.lastDecks = &[2]lastDeck{}
	}
	last := &g.lastDecks[p]
	if last.rules != r || !slices.Equal(last.cards, list.Cards) {
		*last = lastDeck{r, slices.Clone(list.Cards), r.buildDeck(list)}
	}
	return last.deck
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
