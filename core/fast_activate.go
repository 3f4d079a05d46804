package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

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
