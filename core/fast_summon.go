package core

import (
	"math/bits"

	"github.com/jutsu/jutsu/core/effect"
)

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
