package scripting_test

import (
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
)

func ExampleLoad() {
	pack, err := scripting.Load(cards.FS,
		scripting.Overlay(os.DirFS("../examples/expansion")),
		scripting.Profile("demo"),
		scripting.Set("SAND-1.values.damage=3"))
	if err != nil {
		log.Fatal(err) // every fault, each with its file, its line and a hint
	}
	fmt.Println(pack.Rulebook().Card("SAND-1").Text)
	// Output: Support, During Your Main: deal 3 damage to each of your opponent's Characters.
}

func ExampleDiagnostics() {
	_, err := scripting.Load(cards.FS, scripting.Set("deck.copys=4"))
	if found, ok := errors.AsType[scripting.Diagnostics](err); ok {
		fmt.Println(found[0].Hint, errors.Is(err, scripting.ErrBadSetting))
	}
	// Output: did you mean "deck.copies"? true
}
