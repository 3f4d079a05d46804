package playtest_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Each goroutine uses the pack in every way at once, from cold, and must get what the others get.
func TestGoroutinesShareAPackAndASession(t *testing.T) {
	pack := must(scripting.Load(cards.FS))
	session := must(playtest.New(pack, playtest.Config{Seed: 7}))
	results := make([][]string, 8)
	var workers sync.WaitGroup
	for w := range results {
		workers.Go(func() {
			changed := must(pack.With(scripting.Set("N-009.values.life=3")))
			results[w] = changed.Changes(pack)
			for seed, p := range []*scripting.Pack{pack, changed} {
				game := must(p.NewGame(core.Setup{Seed: uint64(seed), A: must(p.Deck("blue"))}))
				must(game.Play(t.Context(), must(bot.New("greedy", 1)), must(bot.New("random", 2))))
				results[w] = append(results[w], string(must(game.View(core.Judge).MarshalJSON())))
			}
			for _, seat := range []core.Player{core.A, core.B} {
				must(session.Auto(seat, must(bot.New("random", 3))))
				session.Read(seat, func(view core.View) { must(view.MarshalJSON()) })
			}
			if err := session.Reload(changed); err != nil {
				t.Error(err)
			}
		})
	}
	workers.Wait()
	for _, result := range results[1:] {
		if !slices.Equal(result, results[0]) {
			t.Fatal("the same seeds gave different games")
		}
	}
}
