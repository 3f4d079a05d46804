package core

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

func cardReaders() map[effect.Code]handler {
	return map[effect.Code]handler{
		effect.OpCount: func(s script, op *effect.Op) int32 { return int32(len(s.cardsOf(op.Cards))) },
		effect.OpAny:   func(s script, op *effect.Op) int32 { return truth(len(s.cardsOf(op.Cards)) > 0) },
		effect.OpNth:   slicing(func(n, _ int) (int, int) { return n - 1, n }),
		effect.OpFirst: slicing(func(n, _ int) (int, int) { return 0, n }),
		effect.OpLast:  slicing(func(n, count int) (int, int) { return count - n, count }),

		effect.OpOnly:    script.only,
		effect.OpWithout: script.without,
		effect.OpSame:    script.same,
		effect.OpUnder:   script.under,
		effect.OpHost:    script.hosts,

		effect.OpPrinted:    shared(-1, script.describe),
		effect.OpZoneOf:     shared(-1, func(_ script, c snapshot, _ *effect.Op) int32 { return int32(c.zone) }),
		effect.OpOwner:      shared(int32(effect.Nobody), func(s script, c snapshot, _ *effect.Op) int32 { return s.who(c.owner) }),
		effect.OpController: shared(int32(effect.Nobody), func(s script, c snapshot, _ *effect.Op) int32 { return s.who(c.controller) }),

		effect.OpNumber:      total(script.number),
		effect.OpBaseNumber:  total(func(s script, r ref, op *effect.Op) int32 { return s.snapshotOf(r).def.Numbers[op.N] }),
		effect.OpDamageTaken: total(func(s script, r ref, _ *effect.Op) int32 { return s.snapshotOf(r).damage }),
		effect.OpCounters:    total(func(s script, r ref, op *effect.Op) int32 { return s.countersOn(r, op.Text) }),

		effect.OpRested: ofAll(func(s script, r ref) bool { return s.snapshotOf(r).rested }),
		effect.OpFaceUp: ofAll(func(s script, r ref) bool { return !s.liesHidden(s.snapshotOf(r).card) }),
		effect.OpLeft:   ofAll(func(s script, r ref) bool { return !s.live(r) }),
	}
}

// slicing reads a part of a group, given its number and how many cards the group has.
func slicing(bounds func(n, count int) (from, to int)) handler {
	return func(s script, op *effect.Op) int32 {
		cards, whole, first := s.cardsOf(op.Cards), s.group(op.Cards), len(s.pool)
		from, to := bounds(int(op.N), len(cards))
		if from, to = max(from, 0), min(to, len(cards)); from < to {
			s.pool = append(s.pool, cards[from:to]...)
		}
		return s.groupSince(first, origin{hidden: whole.hidden, follows: whole.follows})
	}
}

func (s script) only(op *effect.Op) int32 {
	cards, from := s.cardsOf(op.Cards), len(s.pool)
	s.fresh()
	for _, r := range cards {
		if s.matches(&s.frame, op.Filter, r) {
			s.pool = append(s.pool, r)
		}
	}
	source := s.group(op.Cards).origin
	source.sifted = source.hidden && (source.sifted || op.Filter.ReadsFace())
	return s.groupSince(from, source)
}

func (s script) without(op *effect.Op) int32 {
	cards, others, from := s.cardsOf(op.Cards), s.cardsOf(op.Other), len(s.pool)
	var excluded [maxCards/64 + 1]uint64
	for _, r := range others {
		excluded[r.ix/64] |= 1 << (r.ix % 64)
	}
	for _, r := range cards {
		if excluded[r.ix/64]>>(r.ix%64)&1 == 0 {
			s.pool = append(s.pool, r)
		}
	}
	return s.groupSince(from, s.group(op.Cards).origin)
}

func (s script) same(op *effect.Op) int32 {
	cards, others := s.cardsOf(op.Cards), s.cardsOf(op.Other)
	return truth(len(cards) == len(others) && !slices.ContainsFunc(cards, func(r ref) bool { return !slices.ContainsFunc(others, r.is) }))
}

// under reads the piles of some cards. That of a card which has left is as it last was.
func (s script) under(op *effect.Op) int32 {
	cards, from, source := s.cardsOf(op.Cards), len(s.pool), origin{}
	for _, r := range cards {
		if s.live(r) {
			for _, ix := range s.pile(r.ix) {
				s.pool = append(s.pool, s.refTo(ix))
			}
		} else if last := s.lastValuesOf(r); last != nil {
			s.pool, source.follows = append(s.pool, last.pile...), true
		}
	}
	return s.groupSince(from, source)
}

func (s script) hosts(op *effect.Op) int32 {
	var hosts []cardIx
	for _, r := range s.cardsOf(op.Cards) {
		if !s.live(r) {
			r, _ = s.follow(r) // it may have left play for a pile
		}
		if c := &s.cards[r.ix]; s.live(r) && c.zone == Under && !slices.Contains(hosts, c.host) {
			hosts = append(hosts, c.host)
		}
	}
	return s.collect(hosts, origin{})
}

// shared reads what only one card has, or what several agree on.
func shared(ofNoCard int32, read func(script, snapshot, *effect.Op) int32) handler {
	return func(s script, op *effect.Op) int32 {
		s.fresh()
		cards, result := s.cardsOf(op.Cards), ofNoCard
		for i, r := range cards {
			v := read(s, s.snapshotOf(r), op)
			if i > 0 && v != result {
				s.fail(fmt.Sprintf("these %d cards do not share one %s", len(cards), op.Text), "take them one at a time: for _, c in ipairs(cards) do ... end")
			}
			result = v
		}
		return result
	}
}

// describe numbers what a card reads as now.
func (s script) describe(c snapshot, _ *effect.Op) int32 {
	if !c.reworded && c.token == c.Token {
		return int32(c.Index)
	}
	now := c.Card
	now.Token = c.token
	return s.book.NumberOf(&now)
}

// total adds a number up over a group, so that it is 0 for no card.
func total(read func(script, ref, *effect.Op) int32) handler {
	return func(s script, op *effect.Op) int32 {
		s.fresh()
		var sum int64
		for _, r := range s.cardsOf(op.Cards) {
			sum += int64(read(s, r, op))
		}
		return saturate(sum)
	}
}

func (s script) number(r ref, op *effect.Op) int32 {
	c := s.snapshotOf(r)
	if effect.NumberField(op.N) == effect.Life && c.zone == Leader {
		return s.seats[c.controller].life
	}
	return c.Numbers[op.N]
}

// ofAll reads whether something holds for all of a group, which must have a card.
func ofAll(holds func(script, ref) bool) handler {
	return func(s script, op *effect.Op) int32 {
		cards := s.cardsOf(op.Cards)
		return truth(len(cards) > 0 && !slices.ContainsFunc(cards, func(r ref) bool { return !holds(s, r) }))
	}
}
