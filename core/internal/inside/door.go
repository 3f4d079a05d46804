package inside

import "sync"

// Door is the kernel's side. This package cannot name core's types, so a game is a *core.Game, a view is a
// *core.View, a move is a *core.Move, and moves are a *[]core.Move.
type Door interface {
	// Read fills in a Board.
	Read(view any, into *Board)

	// Foresee begins a decision. If the game has come to its open question just as the lines of the last one
	// did, it gives that Fork's Path, and otherwise 0. It also reports whether every sample has the view's Board.
	Foresee(view any, line *Line) (path uint64, likeSample bool)
	// Sample is View.Sample, but keeps the game's list of moves.
	Sample(view any, seed uint64) (game any)
	// Try plays a Line in a copy of a game: its move, and then on with nobody responding, until a player has
	// a move of their own to make. The copy is fit only to be read, cloned or tried from, until the next line.
	// It is a nil *core.Game if a script fails, or if the line passes one of its limits.
	Try(from, move any, line *Line) (game any)
	// Sketch makes of the view's Board the one that Try would lead to, if it can without playing the viewer's move.
	// An activation needs the view of a sample, and a Pick of its SketchFork unless all its lines end alike.
	Sketch(view, move any, pick Pick, now, into *Board) bool
	// SketchFork adds an activation's first Fork to a Line, if it can without playing it. It needs the view of a sample.
	SketchFork(view, move any, line *Line) bool
	// Distinct appends the place of each move that is not an earlier one with another copy of its card.
	Distinct(view, moves any, places []int) []int

	// Shelf is where the bots of a *core.Rulebook's games leave working memory for each other.
	Shelf(rulebook any) *sync.Pool

	// Uses appends the draws, mulligans, summons, activations and triggers among the Judge's events.
	Uses(game any, uses []Use) []Use
	// LogOnlyUses spares a game and its clones the other events, which no bot of ours reads.
	LogOnlyUses(game any)
	// Kill makes a player's copies of a card dead cards, in a game that has just been made.
	Kill(game any, player int, id string) error

	// Measure gives a game, and the clones that are made of it, a Meter.
	Measure(game any, m Meter)
}
