package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// departure is a card on its way to another zone.
type departure struct {
	card, by ref
	to       Zone
	cause    effect.Cause
	ko       bool
	options  int32 // of OpSummon, or the place of OpToDeck
}

// depart moves the cards of g.departures[base:] together, and adds those that arrive to the pool.
// Replacements come first. Then every trigger fires while all the cards are still on the field, so
// that cards which leave together see each other go.
func (g *Game) depart(base int) {
	const leaving = 1<<effect.KO | 1<<effect.LeavesField
	if g.watch.Replaced&leaving != 0 {
		g.replaceDepartures(base)
	}
	g.fresh()
	g.dropUnfitting(base)
	if (g.watch.Own|g.watch.Any)&leaving != 0 {
		for _, d := range g.departures[base:] {
			if g.leavesField(&d) {
				if d.ko {
					g.fire(g.leavingEvent(&d, effect.KO))
				}
				g.fire(g.leavingEvent(&d, effect.LeavesField))
			}
		}
	}
	first := len(g.pool)
	var shuffled [2]bool
	for _, d := range g.departures[base:] {
		if !g.live(d.card) {
			continue
		}
		if r := g.send(&d); r.some() {
			g.pool = append(g.pool, r)
			shuffled[g.cards[r.ix].owner] = d.to == Deck && d.options == effect.DeckShuffled
		}
	}
	if last := len(g.departures) - 1; last >= base && g.departures[last].to == Deck && g.departures[last].options == effect.DeckTop {
		for i := len(g.pool) - 1; i >= first; i-- {
			g.relocate(g.pool[i].ix, Deck, true)
		}
	}
	for p, yes := range shuffled {
		if yes {
			g.shuffleByEffect(Player(p))
		}
	}
	g.departures = g.departures[:base]
}

// replaceDepartures takes last the cards whose replacements cover others, so that one which removes
// itself has first covered those that leave with it.
func (g *Game) replaceDepartures(base int) {
	offer := func(i int) {
		if d := g.departures[i]; g.leavesField(&d) && d.cause != effect.ByCost && g.departureReplaced(&d) {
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

func coversOthers(a *effect.Ability) bool { return a.Of != nil }

func (g *Game) leavesField(d *departure) bool {
	return g.live(d.card) && g.cards[d.card.ix].zone == Field
}

func (g *Game) leavingEvent(d *departure, kind effect.Event) *happening {
	return &happening{kind: kind, card: d.card, by: d.by, cause: d.cause, player: g.cards[d.card.ix].owner}
}

func (g *Game) departureReplaced(d *departure) bool {
	return d.ko && g.replaced(g.leavingEvent(d, effect.KO), d) || g.replaced(g.leavingEvent(d, effect.LeavesField), d)
}

// dropUnfitting leaves where they are the cards that a limited zone has no room for.
func (g *Game) dropUnfitting(base int) {
	var taken [2]int
	for i := base; i < len(g.departures); i++ {
		d := &g.departures[i]
		if d.to != Support && g.book.Zones[d.to].Limit == 0 || !g.live(d.card) {
			continue
		}
		if p := g.cards[d.card.ix].owner; taken[p] < g.room(p, d.to, g.def(d.card.ix)) {
			taken[p]++
		} else {
			g.prevented(d.card, &findsNoRoom)
			d.card = ref{}
		}
	}
}

// send moves one card and says so. A token is gone once it leaves the field, or is turned aside on its
// way there, and then returns no card.
func (g *Game) send(d *departure) ref {
	ix := d.card.ix
	c := &g.cards[ix]
	e := g.emitBetween(Moved, d.card, d.by)
	e.from, e.to, e.cause, e.total = c.zone, d.to, d.cause, d.options
	if d.ko {
		e.kind = KOd
	}
	public := g.lookers(c.owner, c.zone) & g.lookers(c.owner^1, c.zone)
	r := d.card
	switch {
	case g.defs[c.def].Token && (c.zone == Field || c.zone == gone):
		g.moveCard(ix, gone, false)
		e.to, r = gone, ref{}
	case c.zone == Deck && d.to == Deck:
		c.known &^= adrift
		g.relocate(ix, Deck, false)
		g.touch()
	default:
		before := c.known & only(c.owner)
		r = g.moveCard(ix, d.to, false)
		e.seen = public | before | c.known
	}
	return r
}

func (g *Game) shuffleByEffect(p Player) {
	g.shuffleDeck(p)
	g.emit(Shuffled, p)
}
