package core

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

func contextReaders() map[effect.Code]handler {
	return map[effect.Code]handler{
		effect.OpSelf:     func(s script, _ *effect.Op) int32 { return s.groupOf(s.frame.source) },
		effect.OpSubject:  func(s script, _ *effect.Op) int32 { return s.groupOf(s.frame.subject) },
		effect.OpTargets:  func(s script, _ *effect.Op) int32 { return s.heldBy(s.targets, s.frame.id, nil, origin{}) },
		effect.OpTarget:   script.namedTarget,
		effect.OpPaid:     script.paidCards,
		effect.OpX:        script.paidAmount,
		effect.OpYourTurn: func(s script, _ *effect.Op) int32 { return truth(s.frame.controller == s.turnPlayer) },
		effect.OpTurn:     func(s script, _ *effect.Op) int32 { return s.turn },
		effect.OpPhase:    func(s script, _ *effect.Op) int32 { return int32(s.phase) },
		effect.OpKeywordN: func(s script, _ *effect.Op) int32 { return s.frame.n },

		effect.OpAnswering:    func(s script, _ *effect.Op) int32 { return truth(s.answeredBy(&s.frame) != nil) },
		effect.OpAnsweredCard: func(s script, _ *effect.Op) int32 { return s.groupOf(s.answeredLink().source) },
		effect.OpAnsweredTargets: func(s script, _ *effect.Op) int32 {
			return s.heldBy(s.targets, s.answeredLink().id, func(t *target) bool { return s.live(t.card) }, origin{})
		},

		effect.OpAttacking:    func(s script, _ *effect.Op) int32 { return truth(s.attackInView().active) },
		effect.OpAttacker:     func(s script, _ *effect.Op) int32 { return s.groupOf(s.attackInView().attacker) },
		effect.OpAttackTarget: func(s script, _ *effect.Op) int32 { return s.groupOf(s.attackInView().target) },
		effect.OpAttackStep:   func(s script, _ *effect.Op) int32 { return int32(s.attackInView().step) },

		effect.OpHappened: func(s script, op *effect.Op) int32 { return s.tally(&s.frame, op.Occasion, 1) },
		effect.OpTally:    func(s script, op *effect.Op) int32 { return s.tally(&s.frame, op.Occasion, maxMemories) },
		effect.OpAll:      script.all,
		effect.OpPrint:    doing(script.print),
	}
}

func (s script) paidCards(*effect.Op) int32 {
	s.paymentReads++
	return s.heldBy(s.paid, s.frame.id, nil, origin{follows: true})
}

func (s script) paidAmount(*effect.Op) int32 {
	s.paymentReads++
	return s.frame.x
}

// heldBy makes a group of the cards that a link holds, or of those that are wanted.
func (s script) heldBy(list []target, id uint32, wanted func(*target) bool, source origin) int32 {
	from := len(s.pool)
	for i := range list {
		if t := &list[i]; t.link == id && (wanted == nil || wanted(t)) {
			s.pool = append(s.pool, t.card)
		}
	}
	return s.groupSince(from, source)
}

func (s script) namedTarget(op *effect.Op) int32 {
	names := make([]string, 0, 8)
	for _, mode := range s.frame.ab.Modes {
		for _, t := range mode.Targets {
			if t.Name == op.Text {
				return s.heldBy(s.targets, s.frame.id, func(t *target) bool { return t.name == op.Text }, origin{})
			} else if t.Name != "" {
				names = append(names, t.Name)
			}
		}
	}
	hint := fmt.Sprintf("its targets are %q", slices.Clone(names))
	if len(names) == 0 {
		hint = "a target without a name is ctx.targets"
	}
	s.fail(fmt.Sprintf("this ability has no target named %q", op.Text), hint)
	return 0
}

var noLink link

func (s script) answeredLink() *link { return cmp.Or(s.answeredBy(&s.frame), &noLink) }

// attackInView is the attack in progress, or for an amend the one that it is asked about.
func (s script) attackInView() *attack {
	if s.proposed.active && s.frame.ab.Kind == effect.Amend {
		return &s.proposed
	}
	return &s.attack
}

func (s script) all(op *effect.Op) int32 {
	from := len(s.pool)
	s.fresh()
	s.findAll(&s.frame, op.Filter)
	return s.groupSince(from, s.originOf(op.Filter))
}

func (s script) originOf(filter *effect.Filter) origin {
	if filter.Zones&s.rules.hiddenZones == 0 {
		return origin{}
	}
	return origin{hidden: true, sifted: filter.ReadsFace(), search: searchedBy(&s.frame, filter)}
}

func (s script) print(op *effect.Op) {
	s.charge(&s.frame, triggerSteps+len(op.Text))
	s.emitLink(Printed, &s.frame.link).detail = s.log.keep(&op.Text)
}

func eventReaders() map[effect.Code]handler {
	return map[effect.Code]handler{
		effect.OpEventName:   func(s script, _ *effect.Op) int32 { return int32(s.event().kind) },
		effect.OpEventCard:   func(s script, _ *effect.Op) int32 { return s.groupOf(s.event().card) },
		effect.OpEventBy:     func(s script, _ *effect.Op) int32 { return s.groupOf(s.event().by) },
		effect.OpEventPlayer: func(s script, _ *effect.Op) int32 { return s.who(s.event().player) },
		effect.OpEventCause:  func(s script, _ *effect.Op) int32 { return int32(s.event().cause) },
		effect.OpEventAmount: func(s script, _ *effect.Op) int32 { return s.event().amount },
		effect.OpEventFrom:   func(s script, _ *effect.Op) int32 { return zoneOrNone(s.event().from) },
		effect.OpEventTo:     func(s script, _ *effect.Op) int32 { return zoneOrNone(s.event().to) },
	}
}

func (s script) event() *happening {
	if kind := s.frame.ab.Kind; kind != effect.Trigger && kind != effect.Replace && kind != effect.Delayed {
		s.fail("there is no ctx.event in a "+effect.KindNames[kind]+" ability", "only trigger, replace and delayed answer an event")
	}
	return &s.frame.event
}

func zoneOrNone(z Zone) int32 {
	if z == Rules {
		return -1
	}
	return int32(z)
}

func playerReaders() map[effect.Code]handler {
	return map[effect.Code]handler{
		effect.OpLife:        forPlayer(func(s script, p Player, _ *effect.Op) int32 { return s.seats[p].life }),
		effect.OpChakra:      forPlayer(func(s script, p Player, _ *effect.Op) int32 { return s.seats[p].chakra }),
		effect.OpChakraSpent: forPlayer(func(s script, p Player, _ *effect.Op) int32 { return s.seats[p].spent }),
		effect.OpZone:        forPlayer(script.cardsInZone),
		effect.OpTop: forPlayer(func(s script, p Player, op *effect.Op) int32 {
			return s.collect(s.zone(p, Deck)[:min(s.count(p, Deck), int(op.N))], origin{hidden: true})
		}),
	}
}

func (s script) cardsInZone(p Player, op *effect.Op) int32 {
	from, zones := len(s.pool), effect.ZoneSet(op.N)
	z := Zone(bits.TrailingZeros32(uint32(zones)))
	for _, ix := range s.zone(p, z) {
		if z != Field || s.within(zones, z, s.current(ix).Type) {
			s.pool = append(s.pool, s.refTo(ix))
		}
	}
	source := origin{hidden: s.isHiddenZone(z)}
	if z == Deck {
		source.search = only(p)
	}
	return s.groupSince(from, source)
}
