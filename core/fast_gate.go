package core

import (
	"reflect"

	"github.com/jutsu/jutsu/core/effect"
)

// isOrdinary is the gate of the short cuts that list and make moves. They know a fixed part of the vocabulary, and
// each test here names what they know and lets nothing else through. So whatever is added to an ability or
// an effect takes the plain path until a short cut learns it.
func (g *Game) isOrdinary() bool {
	return !g.watch.unusual && !g.watch.compels && !g.unusualEffects && len(g.attempt.skips) == 0
}

// fitsScans reports whether no zone that the list of moves scans has too many cards for that.
func (g *Game) fitsScans() bool {
	a, b := g.edge[edgeOf(A, 0):], g.edge[edgeOf(B, 0):]
	return max(a[Field+1]-a[Rules], b[Field+1]-b[Rules], uint16(g.count(g.mover, Hand)), uint16(g.count(g.mover, Support))) <= mostScanned
}

// isOrdinary reports whether a card in an ordinary position is just what its outline says.
func (c *card) isOrdinary() bool { return c.changes == 0 }

// isBlank reports whether nothing is left in a value, once its known fields are cleared.
func isBlank[T any](v *T) bool { return reflect.ValueOf(v).Elem().IsZero() }

func rulesAreOrdinary(book *effect.Book) bool {
	return len(book.Amends) == 0 && book.KeywordsWith[effect.Activated] == 0 && book.Settings.UsableWhenSet &&
		len(book.Phases) == int(effect.BuiltinPhases) && book.InPlay() < 1<<effect.BuiltinZones
}

func abilityIsOrdinary(a *effect.Ability) bool {
	rest := *a
	rest.Kind, rest.Owner, rest.Name, rest.Pos, rest.Origin, rest.ID, rest.Keyword = 0, "", "", effect.Pos{}, effect.Origin{}, 0, 0
	rest.Timings, rest.Windows, rest.Occasion, rest.When, rest.Hint, rest.Prompt = nil, 0, effect.Occasion{}, nil, "", ""
	rest.Optional, rest.OncePerTurn, rest.Chain, rest.Cost, rest.Modes = false, false, 0, nil, nil
	rest.Affects, rest.Players, rest.Change, rest.Lasts = nil, 0, nil, nil
	return isBlank(&rest)
}

// outlineEffects lets through changes of numbers, keywords and statuses of cards in play, and of the price of
// any card, as long as they bind no player beyond Recovery and the draw.
func (g *Game) outlineEffects() {
	a, b := &g.seats[A], &g.seats[B]
	g.unusualEffects = a.can|b.can|(a.cannot|b.cannot)&^(effect.RecoverChakra|effect.Draw) != 0
	g.discounts, g.statuses, g.protects = false, false, (a.cannot|b.cannot)&effect.BeTargeted != 0
	for i := range g.applied {
		m := &g.applied[i]
		outOfPlay := m.card.some() && !g.isInPlay(g.cards[m.card.ix].zone)
		g.discounts, g.statuses = g.discounts || outOfPlay, g.statuses || m.part != numberPart && m.card.some()
		if m.part > statusPart || outOfPlay && (m.part != numberPart || effect.NumberField(m.key) != effect.Chakra) {
			g.unusualEffects = true
		}
	}
	for i := range g.changed {
		g.protects = g.protects || g.changed[i].Cannot&effect.BeTargeted != 0
	}
}

// fixedChakra is what a cost takes, if that is nothing but a fixed amount of Chakra.
func fixedChakra(cost *effect.Cost) (n int32, fixed bool) {
	if cost == nil {
		return 0, true
	}
	rest := *cost
	rest.Chakra.N = 0
	return cost.Chakra.N, isBlank(&rest)
}

// looksOnField reports whether a filter runs no script, and looks at the whole field and nowhere else.
func looksOnField(f *effect.Filter) bool {
	return f.Zones == effect.Field.Set() && f.Either == nil && f.Where == nil
}

// asksOnlyOfFace reports whether a filter asks nothing of a card but its side, its zone and what Fits tests.
func asksOnlyOfFace(f *effect.Filter) bool {
	rest := *f
	rest.Zones, rest.Placed, rest.Side = rest.Zones&^effect.Everywhere, false, 0
	rest.Types, rest.EX, rest.Keywords, rest.Numbers = 0, effect.Unsaid, 0, nil
	rest.IDs, rest.Names, rest.Traits, rest.Colors = nil, nil, nil, nil
	return isBlank(&rest)
}
