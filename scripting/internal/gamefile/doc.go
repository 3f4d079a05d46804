// Package gamefile reads, writes and runs scenario files: their start, their lines and the pack files
// inside them. A saved game is such a file too.
//
// The invariants:
//   - What [AppendFiles] writes, [Parse] reads back, whatever the files hold.
//   - A file from a newer format is refused by name before anything else in it is read.
//   - Every error is an [*Error], with its file and line.
package gamefile
