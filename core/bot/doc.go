// Package bot has players that see only their own side.
//
//	a, err := bot.New("greedy", 1)
//	b, err := bot.New("search", 2)
//	_, err = game.Play(ctx, a, b)
//
// "random" picks uniformly among the legal moves. "greedy" tries each move and keeps the one that
// leaves the best position. "expert" does the same with a score that is learned, and "search" plays
// out the turn after each of the expert's best moves, with a budget in iterations. [Learn] teaches those two a pack:
//
//	lesson, err := bot.Learn(ctx, bot.Course{Games: games})
//	a, err := lesson.New("expert", 1)
//
// The invariants:
//   - A bot reads its view and samples of it, never the game, so what it cannot know never changes its move.
//   - A bot knows no card, keyword or timing by name. It learns what a card does by trying it.
//   - A bot's moves depend on its seed, its lesson and the views that it is shown, never on the clock.
//   - Greedy is the yardstick, so its way of playing never changes.
//   - A bot never concedes, and belongs to one goroutine at a time.
package bot
