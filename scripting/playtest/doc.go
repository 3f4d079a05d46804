// Package playtest keeps a live game for a front or an embedder: it takes lines of the notation and
// clicks, reloads the pack under the game, undoes, and saves after every move.
//
//	session, err := playtest.New(pack, playtest.Config{Seed: 7, Save: "game.scenario"})
//	go session.Watch(ctx, dir, func() (*scripting.Pack, error) {
//		return scripting.LoadDir(dir, scripting.Reuse(session.Pack()))
//	})
//	reply, err := session.Do(core.B, "keep")
//
// A [Session] is safe for many goroutines. The invariants:
//   - Whatever a seat is given (a view, a reply, an error, a completion, the log) holds only what
//     that seat may know. The Judge knows everything, and acts for both players.
//   - The saved file replays to the session's position, whatever happens to the pack later. It is
//     replaced in one step, so a failed save leaves the last good file.
//   - A reload is all or nothing, and waits while a question is open. Undo keeps the newest pack.
package playtest
