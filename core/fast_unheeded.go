package core

import "github.com/jutsu/jutsu/core/effect"

// stopRemembering spares a game the memory of each turn, if no script could ask for it. A reload may bring
// such a script, so only a game with a trail does without.
func (g *Game) stopRemembering() {
	if g.book.NeverRecalls && !g.rules.plain {
		g.watch.unheeded = ^(g.watch.own | g.watch.any)
	}
}

func (g *Game) remembers() bool { return g.watch.unheeded == 0 }

// heedsMoves reports whether anything remembers or answers a change of zone.
func (g *Game) heedsMoves() bool { return g.watch.unheeded&effect.ZoneChanges != effect.ZoneChanges }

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

// mayReplaceNow is mayReplace for the cards that are in play now, and events that may be about one of them. The
// derived data must be fresh.
func (g *Game) mayReplaceNow(events effect.EventSet, ix cardIx) bool {
	if g.watch.unusual || events.Has(effect.Summoned) || len(g.wipes) > 0 || g.gists[g.cards[ix].face].replacesOwn&events != 0 {
		return true
	}
	return g.listeners.replaces&events != 0 && g.countListeners().replaces&events != 0
}

// lacks reports whether a card is sure to have no ability of some kind.
func (g *Game) lacks(ix cardIx, kind effect.Kind) bool {
	c := &g.cards[ix]
	return c.isOrdinary() && g.gists[c.face].kinds>>(kind&31)&1 == 0 && !g.rules.plain
}

// usesLayers reports whether any of some auras may work in one of some layers.
func (g *Game) usesLayers(auras []aura, layers uint8) bool {
	for i := range auras {
		if auras[i].layers&layers != 0 {
			return true
		}
	}
	return g.rules.plain
}

// mayBindPlayers reports whether some card may forbid its controller something.
func (g *Game) mayBindPlayers() bool {
	for i := range g.changed {
		if g.changed[i].Cannot&effect.PlayerPermissions != 0 {
			return true
		}
	}
	return g.watch.bindsPlayers
}

// passesChecks reports whether settling is sure to find nothing to do, and then notes that it is done.
func (g *Game) passesChecks() bool {
	if g.isDue(redoControl|redoKOs) || g.watch.lethalAuras || len(g.waiting)+len(g.hiddenChances)+len(g.justMoved) > 0 || g.mayHaveLost() {
		return false
	}
	g.redo &^= redoChecks
	return true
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

// surelyStands reports whether a card is as printed, and has not reached its HP.
func (g *Game) surelyStands(ix cardIx) bool {
	c := &g.cards[ix]
	return c.isOrdinary() && c.damage < g.gists[c.face].fighter.HP
}
