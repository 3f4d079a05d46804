package bot

import (
	"slices"

	"github.com/jutsu/jutsu/core"
)

const (
	widestQuestion = 128 // the most options that are all tried
	spread         = 16  // how many of a wider question's are tried, beside the names of the game's cards
)

// shortlist cuts down a question for a number or a name, which may have thousands of options. It keeps
// both ends, an even spread between them, and the names of the cards in the decks. The game is a sample.
func shortlist(sample *core.Game, moves []core.Move) []core.Move {
	if !isWide(moves) {
		return moves
	}
	all := sample.View(core.Judge)
	inGame := map[string]bool{}
	for _, zone := range all.Rulebook().Zones() {
		for _, c := range slices.Concat(all.Cards(core.A, zone.Zone), all.Cards(core.B, zone.Zone)) {
			inGame[c.Printed.Name] = true
		}
	}
	q, _ := all.Question()
	var named, others []core.Move
	for _, m := range moves {
		if m.Kind == core.ChooseOption && inGame[q.Options[m.Option].Label] && len(named) < widestQuestion-spread {
			named = append(named, m)
		}
	}
	for i := range spread {
		// The ends come first, since a line tries only the first few answers.
		m := moves[[spread]int{0, 15, 8, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13}[i]*(len(moves)-1)/(spread-1)]
		if !slices.Contains(named, m) {
			others = append(others, m)
		}
	}
	return append(named, others...)
}

func isWide(moves []core.Move) bool {
	return len(moves) > widestQuestion && moves[0].Kind == core.ChooseOption
}
