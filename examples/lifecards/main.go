// Lifecards plays a second game on the same engine: two bots, under rules that are all TOML and Lua.
//
// The pack is this folder. The command takes it as it is: jutsu play --pack examples/lifecards --rules lifecards
package main

import (
	"context"
	"embed"
	"fmt"
	"log"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
)

//go:embed decks rules scenarios sets
var expansion embed.FS

func main() {
	pack, err := scripting.Load(cards.FS, scripting.Overlay(expansion), scripting.Profile("lifecards"))
	if err != nil {
		log.Fatal(err)
	}
	game, err := play(pack, "greedy", 1)
	if err != nil {
		log.Fatal(err)
	}
	view := game.View(core.Judge)
	fmt.Printf("%s wins in turn %d\n", view.Winner(), view.Turn())
}

func play(pack *scripting.Pack, who string, seed uint64) (*core.Game, error) {
	game, err := pack.NewGame(core.Setup{Seed: seed})
	if err != nil {
		return nil, err
	}
	player, err := bot.New(who, seed)
	if err != nil {
		return nil, err
	}
	_, err = game.Play(context.Background(), player, player)
	return game, err
}
