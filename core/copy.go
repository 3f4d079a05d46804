package core

import (
	"cmp"
	"fmt"

	"github.com/jutsu/jutsu/core/effect"
)

// maxNesting bounds how deep effects run inside each other: replacements, copies and ctx:settle.
const maxNesting = 200

// copyFrame starts a free use of another card's ability, inside the running effect and as its own.
func (g *Game) copyFrame(a *effect.Ability) *frame {
	by := &g.frame
	if by.depth >= maxNesting {
		g.fail(fmt.Sprintf("a chain of copies never ends: it is %d deep", maxNesting), "leave cards that copy out of its filter, or give it a condition that stops it")
	}
	g.charge(by, triggerSteps)
	f := &frame{ab: a, subject: by.source, standsFor: cmp.Or(by.standsFor, by.id), isCopy: by.isCopy}
	f.id, f.ability, f.source, f.controller = g.tick(), a.ID, by.source, by.controller
	return f
}

// copyLink resolves a link's effect now, with its mode and its x, and fresh targets. A copy copies no link.
func (g *Game) copyLink(l *link) {
	if g.frame.isCopy {
		return
	}
	f := g.copyFrame(g.book.Abilities[l.ability])
	f.mode, f.x, f.n, f.event, f.isCopy = l.mode, l.x, l.n, l.event, true
	g.emitCopy(f, l.source)
	g.resolve(f)
}

// useSupport resolves the support of a card, which stays where it is. Its player picks one of several.
func (g *Game) useSupport(r ref) {
	supports := g.everyAbility(g.current(r.ix), effect.SupportAbility)
	if len(supports) == 0 {
		return
	}
	if g.liesHidden(&g.cards[r.ix]) {
		g.reveal(r)
	}
	which := 0
	if len(supports) > 1 {
		options := make([]option, len(supports))
		for i, a := range supports {
			options[i] = option{label: a.Name, legal: true}
		}
		which = g.askOption(&g.frame, g.frame.controller, ModeQuestion, "Choose the support", options)
	}
	f := g.copyFrame(supports[which].Ability)
	g.emitCopy(f, r)
	g.pickMode(f)
	g.resolve(f)
}

func (g *Game) emitCopy(f *frame, original ref) {
	g.emitLink(Copied, &f.link).other = g.identify(original)
}
