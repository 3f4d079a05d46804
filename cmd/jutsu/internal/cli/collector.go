package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// userTunesCollector reports whether GOGC or GOMEMLIMIT is set, which has the last word.
func userTunesCollector() bool { return os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" }

// collectLate lets a pack of the usual size load without a collection, for a command that goes on to play games.
func collectLate() {
	if !userTunesCollector() {
		debug.SetGCPercent(300)
	}
}

// collectLess makes the collector wait for more garbage, since games make much and keep little, up to a
// soft limit that leaves room for the pack.
func collectLess() (restore func()) {
	if userTunesCollector() {
		return func() {}
	}
	var loaded runtime.MemStats
	runtime.ReadMemStats(&loaded)
	percent, limit := debug.SetGCPercent(600), debug.SetMemoryLimit(56<<20+3*int64(loaded.HeapAlloc))
	return func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
}
