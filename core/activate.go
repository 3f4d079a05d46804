package core

import (
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// moveOf is the move that activates an ability.
func moveOf(a *effect.Ability) effect.MoveSet {
	if a.Kind == effect.SupportAbility {
		return effect.SupportMove
	}
	return effect.AbilityMove
}

// checkActivate checks a support or an ability that works where its card is, and leaves its price in g.bill.
func (g *Game) checkActivate(ix cardIx, a ability, now effect.Window) check.Code {
	c, move := &g.cards[ix], moveOf(a.Ability)
	if !g.sees(c.controller, ix) {
		return check.WrongZone
	}
	if g.isMainFor(move, now) {
		now |= effect.YourMain
	}
	f := g.frameOf(ix, a)
	failed := g.checkUses(f) | g.checkTimings(f, now)
	if move == effect.SupportMove && c.zone != Hand && c.zone != Support {
		failed.Add(check.WrongZone)
	}
	if move == effect.SupportMove && c.zone == Support && c.since == g.turn && !g.settings.UsableWhenSet {
		failed.Add(check.SetThisTurn)
	}
	if g.cannot(ix, effect.Activate) {
		failed.Add(check.Prohibited)
	}
	if code := g.price(f, move, failed, 0); code != check.Legal {
		return code
	}
	if !g.mayFindTargets(f) {
		return check.NoTargets
	}
	return check.Legal
}

// checkTimings needs one of the ability's timings to be open, and to allow a support that is in the hand.
func (g *Game) checkTimings(f *frame, now effect.Window) (failed check.Failed) {
	fromHand := f.ab.Kind == effect.SupportAbility && g.cards[f.source.ix].zone == Hand
	for i, t := range f.ab.Timings {
		these := checkTiming(t, fromHand, now)
		if t.When != nil && !these.Has(check.WrongTiming) && !g.isMet(f, t.When) {
			these.Add(check.WrongTiming)
		}
		if these == 0 {
			return 0
		}
		if i == 0 || these.First() > failed.First() {
			failed = these
		}
	}
	return failed
}

func checkTiming(t *effect.Timing, fromHand bool, now effect.Window) (failed check.Failed) {
	if fromHand && (t.FromHand == effect.FromHandNever || t.FromHand == effect.FromHandOwnTurn && now&effect.YourTurn == 0) {
		failed.Add(check.NotFromHand)
	}
	if t.Windows&now == 0 {
		failed.Add(check.WrongTiming)
	}
	return failed
}

// findActivation finds the first copy of an ability that a card can activate, and leaves its price in
// g.bill. If there is none, it gives the first copy with what that fails.
func (g *Game) findActivation(ix cardIx, id int32, now effect.Window) (first ability, code check.Code) {
	code = check.NoAbility
	for _, a := range g.abilitiesOf(ix, g.book.Abilities[id].Kind) {
		if a.ID != id {
			continue
		}
		if c := g.checkActivate(ix, a, now); c == check.Legal {
			return a, c
		} else if first.Ability == nil {
			first, code = a, c
		}
	}
	return first, code
}

// usesChain reports whether an activation joins the chain. Otherwise it resolves at once.
func (g *Game) usesChain(a *effect.Ability) bool {
	switch {
	case g.inOnePlayerWindow():
		return false
	case a.Chain != effect.Unsaid:
		return a.Chain == effect.Yes
	case a.Kind == effect.SupportAbility:
		return !g.settings.SupportsImmediate
	}
	return g.window.open || g.settings.AbilitiesChain
}

// activate puts a support face up on the chain, pays the costs as they stood before it moved, and
// picks the targets. What does not use the chain resolves at once, and its player moves again.
func (g *Game) activate(ix cardIx, id int32) {
	if g.activatePlainly(ix, id) {
		return
	}
	p, from := g.cards[ix].controller, g.cards[ix].zone
	a, priced := g.priceListed(ix, id)
	if !priced {
		a, _ = g.findActivation(ix, id, g.moments(p))
	}
	f := g.frameOf(ix, a)
	f.id = g.tick()
	g.markUsed(f)
	chained, alone, event := g.usesChain(a.Ability), g.inOnePlayerWindow(), effect.AbilityActivated
	if a.Kind == effect.SupportAbility {
		f.source, event = g.moveCard(ix, p, Chain, reason{}), effect.SupportActivated
		f.subject, g.bill.card = f.source, f.source
	} else if g.liesHidden(&g.cards[ix]) {
		g.reveal(f.source)
	}
	g.emitLink(Activated, &f.link).from = from
	if chained {
		g.join(f)
		g.openWindow(p ^ 1)
		g.pay(f)
		g.aim(f)
	} else {
		g.pay(f)
		g.pickMode(f)
	}
	g.fire(&happening{kind: event, card: f.source, reason: reason{by: f.source}, player: p, amount: g.bill.chakra})
	if chained {
		return
	}
	g.resolve(f)
	if alone {
		g.countActivation()
	} else if a.Kind == effect.SupportAbility && a.Chain == effect.Unsaid && g.window.open {
		g.mover = p ^ 1
	}
}
