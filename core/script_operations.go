package core

import (
	"fmt"

	"github.com/jutsu/jutsu/core/effect"
)

// script is the game as a running function meets it.
type script struct{ *Game }

// handler performs one operation, and gives its answer.
type handler func(script, *effect.Op) int32

// handlerTable has a handler for every operation.
func handlerTable() (handlers [effect.Codes]handler) {
	for _, table := range []map[effect.Code]handler{
		contextReaders(), eventReaders(), playerReaders(), cardReaders(), contextVerbs(), playerVerbs(), questionVerbs(), cardVerbs(),
	} {
		for code, h := range table {
			handlers[code] = h
		}
	}
	return handlers
}

func (s script) Steps() *int { return &s.steps }

// Do performs an operation. Once the game is over, the verbs that remain of an effect do nothing.
func (s script) Do(op *effect.Op) int32 {
	s.frame.op = op
	s.charge(&s.frame, opSteps)
	if !op.Code.IsVerb() {
		if s.frame.ab.Kind == effect.Continuous {
			s.noteRead(op)
		}
		return s.rules.handlers[op.Code](s, op)
	}
	if !s.frame.mayAct {
		s.fail("a condition only reads the game, and this would change it or ask a question", "move this call into `effect`")
	}
	if s.over() {
		return 0
	}
	s.fresh()
	answer := s.rules.handlers[op.Code](s, op)
	s.fireMoves()
	return answer
}

// forPlayer makes the handler of an operation on a player. For Nobody it does nothing.
func forPlayer(h func(s script, p Player, op *effect.Op) int32) handler {
	return func(s script, op *effect.Op) int32 {
		if op.Who == effect.Nobody {
			return 0
		}
		return h(s, s.player(op.Who), op)
	}
}

// doing makes the handler of a verb that gives no answer.
func doing(verb func(script, *effect.Op)) handler {
	return func(s script, op *effect.Op) int32 {
		verb(s, op)
		return 0
	}
}

// collect makes a group of some cards where they are now.
func (s script) collect(cards []cardIx, source origin) int32 {
	from := len(s.pool)
	for _, ix := range cards {
		s.pool = append(s.pool, s.refTo(ix))
	}
	return s.groupSince(from, source)
}

// present adds to the pool the cards of a group that are still where the script got them, and returns
// those. Verbs follow a card into its new zone if the ability answers its leaving, or if it paid the cost.
func (s script) present(id effect.Group) []ref {
	from, e, follows := len(s.pool), &s.frame.event, s.group(id).follows
	for _, r := range s.cardsOf(id) {
		there := s.live(r)
		if !there && (follows || r.is(e.card) && (effect.ZoneChanges|1<<effect.KO|1<<effect.LeavesField).Has(e.kind)) {
			r, there = s.follow(r)
		}
		if there {
			s.pool = append(s.pool, r)
		}
	}
	return s.pool[from:]
}

// theOne is the only card of a group that is still there, or no card. Several are a fault.
func (s script) theOne(id effect.Group, what string) (r ref) {
	from := len(s.pool)
	if n := len(s.cardsOf(id)); n > 1 {
		s.fail(fmt.Sprintf("%s, and these are %d cards", what, n), "choose one of them first")
	}
	if cards := s.present(id); len(cards) == 1 {
		r = cards[0]
	}
	s.pool = s.pool[:from]
	return r
}

// reasonFor is why the running effect does something to a card. In a damage_step the battle does it.
func (s script) reasonFor(r ref) reason {
	switch {
	case s.frame.ab.Kind != effect.DamageStep:
		return reason{s.frame.source, effect.ByEffect}
	case r.is(s.attack.attacker):
		return reason{s.attack.target, effect.ByBattle}
	}
	return reason{s.attack.attacker, effect.ByBattle}
}
