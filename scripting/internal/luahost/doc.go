// Package luahost runs a pack's Lua: its declarations when the pack loads, and its functions during games.
//
// A function sees the game only through operations on an effect.Host, and keeps no state. So the
// operation that it asks for next depends only on the answers so far, and each path through it is
// recorded the first time that it runs. Later runs follow that trace without an interpreter, at the
// same cost in steps, and go back to Lua only where the answers take a new turn. See trace.go.
//
// Interpreters are borrowed for one call. Each loads a script the first time that it needs it, so a
// game pays nothing for the cards that it does not use.
package luahost
