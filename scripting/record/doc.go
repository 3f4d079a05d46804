// Package record keeps a game that can be stored as JSON, and restored at any decision.
//
//	game, err := record.New(pack, core.Setup{Seed: 7})
//	err = game.Apply(move)
//	data, err := json.Marshal(game)
//	game, err = record.Restore(ctx, pack, data)
//
// A record is the game's start and its lines in the notation, with the name of its pack. The invariants:
//   - A restored game is the stored one, down to a half-given answer and a fault that may be skipped.
//   - Any number of games share one pack, and a record is refused by any other.
//   - A record holds the seed and so every secret. It is for the host, and never for a player.
package record
