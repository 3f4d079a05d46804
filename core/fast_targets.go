package core

import "github.com/jutsu/jutsu/core/effect"

// pickOnField is the work of pickTargets for the commonest kind: one target, which looks at the field. It
// writes the candidates straight into the question. If there are too few, it leaves all to pickTargets.
func (g *Game) pickOnField(f *frame, s *effect.Selection) bool {
	g.fresh()
	v := g.verdictsOf(s.Filter)
	if v == nil || !looksOnField(s.Filter) || s.Max == 0 {
		return false
	}
	q, steps := &g.question, g.steps
	q.open(f, f.controller, TargetQuestion, targetPrompt(f.ab, s))
	q.request.reset()
	q.parts = q.request.AddPart(s.Min, s.Max)
	if s.Filter.Side.Includes(true) {
		g.offerOnField(v, f, f.controller)
	}
	if s.Filter.Side.Includes(false) {
		g.offerOnField(v, f, f.controller^1)
	}
	if len(q.places) < int(max(s.Min, 1)) {
		g.steps = steps
		return false
	}
	first := len(g.targets)
	for _, i := range g.ask(f) {
		g.addTarget(f, g.refTo(q.request.Candidates[i].Item.card.ix), 0)
	}
	g.fireTargets(f, first)
	return true
}

func (g *Game) offerOnField(v *verdicts, f *frame, p Player) {
	q, field := &g.question, g.zone(p, Field)
	g.steps -= len(field)
	for i, ix := range field {
		c := &g.cards[ix]
		card := ref{c.serial, ix, c.face}
		if (v.surelyMatches(c) || !v.surelyMisses(c) && g.testAndRemember(v, f, ix)) && g.mayTarget(f, card) {
			q.request.Offer(candidate{card: card})
			q.places = append(q.places, Ref{p, Field, uint16(i)})
		}
	}
}
