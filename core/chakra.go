package core

import (
	"cmp"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

func (g *Game) checkRecovery(p Player, now effect.Window) check.Code {
	var failed check.Failed
	leader := g.leader(p)
	if when := g.settings.RecoveryWhen; when == effect.RecoverNever || when == effect.RecoverOwnMain && !g.isMainFor(effect.RecoverMove, now) {
		failed.Add(check.WrongTiming)
	}
	if int(g.turn) < g.settings.RecoveryFromTurn {
		failed.Add(check.TooEarly)
	}
	if g.cards[leader].rested {
		failed.Add(check.Rested)
	}
	if g.seats[p].spent == 0 {
		failed.Add(check.NothingToRecover)
	}
	if g.seats[p].cannot&effect.RecoverChakra != 0 {
		failed.Add(check.Prohibited)
	}
	return g.conclude(effect.RecoverMove, leader, failed)
}

// recovery rests the Leader to turn Chakra face up. It does not use the chain.
func (g *Game) recovery(p Player) {
	leader := g.refTo(g.leader(p))
	if g.book.Amended&effect.RecoverMove != 0 {
		g.checkRecovery(p, g.moments(p))
		g.payAmended(leader)
	}
	g.rest(&happening{card: leader, reason: reason{cause: effect.ByRecovery}})
	amount := cmp.Or(int32(g.settings.RecoveryAmount), g.seats[p].spent)
	g.recoverChakra(&happening{player: p, amount: amount, reason: reason{leader, effect.ByRecovery}})
}

func (g *Game) recoverChakra(h *happening) {
	s := &g.seats[h.player]
	h.kind, h.amount = effect.ChakraRecovered, min(h.amount, s.spent)
	if h.amount == 0 || g.barred(h.player, effect.RecoverChakra) || g.replaced(h, nil) {
		return
	}
	g.changeChakra(ChakraRecovered, h.player, h.amount, h.amount, -h.amount)
	g.fire(h)
}

func (g *Game) payChakra(p Player, n int32, by ref) {
	if n > 0 {
		g.changeChakra(ChakraPaid, p, n, -n, n)
		g.fire(&happening{kind: effect.ChakraPaid, player: p, amount: n, reason: reason{by, effect.ByCost}})
	}
}

// spendChakra turns up to n Chakra face down. That is no payment.
func (g *Game) spendChakra(p Player, n int32) {
	n = min(n, g.seats[p].chakra)
	g.changeChakra(ChakraSpent, p, n, -n, n)
}

// addChakra gives a player more Chakra cards, face up.
func (g *Game) addChakra(p Player, n int32) {
	n = min(n, effect.MaxAmount-g.seats[p].chakra-g.seats[p].spent)
	g.changeChakra(ChakraAdded, p, n, n, 0)
}

// removeChakra takes Chakra cards away, face-down ones first.
func (g *Game) removeChakra(p Player, n int32) {
	down := min(n, g.seats[p].spent)
	up := min(n-down, g.seats[p].chakra)
	g.changeChakra(ChakraRemoved, p, up+down, -up, -down)
}

func (g *Game) changeChakra(kind EventKind, p Player, amount, faceUp, faceDown int32) {
	if amount <= 0 {
		return
	}
	s := &g.seats[p]
	s.chakra += faceUp
	s.spent += faceDown
	g.touchChakra()
	e := g.emit(kind, p)
	e.amount, e.total = amount, s.chakra
}
