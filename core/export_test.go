package core

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// Audit checks that every card lies in exactly one place, and that the derived data is current.
func (g *Game) Audit() error {
	seen := make([]int, len(g.cards))
	for p := A; p <= B; p++ {
		for z := range g.book.Zones {
			for _, ix := range g.zone(p, Zone(z)) {
				if seen[ix]++; g.cards[ix].owner != p || g.cards[ix].zone != Zone(z) {
					return fmt.Errorf("card %d is listed in %s's zone %d, and thinks otherwise: %+v", ix, p, z, g.cards[ix])
				}
			}
		}
	}
	if i := slices.IndexFunc(seen, func(n int) bool { return n != 1 }); i >= 0 {
		return fmt.Errorf("card %d is in %d places", i, seen[i])
	}
	if i := slices.IndexFunc(g.cards, func(c card) bool { return c.glance != g.defs[c.def].glance }); i >= 0 {
		return fmt.Errorf("card %d has the glance of another card", i)
	}
	if g.asking || g.over() {
		return nil
	}
	if n := len(g.waiting) + len(g.pool) + len(g.groups) + len(g.departures) + len(g.replacing); n != 0 {
		return fmt.Errorf("%d items of working memory outlived the move", n)
	}
	again := g.Clone()
	again.index()
	again.attempt.skips = g.attempt.skips
	again.surveyLeniently()
	if !slices.Equal(again.moves, g.moves) {
		return fmt.Errorf("the moves are %v, and afresh %v", g.moves, again.moves)
	}
	if err := again.auditChecks(); err != nil {
		return err
	}
	for ix := range g.cards {
		if c := &g.cards[ix]; c.zone == Field && g.def(cardIx(ix)).Prints(effect.HP) && c.damage >= g.statsOf(cardIx(ix)).Numbers[effect.HP] && !g.frail {
			return fmt.Errorf("card %d has reached its HP unnoticed", ix)
		}
		if was, is := *g.statsOf(cardIx(ix)), *again.statsOf(cardIx(ix)); was != is {
			return fmt.Errorf("card %d has %+v, and afresh %+v", ix, was, is)
		}
	}
	return nil
}

// auditChecks holds the short cuts of listMoves to the full checks that explain a refusal.
func (g *Game) auditChecks() error {
	p := g.mover
	var tries []Move
	for _, z := range []Zone{Rules, Leader, Field, Hand, Support} {
		for i, ix := range g.zone(p, z) {
			card := Ref{p, z, uint16(i)}
			tries = append(tries, Move{Player: p, Kind: Summon, Card: card}, Move{Player: p, Kind: Set, Card: card})
			for _, a := range slices.Concat(g.abilitiesOf(ix, effect.SupportAbility), g.abilitiesOf(ix, effect.Activated)) {
				tries = append(tries, Move{Player: p, Kind: Activate, Card: card, Option: a.ID})
			}
			for j := 1; j < len(g.inPlay(p^1)) && z.inPlay(); j++ {
				tries = append(tries, Move{Player: p, Kind: Attack, Card: card, Target: inPlayHandle(p^1, j)})
			}
		}
	}
	for _, m := range append(tries, Move{Player: p, Kind: Recover}, Move{Player: p, Kind: Battle}) {
		g.steps = stepBudget
		if c := (&refused{Game: g, move: m}).check(); (c == legal) != slices.Contains(g.moves, m) {
			return fmt.Errorf("the full check of %+v gives %d, and the list of moves disagrees", m, c)
		}
	}
	return nil
}

// WithSecretsSwapped is a copy in which the cards that a viewer does not know have changed places.
// It does not use the sampler, so that each is a check on the other.
func (g *Game) WithSecretsSwapped(viewer Player, r *rand.Rand) *Game {
	c := g.Clone()
	c.rng = rng(r.Uint64())
	for p := A; p <= B; p++ {
		hidden := slices.DeleteFunc(slices.Clone(c.owned(p)), func(ix cardIx) bool { return c.cards[ix].known.include(viewer) })
		r.Shuffle(len(hidden), func(i, j int) {
			x, y := &c.cards[hidden[i]], &c.cards[hidden[j]]
			if (x.zone != Support || c.defs[y.def].HasSupport) && (y.zone != Support || c.defs[x.def].HasSupport) {
				x.def, x.glance, y.def, y.glance = y.def, y.glance, x.def, x.glance
			}
		})
	}
	if c.touchEffects(); !c.asking {
		c.attempt.skips = g.attempt.skips
		c.surveyLeniently()
	}
	return c
}
