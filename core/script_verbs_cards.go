package core

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

func cardVerbs() map[effect.Code]handler {
	return map[effect.Code]handler{
		effect.OpKO:       script.ko,
		effect.OpMoveTo:   script.moveTo,
		effect.OpSummon:   script.summonCards,
		effect.OpPutUnder: script.putUnder,
		effect.OpPutOn:    script.putOnTop,

		effect.OpPeel:      onEach(func(s script, h happening, _ *effect.Op) { s.peel(h.card, h.reason) }),
		effect.OpTransform: onEach(script.turnOver),
		effect.OpRest:      onEach(func(s script, h happening, _ *effect.Op) { s.rest(&h) }),
		effect.OpStand:     script.standCards,
		effect.OpDamage:    onEach(script.dealDamage),
		effect.OpHeal:      onEach(script.healCard),
		effect.OpGets:      script.gets,

		effect.OpAddCounters: onEach(func(s script, h happening, op *effect.Op) { s.addCounters(h, op.Text) }),
		effect.OpRemoveCounters: onEach(func(s script, h happening, op *effect.Op) {
			h.amount = -h.amount
			s.addCounters(h, op.Text)
		}),

		effect.OpReveal:     readingEach((*Game).reveal),
		effect.OpUseSupport: readingEach((*Game).useSupport),
	}
}

// affected adds to the pool the cards of a group that are still there and not unaffected, and returns those.
func (s script) affected(id effect.Group) []ref {
	cards := s.present(id)
	for _, r := range cards {
		if s.current(r.ix).Shield != 0 {
			return s.withoutUnaffected(len(s.pool) - len(cards))
		}
	}
	return cards
}

func (s script) withoutUnaffected(from int) []ref {
	kept := from
	for _, r := range s.pool[from:] {
		if s.unaffected(&s.frame, r.ix) {
			s.prevented(r, &isUnaffected)
		} else {
			s.pool[kept] = r
			kept++
		}
	}
	s.pool = s.pool[:kept]
	return s.pool[from:]
}

// onEach makes the handler of a verb that changes cards where they are, and gives them back.
func onEach(verb func(script, happening, *effect.Op)) handler {
	return func(s script, op *effect.Op) int32 { return s.changeEach(op, verb) }
}

func (s script) changeEach(op *effect.Op, verb func(script, happening, *effect.Op)) int32 {
	from := len(s.pool)
	for _, r := range s.affected(op.Cards) {
		if s.live(r) {
			verb(s, happening{card: r, reason: s.reasonFor(r), amount: op.N}, op)
		}
	}
	s.pool = s.pool[:from]
	return int32(op.Cards)
}

// readingEach is onEach for a verb that changes nothing about its cards, so that none is unaffected by it.
func readingEach(verb func(*Game, ref)) handler {
	return func(s script, op *effect.Op) int32 {
		from := len(s.pool)
		for _, r := range s.present(op.Cards) {
			if s.live(r) && !s.over() {
				verb(s.Game, r)
			}
		}
		s.pool = s.pool[:from]
		return int32(op.Cards)
	}
}

// standCards judges every prohibition before the first card stands.
func (s script) standCards(op *effect.Op) int32 {
	bound := slices.DeleteFunc(slices.Clone(s.cardsOf(op.Cards)), func(r ref) bool { return !s.cannot(r.ix, effect.Stand) })
	return s.changeEach(op, func(s script, h happening, _ *effect.Op) {
		if s.cards[h.card.ix].rested && slices.ContainsFunc(bound, h.card.is) {
			s.prevented(h.card, &cannotStand)
		} else {
			s.stand(h)
		}
	})
}

func (s script) dealDamage(h happening, _ *effect.Op) {
	if h.cause != effect.ByBattle {
		s.damage(&h)
	} else if s.takesDamage(h.card) {
		s.battleDamage(&h)
	}
}

func (s script) healCard(h happening, _ *effect.Op) {
	if c := &s.cards[h.card.ix]; c.zone == Leader {
		h.player = c.controller
		s.gainLife(h)
	} else {
		s.heal(h.card.ix, orAll(h.amount, c.damage))
	}
}

