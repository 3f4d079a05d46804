package core

import (
	"math"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// delayed is a trigger that an effect has started, and that fires once.
type delayed struct {
	link
	span
}

// later starts a delayed ability of the running script, with some cards as its targets.
func (g *Game) later(a *effect.Ability, cards []ref) {
	f := &g.frame
	if len(g.delayed) >= maxModifiers {
		g.fail("too many delayed effects are waiting at once", "give one `later` all of the cards")
	}
	d := delayed{span: span{lasts: effect.WhileOnField, until: math.MaxInt32}}
	if a.Lasts != nil {
		var lasts bool
		if d.span, lasts = g.spanFrom(f, *a.Lasts, true); !lasts {
			return
		}
	}
	d.link = link{id: g.tick(), ability: a.ID, source: f.source, controller: f.controller, n: f.n, x: f.x, targeted: len(a.Modes[0].Targets) == 0}
	g.delayed = append(g.delayed, d)
	g.watchAbility(a)
	for _, r := range cards {
		g.targets = append(g.targets, target{link: d.id, card: r})
	}
	g.emitLink(Scheduled, &d.link)
}

func (g *Game) alertDelayed(position *Game, h *happening) {
	for i := 0; i < len(g.delayed); i++ {
		d, judge := &g.delayed[i], position
		if d.id > position.clock {
			judge = g
		}
		if f := g.frameOfLink(&d.link); f.ab.On.Has(h.kind) && d.from <= g.turn && judge.answers(f, h) {
			g.wait(&f.link)
			g.delayed = slices.Delete(g.delayed, i, i+1)
			i--
		}
	}
}

// wasGiven reports whether an event happens to a delayed effect's own card, or to one that it was given.
func (g *Game) wasGiven(l *link, h *happening) bool {
	if !effect.ZoneChanges.Has(h.kind) {
		return g.isTargetOf(l.id, h.card)
	}
	return l.source.ix == h.card.ix || slices.ContainsFunc(g.targets, func(t target) bool { return t.link == l.id && t.card.ix == h.card.ix })
}
