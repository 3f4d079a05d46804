// Package terminal is the table of `jutsu play`: the board, the numbered moves and the prompt. It
// holds no rules, and every change to the game goes through a playtest session.
//
// The invariants:
//   - It reads the game only through the view of whoever is looking at the screen.
//   - Text from a pack is only ever text: its control characters are spelt out.
//   - From a pipe, nothing is answered for a person, and the output depends on the input alone.
//   - The terminal is as it was found, however the game ends.
package terminal
