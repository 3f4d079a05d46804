// Package decl turns what a script wrote into the kernel's data: filters, costs, changes, abilities,
// rules and operations.
//
// It reads [Value] trees and never Lua itself. The bindings copy a running script's values into such
// trees, and the linter builds them from source, with [Unknown] for what only a game can tell. So one
// set of checks and messages serves loading, `jutsu check` and play.
//
// A Reader reports every fault that it finds and carries on. What it returns after a fault must not be used.
package decl
