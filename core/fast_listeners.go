package core

import "github.com/jutsu/jutsu/core/effect"

// listeners is the events that some cards may answer, and replace.
type listeners struct{ answers, replaces effect.EventSet }

var everyListener = listeners{^effect.EventSet(0), ^effect.EventSet(0)}

func (l *listeners) add(o *listeners) {
	l.answers, l.replaces = l.answers|o.answers, l.replaces|o.replaces
}

// countListeners narrows g.listeners down to the cards that are in play now.
func (g *Game) countListeners() *listeners {
	if len(g.changed) > 0 && !g.keepsPrintedAbilities() {
		return &everyListener
	}
	cards, gists, found := g.cards, g.gists, listeners{}
	for p := A; p <= B; p++ {
		for _, ix := range g.zonesFrom(p, Rules, Field) {
			found.add(&gists[cards[ix].face].listeners)
		}
	}
	g.listeners = found
	return &g.listeners
}

// isUnwatched reports whether no trigger or delayed effect could answer an event.
func (g *Game) isUnwatched(h *happening) bool {
	switch {
	case g.watch.unusual || (g.watch.hidden | g.rules.watch.own).Has(h.kind) || len(g.wipes) > 0:
		return false
	case !g.watch.any.Has(h.kind):
		return g.ignores(h.card.ix, h.kind)
	}
	for i := range g.delayed {
		if g.book.Abilities[g.delayed[i].ability].On.Has(h.kind) {
			return false
		}
	}
	return !g.listeners.answers.Has(h.kind) || !g.countListeners().answers.Has(h.kind)
}

// ignores reports whether a card is sure to have no trigger for an event.
func (g *Game) ignores(ix cardIx, e effect.Event) bool {
	c := &g.cards[ix]
	return !g.gists[c.face].answers.Has(e) && (c.isOrdinary() || g.keepsPrintedAbilities()) && !g.rules.plain
}

// keepsPrintedAbilities reports whether no effect gives any card a trigger or a replacement.
func (g *Game) keepsPrintedAbilities() bool {
	return !g.unusualEffects && g.rules.listeningKeywords() == 0
}

// mayReplaceNow is mayReplace for the cards that are in play now, and events that may be about one of them. The
// derived data must be fresh.
func (g *Game) mayReplaceNow(events effect.EventSet, ix cardIx) bool {
	if g.watch.unusual || events.Has(effect.Summoned) || len(g.wipes) > 0 || g.gists[g.cards[ix].face].replacesOwn&events != 0 {
		return true
	}
	return g.listeners.replaces&events != 0 && g.countListeners().replaces&events != 0
}

// mayReplaceLeaving reports whether a replacement could take the place of one of g.departures[base:].
func (g *Game) mayReplaceLeaving(base int) bool {
	const events = 1<<effect.KO | 1<<effect.LeavesField
	if g.watch.replaced&events == 0 {
		return false
	}
	for i := base; i < len(g.departures); i++ {
		if d := &g.departures[i]; d.cause != effect.ByCost && (d.ko || g.leavesField(d)) && g.mayReplaceNow(events, d.card.ix) {
			return true
		}
	}
	return g.rules.plain
}
