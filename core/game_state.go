package core

import (
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/random"
)

// state is a position as plain data: copying its slices copies the game, and all that it points to is
// immutable. Cards, abilities, zones, fields and keywords are numbers into the rulebook, which a reload
// translates by name.
type state struct {
	scalars
	cards []card
	// order holds the cards on A's side zone by zone, then B's; scalars.edge says where each zone starts.
	order []cardIx

	modifiers []modifier // of resolved effects, oldest first
	applied   []modifier // derived: those in force now, continuous and inherited ones included
	changed   []changed  // derived: the cards that applied touches
	auras     []aura     // derived: the continuous abilities that work

	chain    []link
	waiting  []link // triggers that have fired
	delayed  []delayed
	targets  []target
	paid     []target
	departed []lastValues
	counters []counter
	turnUses []turnUse
	gameUses []gameUse

	memories   []memory
	remembered []characteristics // of the cards in memories that were not as printed
	extraTurns []Player          // the next one last
	rolls      []int32           // that a judge has fixed, the next one first
}

type scalars struct {
	rng       random.Source
	clock     uint32 // gives out serials, link ids and timestamps
	instances uint32 // gives out instance ids
	edge      [2*zoneStride + 1]uint16
	seats     [2]seat

	turnState
	mover  Player // who makes the next move, questions aside
	window window
	attack attack
	// triggerChains counts the chains that triggers have started since a player last did more than pass.
	triggerChains int32

	ending Ending
	winner Player

	shortCuts
}

// seat is what a player has beside cards.
type seat struct {
	life              int32
	chakra, spent     int32
	dealtChakra       int32
	summons           int32 // normal summons since the Summon card last stood
	skips             effect.PhaseSet
	can, cannot, must effect.Permission // derived
	exposed           bool              // the opponent may know a card of the hand
}

func (s *state) copyFrom(o *state) {
	s.scalars = o.scalars
	overwrite(&s.cards, o.cards)
	overwrite(&s.order, o.order)
	overwrite(&s.modifiers, o.modifiers)
	overwrite(&s.applied, o.applied)
	overwrite(&s.changed, o.changed)
	overwrite(&s.auras, o.auras)
	overwrite(&s.chain, o.chain)
	overwrite(&s.waiting, o.waiting)
	overwrite(&s.delayed, o.delayed)
	overwrite(&s.targets, o.targets)
	overwrite(&s.paid, o.paid)
	overwrite(&s.departed, o.departed)
	overwrite(&s.counters, o.counters)
	overwrite(&s.turnUses, o.turnUses)
	overwrite(&s.gameUses, o.gameUses)
	overwrite(&s.memories, o.memories)
	overwrite(&s.remembered, o.remembered)
	overwrite(&s.extraTurns, o.extraTurns)
	overwrite(&s.rolls, o.rolls)
}

// overwrite copies a slice into dst's own memory.
func overwrite[T any](dst *[]T, src []T) {
	if len(src)|len(*dst) != 0 {
		*dst = append((*dst)[:0], src...)
	}
}

func (s *state) tick() uint32 {
	s.clock++
	return s.clock
}

func (s *state) over() bool { return s.ending != NotOver }

// saturate keeps arithmetic on a game's numbers from wrapping round.
func saturate(n int64) int32 { return int32(min(max(n, -1e9), 1e9)) }

func truth(b bool) int32 {
	if b {
		return 1
	}
	return 0
}
