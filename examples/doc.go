// Package examples holds small programs that use only the public API. Run one with
// `go run ./examples/embed`; docs/embedding.md goes through them.
//
//   - embed loads the shipped pack and plays a game.
//   - hotreload swaps the pack under a running game.
//   - custombot measures a bot of its own against ours.
//   - server hosts many games on one pack, and stores them across a restart.
//   - browser is a page that plays through WebAssembly, with no server.
//   - scenariotest is another module, whose `go test` runs golden scenarios.
//   - expansion lays three cards and a rule change over the shipped pack.
//   - booster is a larger expansion, with piles, grants, faces and changes of control.
//   - lifecards is a second game, all in TOML and Lua.
package examples
