package core

import "github.com/jutsu/jutsu/core/effect"

// logEntry is an event as the kernel notes it: small, and with no words until a view asks.
type logEntry struct {
	kind          EventKind
	player        Player
	from, to      Zone
	cause         effect.Cause
	card, other   sighting
	amount, total int32
	ability       int32 // 1 + its ID, or 0
	detail        int32 // 1 + its place in eventLog.details, or 0
}

// sighting is what a card is, and who knows. The face 0, the rules card, is no card.
type sighting struct {
	instance uint32
	face     defIx
	side     Player
	seen     knowers
}

// eventLog holds the events of the latest call that changed the game.
type eventLog struct {
	entries []logEntry
	details []*string
	parts   []modifier // a Modified entry has amount of them, from total on
	unread  uint64     // a bit for each kind of event that is left out, since nobody will read it
}

func (l *eventLog) leavesOut(kind EventKind) bool { return l.unread>>(kind&63)&1 != 0 }

func (l *eventLog) clear() { l.entries, l.details, l.parts = l.entries[:0], l.details[:0], l.parts[:0] }

// next finds the first entry from i on that is of a wanted kind.
func (l *eventLog) next(i int, wanted uint64) int {
	for i < len(l.entries) && wanted>>(l.entries[i].kind&63)&1 == 0 {
		i++
	}
	return i
}

func (l *eventLog) keep(detail *string) int32 {
	l.details = append(l.details, detail)
	return int32(len(l.details))
}

// emit publishes an event, unless an earlier run of this move already has. The caller fills in the
// rest of the entry before the next event.
func (g *Game) emit(kind EventKind, p Player) *logEntry {
	e := &g.unheard
	if g.log.leavesOut(kind) {
		return e
	}
	g.emitted++
	if g.emitted > g.muted {
		g.log.entries = append(g.log.entries, logEntry{})
		e = &g.log.entries[len(g.log.entries)-1]
	}
	e.kind, e.player = kind, p
	return e
}

// identify is what a card is and who knows. One that has moved on is named as it was last seen.
func (s *state) identify(r ref) sighting {
	if c := &s.cards[r.ix]; c.serial == r.serial {
		return c.sighting()
	}
	return s.identifyDeparted(r)
}

func (c *card) sighting() sighting { return sighting{c.instance, c.face, c.controller, c.known} }

func (s *state) identifyDeparted(r ref) sighting {
	if last := s.lastValuesOf(r); last != nil && last.readable && last.card.known == everyone {
		return sighting{last.card.instance, last.card.face, last.card.controller, everyone}
	}
	return sighting{0, r.face, s.cards[r.ix].owner, everyone}
}

// emitAbout emits an event about a card, whose player is its controller.
func (g *Game) emitAbout(kind EventKind, r ref) *logEntry {
	if g.log.leavesOut(kind) {
		return &g.unheard
	}
	c := &g.cards[r.ix]
	e := g.emit(kind, c.controller)
	if c.serial == r.serial {
		e.card = c.sighting()
		return e
	}
	e.card = g.identifyDeparted(r)
	e.player = e.card.side
	return e
}

func (g *Game) emitBetween(kind EventKind, r, other ref) *logEntry {
	if g.log.leavesOut(kind) {
		return &g.unheard
	}
	e := g.emitAbout(kind, r)
	e.other = g.identify(other)
	return e
}

func (g *Game) emitLink(kind EventKind, l *link) *logEntry {
	e := g.emitAbout(kind, l.source)
	e.player, e.ability, e.total = l.controller, l.ability+1, int32(l.mode)
	return e
}

// emitModified says that a lasting effect like m has begun, with these parts.
func (g *Game) emitModified(m *modifier, parts []modifier) {
	if g.log.leavesOut(Modified) {
		return
	}
	e := g.emitAbout(Modified, m.card)
	if !m.card.some() {
		e.player = m.player
	}
	e.ability, e.total, e.amount = m.ability+1, int32(len(g.log.parts)), int32(len(parts))
	g.log.parts = append(g.log.parts, parts...)
	if len(parts) == 0 {
		g.log.parts = append(g.log.parts, *m) // for its duration
	}
}

// The reasons of a Prevented event.
var (
	isUnaffected     = "is unaffected"
	cannotBeKOd      = "cannot be K.O.'d"
	cannotBeSummoned = "cannot be summoned"
	cannotBeInPlay   = "cannot be in play"
	cannotStand      = "cannot stand"
	findsNoRoom      = "stays where it is, for lack of room"
)

// prevented says why an effect leaves a card as it is, to those who know the card.
func (g *Game) prevented(r ref, why *string) { g.emitAbout(Prevented, r).detail = g.log.keep(why) }
