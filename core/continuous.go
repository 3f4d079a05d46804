package core

import (
	"cmp"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/negation"
)

// aura is a continuous ability that works where its card is.
type aura struct {
	ix      cardIx
	layers  uint8 // a bit for each layer that it works in
	ability int32
	via     uint32
}

// layer is a stage of derive. Each stage's filters and conditions see what the earlier stages gave, and
// all that resolved effects gave. Faces, copies and control come before them all.
type layer uint8

const (
	protections layer = iota // negation, and shields against the layers that follow
	grants
	identities // names, traits and colours
	numbers
	statuses // keywords and prohibitions
)

func layersOf(c *effect.Change) (layers uint8) {
	protects := c.Negated || c.Shield != 0
	for l, has := range [...]bool{
		protections: protects, grants: len(c.Abilities) > 0, identities: c.Words != nil, numbers: len(c.Numbers) > 0,
		// A change of numbers brings its keywords with it.
		statuses: len(c.Numbers) == 0 && (protects || len(c.Gains) > 0 || c.Loses != 0 || c.Can|c.Cannot|c.Must != 0 || c.AttacksOnly != nil),
	} {
		layers |= uint8(truth(has)) << l
	}
	return layers
}

// applyResolved starts afresh from the effects that have resolved, and from what piles give their hosts.
func (g *Game) applyResolved() {
	g.applied = g.applied[:0]
	g.addResolved()
	for p := A; p <= B; p++ {
		for _, ix := range g.zone(p, Under) {
			c := &g.cards[ix]
			for _, a := range g.defs[c.face].inherited {
				g.applied = append(g.applied, modifier{
					card: g.refTo(c.host), part: abilityPart, n: a.ID, ability: a.ID, source: g.refTo(ix), stamp: c.serial, continuous: true,
				})
			}
		}
	}
	g.recompose()
}

func (g *Game) addResolved() {
	for i := range g.modifiers {
		if m := &g.modifiers[i]; m.from <= g.turn {
			g.applied = append(g.applied, *m)
		}
	}
}

// findAuras adds the continuous abilities that are not yet listed.
func (g *Game) findAuras() {
	known := len(g.auras)
	for p := A; p <= B; p++ {
		for _, ix := range g.withAbilities(p, effect.Continuous) {
			if g.lacks(ix, effect.Continuous) {
				continue
			}
			for _, a := range g.abilitiesOf(ix, effect.Continuous) {
				if found := (aura{ix, layersOf(a.Change), a.ID, a.via}); !slices.Contains(g.auras[:known], found) {
					g.auras = append(g.auras, found)
				}
			}
		}
	}
}

// applyAuras applies the layers. A continuous ability that an aura grants joins in before the names;
// one that comes with a keyword that an aura grants gets a further round.
func (g *Game) applyAuras() {
	for first, done := 0, 0; first < len(g.auras); first = done {
		for done < len(g.auras) {
			auras := g.auras[done:]
			done = len(g.auras)
			if !g.usesLayers(auras, 1<<protections|1<<grants) {
				break
			}
			g.applyProtections(auras)
			if g.applyLayer(grants, auras) {
				g.findAuras()
			}
		}
		for l := identities; l <= statuses; l++ {
			if auras := g.auras[first:done]; g.usesLayers(auras, 1<<l|1<<protections) {
				g.applyLayer(l, auras)
			}
		}
		if g.book.KeywordsWith[effect.Continuous] != 0 {
			g.findAuras()
		}
	}
}

func (g *Game) appliesIn(l layer, a aura) bool {
	return a.layers&(1<<l) != 0 && !g.current(a.ix).Negated && !g.skipped(a.ability, a.ix)
}

// applyLayer reports whether the layer changed anything.
func (g *Game) applyLayer(l layer, auras []aura) bool {
	before, protected := len(g.applied), false
	for _, a := range auras {
		protected = protected || a.layers&(1<<protections) != 0
		if g.appliesIn(l, a) {
			g.applyAura(l, a)
		}
	}
	changed := len(g.applied) > before
	for i := 0; i < before && l == statuses && protected; i++ {
		if m := &g.applied[i]; m.provisional && m.shield != 0 {
			m.shield, changed = 0, true
		}
	}
	if changed {
		g.recompose()
	}
	return changed
}

