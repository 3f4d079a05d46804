package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// checkSummoner makes the checks that do not depend on the card, but only on whether it is an EX.
func (g *Game) checkSummoner(p Player, ex bool, now effect.Window) (failed codes, room int) {
	s := &g.seats[p&1]
	if !ex && int(s.summons) >= g.settings.NormalSummons {
		failed.add(summonUsed)
	}
	if now&effect.YourMain == 0 {
		failed.add(wrongPhase)
	}
	if s.cannot&(effect.Summon|effect.BeSummoned) != 0 {
		failed.add(prohibited)
	}
	if room = g.fieldRoom(p, ex); room < 1 {
		failed.add(zoneFull)
	}
	return failed, room
}

// checkSummon checks a normal or an EX summon of a card in hand, and leaves its price in g.bill.
func (g *Game) checkSummon(ix cardIx, now effect.Window) code {
	d := g.def(ix)
	move := effect.NormalSummonMove
	if d.Type == effect.EXType {
		move = effect.EXSummonMove
	}
	failed, room := g.checkSummoner(g.cards[ix].owner, d.Type == effect.EXType, now)
	if g.cannot(ix, effect.BeSummoned) {
		failed.add(prohibited)
	}
	if d.Requirements == nil {
		return g.conclude(move, ix, failed)
	}
	f := g.frameOf(ix, d.Requirements.Ability)
	if room < 1 && move == effect.EXSummonMove && g.price(f, move, failed.without(zoneFull), 1-room) == legal {
		return legal
	}
	return g.price(f, move, failed, 0)
}

// maySummon is checkSummon without the reason or the bill, for a card with requirements.
func (g *Game) maySummon(ix cardIx, now effect.Window) bool {
	d := g.def(ix)
	if d.materials != nil && g.book.Amended&(effect.NormalSummonMove|effect.EXSummonMove) == 0 {
		enough := g.hasMaterials(ix, d.materials)
		if enough == effect.No {
			return false
		}
		if failed, _ := g.checkSummoner(g.cards[ix].owner, d.Type == effect.EXType, now); enough == effect.Yes && failed == 0 {
			return !g.cannot(ix, effect.BeSummoned)
		}
	}
	return g.checkSummon(ix, now) == legal
}

// plainMaterials gives a filter for each card to trash from the field, if that is all that a card's
// requirements ask for.
func plainMaterials(r *effect.Requirements) (filters []*effect.Filter) {
	if r == nil || r.When != nil || r.Cost.Chakra != (effect.Amount{}) || r.Cost.Life != (effect.Amount{}) || len(r.Cost.Rest) > 0 {
		return nil
	}
	for _, s := range slices.Backward(r.Cost.Trash) {
		if s.Min != 1 || s.Filter.Side == effect.Opponents || !plainOnField(s.Filter) {
			return nil
		}
		filters = append(filters, s.Filter)
	}
	return filters
}

// hasMaterials gives each filter the first card that is free. If that leaves one without, only a
// matching can tell.
func (g *Game) hasMaterials(ix cardIx, filters []*effect.Filter) effect.Maybe {
	field := g.zone(g.cards[ix].owner, Field)
	var taken uint64
next:
	for _, filter := range filters {
		result := effect.No
		for i, material := range field {
			if c := &g.cards[material]; c.passes(filter, 0) && (!filter.Narrow || g.fitsNarrowly(filter, c)) {
				if i < 64 && taken&(1<<i) == 0 {
					taken |= 1 << i
					continue next
				}
				result = effect.Unsaid
			}
		}
		return result
	}
	return effect.Yes
}

func (g *Game) summonFromHand(ix cardIx) {
	p, d, card := g.cards[ix].owner, g.def(ix), g.refTo(ix)
	if d.Requirements != nil {
		g.checkSummon(ix, g.moments(p))
		f := g.frameOf(ix, d.Requirements.Ability)
		g.pay(f)
		g.emitLink(Resolved, &f.link)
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
		e := g.emitAbout(Summoned, r)
		e.from, e.to, e.cause = from, Field, d.cause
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

// checkSetter makes the checks that do not depend on the card.
func (g *Game) checkSetter(p Player, now effect.Window) (failed codes) {
	if now&effect.YourMain == 0 {
		failed.add(wrongPhase)
	}
	if g.seats[p&1].cannot&effect.BeSet != 0 {
		failed.add(prohibited)
	}
	if g.count(p, Support) >= g.settings.Supports {
		failed.add(zoneFull)
	}
	return failed
}

func (g *Game) checkSet(ix cardIx, now effect.Window) code {
	if !g.def(ix).HasSupport {
		return noSupport
	}
	failed := g.checkSetter(g.cards[ix].owner, now)
	if g.cannot(ix, effect.BeSet) {
		failed.add(prohibited)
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
		g.emitAbout(SupportSet, g.moveCard(ix, Support, false))
	}
}
