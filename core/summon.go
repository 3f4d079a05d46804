package core

import "github.com/jutsu/jutsu/core/effect"

// checkSummon checks a normal or an EX summon of a card in hand, and leaves its price in g.bill.
func (g *Game) checkSummon(ix cardIx, now effect.Window) code {
	var failed codes
	p, d := g.cards[ix].owner, g.def(ix)
	move := effect.NormalSummonMove
	if d.Type == effect.EXType {
		move = effect.EXSummonMove
	} else if int(g.seats[p].summons) >= g.settings.NormalSummons {
		failed.add(summonUsed)
	}
	if now&effect.YourMain == 0 {
		failed.add(wrongPhase)
	}
	if g.cannot(ix, effect.BeSummoned) || g.seats[p].cannot&effect.Summon != 0 {
		failed.add(prohibited)
	}
	room := g.room(p, Field, d)
	if room < 1 {
		failed.add(zoneFull)
	}
	if d.Requirements == nil {
		return g.conclude(move, ix, failed)
	}
	f := g.frameOf(ix, d.Requirements.Ability)
	if room < 1 && move == effect.EXSummonMove && g.price(&f, move, failed.without(zoneFull), 1-room) == legal {
		return legal
	}
	return g.price(&f, move, failed, 0)
}

func (g *Game) summonFromHand(ix cardIx) {
	p, d, card := g.cards[ix].owner, g.def(ix), g.refTo(ix)
	if d.Requirements != nil {
		g.checkSummon(ix, g.moments(p))
		f := g.frameOf(ix, d.Requirements.Ability)
		g.pay(&f)
		g.emit(g.ofLink(Resolved, &f.link))
	} else if g.book.Amended&(effect.NormalSummonMove|effect.EXSummonMove) != 0 {
		g.checkSummon(ix, g.moments(p))
		g.payAmended(card)
	}
	how := departure{card: card, to: Field, cause: effect.ByEXSummon}
	if d.Type != effect.EXType {
		how.cause = effect.ByNormalSummon
		g.seats[p].summons++
	}
	g.departures = append(g.departures, how)
	g.arrive(len(g.departures) - 1)
	g.pool = g.pool[:0]
	if g.settings.WindowAfterSummon {
		if g.settle(); !g.window.open {
			g.openWindow(p ^ 1)
			g.window.afterSummon = true
		}
	}
}

// arrive summons the cards of g.departures[base:], and adds them to the pool. An effect summons as
// many as fit; a move has already been checked. Their triggers fire when all have arrived.
func (g *Game) arrive(base int) {
	first := len(g.pool)
	for i := base; i < len(g.departures); i++ {
		d := g.departures[i]
		h := happening{kind: effect.Summoned, card: d.card, by: d.by, cause: d.cause, player: g.cards[d.card.ix].owner}
		if !g.live(d.card) || d.cause == effect.ByEffect && g.obstructed(d.card) || g.replaced(&h, &d) {
			g.departures[i].card = ref{}
			continue
		}
		from := g.cards[d.card.ix].zone
		r := g.moveCard(d.card.ix, Field, false)
		g.cards[r.ix].rested = d.options&effect.SummonRested != 0
		e := g.about(Summoned, r)
		e.from, e.to, e.cause = from, Field, d.cause
		g.emit(e)
		if d.options&effect.SummonNegated != 0 {
			g.modify(&g.frame, r, Nobody, &negatedWhileOnField)
		}
		g.departures[i].card = r
		g.pool = append(g.pool[:first], r)
		first++
	}
	for i := base; i < len(g.departures) && g.watched(effect.Summoned); i++ {
		if d := g.departures[i]; d.card.some() {
			g.fire(&happening{kind: effect.Summoned, card: d.card, by: d.by, cause: d.cause, player: g.cards[d.card.ix].owner})
		}
	}
	g.departures = g.departures[:base]
}

var negatedWhileOnField = effect.Change{Negated: true, Lasts: effect.WhileOnField}

// obstacle is why an effect cannot summon the card now, or nil if it can.
func (g *Game) obstacle(ix cardIx) *string {
	g.fresh()
	switch c := &g.cards[ix]; {
	case c.zone.inPlay() || g.cannot(ix, effect.BeSummoned) || g.barred(c.owner, effect.Summon):
		return &cannotBeSummoned
	case g.room(c.owner, Field, g.defs[c.def]) < 1:
		return &findsNoRoom
	}
	return nil
}

func (g *Game) obstructed(r ref) bool {
	reason := g.obstacle(r.ix)
	if reason != nil {
		g.prevented(r, reason)
	}
	return reason != nil
}

func (g *Game) checkSet(ix cardIx, now effect.Window) code {
	var failed codes
	c := &g.cards[ix]
	if !g.defs[c.def].HasSupport {
		return noSupport
	}
	if now&effect.YourMain == 0 {
		failed.add(wrongPhase)
	}
	if g.cannot(ix, effect.BeSet) {
		failed.add(prohibited)
	}
	if g.count(c.owner, Support) >= g.settings.Supports {
		failed.add(zoneFull)
	}
	return g.conclude(effect.SetMove, ix, failed)
}

func (g *Game) setSupport(ix cardIx) {
	card := g.refTo(ix)
	if g.book.Amended&effect.SetMove != 0 {
		g.checkSet(ix, g.moments(g.cards[ix].owner))
		g.payAmended(card)
	}
	if g.live(card) {
		g.emit(g.about(SupportSet, g.moveCard(ix, Support, false)))
	}
}
