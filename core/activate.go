package core

import "github.com/jutsu/jutsu/core/effect"

// abilitiesOf lists a card's abilities of one kind, its keywords' included. A negated card has none.
func (g *Game) abilitiesOf(ix cardIx, kind effect.Kind) []*effect.Ability {
	stats := g.statsOf(ix)
	if stats.Negated {
		return nil
	}
	own := g.def(ix).Of[kind]
	if keywords := stats.Keywords & g.book.KeywordsWith[kind]; keywords != 0 {
		return g.withKeywordAbilities(own, keywords, kind)
	}
	return own
}

func (g *Game) withKeywordAbilities(own []*effect.Ability, keywords effect.KeywordSet, kind effect.Kind) []*effect.Ability {
	all := own[:len(own):len(own)]
	for k, keyword := range g.book.Keywords {
		for _, a := range keyword.Abilities {
			if keywords&(1<<k) != 0 && a.Kind == kind {
				all = append(all, a)
			}
		}
	}
	return all
}

// checkActivate checks a support or an ability that the card has where it is, and leaves its price
// in g.bill.
func (g *Game) checkActivate(ix cardIx, a *effect.Ability, now effect.Window) code {
	var failed codes
	c := &g.cards[ix]
	move := effect.AbilityMove
	if a.Kind == effect.SupportAbility {
		move = effect.SupportMove
		if c.zone == Support && c.since == g.turn && !g.settings.UsableWhenSet {
			failed.add(setThisTurn)
		}
	}
	if g.cannot(ix, effect.Activate) {
		failed.add(prohibited)
	}
	f := g.frameOf(ix, a)
	failed |= g.checkTiming(&f, now)
	if g.usedThisTurn(&f) {
		failed.add(oncePerTurn)
	}
	if c := g.price(&f, move, failed, 0); c != legal {
		return c
	}
	if !g.hasUsableMode(&f) {
		return noTargets
	}
	return legal
}

// checkTiming needs one of the ability's timings to be open, and to allow the zone that the card is in.
func (g *Game) checkTiming(f *frame, now effect.Window) (failed codes) {
	inHand := g.cards[f.source.ix].zone == Hand
	for i, t := range f.ab.Timings {
		var these codes
		if inHand && (t.FromHand == effect.FromHandNever || t.FromHand == effect.FromHandOwnTurn && now&effect.YourTurn == 0) {
			these.add(notFromHand)
		}
		if t.Windows&now == 0 || t.When != nil && !g.holds(f, t.When) {
			these.add(wrongTiming)
		}
		if these == 0 {
			return 0
		}
		if i == 0 || these.first() > failed.first() {
			failed = these
		}
	}
	return failed
}

// activate puts a support face up on the chain, pays the costs as they stood before it moved, and
// picks the targets. What does not use the chain resolves at once, and its player moves again.
func (g *Game) activate(ix cardIx, a *effect.Ability) {
	p := g.cards[ix].owner
	g.checkActivate(ix, a, g.moments(p))
	f := g.frameOf(ix, a)
	f.id = g.tick()
	g.markUsed(&f)
	from := g.cards[ix].zone
	chained := a.Chain == effect.Yes || a.Chain == effect.Unsaid && (g.window.open || g.settings.AbilitiesChain)
	if a.Kind == effect.SupportAbility {
		chained = a.Chain != effect.No
		f.source = g.moveCard(ix, Chain, false)
		f.subject = f.source
	}
	e := g.ofLink(Activated, &f.link)
	e.from = from
	g.emit(e)
	if chained {
		g.join(&f)
		g.openWindow(p ^ 1)
		g.pay(&f)
		g.aim(&f)
	} else {
		g.pay(&f)
		g.pickMode(&f)
	}
	if a.Kind == effect.SupportAbility {
		g.fire(&happening{kind: effect.SupportActivated, card: f.source, by: f.source, player: p, amount: g.bill.chakra})
	}
	if !chained {
		g.resolve(&f)
	}
}
