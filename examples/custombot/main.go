// Custombot measures a bot of its own against two that come with jutsu.
package main

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

// rusher summons its hardest hitter, and attacks the Leader with all that it has. It is a [core.Chooser].
type rusher struct{}

func (rusher) Choose(view core.View, moves []core.Move) core.Move {
	return slices.MaxFunc(moves, func(a, b core.Move) int { return worth(view, a) - worth(view, b) })
}

func worth(view core.View, move core.Move) int {
	switch {
	case move.Kind == core.Summon:
		return 10 + view.Card(move.Card).DMG
	case move.Kind == core.Attack && move.Target.Zone == core.Leader:
		return 3
	case move.Kind == core.Battle:
		return 2
	case move.Kind == core.Keep, move.Kind == core.Pass, move.Kind == core.End:
		return 1
	}
	return 0
}

func main() {
	pack, err := scripting.Load(cards.FS, scripting.Set(`play.decks=["red", "red"]`))
	if err != nil {
		log.Fatal(err)
	}
	for _, rival := range []string{"random", "greedy"} {
		result, err := sim.Run(context.Background(), sim.Config{
			NewGame: func(seed uint64, first core.Player) (*core.Game, error) {
				return pack.NewGame(core.Setup{Seed: seed, First: first})
			},
			A:     sim.Bot{Name: "rusher", New: func(uint64) core.Chooser { return rusher{} }},
			B:     sim.Bot{Name: rival},
			Games: 200,
		})
		if err != nil {
			log.Fatal(err)
		}
		rate := result.WinRateA
		fmt.Printf("rusher beats %s in %d of %d games (95%% interval %.0f%% to %.0f%%)\n",
			rival, result.WinsA, result.Games, 100*rate.Low, 100*rate.High)
	}
}
