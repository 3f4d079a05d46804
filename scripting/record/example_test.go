package record_test

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/record"
)

func Example() {
	pack := must(scripting.Load(cards.FS))

	game := must(record.New(pack, core.Setup{Seed: 7}))
	must(0, game.Play(core.B, "keep"))
	data := must(json.Marshal(game))

	game = must(record.Restore(context.Background(), pack, data))

	view := game.View(core.Nobody)
	fmt.Println("turn", view.Turn(), "waits for", view.Waiting())
	// Output: turn 1 waits for A
}
