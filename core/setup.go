package core

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/deck"
	"github.com/jutsu/jutsu/core/internal/random"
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
	if err := g.layAgain(r, &setup); err != nil {
		return nil, err
	}
	g.rng, g.turnPlayer, g.regular = random.Source(setup.Seed), setup.First, setup.First^1
	g.begin(&Move{Kind: start})
	if err := g.run(); err != nil {
		return nil, err
	}
	return g, nil
}

// layTable makes the position before any shuffle.
func (g *Game) layTable(r *Rulebook, setup *Setup) error {
	var decks [2]*deck.Deck
	for p, list := range [2]DeckList{setup.A, setup.B} {
		if setup.Turn > 0 {
			blanks := deck.Copies{Card: r.book.Cards[effect.BlankCard], Count: blankDeckSize, Zone: effect.Deck}
			decks[p] = &deck.Deck{Leader: r.book.Cards[effect.BlankLeader], Main: []deck.Copies{blanks}}
			continue
		}
		decks[p] = r.buildDeck(list)
		if len(decks[p].Faults) > 0 {
			return &DeckError{Player: Player(p), Faults: deckFaults(decks[p])}
		}
	}
	g.copyFrom(&state{})
	g.useRulebook(r, &r.faces)
	g.turn, g.winner = int32(setup.Turn), Nobody
	g.cards = slices.Grow(g.cards, 2*(r.book.Settings.DeckSize+2))
	g.order = slices.Grow(g.order, cap(g.cards))
	g.lay(A, decks[A])
	g.lay(B, decks[B])
	g.markEdges()
	g.resetShortCuts()
	return nil
}

// lay puts a player's cards on the table, unshuffled.
func (g *Game) lay(p Player, d *deck.Deck) {
	put := func(printed *effect.Card, n int, z Zone) {
		c := card{printed: defIx(printed.Index), face: defIx(printed.Index), owner: p, controller: p, home: p, zone: z, known: g.lookers(p, z)}
		for range n {
			g.instances++
			g.order, g.cards = append(g.order, cardIx(len(g.cards))), append(g.cards, c)
			laid := &g.cards[len(g.cards)-1]
			laid.serial, laid.instance = g.tick(), g.instances
		}
	}
	put(g.book.Cards[effect.RulesCard], 1, Rules)
	put(d.Leader, 1, Leader)
	for _, copies := range d.Main {
		put(copies.Card, copies.Count, Deck)
	}
	for z := effect.BuiltinZones; int(z) < len(g.book.Zones); z++ {
		for _, copies := range d.Beside {
			if copies.Zone == z {
				put(copies.Card, copies.Count, Zone(z))
			}
		}
	}
	g.seats[p] = seat{life: d.Leader.Numbers[effect.Life], chakra: int32(g.settings.Chakra), dealtChakra: int32(g.settings.Chakra)}
}

// startGame runs the first row of the set-up, or opens a position in its Main phase.
func (g *Game) startGame() {
	if g.turn == 0 {
		g.rules.turnRows[0].run(g)
		return
	}
	g.turnPlayer ^= Player(g.turn-1) & 1
	g.regular, g.phase, g.awaiting = g.turnPlayer, effect.MainPhase, true
	g.cursor = uint8(findRow(g.rules.turnRows, effect.PhaseNames[effect.MainPhase], "moves"))
}

// dealHands shuffles and deals, and waits for whoever may take a mulligan.
func (g *Game) dealHands() {
	for p := A; p <= B; p++ {
		g.deal(p)
		for z := effect.BuiltinZones; int(z) < len(g.book.Zones); z++ {
			if g.book.Zones[z].Shuffled {
				g.shuffle(p, Zone(z))
			}
		}
	}
	g.mover, g.awaiting = g.turnPlayer, g.settings.Mulligan != effect.MulliganNone
	if g.settings.Mulligan == effect.MulliganSecond {
		g.mover ^= 1
	}
}

func (g *Game) deal(p Player) {
	g.shuffle(p, Deck)
	for range min(g.settings.Hand, g.count(p, Deck)) {
		r, done := g.drawPlainly(p)
		if !done {
			r = g.putCard(g.zone(p, Deck)[0], p, Hand)
		}
		g.emitAbout(Drew, r)
	}
}

// decidingHands reports whether the game waits for an opening hand to be kept or redrawn.
func (g *Game) decidingHands() bool {
	return g.awaiting && g.phase == effect.SetupPhase && !g.window.open
}

// decideHand keeps or redraws an opening hand. The second player decides last.
func (g *Game) decideHand(p Player, redraw bool) {
	if redraw {
		g.emit(Mulliganed, p)
		for g.count(p, Hand) > 0 {
			g.putCard(g.zone(p, Hand)[0], p, Deck)
		}
		g.deal(p)
	} else {
		g.emit(Kept, p)
	}
	g.mover, g.awaiting = p^1, p == g.turnPlayer
}
