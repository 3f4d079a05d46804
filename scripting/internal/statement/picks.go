package statement

import (
	"slices"

	"github.com/jutsu/jutsu/core"
)

// Picks spells each pick of the answer that is not whole yet.
func (w *Writer) Picks() []string { return slices.Clone(w.picks) }

// Pick makes one of those picks again. Unlike a `choose`, it leaves the rest of the answer open.
func Pick(t Table, pick string) error {
	o := newOffer(t.Game().View(core.Judge))
	if Asking(t.Game()) {
		for _, m := range o.moves {
			if o.spellPick(m) == pick {
				return t.Move(m)
			}
		}
	}
	return Unclear("no question offers the pick %s", quote(pick))
}
