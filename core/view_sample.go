package core

import "github.com/jutsu/jutsu/core/internal/random"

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
func (v View) Sample(seed uint64) *Game { return v.sample(v.g.Clone(), seed, (*Game).surveyLeniently) }

// sample makes a clone of the game a sample.
func (v View) sample(g *Game, seed uint64, survey func(*Game)) *Game {
	g.failed = nil
	r := redeal{answer: len(g.attempt.answers), viewer: v.viewer, seed: seed}
	g.redeal(r)
	if !g.asking {
		survey(g)
		return g
	}
	r.guessed = g.guessSecrets(v.viewer, random.Source(^seed))
	g.attempt.redeals = append(g.attempt.redeals, r)
	emitted := g.emitted
	if g.guard((*Game).fresh) != nil {
		g.redo |= redoEffects // the numbers stay as they were, until the answer meets the fault
	}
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

// redealAtAnswer makes the redeals that were made while the question was open that has just been answered.
func (g *Game) redealAtAnswer() {
	for _, r := range g.attempt.redeals {
		if r.answer == g.answered {
			g.redeal(r)
			g.fresh()
		}
	}
}

func (g *Game) redeal(r redeal) {
	g.rng = random.Source(r.seed)
	if r.viewer != Judge {
		g.rolls = g.rolls[:0]
	}
	g.redealSideAgain(r.viewer, A)
	g.redealSideAgain(r.viewer, B)
	g.touchHidden(r.viewer)
}

// redealSide gives new identities to the cards on a player's side that a viewer does not know.
func (g *Game) redealSide(viewer, p Player) {
	cards, defs := make([]cardIx, 0, 64), make([]defIx, 0, 64)
	for _, ix := range g.side(p) {
		if c := &g.cards[ix]; !c.known.include(viewer) {
			cards, defs = append(cards, ix), append(defs, c.printed)
		}
	}
	g.dealHidden(cards, defs)
	for i, ix := range cards {
		g.become(ix, defs[i])
	}
}

// dealHidden shuffles identities from a sorted start, so that nothing of their true places remains.
// Only a card with a support can lie set, and a zone that cards start in gets such cards first.
func (g *Game) dealHidden(cards []cardIx, defs []defIx) {
	g.sortDefs(defs)
	random.Shuffle(&g.rng, defs)
	// The set cards come first among the hidden ones, by the order of the zones.
	set := 0
	for j := 0; j < len(defs) && g.cards[cards[set]].zone == Support; j++ {
		if g.defs[defs[j]].HasSupport {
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
