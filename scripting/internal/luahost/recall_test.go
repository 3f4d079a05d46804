package luahost_test

import (
	"testing"

	"github.com/jutsu/jutsu/core"
)

// lastMove ends every turn, and passes in every window.
type lastMove struct{}

func (lastMove) Choose(_ core.View, moves []core.Move) core.Move { return moves[len(moves)-1] }

// Play remembers a turn's events only if some script may ask for them, however it spells the question.
func TestPlayRemembersForEveryScriptThatAsks(t *testing.T) {
	for _, question := range []string{
		`ctx:happened { on = "turn_start" }`,
		`ctx:tally { on = "turn_start" } > 0`,
		`ctx["hap" .. "pened"](ctx, { on = "turn_start" })`,
	} {
		pack := mustLoad(t, `trigger { on = "turn_end", effect = function(ctx)
  if ctx.turn == 6 and `+question+` then ctx.opponent:lose_life(99) end
end }`)
		g := position(t, pack, "given A field: T-1")
		if _, err := g.Play(t.Context(), lastMove{}, lastMove{}); err != nil {
			t.Fatal(err)
		}
		if turn := g.View(core.Judge).Turn(); g.Winner() != core.A || turn != 6 {
			t.Errorf("with %s, %s wins in turn %d", question, g.Winner(), turn)
		}
	}
}
