// Jutsu plays, tests and balances cards for the NARUTO CARD GAME. `jutsu --help` lists the
// commands, and docs/commands.md describes them.
package main

import (
	"os"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
