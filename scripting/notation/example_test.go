package notation_test

import (
	"fmt"
	"log"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

func ExamplePlay() {
	pack, err := scripting.Load(cards.FS)
	if err != nil {
		log.Fatal(err)
	}
	game, err := pack.NewGame(core.Setup{Turn: 3})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range []string{"given A field: Minato new", "A battle", "A attack leader with Minato"} {
		if err := notation.Play(game, core.Judge, line); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(notation.Spell(game.View(core.A), game.Moves()[0]))
	// Output:
	// Minato Namikaze was summoned this turn and lacks Rush
	// A attack leader with leader
}
