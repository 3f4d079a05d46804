package core

import "github.com/jutsu/jutsu/core/effect"

func questionVerbs() map[effect.Code]handler {
	return map[effect.Code]handler{
		effect.OpChoose:  forPlayer(script.choose),
		effect.OpOrder:   forPlayer(script.putInOrder),
		effect.OpDiscard: forPlayer(script.discard),

		effect.OpPick: forWord(func(s script, p Player, op *effect.Op) int {
			return s.askOption(&s.frame, p, OptionQuestion, op.Text, optionsFor(op.Words))
		}),
		effect.OpPickSecretly: forWord(func(s script, p Player, op *effect.Op) int {
			return s.askSecretly(&s.frame, p, op.Text, optionsFor(op.Words))
		}),
		effect.OpNameCard: forWord(func(s script, p Player, op *effect.Op) int {
			if len(s.book.CardNames()) == 0 {
				return -1
			}
			return s.askOption(&s.frame, p, NameQuestion, op.Text, optionsFor(s.book.CardNames()))
		}),
		effect.OpPickNumber: forPlayer(func(s script, p Player, op *effect.Op) int32 { return s.askNumber(&s.frame, p, op.Text, op.N, op.Max) }),
		effect.OpMay:        forPlayer(func(s script, p Player, op *effect.Op) int32 { return truth(s.askYesNo(&s.frame, p, op.Text, true)) }),
		effect.OpMayPay:     forPlayer(script.mayPay),
	}
}

// forWord makes the handler of a question whose answer is the place of a word, or -1 from Nobody.
func forWord(ask func(script, Player, *effect.Op) int) handler {
	return func(s script, op *effect.Op) int32 {
		if op.Who == effect.Nobody {
			return -1
		}
		return int32(ask(s, s.player(op.Who), op))
	}
}

func (s script) mayPay(p Player, op *effect.Op) int32 {
	f := &s.frame
	paid := s.askYesNo(f, p, op.Text, s.canPay(f, p, op.Cost))
	if paid {
		s.pay(f)
	}
	return truth(paid)
}

func (s script) choose(p Player, op *effect.Op) int32 {
	from, source := len(s.pool), s.group(op.Cards).origin
	if op.Filter != nil {
		s.findAll(&s.frame, op.Filter)
		source = s.originOf(op.Filter)
	} else {
		s.present(op.Cards)
	}
	if r := s.requestSince(from, p, source, op.N, op.Max); op.Max > 0 {
		s.askCards(&s.frame, p, CardQuestion, op.Text, r)
	}
	return s.groupSince(from, origin{hidden: source.hidden})
}

// requestSince takes cards out of the pool, and asks for as many of them as exist. The chooser sees their
// own deck's cards, and those that were sifted by their faces; other hidden cards are picked blind.
func (s script) requestSince(from int, chooser Player, source origin, least, most int32) *request {
	r := &s.candidates
	r.reset()
	r.hidden, r.search = source.hidden, source.search
	if r.hidden {
		s.noteSecrets()
	}
	r.AddPart(least, most)
	candidates := r.Open(len(s.pool) - from)
	for i, card := range s.pool[from:] {
		c := &s.cards[card.ix]
		candidates[i].Set(candidate{card, source.sifted || c.owner == chooser && c.zone == Deck})
	}
	s.pool = s.pool[:from]
	return r
}

// putInOrder gives the cards in the player's order, which the opponent does not learn.
func (s script) putInOrder(p Player, op *effect.Op) int32 {
	from, source := len(s.pool), s.group(op.Cards).origin
	n := int32(len(s.present(op.Cards)))
	source.search = 0
	if r := s.requestSince(from, p, source, n, n); n > 0 {
		for _, card := range s.askCards(&s.frame, p, OrderQuestion, op.Text, r) {
			if c := &s.cards[card.ix]; n > 1 && s.liesHidden(c) {
				c.known &^= only(p^1) &^ s.lookers(c.controller, c.zone)
			}
		}
	}
	return s.groupSince(from, origin{hidden: source.hidden})
}

// discard lets a player pick the cards from their own hand.
func (s script) discard(p Player, op *effect.Op) int32 {
	from, base := len(s.pool), len(s.departures)
	if op.N > 0 {
		for _, ix := range s.zone(p, Hand) {
			s.pool = append(s.pool, s.refTo(ix))
		}
		for _, r := range s.askCards(&s.frame, p, CardQuestion, "Discard", s.requestSince(from, p, origin{hidden: true}, op.N, op.N)) {
			s.departures = append(s.departures, departure{card: r, reason: s.reasonFor(r), to: Trash})
		}
		s.pool = s.pool[:from]
		s.depart(base)
	}
	return s.groupSince(from, origin{})
}
