package core

import (
	"fmt"

	"github.com/jutsu/jutsu/core/effect"
)

// maxMemories bounds the events that one turn remembers.
const maxMemories = 20_000

// memory is an event of this turn, with its card as it was then.
type memory struct {
	card       ref
	changes    uint16 // 1 + the card's place in state.remembered, or 0 if it was as its face says
	kind       effect.Event
	player     Player
	controller Player
	zone, to   Zone
	rested     bool
}

func (g *Game) remember(h *happening) {
	if !h.card.some() {
		g.newMemory(h.kind, h.player)
		return
	}
	g.fresh()
	g.rememberCard(g.newMemory(h.kind, h.player), h.card.ix, g.positionOf(h).snapshotOf(h.card))
}

// rememberMove notes that a card is about to change zone.
func (g *Game) rememberMove(ix cardIx, to Zone) {
	c := &g.cards[ix]
	m := g.newMemory(effect.Moved, c.controller)
	m.to = to
	g.rememberCard(m, ix, snapshot{g.current(ix), c})
}

// rememberSet notes that the latest change of zone set its card.
func (g *Game) rememberSet() {
	set := g.memories[len(g.memories)-1]
	set.kind = effect.Set
	*g.newMemory(set.kind, set.player) = set
}

// newMemory adds an event. Once the turn has too many, each overwrites the last.
func (s *state) newMemory(kind effect.Event, p Player) *memory {
	if len(s.memories) < maxMemories {
		s.memories = append(s.memories, memory{})
	}
	m := &s.memories[len(s.memories)-1]
	m.kind, m.player = kind, p
	s.touchConditions()
	return m
}

func (g *Game) rememberCard(m *memory, ix cardIx, s snapshot) {
	m.card, m.controller, m.zone, m.rested = ref{s.serial, ix, s.face}, s.controller, s.zone, s.rested
	if s.characteristics == &s.asPrinted || len(g.memories) == maxMemories {
		return
	}
	if n := len(g.remembered); n == 0 || g.remembered[n-1] != *s.characteristics {
		g.remembered = append(g.remembered, *s.characteristics)
	}
	m.changes = uint16(len(g.remembered))
}

func (s *state) forgetTurn() { s.memories, s.remembered = s.memories[:0], s.remembered[:0] }

// tally counts this turn's events of some kind, as far as a limit.
func (g *Game) tally(f *frame, o *effect.Occasion, limit int32) (n int32) {
	if len(g.memories) == maxMemories {
		g.fail(fmt.Sprintf("this turn has had more than %d events, which is more than it remembers", maxMemories), "look for a loop")
	}
	g.steps -= len(g.memories) / 8
	for i := 0; i < len(g.memories) && n < limit; i++ {
		if m := &g.memories[i]; o.On.Has(m.kind) && o.Side.Includes(m.player == f.controller) && g.wasOccasion(f, o, m) {
			n++
		}
	}
	return n
}

func (g *Game) wasOccasion(f *frame, o *effect.Occasion, m *memory) bool {
	if !m.card.some() {
		return o.Of == nil
	}
	if effect.ZoneChanges.Has(m.kind) && !g.isRoute(o, m.zone, m.to, g.defs[m.card.face].Type) {
		return false
	}
	if o.Of == nil {
		return true
	}
	was := g.printedSnapshot(m.card, m.controller, m.zone)
	if was.rested = m.rested; m.changes != 0 {
		was.characteristics = &g.remembered[m.changes-1]
	}
	if g.live(m.card) || o.Of.Where == nil && o.Of.Either == nil {
		return g.test(f, o.Of, was, m.card.ix, false)
	}
	// A `where` reads a card that has gone by its last values.
	g.departed = append(g.departed, lastValues{characteristics: *was.characteristics, card: *was.card, readable: true})
	defer func() { g.departed = g.departed[:len(g.departed)-1] }()
	return g.test(f, o.Of, was, m.card.ix, false)
}
