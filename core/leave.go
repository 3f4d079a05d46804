package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// departure is a card on its way to another zone.
type departure struct {
	card ref
	reason
	host  ref // what it goes under, or in a summon what it covers
	to    Zone
	place effect.Place
	ko    bool
	final bool // nothing can replace it

	// Only a summon has these.
	controller      Player
	rested, negated bool
}

// depart moves the cards of g.departures[base:] together, and adds those that arrive to the pool.
// Replacements come first. Then every trigger fires while all the cards are still on the field, so
// that cards which leave together see each other go.
func (g *Game) depart(base int) {
	wipes := len(g.wipes)
	g.fresh()
	if g.mayReplaceLeaving(base) {
		g.beginWipe(base)
		g.replaceDepartures(base)
		g.fresh()
	}
	g.dropUnfitting(base)
	for i := base; i < len(g.departures); i++ {
		if d := &g.departures[i]; d.ko && g.live(d.card) {
			g.fire(g.leavingEvent(d, effect.KO))
		}
		if d := &g.departures[i]; g.leavesField(d) {
			g.fire(g.leavingEvent(d, effect.LeavesField))
		}
	}
	first := len(g.pool)
	var to Zone
	var place effect.Place
	for i := base; i < len(g.departures); i++ {
		if d := &g.departures[i]; g.live(d.card) {
			to, place = d.to, d.place
			if r := g.send(d); r.some() {
				g.pool = append(g.pool, r)
			}
		}
	}
	g.arrange(g.pool[first:], to, place)
	g.departures, g.wipes = g.departures[:base], g.wipes[:wipes]
}

// departUnheeded is depart for a caller that does not want the cards.
func (g *Game) departUnheeded(base int) {
	pooled := len(g.pool)
	g.depart(base)
	g.pool = g.pool[:pooled]
}

// arrange takes cards that have arrived at the end of a zone to its top, the first highest, or shuffles it.
func (g *Game) arrange(arrived []ref, z Zone, place effect.Place) {
	switch place {
	case effect.OnTop:
		for _, r := range slices.Backward(arrived) {
			g.relocate(r.ix, g.cards[r.ix].controller, z, true)
		}
	case effect.Shuffled:
		for p := A; p <= B; p++ {
			if slices.ContainsFunc(arrived, func(r ref) bool { return g.cards[r.ix].controller == p }) {
				g.shuffleByEffect(p, z)
			}
		}
	}
}

// replaceDepartures takes last the cards whose replacements cover others.
func (g *Game) replaceDepartures(base int) {
	offer := func(i int) {
		if d := g.departures[i]; d.cause != effect.ByCost && !d.final && g.departureReplaced(&d) {
			g.departures[i].card = ref{}
		}
	}
	g.fresh()
	var guards []int
	for i := base; i < len(g.departures); i++ {
		if d := &g.departures[i]; g.leavesField(d) && slices.ContainsFunc(g.abilitiesOf(d.card.ix, effect.Replace), coversOthers) {
			guards = append(guards, i)
		} else {
			offer(i)
		}
	}
	for _, i := range guards {
		offer(i)
	}
}

func coversOthers(a ability) bool { return a.Of != nil }

func (g *Game) leavesField(d *departure) bool {
	return g.live(d.card) && g.cards[d.card.ix].zone == Field
}

func (g *Game) leavingEvent(d *departure, kind effect.Event) *happening {
	return &happening{kind: kind, card: d.card, reason: d.reason, player: g.cards[d.card.ix].controller}
}

func (g *Game) departureReplaced(d *departure) bool {
	return d.ko && g.live(d.card) && g.replaced(g.leavingEvent(d, effect.KO), d) ||
		g.leavesField(d) && g.replaced(g.leavingEvent(d, effect.LeavesField), d)
}

// dropUnfitting leaves where they are the cards that a limited zone has no room for, and those whose
// host has left or is leaving.
func (g *Game) dropUnfitting(base int) {
	var taken [2]int
	for i := base; i < len(g.departures); i++ {
		d := &g.departures[i]
		c := &g.cards[d.card.ix]
		switch {
		case d.to == Under && !g.live(d.host):
			d.card = ref{}
		case d.to != Support && g.zoneDef(d.to).Limit == 0, !g.live(d.card), c.zone == d.to && c.controller == c.owner:
		case taken[c.owner] < g.room(c.owner, d.to, g.current(d.card.ix).Type):
			taken[c.owner]++
		default:
			g.prevented(d.card, &findsNoRoom)
			d.card = ref{}
		}
	}
}

// send moves one card to a zone of its owner, or under a host, and says so. Its pile is trashed. A token
// is gone once it leaves play, or is turned aside on its way there, and then returns no card.
func (g *Game) send(d *departure) ref {
	r, ix := d.card, d.card.ix
	g.beforeLeaving(r)
	c, pile := &g.cards[ix], g.pile(ix)
	e := g.emitBetween(Moved, r, d.by)
	e.from, e.to, e.cause, e.total = c.zone, d.to, d.cause, int32(d.place)
	if d.ko {
		e.kind = KOd
	}
	if c.zone == Under {
		e.card.side, e.player = c.owner, c.owner
	}
	switch {
	case c.token:
		g.moveCard(ix, c.owner, gone, d.reason)
		e.to, e.total, r = gone, 0, ref{}
	case d.to == Under:
		e.other, e.card.seen = g.identify(d.host), everyone
		r = g.moveCard(ix, g.cards[d.host.ix].controller, Under, d.reason)
		c.host, e.card.instance = d.host.ix, c.instance
	case c.zone == d.to && c.controller == c.owner:
		c.known &^= placeUnknown
		g.relocate(ix, c.owner, d.to, false)
		if g.liesHidden(c) {
			g.renewInstance(ix)
		}
		g.touch()
		return r
	case g.liesHidden(c):
		before := c.known & only(c.owner)
		r = g.moveCard(ix, c.owner, d.to, d.reason)
		e.card.seen, e.card.instance = before|c.known, c.instance
	default:
		r = g.moveCard(ix, c.owner, d.to, d.reason)
	}
	g.trashPile(pile)
	return r
}
