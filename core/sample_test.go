package core_test

import (
	"errors"
	"testing"

	"github.com/jutsu/jutsu/core"
)

// A fault takes a sample back to before its question, where the true game's secrets must not be waiting.
func TestASampleThatAFaultRewindsKeepsSecrets(t *testing.T) {
	const scripts = `T-1 support: support { chain = false, effect = function(ctx) if ctx.opponent:may() then error("boom") end end }`
	base := shipped(t)
	// The two games differ only in which of A's cards are in the hand.
	var games [2]*core.Game
	for i, secrets := range []string{"N-007, N-004\ngiven A deck: N-006, N-002, N-003", "N-006, N-003\ngiven A deck: N-002, N-004, N-007"} {
		games[i] = labGame(t, base, scripts)
		playLines(t, games[i], "given A hand: T-1, "+secrets+"\nA activate T-1")
	}
	hands := map[string]bool{}
	for seed := range uint64(20) {
		var seen [2]string
		for i, g := range games {
			sample := g.View(core.B).Sample(seed)
			var fault *core.Fault
			if err := sample.Apply(core.Move{Player: core.B, Kind: core.ChooseOption}); !errors.As(err, &fault) {
				t.Fatalf("got %v, want a fault", err)
			}
			if err := errors.Join(sample.Audit(), same("the cards of the sample", takeCensus(g), takeCensus(sample))); err != nil {
				t.Fatal(err)
			}
			if err := sample.Skip(); !errors.Is(err, core.ErrNothingToSkip) {
				t.Fatalf("skipping a move whose card is dealt afresh gives %v", err)
			}
			v := sample.View(core.Judge)
			seen[i] = ids(v.Cards(core.A, core.Hand)) + " over " + ids(v.Cards(core.A, core.Deck))
		}
		if seen[0] != seen[1] {
			t.Fatalf("with the seed %d, A has %s in one sample and %s in the other", seed, seen[0], seen[1])
		}
		hands[seen[0]] = true
	}
	if len(hands) < 10 {
		t.Errorf("20 seeds gave only %d deals", len(hands))
	}
}
