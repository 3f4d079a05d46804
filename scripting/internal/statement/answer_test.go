package statement

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

const questions = `
activated { name = "Order", effect = function(ctx) ctx.you:order(ctx:all(character {})) end }
activated { name = "Choose", effect = function(ctx) ctx.you:choose(up_to(4, character {})) ctx.you:choose(up_to(4, character {})) end }
keyword { name = "Echo", text = "x", abilities = { trigger { on = "turn_end", effect = function() end } } }
continuous { affects = character { side = "yours" }, gains = { "Echo" } }
`

func TestSkimmingReadsAsTheSearchDoes(t *testing.T) {
	pack, err := scripting.Load(cards.FS, scripting.Overlay(fstest.MapFS{"rules/questions.lua": {Data: []byte(questions)}}))
	if err != nil {
		t.Fatal(err)
	}
	defer func(usual int) { longAnswer = usual }(longAnswer)
	random, read := rand.New(rand.NewPCG(1, 1)), 0
	words := []string{"N-007", "N-007", "N-004", "1st N-004", "2nd N-004", "Minato", "N-002", "none"}
	for _, move := range []string{"A activate rules: Order", "A activate rules: Choose", "A end"} {
		g, err := pack.NewGame(core.Setup{Turn: 3})
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range []string{"given A field: 2x N-007, N-004, N-004 damage 1", move} {
			if err := PlayLine(Bare(g), core.Judge, line); err != nil {
				t.Fatal(err)
			}
		}
		for range 200 {
			items := make([]string, 2+random.IntN(4))
			for i := range items {
				items[i] = words[random.IntN(len(words))]
			}
			st, _ := Parse("A choose "+strings.Join(items, ", "), core.Judge)
			longAnswer = 0
			skimmed := fmt.Sprint(Read(g, core.Judge, &st))
			longAnswer = math.MaxInt
			if searched := fmt.Sprint(Read(g, core.Judge, &st)); skimmed != searched {
				t.Fatalf("after %s, %s reads as\n%s\nand not as\n%s", move, st.Text, skimmed, searched)
			}
			read += strings.Count(skimmed, "<nil>")
		}
	}
	if read < 30 {
		t.Errorf("only %d answers are legal", read)
	}
}
