package core

import "github.com/jutsu/jutsu/core/effect"

// record is an event as the kernel notes it: small, and with no words until a view asks.
type record struct {
	kind              EventKind
	player            Player
	owner, otherOwner Player
	seen, otherSeen   knowers
	from, to          Zone
	cause             effect.Cause
	card, other       defIx // 0, the rules card, is none
	amount, total     int32
	ability           int32 // 1 + its ID, or 0
	detail            int32 // 1 + its place in eventLog.details, or 0
}

// eventLog holds the events of the latest call that changed the game.
type eventLog struct {
	records []record
	details []any
}

func (l *eventLog) clear() { l.records, l.details = l.records[:0], l.details[:0] }

// next finds the first record from i on that is of a wanted kind.
func (l *eventLog) next(i int, wanted uint64) int {
	for i < len(l.records) && wanted>>(l.records[i].kind&63)&1 == 0 {
		i++
	}
	return i
}

func (l *eventLog) keep(detail any) int32 {
	l.details = append(l.details, detail)
	return int32(len(l.details))
}

// emit publishes an event, unless an earlier run of this move already has. The caller fills in the
// rest of the record before the next event.
func (g *Game) emit(kind EventKind, p Player) *record {
	e := &g.unheard
	if g.emitted++; g.emitted > g.muted {
		g.log.records = append(g.log.records, record{})
		e = &g.log.records[len(g.log.records)-1]
	}
	e.kind, e.player = kind, p
	return e
}

// identify is what a card is and who knows. One that has moved on is named as it was last seen.
func (g *Game) identify(r ref) (defIx, Player, knowers) {
	c := &g.cards[r.ix]
	if c.serial == r.serial {
		return c.def, c.owner, c.known
	}
	return r.def, c.owner, everyone
}

// emitAbout emits an event about a card, whose player is its owner.
func (g *Game) emitAbout(kind EventKind, r ref) *record {
	card, owner, seen := g.identify(r)
	e := g.emit(kind, owner)
	e.card, e.owner, e.seen = card, owner, seen
	return e
}

// The reasons of a Prevented event.
var (
	isUnaffected     = "is unaffected"
	cannotBeKOd      = "cannot be K.O.'d"
	cannotBeSummoned = "cannot be summoned"
	cannotStand      = "cannot stand"
	findsNoRoom      = "stays where it is, for lack of room"
)

// prevented says why an effect leaves a card as it is, to those who know the card.
func (g *Game) prevented(r ref, reason *string) {
	e := g.emitAbout(Prevented, r)
	e.detail = g.log.keep(reason)
}

func (g *Game) emitBetween(kind EventKind, r, other ref) *record {
	e := g.emitAbout(kind, r)
	e.other, e.otherOwner, e.otherSeen = g.identify(other)
	return e
}

func (g *Game) emitLink(kind EventKind, l *link) *record {
	e := g.emitAbout(kind, l.source)
	e.player, e.ability, e.total = l.controller, l.ability+1, int32(l.mode)
	return e
}
