// Expansion lays a designer's pack over the shipped one, and runs its scenarios.
//
// The pack is this folder. The command takes it as it is: jutsu play --pack examples/expansion --deck-a sand
package main

import (
	"context"
	"embed"
	"fmt"
	"log"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

//go:embed decks rules scenarios sets
var expansion embed.FS

func main() {
	shipped, err := scripting.Load(cards.FS)
	if err != nil {
		log.Fatal(err)
	}
	pack, err := shipped.With(scripting.Overlay(expansion))
	if err != nil {
		log.Fatal(err)
	}
	for _, change := range pack.Changes(shipped) {
		fmt.Println(change)
	}

	report, err := scenario.Run(context.Background(), pack, []string{"scenarios"}, scenario.Options{FS: expansion})
	if err != nil {
		log.Fatal(err)
	} else if report.Failed() > 0 {
		log.Fatal(report)
	}
	fmt.Print(report)
}
