package core

import "github.com/jutsu/jutsu/core/effect"

func (g *Game) checkRecovery(p Player, now effect.Window) code {
	var failed codes
	leader := g.leader(p)
	if when := g.settings.RecoveryWhen; when == effect.RecoverNever || when == effect.RecoverOwnMain && now&effect.YourMain == 0 {
		failed.add(wrongTiming)
	}
	if int(g.turn) < g.settings.RecoveryFromTurn {
		failed.add(tooEarly)
	}
	if g.cards[leader].rested {
		failed.add(isRested)
	}
	if g.seats[p].spent == 0 {
		failed.add(nothingToRecover)
	}
	if g.seats[p].cannot&effect.RecoverChakra != 0 {
		failed.add(prohibited)
	}
	return g.conclude(effect.RecoverMove, leader, failed)
}

// mayRecover spares the checks where the usual reason against is plain.
func (g *Game) mayRecover(p Player, now effect.Window) bool {
	plainlyNot := g.cards[g.leader(p)].rested || g.settings.RecoveryWhen == effect.RecoverOwnMain && now&effect.YourMain == 0
	return (!plainlyNot || g.book.Amended&effect.RecoverMove != 0) && g.checkRecovery(p, now) == legal
}

// recovery rests the Leader to turn Chakra face up. It does not use the chain.
func (g *Game) recovery(p Player) {
	leader := g.refTo(g.leader(p))
	if g.book.Amended&effect.RecoverMove != 0 {
		g.checkRecovery(p, g.moments(p))
		g.payAmended(leader)
	}
	g.rest(happening{card: leader, cause: effect.ByRecovery})
	amount := int32(g.settings.RecoveryAmount)
	if amount == 0 {
		amount = g.seats[p].spent
	}
	g.recoverChakra(happening{player: p, amount: amount, cause: effect.ByRecovery, by: leader})
}

func (g *Game) recoverChakra(h happening) {
	s := &g.seats[h.player]
	h.kind, h.amount = effect.ChakraRecovered, min(h.amount, s.spent)
	if h.amount == 0 || g.barred(h.player, effect.RecoverChakra) || g.replaced(&h, nil) {
		return
	}
	s.chakra += h.amount
	s.spent -= h.amount
	g.touch()
	e := g.emit(ChakraRecovered, h.player)
	e.amount, e.total = h.amount, s.chakra
	g.fire(&h)
}

func (g *Game) spendChakra(p Player, n int32) {
	if n > 0 {
		s := &g.seats[p]
		s.chakra -= n
		s.spent += n
		g.touch()
		e := g.emit(ChakraPaid, p)
		e.amount, e.total = n, s.chakra
	}
}
