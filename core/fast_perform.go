package core

import (
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// Games are held up less by the work of a move than by how much code it runs through, which the processor
// must fetch. So the commonest moves of an ordinary position have short ways of their own.

// summonPlainly is summon for a normal Character that nothing can keep from arriving.
func (g *Game) summonPlainly(ix cardIx) bool {
	c := &g.cards[ix]
	if !g.isOrdinary() || !g.gists[c.face].normal || g.mayReplace(effect.Summoned) || g.settings.WindowAfterSummon {
		return false
	}
	h := happening{kind: effect.Summoned, reason: reason{cause: effect.ByNormalSummon}, player: c.controller}
	g.seats[h.player&1].summons++
	h.card = g.moveCard(ix, h.player, Field, h.reason)
	e := g.emitAbout(Summoned, h.card)
	e.from, e.to, e.cause = Hand, Field, h.cause
	g.fire(&h)
	return true
}

// activatePlainly is activate for a simple ability, whose price is known and which has one mode.
func (g *Game) activatePlainly(ix cardIx, id int32) bool {
	c, o := &g.cards[ix], g.outline(ix)
	s := &o.simple[effect.SupportAbility]
	if c.zone <= Field {
		s = &o.simple[effect.Activated]
	}
	a := s.ability
	if a == nil || a.ID != id || !c.isOrdinary() || !g.isOrdinary() || g.attack.waiting || a.Modes[0].Name != "" || g.settings.SupportsImmediate {
		return false
	}
	p, from, chained, event := c.controller, c.zone, g.usesChain(a), effect.AbilityActivated
	f := g.frameOf(ix, ability{Ability: a})
	f.id = g.tick()
	g.markUsed(f)
	if a.Kind == effect.SupportAbility {
		f.source, event = g.moveCard(ix, p, Chain, reason{}), effect.SupportActivated
		f.subject = f.source
	}
	g.emitLink(Activated, &f.link).from = from
	if chained {
		g.join(f)
		g.openWindow(p ^ 1)
	}
	g.payChakra(p, s.chakra, f.source)
	used := happening{kind: event, card: f.source, reason: reason{by: f.source}, player: p, amount: s.chakra}
	if chained {
		f.aimed = true
		g.chain[len(g.chain)-1] = f.link
	} else {
		g.fire(&used)
	}
	if chained && g.settings.TargetsAtResolution || !g.haltsForTarget(f, (*Game).resumeActivation) {
		g.finishActivation(f, &used)
	} else {
		g.halt.used = used
	}
	return true
}

func (g *Game) resumeActivation() {
	f := g.halt.frame
	g.takeTarget(&f)
	g.finishActivation(&f, &g.halt.used)
	g.finishMove()
}

func (g *Game) finishActivation(f *frame, used *happening) {
	switch {
	case !f.aimed:
		g.resolve(f)
		return
	case f.targeted:
		g.chain[len(g.chain)-1] = f.link
	default:
		g.aim(f)
	}
	g.fire(used)
}

// summonForMaterials is summon for an EX that asks only for cards of its field, and that has room once they are gone.
func (g *Game) summonForMaterials(ix cardIx) bool {
	p, o := g.cards[ix].controller, g.outline(ix)
	if o.summon != trashesMaterials || !g.isOrdinary() || g.settings.WindowAfterSummon || g.count(p, Field) > mostScanned || !g.hasRoomForEX(p) {
		return false
	}
	f := g.frameOf(ix, ability{Ability: g.current(ix).Requirements.Ability})
	q, field, parts := &g.question, g.zone(p, Field), g.current(ix).Requirements.Cost.Cards[0].Parts
	q.open(f, p, CostQuestion, costPrompts[effect.PayTrash])
	q.request.reset()
	q.parts = 0
	for i := range parts {
		q.parts |= q.request.AddPart(parts[i].Min, parts[i].Max)
		for left := g.passing(&o.materials[len(parts)-1-i], field, ix); left != 0; left &= left - 1 {
			q.request.Offer(candidate{card: g.refTo(field[bits.TrailingZeros64(left)])})
		}
	}
	if g.mayHalt(p) {
		g.haltAt(f, func(g *Game) {
			g.finishSummon(&g.halt.frame)
			g.finishMove()
		})
		return true
	}
	g.ask(f)
	g.finishSummon(f)
	return true
}

func (g *Game) finishSummon(f *frame) {
	q, base := &g.question, len(g.departures)
	for _, i := range q.picks {
		g.departures = append(g.departures, departure{card: g.refTo(q.request.Candidates[i].Item.card.ix), reason: reason{f.source, effect.ByCost}, to: Trash})
	}
	g.depart(base)
	g.emitLink(Resolved, &f.link)
	g.departures = append(g.departures, departure{card: f.source, controller: f.controller, reason: reason{cause: effect.ByEXSummon}})
	g.arrive(base)
	g.pool = g.pool[:0]
}

// priceListed is findActivation for a listed move, of a printed ability whose checks would run no script.
func (g *Game) priceListed(ix cardIx, id int32) (ability, bool) {
	a := ability{Ability: g.book.Abilities[id]}
	if !g.isOrdinary() || a.Keyword >= 0 || !g.rules.checksNoScript[id] {
		return a, false
	}
	return a, g.price(g.frameOf(ix, a), moveOf(a.Ability), 0, 0) == check.Legal
}

// checksRunNoScript reports whether an ability's timings and targets are judged without any script.
func checksRunNoScript(a *effect.Ability) bool {
	scripted := func(s effect.Selection) bool { return runsScript(s.Filter) }
	return !slices.ContainsFunc(a.Timings, func(t *effect.Timing) bool { return t.When != nil }) &&
		!slices.ContainsFunc(a.Modes, func(m effect.Mode) bool { return slices.ContainsFunc(m.Targets, scripted) })
}
