package core

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
	"github.com/jutsu/jutsu/core/internal/random"
)

// Plain is the same rules in the plain engine. It shares their descriptions, so that views compare quickly.
func (r *Rulebook) Plain() *Rulebook {
	plain := NewRulebook(r.book)
	plain.plain, plain.abilities = true, r.abilities
	for i, d := range plain.defs {
		d.info = r.defs[i].info
	}
	return plain
}

// KeepingMemory gives a game the short cuts of one that has been recycled.
func (g *Game) KeepingMemory() *Game {
	g.keepMemory()
	return g
}

// TakesShortCuts reports whether the moves were listed by the short cuts.
func (g *Game) TakesShortCuts() bool { return g.isOrdinary() }

// Audit checks that every card lies in exactly one place, and that the derived data is current.
func (g *Game) Audit() error {
	seen := make([]int, len(g.cards))
	for p := A; p <= B; p++ {
		for z := range zoneStride {
			for _, ix := range g.zone(p, Zone(z)) {
				if seen[ix]++; g.cards[ix].controller != p || g.cards[ix].zone != Zone(z) {
					return fmt.Errorf("card %d is listed in %s's zone %d, and thinks otherwise: %+v", ix, p, z, g.cards[ix])
				}
			}
		}
	}
	if i := slices.IndexFunc(seen, func(n int) bool { return n != 1 }); i >= 0 {
		return fmt.Errorf("card %d is in %d places", i, seen[i])
	}
	if g.asking || g.over() {
		return nil
	}
	if err := g.auditCards(); err != nil {
		return err
	}
	if n := len(g.pool) + len(g.groups) + len(g.departures) + len(g.replacing); n != 0 {
		return fmt.Errorf("%d items of working memory outlived the move", n)
	}
	again := g.Clone()
	again.resetShortCuts()
	again.attempt.skips = g.attempt.skips
	again.surveyLeniently()
	if !slices.Equal(again.moves, g.moves) {
		return fmt.Errorf("the moves are %v, and afresh %v", g.moves, again.moves)
	}
	if err := again.auditChecks(); err != nil {
		return err
	}
	for ix := range g.cards {
		if c := &g.cards[ix]; c.zone == Field && g.current(cardIx(ix)).Prints(effect.HP) && c.damage >= g.current(cardIx(ix)).Numbers[effect.HP] && !g.mayHaveFallen() {
			return fmt.Errorf("card %d has reached its HP unnoticed", ix)
		}
		if was, is := g.current(cardIx(ix)).Stats, again.current(cardIx(ix)).Stats; was != is {
			return fmt.Errorf("card %d has %+v, and afresh %+v", ix, was, is)
		}
	}
	return nil
}

// auditCards checks piles, control, faces, tokens, room and instance ids.
func (g *Game) auditCards() error {
	instances := map[uint32]bool{}
	for i, c := range g.cards {
		ix, inPlay, host := cardIx(i), g.isInPlay(c.zone), g.cards[c.host]
		problem := ""
		switch {
		case c.zone == gone:
			continue
		case instances[c.instance]:
			problem = "shares its instance id"
		case c.zone == Under && (!g.isInPlay(host.zone) || host.zone == Rules || host.controller != c.controller):
			problem = "lies under no card in play on its side"
		case c.zone != Under && c.host != 0:
			problem = "has a host outside a pile"
		case !inPlay && c.zone != Under && c.zone != Chain && !c.faceUp && c.controller != c.owner:
			problem = "is out of play, and not on its owner's side"
		case inPlay && g.rightfulController(ix) != c.controller:
			problem = "is on the wrong side"
		case !inPlay && (c.face != c.printed || c.token || c.rested || c.damage > 0):
			problem = "keeps its state out of play"
		case c.faceUp && c.zone != Support:
			problem = "is face up outside the support zone"
		case !g.liesHidden(&c) && c.known != everyone, c.known&g.lookers(c.controller, c.zone) != g.lookers(c.controller, c.zone):
			problem = "is unknown to a player who sees it"
		case g.isCharacterZone(c.zone) && g.room(c.controller, c.zone, g.current(ix).Type) < 0:
			problem = "has no place in its zone"
		}
		instances[c.instance] = true
		if problem != "" {
			return fmt.Errorf("%s %s: %+v", g.defs[c.face].label(), problem, c)
		}
	}
	return nil
}

// auditChecks holds the short cuts of listMoves to the full checks that explain a refusal.
func (g *Game) auditChecks() error {
	p := g.mover
	var tries []Move
	for _, z := range []Zone{Rules, Leader, Field, Hand, Support, Trash} {
		for i, ix := range g.zone(p, z) {
			card := Ref{p, z, uint16(i)}
			tries = append(tries, Move{Player: p, Kind: Summon, Card: card}, Move{Player: p, Kind: Set, Card: card})
			for _, a := range slices.Concat(g.abilitiesOf(ix, effect.SupportAbility), g.abilitiesOf(ix, effect.Activated)) {
				tries = append(tries, Move{Player: p, Kind: Activate, Card: card, Option: a.ID})
			}
			for j := 1; j <= len(g.fighters(p^1)) && g.isInPlay(z); j++ {
				tries = append(tries, Move{Player: p, Kind: Attack, Card: card, Target: inPlayHandles[p^1][j]})
			}
		}
	}
	for _, m := range append(tries, Move{Player: p, Kind: Recover}, Move{Player: p, Kind: Battle}, Move{Player: p, Kind: End}, Move{Player: p, Kind: Next}) {
		g.steps = stepBudget
		if c := (&refused{Game: g, move: m}).examine(); (c == check.Legal) != slices.Contains(g.moves, m) {
			return fmt.Errorf("the full check of %+v gives %d, and the list of moves disagrees", m, c)
		}
	}
	return nil
}

// WithSecretsSwapped is a copy in which the cards that a viewer does not know have changed places.
// It does not use the sampler, so that each is a check on the other.
func (g *Game) WithSecretsSwapped(viewer Player, r *rand.Rand) *Game {
	c := g.Clone()
	c.rng = random.Source(r.Uint64())
	for p := A; p <= B; p++ {
		hidden := slices.DeleteFunc(slices.Clone(c.side(p)), func(ix cardIx) bool { return c.cards[ix].known.include(viewer) })
		r.Shuffle(len(hidden), func(i, j int) {
			x, y := &c.cards[hidden[i]], &c.cards[hidden[j]]
			if (x.zone != Support || c.defs[y.face].HasSupport) && (y.zone != Support || c.defs[x.face].HasSupport) {
				x.printed, x.face, y.printed, y.face = y.printed, y.face, x.printed, x.face
			}
		})
	}
	c.touchEffects()
	if c.asking {
		_ = c.guard((*Game).fresh)
	} else {
		c.attempt.skips = g.attempt.skips
		c.surveyLeniently()
	}
	return c
}

// Remembered is the turn's memory of its events.
func (g *Game) Remembered() (events []string) {
	for _, m := range g.memories {
		changes := m.changes
		m.changes = 0
		events = append(events, fmt.Sprint(m))
		if changes != 0 {
			events = append(events, fmt.Sprint(g.remembered[changes-1].Stats))
		}
	}
	return events
}
