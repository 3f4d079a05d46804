package core

import "slices"

// redeal gives the cards that a viewer does not know new identities, and the game a new generator.
// While a question is open, the move is run again from its true base, so the redeal takes effect
// where that question is answered.
type redeal struct {
	answer int
	rng    rng
	cards  []cardIx
	defs   []defIx
}

// Sample is a game that looks to the viewer just as this one does, with all that they cannot know
// dealt afresh from the seed: the hidden cards, and every shuffle to come. Deck lists are open, so each
// player's hidden cards are their true ones in new places. A bot searches samples, and never the game.
func (v View) Sample(seed uint64) *Game {
	g := v.g.Clone()
	g.failed = nil
	r := redeal{answer: len(g.attempt.answers), rng: rng(seed), cards: make([]cardIx, 0, len(g.cards)), defs: make([]defIx, 0, len(g.cards))}
	for p := A; p <= B; p++ {
		first := len(r.cards)
		for _, ix := range g.owned(p) {
			if c := &g.cards[ix]; !c.known.include(v.viewer) {
				r.cards, r.defs = append(r.cards, ix), append(r.defs, c.def)
			}
		}
		g.dealHidden(&r.rng, r.cards[first:], r.defs[first:])
	}
	g.redeal(&r)
	if g.asking {
		g.attempt.redeals = append(g.attempt.redeals, r)
		emitted := g.emitted
		_ = g.guard((*Game).fresh) // after a fault the numbers stay as they were, until the answer meets it
		g.emitted = emitted
		g.log.clear()
	} else {
		g.surveyLeniently()
	}
	return g
}

// dealHidden shuffles identities from a sorted start, so that nothing of their true places remains.
// Only a card with a support can lie set.
func (g *Game) dealHidden(r *rng, cards []cardIx, defs []defIx) {
	slices.Sort(defs)
	shuffle(r, defs)
	// The set cards come first among the hidden ones, by the order of the zones.
	set := 0
	for j := range defs {
		if set < len(cards) && g.cards[cards[set]].zone == Support && g.defs[defs[j]].HasSupport {
			defs[set], defs[j] = defs[j], defs[set]
			set++
		}
	}
	if set > 0 {
		shuffle(r, defs[set:])
	}
}

func (g *Game) redeal(r *redeal) {
	for i, ix := range r.cards {
		if int(ix) < len(g.cards) && !g.cards[ix].zone.inPlay() {
			g.become(ix, r.defs[i])
		}
	}
	g.rng, g.stale, g.outdated = r.rng, true, g.outdated || len(g.applied) > 0
}
