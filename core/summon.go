package core

import (
	"cmp"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// summonMove is the move that summons a card of this type.
func (g *Game) summonMove(t effect.Type) effect.MoveSet {
	if g.book.Types[t].Special {
		return effect.EXSummonMove
	}
	return effect.NormalSummonMove
}

// checkSummoner makes the checks that depend only on the card's type.
func (g *Game) checkSummoner(p Player, t effect.Type, now effect.Window) (failed check.Failed, room int) {
	s, move := &g.seats[p&1], g.summonMove(t)
	if move == effect.NormalSummonMove && int(s.summons) >= g.settings.NormalSummons {
		failed.Add(check.SummonUsed)
	}
	if !g.isMainFor(move, now) {
		failed.Add(check.WrongPhase)
	}
	if s.cannot&(effect.Summon|effect.BeSummoned) != 0 {
		failed.Add(check.Prohibited)
	}
	room = g.room(p, g.zoneFor(t), t)
	if room < 1 {
		failed.Add(check.ZoneFull)
	}
	return failed, room
}

// checkSummon checks a player's summon of a card, and leaves its price in g.bill.
func (g *Game) checkSummon(ix cardIx, now effect.Window) check.Code {
	c, is := &g.cards[ix], g.current(ix)
	if g.isInPlay(c.zone) || !g.sees(c.controller, ix) {
		return check.WrongZone
	}
	move, from := g.summonMove(is.Type), Hand.set()
	failed, room := g.checkSummoner(c.controller, is.Type, now)
	if g.cannot(ix, effect.BeSummoned) {
		failed.Add(check.Prohibited)
	}
	if is.Requirements != nil {
		from = cmp.Or(is.Requirements.From, from)
	}
	if from&c.zone.set() == 0 {
		failed.Add(check.WrongZone)
	}
	if is.Requirements == nil {
		return g.conclude(move, ix, failed)
	}
	f := g.frameOf(ix, ability{Ability: is.Requirements.Ability})
	payingMakesRoom := room < 1 && (move == effect.EXSummonMove || coversACard(is.Requirements.Cost))
	if payingMakesRoom && g.price(f, move, failed.Without(check.ZoneFull), 1-room) == check.Legal {
		return check.Legal
	}
	return g.price(f, move, failed, 0)
}

func coversACard(cost *effect.Cost) bool {
	return slices.ContainsFunc(cost.Cards, func(c effect.CardCost) bool { return c.Way == effect.PayOnto })
}

// summon is the move: a normal summon, or an EX summon.
func (g *Game) summon(ix cardIx) {
	if g.summonPlainly(ix) || g.summonForMaterials(ix) {
		return
	}
	p, is, card := g.cards[ix].controller, g.current(ix), g.refTo(ix)
	how := departure{card: card, controller: p, reason: reason{cause: effect.ByEXSummon}}
	if g.summonMove(is.Type) == effect.NormalSummonMove {
		how.cause = effect.ByNormalSummon
	}
	if requirements := is.Requirements; requirements != nil {
		g.checkSummon(ix, g.moments(p))
		f := g.frameOf(ix, ability{Ability: requirements.Ability})
		how.host = g.pay(f)
		g.emitLink(Resolved, &f.link)
	} else if g.book.Amended&g.summonMove(is.Type) != 0 {
		g.checkSummon(ix, g.moments(p))
		g.payAmended(card)
	}
	if how.cause == effect.ByNormalSummon {
		g.seats[p].summons++
	}
	g.departures = append(g.departures, how)
	g.arrive(len(g.departures) - 1)
	g.pool = g.pool[:0]
	if g.settings.WindowAfterSummon {
		inWindow := g.inWindow()
		g.settle() // triggers that join the chain open the window themselves
		if !g.inWindow() {
			g.openWindow(p ^ 1)
		}
		g.window.afterSummon = g.window.afterSummon || !inWindow
	}
}

// arrive summons the cards of g.departures[base:], and adds them to the pool. An effect summons as
// many as fit; a move has already been checked. Their triggers fire when all have arrived.
func (g *Game) arrive(base int) {
	first := len(g.pool)
	for i := base; i < len(g.departures); i++ {
		d := &g.departures[i]
		// A sample may have dealt another card in place of the one that its move was checked for.
		checked := (d.cause == effect.ByNormalSummon || d.cause == effect.ByEXSummon) && g.cards[d.card.ix].face == d.card.face
		if !g.live(d.card) || !checked && g.obstructed(d.card, d.controller) ||
			g.mayReplace(effect.Summoned) && g.replaced(d.arrival(), d) || d.host.some() && !g.live(d.host) {
			g.departures[i].card = ref{}
			continue
		}
		r := g.enterPlay(d)
		g.departures[i].card = r
		g.pool = append(g.pool[:first], r)
		first++
	}
	for i := base; i < len(g.departures); i++ {
		if d := &g.departures[i]; d.card.some() {
			g.fire(d.arrival())
		}
	}
	g.departures = g.departures[:base]
}

func (d *departure) arrival() *happening {
	return &happening{kind: effect.Summoned, card: d.card, reason: d.reason, player: d.controller}
}

func (g *Game) enterPlay(d *departure) (r ref) {
	from, to := g.cards[d.card.ix].zone, g.zoneFor(g.current(d.card.ix).Type)
	if d.host.some() {
		r = g.putOn(d.card, d.host, d.reason)
	} else {
		r = g.moveCard(d.card.ix, d.controller, to, d.reason)
		g.cards[r.ix].rested = d.rested
	}
	e := g.emitAbout(Summoned, r)
	e.from, e.to, e.cause = from, to, d.cause
	if d.negated {
		g.modify(&g.frame, r, Nobody, &negatedWhileOnField)
	}
	return r
}

var negatedWhileOnField = effect.Change{Negated: true, Lasts: effect.WhileOnField}

// obstacle is why an effect cannot summon a card for a player now, or nil if it can.
func (g *Game) obstacle(ix cardIx, p Player) *string {
	g.fresh()
	is := g.current(ix)
	switch {
	case g.isInPlay(g.cards[ix].zone), (is.Cannot|g.seats[p].cannot)&effect.BeSummoned != 0, g.seats[p].cannot&effect.Summon != 0:
		return &cannotBeSummoned
	case g.room(p, g.zoneFor(is.Type), is.Type) < 1:
		return &findsNoRoom
	}
	return nil
}

func (g *Game) obstructed(r ref, p Player) bool {
	reason := g.obstacle(r.ix, p)
	if reason != nil {
		g.prevented(r, reason)
	}
	return reason != nil
}

// createTokens summons as many tokens with this face as fit, and adds them to the pool.
func (g *Game) createTokens(p Player, face defIx, n int32, why reason) {
	for range n {
		ix := g.newCard(p, face)
		g.cards[ix].token = true
		if g.obstacle(ix, p) != nil {
			break
		}
		g.charge(&g.frame, triggerSteps)
		g.departures = append(g.departures, departure{card: g.refTo(ix), controller: p, reason: why})
		g.arrive(len(g.departures) - 1)
	}
}
