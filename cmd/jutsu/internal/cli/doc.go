// Package cli is the jutsu command: its flags, its commands and its exit codes. It holds no rules.
//
// Each command is one file, and one line in root.go. A command returns an error and never exits:
// [Main] prints the error, and gives 2 for wrong usage and 1 for anything else.
package cli
