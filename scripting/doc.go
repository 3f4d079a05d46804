// Package scripting turns a pack of TOML, Lua and deck lists into games, or into diagnostics.
//
//	pack, err := scripting.Load(cards.FS, scripting.Profile("demo"), scripting.Set("N-009.pow=6"))
//	if err != nil {
//		return err // every fault, each with its file, its line and a hint
//	}
//	game, err := pack.NewGame(core.Setup{Seed: 7})
//
// Loading is all or nothing. It reports every fault in one run, ignores no key, and reads nothing
// outside the pack. A [Pack] holds a snapshot of its text files and never changes, so goroutines
// share it, and a later edit on disk needs a new Load. docs/packs.md describes the files.
package scripting
