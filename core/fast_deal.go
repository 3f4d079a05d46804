package core

import "github.com/jutsu/jutsu/core/internal/random"

// lastDeal spares a sample from shuffling a player's hidden cards as the last one did. A bot uses one seed
// for a whole turn, and the hidden cards seldom change between its moves.
type lastDeal struct {
	key   dealKey
	defs  []defIx
	after random.Source
}

// dealKey is all that dealHidden depends on, while no hidden card is in a pack's zone.
type dealKey struct {
	rules      *Rulebook
	rng        random.Source
	defs       uint64 // a hash that ignores their order
	count, set int
}

// dealHiddenAgain is dealHidden, through the memory of the last deal.
func (g *Game) dealHiddenAgain(last *lastDeal, cards []cardIx, defs []defIx) {
	if len(cards) == 0 || g.cards[cards[len(cards)-1]].zone > gone || g.rules.plain {
		g.dealHidden(cards, defs)
		return
	}
	key := dealKey{rules: g.rules, rng: g.rng, count: len(cards)}
	for key.set < len(cards) && g.cards[cards[key.set]].zone == Support {
		key.set++
	}
	for _, d := range defs {
		scrambled := random.Source(d)
		key.defs += scrambled.Next()
	}
	if key == last.key {
		copy(defs, last.defs)
		g.rng = last.after
		return
	}
	g.dealHidden(cards, defs)
	last.key, last.defs, last.after = key, append(last.defs[:0], defs...), g.rng
}
