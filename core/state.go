package core

import "github.com/jutsu/jutsu/core/effect"

// state is a position as plain data: copying its slices copies the game. Cards, abilities, zones,
// fields and keywords are numbers into the rulebook, which a reload translates by name.
type state struct {
	scalars
	cards []card
	// order holds A's cards zone by zone, then B's; scalars.edge says where each zone starts.
	order []cardIx

	modifiers []modifier // of resolved effects, oldest first
	applied   []modifier // derived: those in force now, continuous ones included
	stats     []changed  // derived: the cards that applied touches
	sources   []source   // derived: the continuous abilities in play

	chain    []link
	waiting  []link // triggers that have fired
	delayed  []link
	held     []held
	ghosts   []ghost
	counters []counter
	uses     []use
}

type scalars struct {
	rng   rng
	clock uint32 // gives out serials, link ids and timestamps
	edge  [2*zoneStride + 1]uint16
	seats [2]seat

	turn       int32
	turnMoves  int32
	turnPlayer Player
	mover      Player // who makes the next move, questions aside
	phase      Phase
	window     window
	attack     attack

	ending Ending
	winner Player

	watch effect.Watch // of every card in the game, and every rule

	// Work is done only when these say that its result could have changed.
	outdated  bool // the modifiers or the continuous abilities have changed since the latest derive
	stale     bool // something has changed since then, which a condition might read
	volatile  bool // the conditions may read it: they were not all steady, or the turn has changed
	unchecked bool // something has changed since losses were checked
	frail     bool // a Character may have reached its HP
	aside     bool // an effect may have changed a card that is not in play
}

type seat struct {
	life          int32
	chakra, spent int32
	summons       int32 // normal summons since the Summon card last stood
	can, cannot   effect.Permission
	exposed       bool // the opponent may know a card of the hand
}

type window struct {
	open        bool
	afterSummon bool
	passes      uint8
}

type attack struct {
	attacker, target    ref
	active, interrupted bool
}

// cardIx indexes state.cards, and defIx Game.defs. Neither ever reaches a player.
type (
	cardIx = uint16
	defIx  = uint16
)

type card struct {
	serial uint32 // new with each change of zone, which makes it a new card
	damage int32
	since  int32 // the turn in which it arrived
	def    defIx
	slot   uint16 // 1 + its place in state.stats, or 0 if it is as printed
	owner  Player
	zone   Zone
	rested bool
	known  knowers
	glance
}

// ref names a card for as long as it stays in its zone. The zero ref is no card.
type ref struct {
	serial uint32
	ix     cardIx
	def    defIx
}

func (r ref) some() bool    { return r.serial != 0 }
func (r ref) is(o ref) bool { return r.serial == o.serial }

type changed struct {
	effect.Stats
	ix cardIx
}

// ghost keeps the last values of a card that left the field, while anything may still read them.
type ghost struct {
	stats     effect.Stats
	serial    uint32
	successor uint32 // the serial that it took in its new zone
	damage    int32
	rested    bool
}

// link is one use of an ability: on the chain, waiting, delayed or resolving.
type link struct {
	id         uint32
	ability    int32
	source     ref
	n          int32 // the number of the keyword that carries the ability
	event      happening
	controller Player
	mode       uint8
	aimed      bool // its mode is picked
	targeted   bool
	negated    bool
	ordered    bool
}

// happening is an event as triggers and replacements read it.
type happening struct {
	card, by ref
	amount   int32
	kind     effect.Event
	cause    effect.Cause
	player   Player
}

// held is a target of a link.
type held struct {
	link uint32
	card ref
	name string
}

type counter struct {
	card ref
	name string
	n    int32
}

// use records a once-per-turn ability.
type use struct {
	serial  uint32
	ability int32
}

func (s *state) copyFrom(o *state) {
	s.scalars = o.scalars
	overwrite(&s.cards, o.cards)
	overwrite(&s.order, o.order)
	overwrite(&s.modifiers, o.modifiers)
	overwrite(&s.applied, o.applied)
	overwrite(&s.stats, o.stats)
	overwrite(&s.sources, o.sources)
	overwrite(&s.chain, o.chain)
	overwrite(&s.waiting, o.waiting)
	overwrite(&s.delayed, o.delayed)
	overwrite(&s.held, o.held)
	overwrite(&s.ghosts, o.ghosts)
	overwrite(&s.counters, o.counters)
	overwrite(&s.uses, o.uses)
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

// touch notes that the position changed.
func (s *state) touch() { s.stale, s.unchecked = true, true }

// touchEffects notes that the effects in force changed.
func (s *state) touchEffects() { s.outdated, s.stale, s.unchecked, s.frail = true, true, true, true }

func (s *state) over() bool { return s.ending != NotOver }

func (s *state) refTo(ix cardIx) ref {
	c := &s.cards[ix]
	return ref{serial: c.serial, ix: ix, def: c.def}
}

// live reports whether the card is still where it was when r was taken.
func (s *state) live(r ref) bool { return s.cards[r.ix].serial == r.serial }

func (s *state) ghostOf(r ref) *ghost {
	for i := len(s.ghosts) - 1; i >= 0; i-- {
		if s.ghosts[i].serial == r.serial {
			return &s.ghosts[i]
		}
	}
	return nil
}
