// Package scenario runs scenarios and holds them to their golden files, for the command and for
// `go test` in any module. docs/notation.md describes both kinds of file.
//
//	func TestCards(t *testing.T) {
//		pack, err := scripting.LoadDir("pack")
//		...
//		scenario.Test(t, pack, "pack/scenarios", scenario.Options{})
//	}
//
// The invariants:
//   - A scenario is strict: it makes every choice itself, and fails at the first line that is refused,
//     not understood or not met.
//   - Updating never makes a failed check pass, and writes no golden file for a scenario that fails.
//   - A report depends on the pack and the files alone, not on how many cores ran it.
package scenario
