// Package sim plays many games between bots, and gives their statistics.
//
//	result, err := sim.Run(ctx, sim.Config{
//		NewGame: func(seed uint64, first core.Player) (*core.Game, error) {
//			return pack.NewGame(core.Setup{Seed: seed, First: first})
//		},
//		Games: 1000,
//	})
//
// [Compare] plays the same seeds with and without a change, such as that of [Without], and [Replay] gives
// the moves of one game.
//
// The invariants:
//   - A result depends on the Config's seed, and never on its workers: each game's seeds come from its
//     number, and every total is a sum of whole numbers. Only SlowScript reads the clock.
//   - Memory does not grow with the number of games.
//   - A game that meets a script's fault is counted in Errors and in nothing else, and the run goes on.
//   - Every interval is a 95% one. It covers chance alone, and says nothing of how other players would do.
package sim
