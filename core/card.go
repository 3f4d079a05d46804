package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// cardIx indexes state.cards, and defIx Game.defs. Neither ever reaches a player.
type (
	cardIx = uint16
	defIx  = uint16
)

// card is one card of a game. What it is now, with every effect applied, is Game.current.
type card struct {
	serial   uint32 // new with each change of zone, which makes it a new card
	instance uint32 // the id that views and events give it
	damage   int32
	since    int32  // the turn in which it arrived, or came under its controller
	printed  defIx  // what it was printed as
	face     defIx  // the face that is up: printed, unless it has transformed
	changes  uint16 // 1 + its place in state.changed, or 0 if it is as its face says
	host     cardIx // what it lies under, in the zone Under

	owner      Player
	controller Player // on whose side it lies: out of play its owner's, and in a pile its host's
	home       Player // who controls it when no effect says otherwise

	zone   Zone
	known  knowers
	rested bool
	faceUp bool // in the support zone
	token  bool
}

// ref names a card for as long as it stays in its zone. The zero ref is no card.
type ref struct {
	serial uint32
	ix     cardIx
	face   defIx
}

func (r ref) some() bool    { return r.serial != 0 }
func (r ref) is(o ref) bool { return r.serial == o.serial }

func (s *state) refTo(ix cardIx) ref {
	c := &s.cards[ix]
	return ref{serial: c.serial, ix: ix, face: c.face}
}

// live reports whether the card is still where it was when r was taken.
func (s *state) live(r ref) bool { return s.cards[r.ix].serial == r.serial }

// characteristics are what a card is: its numbers, keywords and permissions, and from def its type,
// names, traits, colours and abilities. An effect that changes those gives the card a def of its own.
type characteristics struct {
	effect.Stats
	*def
}

// current is what a card is now, as last derived. No rule reads a card in any other way.
func (g *Game) current(ix cardIx) *characteristics {
	c := &g.cards[ix]
	if c.changes != 0 {
		return &g.changed[c.changes-1].characteristics
	}
	return &g.defs[c.face].asPrinted
}

// cannot reports whether a prohibition binds a card, by itself or through its controller.
func (g *Game) cannot(ix cardIx, what effect.Permission) bool {
	return (g.current(ix).Cannot|g.seats[g.cards[ix].controller&1].cannot)&what != 0
}

// barred reports whether a prohibition binds a player.
func (g *Game) barred(p Player, what effect.Permission) bool {
	g.fresh()
	return g.seats[p&1].cannot&what != 0
}

// become makes a card a printed one.
func (g *Game) become(ix cardIx, d defIx) {
	c := &g.cards[ix]
	c.printed, c.face, c.token = d, d, g.defs[d].Token
}

// snapshot is a card at one moment: what it was, and where and how it lay.
type snapshot struct {
	*characteristics
	*card
}

// lastValues keeps a card as it was when it left its zone, while anything may still read it.
type lastValues struct {
	characteristics
	card      card
	successor ref   // the card in its new zone
	pile      []ref // what lay under it
	// readable says that scripts read these values in place of the printed ones: it left play or a
	// pile, or paid a cost.
	readable bool
}

// snapshotOf is a card as it is, or as it last was if it has gone.
func (g *Game) snapshotOf(r ref) snapshot {
	c := &g.cards[r.ix]
	if c.serial == r.serial {
		return snapshot{g.current(r.ix), c}
	}
	if last := g.lastValuesOf(r); last != nil && last.readable {
		return snapshot{&last.characteristics, &last.card}
	}
	return g.printedSnapshot(r, c.controller, c.zone)
}

func (g *Game) printedSnapshot(r ref, controller Player, z Zone) snapshot {
	c := &g.cards[r.ix]
	return snapshot{&g.defs[r.face].asPrinted, &card{serial: r.serial, face: r.face, owner: c.owner, controller: controller, zone: z, token: c.token}}
}

func (s *state) lastValuesOf(r ref) *lastValues {
	for i := len(s.departed) - 1; i >= 0; i-- {
		if s.departed[i].card.serial == r.serial {
			return &s.departed[i]
		}
	}
	return nil
}

// keepLastValues notes what a card is, as it is about to leave its zone.
func (g *Game) keepLastValues(ix cardIx, readable bool) *lastValues {
	r := g.refTo(ix)
	position := g.positionFor(r)
	g.departed = append(g.departed, lastValues{})
	last := &g.departed[len(g.departed)-1]
	last.characteristics, last.card, last.readable = *position.current(ix), position.cards[ix], readable
	if g.count(last.card.controller, Under) > 0 {
		last.pile = g.refsTo(g.pile(ix))
	}
	return last
}

func (s *state) refsTo(cards []cardIx) (refs []ref) {
	for _, ix := range cards {
		refs = append(refs, s.refTo(ix))
	}
	return refs
}

// follow finds a card in the zone that it went to, if it is still there.
func (g *Game) follow(r ref) (ref, bool) {
	last := g.lastValuesOf(r)
	if last == nil || !g.live(last.successor) || g.cards[last.successor.ix].zone == gone {
		return r, false
	}
	return last.successor, true
}

// forgetDeparted drops the last values of departed cards once nothing is left that could read them.
func (g *Game) forgetDeparted() {
	if len(g.chain)+len(g.waiting) > 0 || g.attack.active {
		return
	}
	g.departed = g.departed[:0]
	if len(g.counters) > 0 {
		g.counters = slices.DeleteFunc(g.counters, func(c counter) bool { return c.n == 0 || !g.live(c.card) })
	}
}
