package core

import "github.com/jutsu/jutsu/core/effect"

// Ending is how a game ended.
type Ending uint8

// The endings.
const (
	NotOver Ending = iota
	OutOfLife
	OutOfCards
	Conceded
	TurnLimit
	MoveLimit
	WonByEffect
)

var endingNames = []string{"not_over", "life", "deck_out", "concession", "turn_limit", "move_limit", "effect"}

// String is "not_over", "life", "deck_out", "concession", "turn_limit", "move_limit" or "effect".
func (e Ending) String() string { return spell(endingNames, e) }

// MarshalText writes the ending's String.
func (e Ending) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (e *Ending) UnmarshalText(text []byte) error {
	return unspell(endingNames, "way to end", text, e)
}

func (g *Game) finish(winner Player, how Ending) {
	if !g.over() {
		g.winner, g.ending = winner, how
		g.emit(GameEnded, winner).total = int32(how)
	}
}

// win ends the game by an effect, unless the opponent cannot lose.
func (g *Game) win(p Player) {
	if !g.barred(p^1, effect.Lose) {
		g.finish(p, WonByEffect)
	}
}

func (g *Game) mayHaveLost() bool {
	return min(g.seats[A].life, g.seats[B].life) <= 0 || g.settings.DeckOut == effect.DeckOutEmptyDeck
}

func (g *Game) checkLosses() {
	if !g.mayHaveLost() {
		return
	}
	losses := [2]Ending{g.loss(A), g.loss(B)}
	switch loser := g.turnPlayer; {
	case losses[A] == NotOver && losses[B] == NotOver:
	case losses[A] == NotOver:
		g.finish(A, losses[B])
	case losses[B] == NotOver:
		g.finish(B, losses[A])
	case g.settings.Tie == effect.TurnPlayerLoses:
		g.finish(loser^1, losses[loser])
	case g.settings.Tie == effect.TurnPlayerWins:
		g.finish(loser, losses[loser^1])
	default:
		g.finish(Nobody, min(losses[A], losses[B]))
	}
}

// loss is how a player has lost, if they have.
func (g *Game) loss(p Player) Ending {
	how := NotOver
	switch life := g.seats[p].life; {
	case g.settings.LifeLoss == effect.LoseAtZero && life <= 0, g.settings.LifeLoss == effect.LoseBelowZero && life < 0:
		how = OutOfLife
	case g.settings.DeckOut == effect.DeckOutEmptyDeck && g.count(p, Deck) == 0:
		how = OutOfCards
	}
	if how != NotOver && g.barred(p, effect.Lose) {
		return NotOver
	}
	return how
}
