package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// counter is the counters of one name on one card.
type counter struct {
	card ref
	name string
	n    int32
}

func (s *state) countersOn(r ref, name string) int32 {
	for _, c := range s.counters {
		if c.card.is(r) && c.name == name {
			return c.n
		}
	}
	return 0
}

// addCounters adds h.amount counters to h.card, or with a negative amount removes as many as there are.
func (g *Game) addCounters(h happening, name string) {
	i := slices.IndexFunc(g.counters, func(c counter) bool { return c.card.is(h.card) && c.name == name })
	if i < 0 {
		i = len(g.counters)
		if i >= maxModifiers {
			g.fail("too many kinds of counter are in the game at once", "use a few names, and keep the amount in the number")
		}
		g.counters = append(g.counters, counter{card: h.card, name: name})
	}
	c := &g.counters[i]
	total := max(saturate(int64(c.n)+int64(h.amount)), 0)
	if total == c.n {
		return
	}
	h.kind, h.amount, h.player = effect.CountersAdded, total-c.n, g.cards[h.card.ix].controller
	e := g.emitAbout(CountersChanged, h.card)
	e.amount, e.total, e.detail = h.amount, total, g.log.keep(new(name))
	c.n = total
	g.touch()
	if h.amount > 0 {
		g.fire(&h)
	}
}
