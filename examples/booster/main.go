// Booster is an expansion whose cards use piles, grants, faces, control and the rest of what a card can say.
// The program runs its scenarios.
//
// The pack is this folder. The command takes it as it is:
//
//	jutsu play --pack examples/booster --deck-a sage --deck-b akatsuki
package main

import (
	"context"
	"embed"
	"fmt"
	"log"
	"strings"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

//go:embed decks scenarios sets
var booster embed.FS

func main() {
	pack, err := scripting.Load(cards.FS, scripting.Overlay(booster))
	if err != nil {
		log.Fatal(err)
	}
	own := func(file string) bool { return strings.HasPrefix(file, "sets/booster/") }
	report, err := scenario.Run(context.Background(), pack, []string{"scenarios"}, scenario.Options{FS: booster, Cover: true, CoverOnly: own})
	if err != nil {
		log.Fatal(err)
	} else if report.Failed() > 0 {
		log.Fatal(report)
	}
	fmt.Print(report)
}
