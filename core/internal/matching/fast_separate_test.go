package matching

import (
	"math/rand/v2"
	"testing"
)

func TestCountingAgreesWithMatching(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for trial := range 3000 {
		var counted, matched Request[int]
		for range 2 + r.IntN(2) {
			least := r.Int32N(3)
			counted.AddPart(least, least+r.Int32N(3))
			for range r.IntN(4) {
				counted.Offer(len(counted.Candidates))
			}
		}
		matched.CopyFrom(&counted)
		matched.overlaps = true
		if counted.Feasible() != matched.Feasible() {
			t.Fatalf("trial %d: only one of the two finds %+v feasible", trial, counted)
		}
		counted.Lower()
		matched.Lower()
		parts := []Parts{AllParts, 1, 2}[r.IntN(3)]
		for picks := 0; ; picks++ {
			var offered []int
			for i := range counted.Candidates {
				if counted.Offers(i, parts, picks) != matched.Offers(i, parts, picks) {
					t.Fatalf("trial %d: only one of the two offers %d of %+v", trial, i, counted)
				} else if counted.Offers(i, parts, picks) {
					offered = append(offered, i)
				}
			}
			if counted.MayStop(parts, picks) != matched.MayStop(parts, picks) {
				t.Fatalf("trial %d: only one of the two may stop at %+v", trial, counted)
			}
			if len(offered) == 0 {
				break
			}
			pick := offered[r.IntN(len(offered))]
			counted.Pick(pick, parts)
			matched.Pick(pick, parts)
		}
	}
}
