// Embed loads the shipped pack and plays a game between two bots.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
)

func main() {
	pack := must(scripting.Load(cards.FS))
	game := must(pack.NewGame(core.Setup{Seed: 7}))
	a, b := must(bot.New("greedy", 1)), must(bot.New("random", 2))
	must(game.Play(context.Background(), a, b))

	view := game.View(core.Nobody) // what a spectator knows
	fmt.Printf("%s wins in turn %d, with %d Life left.\n", view.Winner(), view.Turn(), view.Life(view.Winner()))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
