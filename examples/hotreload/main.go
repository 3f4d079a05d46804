// Hotreload is a host that swaps the pack under a running game, in the middle of a chain.
//
// Its edits are files in memory. A host with a folder calls [playtest.Session.Watch] instead.
package main

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

// Kakashi's negate is on the chain, and has not resolved.
var opening = []string{
	"given A hand: N-004",
	"given B support: N-009",
	"A activate N-004",
	"B activate Kakashi",
}

// drafts are two new scripts for Kakashi, who now draws where he lost Life. The first lacks an `end`.
var drafts = []string{
	`support { timing = "Support Activated", effect = function(ctx) ctx.you:draw() }`,
	`support {
	   timing = "Support Activated",
	   effect = function(ctx)
	     ctx.answered:negate()
	     ctx.you:draw(values.life)
	   end,
	 }`,
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	pack, err := scripting.Load(cards.FS)
	if err != nil {
		return err
	}
	game, err := pack.NewGame(core.Setup{Turn: 3})
	if err != nil {
		return err
	}
	for _, line := range opening {
		if err := notation.Play(game, core.Judge, line); err != nil {
			return err
		}
	}

	for _, draft := range drafts {
		edit := fstest.MapFS{"sets/demo/n-009-kakashi.lua": {Data: []byte(draft)}}
		next, err := pack.With(scripting.Overlay(edit))
		if err == nil {
			err = game.Reload(next.Rulebook())
		}
		if err != nil {
			fmt.Printf("Refused, so the game goes on as it was:\n%v\n", err)
			continue
		}
		fmt.Println("Reloaded:", next.Changes(pack))
		pack = next
	}

	if err := notation.Play(game, core.Judge, "resolve"); err != nil {
		return err
	}
	view := game.View(core.B)
	fmt.Printf("B has %d Life and %d cards in hand.\n", view.Life(core.B), view.Count(core.B, core.Hand))
	return nil
}
