// Package bot has players that see only their own side.
//
//	a, err := bot.New("greedy", 1)
//	b, err := bot.New("search", 2)
//	_, err = game.Play(ctx, a, b)
//
// "random" picks uniformly among the legal moves. "greedy" tries each move and keeps the one that
// leaves the best position. "search" is an information-set tree search with a budget in iterations.
//
// The invariants:
//   - A bot reads its view and samples of it, never the game, so what it cannot know never changes its move.
//   - A bot knows no card, keyword or timing by name. It learns what a card does by trying it.
//   - A bot's moves depend on its seed and on the views that it is shown, never on the clock.
//   - A bot never concedes, and belongs to one goroutine at a time.
package bot
