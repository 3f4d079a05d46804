package sheet

import (
	"slices"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Export gives a header, and a row for each card as its file has it. With ids, it has only those
// cards. Without, it has all, even those that the profile leaves out.
func Export(pack *scripting.Pack, ids ...string) Sheet {
	wanted := map[string]bool{}
	for _, id := range ids {
		wanted[textfile.Fold(id)] = true
	}
	cards := slices.DeleteFunc((*loader.Pack)(pack).CardSources(), func(c loader.CardSource) bool {
		return len(ids) > 0 && !wanted[textfile.Fold(c.ID)]
	})
	keys := newLayout((*loader.Pack)(pack), cards).keys
	rows := make([][]Cell, 1+len(cards))
	for _, k := range keys {
		rows[0] = append(rows[0], Cell{Text: k.name})
		for i, c := range cards {
			rows[1+i] = append(rows[1+i], k.cell(c.Keys[k.name]))
		}
	}
	return Sheet{Rows: rows}
}
