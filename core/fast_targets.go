package core

import (
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// openVerdicts is verdictsOf for the commonest selection, which runs no script and looks at one zone that
// everyone sees. For any other it gives nil.
func (g *Game) openVerdicts(s *effect.Selection) *verdicts {
	if v := g.verdictsOf(s.Filter); v != nil && v.open && max(g.count(A, v.zone), g.count(B, v.zone)) <= mostSifted {
		return v
	}
	return nil
}

// siftSide gives the cards of a side that an open selection looks at, and a bit for each that it may take.
func (g *Game) siftSide(v *verdicts, f *frame, p Player, way effect.Way) (cards []cardIx, found uint64) {
	if !v.filter.Side.Includes(p == f.controller) {
		return nil, 0
	}
	cards = g.zone(p, v.zone)
	g.steps -= len(cards)
	found = g.sift(v, f, cards)
	if way == asTarget && !g.protects && !g.watch.protects && (f.ab.Kind != effect.SupportAbility || g.cards[f.source.ix].zone != v.zone) {
		return cards, found
	}
	for left := found; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		if r := g.refTo(cards[i]); way == asTarget && !g.mayTarget(f, r) || way != asTarget && !g.suitsCost(r, way) {
			found &^= 1 << i
		}
	}
	return cards, found
}

// offerOpenly is the search of gather, for an open selection.
func (g *Game) offerOpenly(into *request, v *verdicts, f *frame, way effect.Way) {
	for _, p := range [2]Player{f.controller, f.controller ^ 1} {
		cards, found := g.siftSide(v, f, p, way)
		if len(into.Quotas) == 1 && found != 0 {
			opened := into.Open(bits.OnesCount64(found))
			for i := range opened {
				opened[i].Set(candidate{card: g.refTo(cards[bits.TrailingZeros64(found)])})
				found &= found - 1
			}
		}
		for ; found != 0; found &= found - 1 {
			into.Offer(candidate{card: g.refTo(cards[bits.TrailingZeros64(found)])})
		}
	}
}

// countTargets is modeUsable for open selections, of which only one needs any cards.
func (g *Game) countTargets(f *frame, mode *effect.Mode) (usable, known bool) {
	g.fresh()
	steps, missing, needy := g.steps, 0, 0
	for i := range mode.Targets {
		s := &mode.Targets[i]
		v := g.openVerdicts(s)
		needy += int(truth(s.Min > 0))
		if v == nil || needy > 1 {
			g.steps = steps
			return false, false
		}
		_, yours := g.siftSide(v, f, f.controller, asTarget)
		_, theirs := g.siftSide(v, f, f.controller^1, asTarget)
		missing = max(missing, int(s.Min)-bits.OnesCount64(yours)-bits.OnesCount64(theirs))
	}
	return missing == 0, true
}

// pickOpenly is the work of pickTargets for one selection, if openTarget takes it.
func (g *Game) pickOpenly(f *frame, s *effect.Selection) bool {
	if !g.openTarget(f, s) {
		return false
	}
	g.ask(f)
	g.takeTarget(f)
	return true
}

// openTarget opens the question for a selection that runs no script and looks where everyone sees, and writes
// the candidates straight into it. If there are too few, it leaves all to pickTargets.
func (g *Game) openTarget(f *frame, s *effect.Selection) bool {
	if s.Max == 0 || s.Filter.Zones&g.rules.hiddenZones != 0 || runsScript(s.Filter) || g.rules.plain {
		return false
	}
	g.fresh()
	q, steps := &g.question, g.steps
	q.openForTarget(f, s)
	q.request.reset()
	q.parts = g.gather(&q.request, f, s, asTarget)
	if len(q.request.Candidates) < int(max(s.Min, 1)) {
		g.steps = steps
		return false
	}
	return true
}

func (g *Game) takeTarget(f *frame) {
	q, first := &g.question, len(g.targets)
	for _, i := range q.picks {
		g.addTarget(f, g.refTo(q.request.Candidates[i].Item.card.ix), 0)
	}
	g.fireTargets(f, first)
}

func runsScript(f *effect.Filter) bool {
	return f.Where != nil || f.Either != nil && slices.ContainsFunc(f.Either, runsScript)
}
