package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// purpose is why cards are gathered, which decides who may be among them.
type purpose uint8

const (
	toTarget purpose = iota
	toRest
	toTrash
)

// gather adds a part to a demand, with the cards that could fill it. Legality must not depend on a
// secret, so a card that the player does not know has no face to match. Their own deck is a search:
// they know what is in it.
func (g *Game) gather(d *demand, f *frame, s *effect.Selection, why purpose) {
	if len(d.parts) == maxParts {
		g.raise(f, &effect.Fault{Message: fmt.Sprintf("one move asks for more than %d kinds of card", maxParts), Hint: "use exactly(n, filter) for several alike"})
	}
	d.parts = append(d.parts, quota{min: s.Min, max: s.Max})
	player := f.controller
	if why != toTarget {
		player = g.bill.payer
	}
	if plainOnField(s.Filter) {
		g.gatherFromField(d, f, s.Filter, why)
		return
	}
	base := len(g.pool)
	g.findAll(f, s.Filter)
	for _, r := range g.pool[base:] {
		c := &g.cards[r.ix]
		searched := c.zone == Deck && c.owner == player
		if !searched && c.known&only(player) == 0 && s.Filter.ReadsFace() || !g.suits(f, r, why) {
			continue
		}
		d.offer(r, searched)
	}
	g.pool = g.pool[:base]
	if looked := s.Filter.Zones & g.rules.hiddenZones; looked != 0 {
		d.hidden = true
		d.search[player] = d.search[player] || looked.Has(effect.Deck) && searches(f, s.Filter, player)
	}
}

// gatherFromField is gather for the usual filter, to which nothing is secret.
func (g *Game) gatherFromField(d *demand, f *frame, filter *effect.Filter, why purpose) {
	self := f.source.serial
	for p, sides := f.controller, cmp.Or(filter.Side, effect.BothSides); sides != 0; p, sides = p^1, sides>>1 {
		if sides&1 == 0 || why != toTarget && p != g.bill.payer {
			continue
		}
		field := g.zone(p, Field)
		g.steps -= len(field)
		for _, ix := range field {
			if c := &g.cards[ix]; c.passes(filter, self) && (!filter.Narrow || g.fitsNarrowly(filter, c)) {
				if r := (ref{serial: c.serial, ix: ix, def: c.def}); g.suits(f, r, why) {
					d.offer(r, false)
				}
			}
		}
	}
}

// suits leaves out what cannot serve: a support is on the chain by then, and a cost takes only the
// payer's own cards.
func (g *Game) suits(f *frame, r ref, why purpose) bool {
	c := &g.cards[r.ix]
	if why == toTarget {
		return !r.is(f.source) || f.ab.Kind != effect.SupportAbility
	}
	b := &g.bill
	if c.owner != b.payer || r.is(b.card) && (!c.zone.inPlay() && c.zone != Trash || why == toRest && b.restSelf || why == toTrash && b.trashSelf) {
		return false
	}
	if why == toRest {
		return c.zone.inPlay() && !c.rested
	}
	return c.zone != Leader && c.zone != Trash
}

// gatherTargets leaves the candidates for a mode's targets in g.targets.
func (g *Game) gatherTargets(f *frame, mode *effect.Mode) *demand {
	g.fresh()
	d := &g.targets
	d.reset()
	for i := range mode.Targets {
		g.gather(d, f, &mode.Targets[i], toTarget)
	}
	return d
}

func (g *Game) modeUsable(f *frame, mode *effect.Mode) bool {
	needed := slices.ContainsFunc(mode.Targets, func(s effect.Selection) bool { return s.Min > 0 })
	return !needed || g.gatherTargets(f, mode).feasible()
}

// plainlyUsable answers for hasUsableMode where counting cards on the field is enough.
func (g *Game) plainlyUsable(ix cardIx, a *effect.Ability) effect.Maybe {
	switch targets := a.Modes[0].Targets; {
	case len(targets) == 0:
		return effect.Yes
	case len(targets) == 1 && len(a.Modes) == 1:
		return g.enoughOnField(&targets[0], ix)
	}
	return effect.Unsaid
}

func (g *Game) hasUsableMode(f *frame) bool {
	for i := range f.ab.Modes {
		if g.modeUsable(f, &f.ab.Modes[i]) {
			return true
		}
	}
	return false
}

// pickMode offers the modes that have enough targets, or all of them if a cost took the last target away.
func (g *Game) pickMode(f *frame) {
	modes := f.ab.Modes
	if modes[0].Name == "" || g.skipped(f.ability, f.source.ix) {
		return
	}
	anyUsable := g.hasUsableMode(f)
	options := make([]Option, len(modes))
	for i := range modes {
		options[i] = Option{Label: modes[i].Name, Legal: !anyUsable || g.modeUsable(f, &modes[i])}
	}
	f.mode = uint8(g.askOption(f, f.controller, ModeQuestion, "Choose one", options))
}

// pickTargets picks as many of a link's targets as exist, one named target after another, and
// reports whether the link goes on. A trigger without enough does nothing.
func (g *Game) pickTargets(f *frame) bool {
	mode := &f.ab.Modes[f.mode]
	f.targeted = true
	if len(mode.Targets) == 0 {
		return true
	}
	d := g.gatherTargets(f, mode)
	if kind := f.ab.Kind; kind != effect.SupportAbility && kind != effect.Activated && !d.feasible() {
		return false
	}
	d.lower()
	pooled := len(g.pool)
	for part, s := range mode.Targets {
		prompt := "Choose the target"
		if s.Name != "" {
			prompt += ": " + s.Name
		}
		for _, r := range g.askPart(f, prompt, d, part) {
			g.held = append(g.held, held{link: f.id, card: r, name: s.Name})
			e := g.emitBetween(Targeted, r, f.source)
			e.player, e.ability = f.controller, f.ability+1
		}
		g.pool = g.pool[:pooled]
	}
	g.shuffleSearched(f.controller, d, nil)
	return true
}

// dropLostTargets drops each target that has left its zone. One that stayed is not tested again.
func (g *Game) dropLostTargets(id uint32) {
	if len(g.held) > 0 {
		g.held = slices.DeleteFunc(g.held, func(h held) bool { return h.link == id && !g.live(h.card) })
	}
}

func (g *Game) release(id uint32) {
	if len(g.held) > 0 {
		g.held = slices.DeleteFunc(g.held, func(h held) bool { return h.link == id })
	}
}
