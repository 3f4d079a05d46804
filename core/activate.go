package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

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
	move := effect.AbilityMove
	if a.Kind == effect.SupportAbility {
		move = effect.SupportMove
	}
	f := g.frameOf(ix, a)
	if c := g.price(f, move, g.checkCard(ix, a)|g.checkTimings(f, now), 0); c != legal {
		return c
	}
	if !g.hasUsableMode(f) {
		return noTargets
	}
	return legal
}

// mayActivate is checkActivate without the reason or the bill, which most abilities can do without.
func (g *Game) mayActivate(ix cardIx, a *effect.Ability, now effect.Window) bool {
	if a.Plain && g.book.Amended&(effect.SupportMove|effect.AbilityMove) == 0 {
		c := &g.cards[ix]
		if checkTiming(a.Timings[0], c.zone, now) != 0 || g.plainChakra(ix, a) > g.seats[c.owner&1].chakra || g.checkCard(ix, a) != 0 {
			return false
		}
		if usable := g.plainlyUsable(ix, a); usable != effect.Unsaid {
			return usable == effect.Yes
		}
	}
	return (a.Windows&now != 0 || g.book.Amended != 0) && g.checkActivate(ix, a, now) == legal
}

func (g *Game) plainChakra(ix cardIx, a *effect.Ability) (n int32) {
	if a.Kind == effect.SupportAbility {
		n = g.statsOf(ix).Numbers[effect.Chakra]
	}
	if a.Cost != nil {
		n += a.Cost.Chakra.N
	}
	return n
}

func (g *Game) checkCard(ix cardIx, a *effect.Ability) (failed codes) {
	c := &g.cards[ix]
	if c.zone == Support && c.since == g.turn && !g.settings.UsableWhenSet {
		failed.add(setThisTurn)
	}
	if g.cannot(ix, effect.Activate) {
		failed.add(prohibited)
	}
	if a.OncePerTurn && slices.Contains(g.uses, g.useOf(a, c.owner, c.serial)) {
		failed.add(oncePerTurn)
	}
	return failed
}

// checkTimings needs one of the ability's timings to be open, and to allow the zone that the card is in.
func (g *Game) checkTimings(f *frame, now effect.Window) (failed codes) {
	for i, t := range f.ab.Timings {
		these := checkTiming(t, g.cards[f.source.ix].zone, now)
		if t.When != nil && !these.has(wrongTiming) && !g.holds(f, t.When) {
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

func checkTiming(t *effect.Timing, z Zone, now effect.Window) (failed codes) {
	if z == Hand && (t.FromHand == effect.FromHandNever || t.FromHand == effect.FromHandOwnTurn && now&effect.YourTurn == 0) {
		failed = 1 << notFromHand
	}
	if t.Windows&now == 0 {
		failed |= 1 << wrongTiming
	}
	return failed
}

// activate puts a support face up on the chain, pays the costs as they stood before it moved, and
// picks the targets. What does not use the chain resolves at once, and its player moves again.
func (g *Game) activate(ix cardIx, a *effect.Ability) {
	p := g.cards[ix].owner
	f := g.frameOf(ix, a)
	if a.Plain && g.book.Amended == 0 {
		g.bill.reset(p, f.source)
		g.bill.chakra = g.plainChakra(ix, a)
	} else {
		g.checkActivate(ix, a, g.moments(p))
	}
	f.id = g.tick()
	g.markUsed(f)
	from := g.cards[ix].zone
	chained := a.Chain == effect.Yes || a.Chain == effect.Unsaid && (g.window.open || g.settings.AbilitiesChain)
	if a.Kind == effect.SupportAbility {
		chained = a.Chain != effect.No
		f.source = g.moveCard(ix, Chain, false)
		f.subject = f.source
	}
	e := g.emitLink(Activated, &f.link)
	e.from = from
	if chained {
		g.join(f)
		g.openWindow(p ^ 1)
		g.pay(f)
		g.aim(f)
	} else {
		g.pay(f)
		g.pickMode(f)
	}
	if a.Kind == effect.SupportAbility {
		g.fire(&happening{kind: effect.SupportActivated, card: f.source, by: f.source, player: p, amount: g.bill.chakra})
	}
	if !chained {
		g.resolve(f)
	}
}
