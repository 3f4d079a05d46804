package sim

import (
	"cmp"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// FaultCount is one line of a script, and the games that it stopped.
type FaultCount struct {
	Fault *core.Fault `json:"fault"` // as the first of them met it
	Count int         `json:"count"`
	// Games has the numbers of the first three at most, for [Replay].
	Games []int `json:"games"`
}

const gamesPerFault = 3

// faults has an entry for each line that failed, in the order of their first games.
type faults []FaultCount

func (fs *faults) add(f FaultCount) {
	i := slices.IndexFunc(*fs, func(o FaultCount) bool {
		return o.Fault.File == f.Fault.File && o.Fault.Line == f.Fault.Line
	})
	if i < 0 {
		*fs = append(*fs, f)
	} else {
		known := &(*fs)[i]
		if f.Games[0] < known.Games[0] {
			known.Fault = f.Fault
		}
		known.Count += f.Count
		known.Games = append(known.Games, f.Games...)
		slices.Sort(known.Games)
		known.Games = known.Games[:min(len(known.Games), gamesPerFault)]
	}
	slices.SortFunc(*fs, func(a, b FaultCount) int { return cmp.Compare(a.Games[0], b.Games[0]) })
}
