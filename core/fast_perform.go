package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// Games are held up less by the work of a move than by how much code it runs through, which the processor
// must fetch. So the commonest moves of an ordinary position have short ways of their own.

// summonPlainly is summon for a normal Character that nothing can keep from arriving.
func (g *Game) summonPlainly(ix cardIx) bool {
	c := &g.cards[ix]
	if !g.isOrdinary() || g.gists[c.face].normal == 0 || g.mayReplace(effect.Summoned) || g.settings.WindowAfterSummon {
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
	s := &o.support
	if c.zone <= Field {
		s = &o.activated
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
	if chained {
		g.aim(f)
	}
	g.fire(&happening{kind: event, card: f.source, reason: reason{by: f.source}, player: p, amount: s.chakra})
	if !chained {
		g.resolve(f)
	}
	return true
}

// priceListed is findActivation for a listed move, of a printed ability whose checks would run no script.
func (g *Game) priceListed(ix cardIx, id int32) (ability, bool) {
	a := ability{Ability: g.book.Abilities[id]}
	if !g.isOrdinary() || a.Keyword >= 0 || !checksRunNoScript(a.Ability) {
		return a, false
	}
	return a, g.price(g.frameOf(ix, a), moveOf(a.Ability), 0, 0) == check.Legal
}

// checksRunNoScript reports whether an ability's timings and targets are judged without any script.
func checksRunNoScript(a *effect.Ability) bool {
	scripted := func(s effect.Selection) bool { return s.Filter.Where != nil || s.Filter.Either != nil }
	return !slices.ContainsFunc(a.Timings, func(t *effect.Timing) bool { return t.When != nil }) &&
		!slices.ContainsFunc(a.Modes, func(m effect.Mode) bool { return slices.ContainsFunc(m.Targets, scripted) })
}
