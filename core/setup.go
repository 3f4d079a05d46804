package core

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// Setup says how a game starts.
type Setup struct {
	A, B  DeckList
	Seed  uint64 // fixes every shuffle and every random effect
	First Player
	// Turn, if it is not 0, starts from a position instead of from decks: in that turn's Main phase,
	// with blank Leaders, all Chakra face up and decks of 20 Blank cards. A judge's edits do the rest.
	Turn int
}

const blankDeckSize = 20

// NewGame starts a game. An illegal deck gives a *DeckError.
func (r *Rulebook) NewGame(setup Setup) (*Game, error) {
	switch {
	case !setup.First.plays():
		return nil, fmt.Errorf("the first player must be A or B, not %s", setup.First)
	case setup.Turn < 0 || setup.Turn > r.book.Settings.TurnLimit:
		return nil, fmt.Errorf("a position starts in a turn from 1 to %d (turn.limit), not %d", r.book.Settings.TurnLimit, setup.Turn)
	case setup.Turn > 0 && len(setup.A.Cards)+len(setup.B.Cards) > 0:
		return nil, errors.New("a game starts from decks or in a given turn, not both")
	}
	g := r.blankGame()
	if g.built == nil {
		g.built = &[2]lastDeck{}
	}
	var decks [2]*builtDeck
	for p, list := range [2]DeckList{setup.A, setup.B} {
		if setup.Turn > 0 {
			decks[p] = &builtDeck{leader: r.defs[effect.BlankLeader], piles: []pile{{r.defs[effect.BlankCard], blankDeckSize}}}
		} else if decks[p] = g.built[p].reuse(r, list); len(decks[p].faults) > 0 {
			return nil, &DeckError{Player: Player(p), Faults: decks[p].faults}
		}
	}
	g.copyFrom(&state{})
	g.useRulebook(r, slices.Clip(r.defs))
	g.rng, g.turn, g.turnPlayer, g.winner = rng(setup.Seed), int32(setup.Turn), setup.First, Nobody
	g.cards = slices.Grow(g.cards, 2*(r.book.Settings.DeckSize+2))
	g.order = slices.Grow(g.order, cap(g.cards))
	g.lay(A, decks[A])
	g.lay(B, decks[B])
	g.markEdges()
	g.index()
	g.begin(&Move{Kind: start})
	if err := g.run(); err != nil {
		return nil, err
	}
	return g, nil
}

// lay puts a player's cards on the table, unshuffled.
func (g *Game) lay(p Player, deck *builtDeck) {
	put := func(d *def, z Zone) {
		g.order = append(g.order, cardIx(len(g.cards)))
		g.cards = append(g.cards, card{})
		c := &g.cards[len(g.cards)-1]
		c.serial, c.def, c.owner, c.zone, c.known = g.tick(), defIx(d.Index), p, z, g.lookers(p, z)
	}
	put(g.defs[effect.RulesCard], Rules)
	put(deck.leader, Leader)
	for _, pile := range deck.piles {
		for range pile.count {
			put(pile.def, Deck)
		}
	}
	g.seats[p] = seat{life: deck.leader.Numbers[effect.Life], chakra: int32(g.settings.Chakra)}
}

// index gives each card its glance, and works out what the game's own cards watch for, so that the
// pack's other cards cost nothing.
func (g *Game) index() {
	g.watch = g.book.KeywordWatch
	for i := range g.cards {
		c := &g.cards[i]
		d := g.defs[c.def]
		c.glance = d.glance
		g.watch.Add(d.Watch)
	}
	g.touchEffects()
}

// startGame shuffles and deals, or opens a position in its Main phase.
func (g *Game) startGame() {
	if g.turn > 0 {
		g.turnPlayer ^= Player(g.turn-1) & 1
		g.mover, g.phase = g.turnPlayer, MainPhase
		return
	}
	g.deal(A)
	g.deal(B)
	switch g.settings.Mulligan {
	case effect.MulliganBoth:
		g.mover = g.turnPlayer
	case effect.MulliganSecond:
		g.mover = g.turnPlayer ^ 1
	default:
		g.startTurn(g.turnPlayer)
	}
}

func (g *Game) deal(p Player) {
	g.shuffleDeck(p)
	for range min(g.settings.Hand, g.count(p, Deck)) {
		g.drawOne(p)
	}
}

// decideHand keeps or redraws an opening hand. The second player decides last.
func (g *Game) decideHand(p Player, redraw bool) {
	if redraw {
		g.emit(Mulliganed, p)
		for g.count(p, Hand) > 0 {
			g.moveCard(g.zone(p, Hand)[0], Deck, false)
		}
		g.deal(p)
	} else {
		g.emit(Kept, p)
	}
	if p == g.turnPlayer {
		g.mover = p ^ 1
	} else {
		g.startTurn(g.turnPlayer)
	}
}
