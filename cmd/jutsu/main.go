// Jutsu plays, tests and balances cards for the NARUTO CARD GAME. `jutsu --help` lists the
// commands, and docs/commands.md describes them.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/cli"
)

func main() {
	delayFirstCollection()
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// delayFirstCollection lets the heap reach 16 MB before garbage is first collected, which most commands never do.
func delayFirstCollection() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(400)
		runtime.AddCleanup(new([32]byte), func(int) { debug.SetGCPercent(usual) }, 0)
	}
}
