package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/matching"
)

// target is a card that a link holds on to: one that it targets, or that paid for it.
type target struct {
	link uint32
	card ref
	part int16 // 1 + which of its mode's targets it is, or 0
	name string
}

// asTarget is the Way of cards that are gathered as targets, and not for a cost.
const asTarget = effect.Ways

// gather adds a part to a request, with the cards that could fill it. Legality must not depend on a
// secret, so a card that the player does not know has no face to match. Their own deck is a search:
// they know what is in it.
func (g *Game) gather(into *request, f *frame, s *effect.Selection, way effect.Way) matching.Parts {
	if len(into.Quotas) == matching.MaxParts {
		g.raise(f, &effect.Fault{Message: fmt.Sprintf("one move asks for more than %d kinds of card", matching.MaxParts), Hint: "use exactly(n, filter) for several alike"})
	}
	part, player := into.AddPart(s.Min, s.Max), f.controller
	if v := g.openVerdicts(s); v != nil {
		g.offerOpenly(into, v, f, way)
		return part
	}
	if way != asTarget {
		player = g.bill.payer
	}
	base, looked := len(g.pool), s.Filter.Zones&g.rules.hiddenZones
	g.findAll(f, s.Filter)
	for _, r := range g.pool[base:] {
		searched := false
		if c := &g.cards[r.ix]; looked != 0 {
			searched = c.zone == Deck && c.owner == player
			if !searched && c.known&only(player) == 0 && s.Filter.ReadsFace() {
				continue
			}
		}
		if way == asTarget && g.mayTarget(f, r) || way != asTarget && g.suitsCost(r, way) {
			into.Offer(candidate{r, searched})
		}
	}
	g.pool = g.pool[:base]
	if looked != 0 {
		g.noteSecrets()
		into.hidden = true
		into.search |= searchedBy(f, s.Filter) & only(player)
	}
	return part
}

// mayTarget leaves out a support's own card, which is on the chain by then, and what the opponent protects.
func (g *Game) mayTarget(f *frame, r ref) bool {
	if r.is(f.source) && f.ab.Kind == effect.SupportAbility && f.standsFor == 0 {
		return false
	}
	return g.cards[r.ix].controller == f.controller || !g.cannot(r.ix, effect.BeTargeted) || !g.sees(f.controller, r.ix) && g.current(r.ix).Cannot&effect.BeTargeted != 0
}

// gatherTargets leaves the candidates for a mode's targets in g.candidates.
func (g *Game) gatherTargets(f *frame, mode *effect.Mode) *request {
	g.fresh()
	r := &g.candidates
	r.reset()
	for i := range mode.Targets {
		g.gather(r, f, &mode.Targets[i], asTarget)
	}
	return r
}

func (g *Game) modeUsable(f *frame, mode *effect.Mode) bool {
	if !slices.ContainsFunc(mode.Targets, func(s effect.Selection) bool { return s.Min > 0 }) {
		return true
	}
	if usable, known := g.countTargets(f, mode); known {
		return usable
	}
	return g.gatherTargets(f, mode).Feasible()
}

// mayFindTargets is hasUsableMode before the cost is paid. A `where` that reads ctx.x or ctx.paid cannot be
// judged yet, and passes.
func (g *Game) mayFindTargets(f *frame) bool {
	f.unpaid = f.ab.Cost != nil
	usable := g.hasUsableMode(f)
	f.unpaid = false
	return usable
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
	options := make([]option, len(modes))
	for i := range modes {
		options[i] = option{label: modes[i].Name, legal: !anyUsable || g.modeUsable(f, &modes[i])}
	}
	f.mode = uint8(g.askOption(f, f.controller, ModeQuestion, cmp.Or(f.ab.Prompt, "Choose one"), options))
}

// pickTargets picks as many of a link's targets as exist, one named target after another, and
// reports whether the link goes on. A trigger without enough does nothing.
func (g *Game) pickTargets(f *frame) bool {
	mode := &f.ab.Modes[f.mode]
	f.targeted = true
	if len(mode.Targets) == 0 || len(mode.Targets) == 1 && g.pickOpenly(f, &mode.Targets[0]) {
		return true
	}
	r := g.gatherTargets(f, mode)
	if kind := f.ab.Kind; kind != effect.SupportAbility && kind != effect.Activated && !r.Feasible() {
		return false
	}
	r.Lower()
	pooled, first := len(g.pool), len(g.targets)
	for part := range mode.Targets {
		g.question.openForTarget(f, &mode.Targets[part])
		g.question.continues = part < len(mode.Targets)-1
		for _, card := range g.askParts(f, r, 1<<part) {
			g.addTarget(f, card, part)
		}
		g.pool = g.pool[:pooled]
	}
	g.shuffleSearched(f.controller, r, nil)
	g.fireTargets(f, first)
	return true
}

func (g *Game) addTarget(f *frame, card ref, part int) {
	g.targets = append(g.targets, target{})
	t := &g.targets[len(g.targets)-1]
	t.link, t.card, t.part, t.name = f.id, card, int16(part+1), f.ab.Modes[f.mode].Targets[part].Name
	e := g.emitBetween(Targeted, card, f.source)
	e.player, e.ability = f.controller, f.ability+1
}

// fireTargets fires the events of a link's new targets, which begin at first.
func (g *Game) fireTargets(f *frame, first int) {
	for i := first; i < len(g.targets); i++ {
		g.fireTargeted(&f.link, g.targets[i].card)
	}
}

func (q *question) openForTarget(f *frame, s *effect.Selection) {
	if s.Prompt != "" {
		q.open(f, f.controller, TargetQuestion, s.Prompt)
		return
	}
	q.open(f, f.controller, TargetQuestion, cmp.Or(f.ab.Prompt, "Choose the target"))
	q.named = s.Name
}

func (g *Game) fireTargeted(l *link, card ref) {
	g.fire(&happening{kind: effect.Targeted, card: card, reason: reason{l.source, effect.ByEffect}, player: g.cards[card.ix].controller})
}

// retarget lets a card take the place of a link's first target for which it would have been a legal pick.
func (g *Game) retarget(l *link, card ref) {
	f := g.frameOfLink(l)
	if g.isTargetOf(l.id, card) {
		return
	}
	var fits matching.Parts
	for _, c := range g.gatherTargets(f, &f.ab.Modes[f.mode]).Candidates {
		if c.Item.card.is(card) {
			fits = c.Fits
		}
	}
	for i := range g.targets {
		if t := &g.targets[i]; t.link == l.id && t.part > 0 && fits>>(t.part-1)&1 != 0 {
			g.emitBetween(Retargeted, t.card, card).player = g.frame.controller
			t.card = card
			g.touch()
			g.fireTargeted(l, card)
			return
		}
	}
}

func (s *state) isTargetOf(id uint32, r ref) bool {
	return slices.ContainsFunc(s.targets, func(t target) bool { return t.link == id && t.card.is(r) })
}

// dropLostTargets drops each target that has left its zone. One that stayed is not tested again.
func (s *state) dropLostTargets(id uint32) {
	for i := len(s.targets) - 1; i >= 0; i-- {
		if t := &s.targets[i]; t.link == id && !s.live(t.card) {
			s.targets = slices.Delete(s.targets, i, i+1)
		}
	}
}

// release forgets the cards that a link held.
func (s *state) release(id uint32) {
	dropHeld(&s.targets, id)
	dropHeld(&s.paid, id)
}

func dropHeld(held *[]target, id uint32) {
	list, kept := *held, 0
	for i := range list {
		if list[i].link != id {
			list[kept] = list[i]
			kept++
		}
	}
	*held = (*held)[:kept]
}
