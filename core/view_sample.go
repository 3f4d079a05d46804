package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/random"
)

// redeal gives the cards that a viewer does not know new identities, and the game a new generator.
// While a question is open, the move is run again from its true base, so the redeal is made again
// where that question is answered, or on that base if a fault rewinds the move.
type redeal struct {
	answer  int
	viewer  Player
	guessed bool // it has changed an answer that is still a secret
	seed    uint64
}

// Sample is a game that looks to the viewer just as this one does, with all that they cannot know
// dealt afresh from the seed: the hidden cards, secret answers, and every shuffle and roll to come. Deck
// lists are open, so each player's hidden cards are their true ones in new places. A bot searches samples,
// and never the game.
func (v View) Sample(seed uint64) *Game {
	g := v.g.Clone()
	g.failed = nil
	r := redeal{answer: len(g.attempt.answers), viewer: v.viewer, seed: seed}
	g.redeal(r)
	if !g.asking {
		g.surveyLeniently()
		return g
	}
	r.guessed = g.guessSecrets(v.viewer, random.Source(^seed))
	g.attempt.redeals = append(g.attempt.redeals, r)
	emitted := g.emitted
	_ = g.guard((*Game).fresh) // after a fault the numbers stay as they were, until the answer meets it
	g.emitted = emitted
	g.log.clear()
	return g
}

func (g *Game) guessSecrets(viewer Player, rng random.Source) (guessed bool) {
	for _, a := range g.attempt.answers {
		if a.secretAmong > 0 && !only(a.player).include(viewer) {
			g.attempt.picks[a.from], guessed = uint16(rng.Below(a.secretAmong)), true
		}
	}
	return guessed
}

func (g *Game) redeal(r redeal) {
	g.rng = random.Source(r.seed)
	if r.viewer != Judge {
		g.rolls = g.rolls[:0]
	}
	var cardMemory [64]cardIx
	var defMemory [64]defIx
	for p := A; p <= B; p++ {
		cards, defs := g.hiddenFrom(r.viewer, p, cardMemory[:], defMemory[:])
		g.dealHiddenAgain(&g.lastDeals[r.viewer&1][p], cards, defs)
		g.becomeAll(cards, defs)
	}
	g.touchConditions()
	if len(g.applied) > 0 || g.watch.elsewhere[effect.Continuous] != 0 {
		g.redo |= redoEffects
	}
}

// hiddenFrom lists the cards on a player's side that a viewer does not know, and what they are, in the
// given memory if that is enough.
func (g *Game) hiddenFrom(viewer, p Player, cards []cardIx, defs []defIx) ([]cardIx, []defIx) {
	side, all, needed, n := g.side(p), g.cards, knowersFor(viewer), 0
	if len(side) > len(cards) {
		cards, defs = make([]cardIx, len(side)), make([]defIx, len(side))
	}
	defs = defs[:len(cards)]
	for _, ix := range side {
		c := &all[ix]
		cards[n], defs[n] = ix, c.printed
		n += int(truth(c.known&needed != needed))
	}
	return cards[:n], defs[:n]
}

func (g *Game) becomeAll(cards []cardIx, printed []defIx) {
	all, defs := g.cards, g.defs
	for i, d := range printed[:len(cards)] {
		c := &all[cards[i]]
		c.printed, c.face, c.token = d, d, defs[d].Token
	}
}

// dealHidden shuffles identities from a sorted start, so that nothing of their true places remains.
// Only a card with a support can lie set, and a zone that cards start in gets such cards first.
func (g *Game) dealHidden(cards []cardIx, defs []defIx) {
	slices.Sort(defs)
	random.Shuffle(&g.rng, defs)
	// The set cards come first among the hidden ones, by the order of the zones.
	set := 0
	for j := range defs {
		if set < len(cards) && g.cards[cards[set]].zone == Support && g.defs[defs[j]].HasSupport {
			defs[set], defs[j] = defs[j], defs[set]
			set++
		}
	}
	if set > 0 {
		random.Shuffle(&g.rng, defs[set:])
	}
	belongs := func(place, identity int) bool {
		return g.zoneDef(g.cards[cards[place]].zone).StartsWith.FitsPrinted(&g.defs[defs[identity]].Card)
	}
	for i := len(cards) - 1; i >= set && g.cards[cards[i]].zone > gone; i-- {
		for j := set; j < len(cards) && !belongs(i, i); j++ {
			if belongs(i, j) && !belongs(j, j) {
				defs[i], defs[j] = defs[j], defs[i]
			}
		}
	}
}
