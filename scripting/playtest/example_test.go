package playtest_test

import (
	"fmt"
	"log"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func ExampleSession() {
	pack, err := scripting.Load(cards.FS)
	if err != nil {
		log.Fatal(err)
	}
	session, err := playtest.New(pack, playtest.Config{Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	version, seen := session.Version(), len(session.Log(core.A, 0))
	for range 2 { // a double click
		if err := session.ApplyAt(version, core.Move{Player: core.B, Kind: core.Keep}); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(session.Log(core.A, seen)[0])
	// Output:
	// the game has moved on since that move was offered
	// B keeps their hand
}