func (s script) gets(op *effect.Op) int32 {
	if copied := op.Change.CopyOf; copied != nil && len(s.cardsOf(*copied)) > 1 {
		s.fail(fmt.Sprintf("a card is a copy of one card, and these are %d cards", len(s.cardsOf(*copied))), "choose one of them first")
	}
	return s.changeEach(op, func(s script, h happening, op *effect.Op) { s.modify(&s.frame, h.card, Nobody, op.Change) })
}

func (s script) turnOver(h happening, op *effect.Op) {
	face := s.otherFace(h.card.ix)
	if op.Text != "" {
		named := s.book.Card(op.Text)
		if named == nil {
			s.fail(fmt.Sprintf("there is no card %q to become", op.Text), "transform takes the id of a card, or nothing to turn this one over")
		}
		face = defIx(named.Index)
	}
	s.transform(h.card, face, h.reason)
}

// moving sends the affected cards on their way, those that plan gives a departure, and makes a group of
// those that arrive or that plan says are there already. A Leader never moves.
func (s script) moving(op *effect.Op, send func(base int), source origin, plan func(d *departure) (goes, stays bool)) int32 {
	from, base := len(s.pool), len(s.departures)
	var stayed []ref
	for _, r := range s.affected(op.Cards) {
		if s.cards[r.ix].zone < Field {
			continue
		}
		last := len(s.departures)
		s.departures = append(s.departures, departure{})
		d := &s.departures[last]
		d.card, d.reason = r, s.reasonFor(r)
		goes, stays := plan(d)
		if !goes {
			s.departures = s.departures[:last]
		}
		if !goes && stays {
			stayed = append(stayed, r)
		}
	}
	s.pool = s.pool[:from]
	send(base)
	s.pool = append(s.pool, stayed...)
	return s.groupSince(from, source)
}

func (s script) ko(op *effect.Op) int32 {
	return s.moving(op, s.depart, origin{}, func(d *departure) (goes, stays bool) {
		d.to, d.ko = Trash, true
		if !s.isInPlay(s.cards[d.card.ix].zone) {
			return false, false
		}
		if s.cannot(d.card.ix, effect.BeKO) {
			s.prevented(d.card, &cannotBeKOd)
			return false, false
		}
		return true, false
	})
}

func (s script) moveTo(op *effect.Op) int32 {
	return s.moving(op, s.depart, origin{hidden: s.isHiddenZone(Zone(op.N))}, func(d *departure) (goes, stays bool) {
		d.to, d.place = Zone(op.N), effect.Place(op.Max)
		if s.cards[d.card.ix].zone == d.to && d.place == effect.AtEnd {
			return false, true
		}
		return d.to != Support || s.current(d.card.ix).HasSupport && !s.cannot(d.card.ix, effect.BeSet), false
	})
}

func (s script) summonCards(op *effect.Op) int32 {
	return s.moving(op, s.arrive, origin{}, func(d *departure) (goes, stays bool) {
		c := &s.cards[d.card.ix]
		d.controller, d.rested, d.negated = c.owner, op.N&effect.SummonRested != 0, op.N&effect.SummonNegated != 0
		if op.N&effect.SummonFor != 0 {
			d.controller = s.player(op.Who)
		}
		return !s.isInPlay(c.zone) && d.controller != Nobody, false
	})
}

func (s script) putUnder(op *effect.Op) int32 {
	host := s.theOne(op.Other, "a pile has one host")
	if slices.ContainsFunc(s.cardsOf(op.Cards), host.is) {
		s.fail("a card cannot be put under itself", "leave the host out: write cards:without(host):put_under(host), or other = true in the filter")
	}
	z := s.cards[host.ix].zone
	return s.moving(op, s.depart, origin{}, func(d *departure) (goes, stays bool) {
		d.to, d.host = Under, host
		return host.some() && z != Rules && s.isInPlay(z), false
	})
}

func (s script) putOnTop(op *effect.Op) int32 {
	card, base := s.theOne(op.Cards, "one card covers a Character"), s.theOne(op.Other, "a card covers one Character")
	switch {
	case !card.some() || !base.some():
	case card.is(base):
		s.fail("a card cannot be put on itself", "give put_on another Character: write other = true in its filter")
	case s.unaffected(&s.frame, card.ix):
		s.prevented(card, &isUnaffected)
	case s.unaffected(&s.frame, base.ix):
		s.prevented(base, &isUnaffected)
	case s.mayCover(card, base):
		return s.groupOf(s.putOn(card, base, s.reasonFor(base)))
	}
	return s.groupOf(ref{})
}