func (g *Game) recompose() {
	for i := 1; i < len(g.applied); i++ {
		if g.applied[i].stamp < g.applied[i-1].stamp {
			slices.SortStableFunc(g.applied, func(a, b modifier) int { return cmp.Compare(a.stamp, b.stamp) })
			break
		}
	}
	g.compose()
}

// applyProtections applies negation and shields. An aura whose card a working aura negates does neither.
func (g *Game) applyProtections(auras []aura) {
	first := len(g.applied)
	var protectors []aura
	var ends []int
	for _, a := range auras {
		if g.appliesIn(protections, a) {
			g.applyAura(protections, a)
			protectors, ends = append(protectors, a), append(ends, len(g.applied)-first)
		}
	}
	if len(g.applied) == first {
		return
	}
	if len(protectors) > 1 {
		g.applied = append(g.applied[:first], withoutNegated(protectors, slices.Clone(g.applied[first:]), ends)...)
	}
	g.recompose()
}

// withoutNegated keeps the modifiers of the auras that work. Those of auras[i] end at ends[i].
func withoutNegated(auras []aura, modifiers []modifier, ends []int) (kept []modifier) {
	onCard := map[cardIx][]int{}
	for i, a := range auras {
		onCard[a.ix] = append(onCard[a.ix], i)
	}
	own, negates, from := make([][]modifier, len(auras)), make([][]int, len(auras)), 0
	for i, end := range ends {
		own[i], from = modifiers[from:end], end
		for _, m := range own[i] {
			if m.negated {
				negates[i] = append(negates[i], onCard[m.card.ix]...)
			}
		}
	}
	for i, works := range negation.Working(negates) {
		if works {
			kept = append(kept, own[i]...)
		}
	}
	return kept
}

// applyAura lists what one continuous ability does now, in one layer.
func (g *Game) applyAura(l layer, s aura) {
	a := g.book.Abilities[s.ability]
	f := g.frameOf(s.ix, ability{a, s.via})
	switch c := a.Change; {
	case a.Players != 0:
		for _, p := range [2]Player{f.controller, f.controller ^ 1} {
			if a.Players.Includes(p == f.controller) {
				g.applyTo(l, f, ref{}, p)
			}
		}
	case a.Affects == nil && g.cards[s.ix].zone == Rules && len(c.Numbers)+len(c.Gains) == 0 && c.Words == nil:
		g.applyTo(l, f, ref{}, f.controller) // a player holds it, as they hold a rule script's
	case a.Affects == nil:
		g.applyTo(l, f, f.source, Nobody)
	default:
		base := len(g.pool)
		g.findAll(f, a.Affects)
		g.noteAffects(f, a.Affects)
		for _, r := range g.pool[base:] {
			f.subject = r
			if !g.unaffected(f, r.ix) || a.Change.Shield != 0 {
				g.applyTo(l, f, r, Nobody)
			}
		}
		g.pool = g.pool[:base]
	}
}

// applyTo applies an aura to one card or player. Its timestamp is when its card got it, or else arrived.
func (g *Game) applyTo(l layer, f *frame, card ref, p Player) {
	if f.ab.When != nil && !g.isMet(f, f.ab.When) {
		return
	}
	g.charge(f, opSteps)
	m := modifier{card: card, player: p, ability: f.ability, source: f.source, stamp: f.source.serial, continuous: true, span: span{by: f.controller}}
	if l != grants || f.ab.Inherited {
		m.stamp = max(m.stamp, f.via)
	}
	switch change := f.ab.Change; l {
	case protections:
		m.part, m.provisional, m.negated, m.shield = statusPart, true, change.Negated, shieldFor(f.controller, change.Shield)
		g.applied = append(g.applied, m)
	case grants:
		g.applied = g.appendGrants(g.applied, m, change)
	case identities:
		g.applied = appendWords(g.applied, m, change)
	default:
		g.applied = g.appendParts(g.applied, m, f, change)
	}
}
