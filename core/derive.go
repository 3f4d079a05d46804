package core

import (
	"cmp"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// statsOf is a card's characteristics as last derived.
func (g *Game) statsOf(ix cardIx) *effect.Stats {
	c := &g.cards[ix]
	if c.slot != 0 {
		return &g.stats[c.slot-1].Stats
	}
	return &g.defs[c.def].Base
}

// cannot reports whether a prohibition binds a card, by itself or through its owner.
func (g *Game) cannot(ix cardIx, what effect.Permission) bool {
	return (g.statsOf(ix).Cannot|g.seats[g.cards[ix].owner&1].cannot)&what != 0
}

func (g *Game) barred(p Player, what effect.Permission) bool {
	g.freshFor(effect.Aspect(what))
	return g.seats[p&1].cannot&what != 0
}

// fresh brings the derived data up to date.
func (g *Game) fresh() {
	if g.outdated || g.stale && g.volatile {
		g.derive()
	}
}

// freshFor does so only if that could change one aspect of it.
func (g *Game) freshFor(aspect effect.Aspect) {
	if g.outdated || g.watch.Changes&aspect != 0 && g.stale && g.volatile {
		g.derive()
	}
}

// source is a continuous ability of a card in play.
type source struct {
	ix      cardIx
	layers  uint8 // a bit for each layer that it works in
	ability int32
}

// layer is a stage of derive. Each stage's conditions see what the earlier stages made.
type layer uint8

const (
	protections layer = iota // negation, and shields against the layers that follow
	numbers
	statuses // keywords and prohibitions
)

// derive works out every card's numbers, keywords and prohibitions. A keyword that a continuous
// effect grants may bring continuous abilities of its own, which get a further round.
func (g *Game) derive() {
	search := g.outdated || g.book.KeywordsWith[effect.Continuous] != 0
	rebuild := g.outdated || slices.ContainsFunc(g.applied, func(m modifier) bool { return m.continuous })
	g.outdated, g.stale, g.unsteady = false, false, len(g.attempt.skips) > 0
	if rebuild {
		g.applied = g.applied[:0]
		for i := range g.modifiers {
			if m := &g.modifiers[i]; m.from <= g.turn {
				g.applied = append(g.applied, *m)
			}
		}
		g.compose()
	}
	if search {
		g.sources = g.sources[:0]
		g.findSources()
	}
	for done := 0; done < len(g.sources); {
		sources, layers := g.sources[done:], uint8(0)
		for _, s := range sources {
			layers |= s.layers
		}
		for l := protections; l <= statuses; l++ {
			if layers&(1<<l) != 0 {
				g.applyLayer(l, sources)
			}
		}
		if done = len(g.sources); g.book.KeywordsWith[effect.Continuous] != 0 {
			g.findSources()
		}
	}
	g.volatile = g.unsteady && len(g.sources) > 0
}

// steady reports whether an operation gives a continuous ability the same answer for the rest of the
// turn, unless the effects in force change. Such an ability can hold no card but its own.
func steady(op *effect.Op) bool {
	const always = 1<<effect.OpSelf | 1<<effect.OpSubject | 1<<effect.OpYourTurn | 1<<effect.OpTurn | 1<<effect.OpKeywordN | 1<<effect.OpBaseNumber
	return uint64(always)>>op.Code&1 != 0 || op.Code == effect.OpNumber && effect.NumberField(op.N) != effect.Life
}

// findSources adds the continuous abilities that are not yet listed.
func (g *Game) findSources() {
	known := len(g.sources)
	for p := A; p <= B; p++ {
		for _, ix := range g.inPlay(p) {
			if c := &g.cards[ix]; c.marks&aura == 0 && (c.slot == 0 || g.book.KeywordsWith[effect.Continuous] == 0) {
				continue
			}
			for _, a := range g.abilitiesOf(ix, effect.Continuous) {
				if s := (source{ix, layersOf(a.Change), a.ID}); !slices.Contains(g.sources[:known], s) {
					g.sources = append(g.sources, s)
				}
			}
		}
	}
}

func layersOf(c *effect.Change) uint8 {
	layers := uint8(1 << statuses)
	if len(c.Numbers) > 0 {
		layers = 1 << numbers
	}
	if c.Negated || c.Shield != 0 {
		layers |= 1<<protections | 1<<statuses
	}
	return layers
}

func (g *Game) applyLayer(l layer, sources []source) {
	before := len(g.applied)
	for _, s := range sources {
		// A change of numbers brings its keywords with it, so it is not applied twice.
		again := l == statuses && s.layers&(1<<numbers) != 0
		if s.layers&(1<<l) != 0 && !again && !g.statsOf(s.ix).Negated && !g.skipped(s.ability, s.ix) {
			g.applyContinuous(l, s)
		}
	}
	changed := len(g.applied) > before
	for i := 0; i < before && l == statuses; i++ {
		if m := &g.applied[i]; m.provisional && m.shield != 0 {
			m.shield, changed = 0, true
		}
	}
	if changed {
		slices.SortStableFunc(g.applied, func(a, b modifier) int { return cmp.Compare(a.stamp, b.stamp) })
		g.compose()
	}
}

// applyContinuous lists what one continuous ability does now. Its timestamp is its card's arrival.
func (g *Game) applyContinuous(l layer, s source) {
	a := g.book.Abilities[s.ability]
	f := g.frameOf(s.ix, a)
	switch {
	case a.Players != 0:
		for side, p := range [2]Player{f.controller, f.controller ^ 1} {
			if a.Players&(1<<side) != 0 {
				g.applyTo(l, f, ref{}, p)
			}
		}
	case a.Affects == nil:
		g.applyTo(l, f, f.source, Nobody)
	default:
		base := len(g.pool)
		g.findAll(f, a.Affects)
		g.unsteady = true
		for _, r := range g.pool[base:] {
			if f.subject = r; !g.unaffected(f, r.ix) || a.Change.Shield != 0 {
				g.applyTo(l, f, r, Nobody)
			}
		}
		g.pool = g.pool[:base]
	}
}

func (g *Game) applyTo(l layer, f *frame, card ref, p Player) {
	if f.ab.When != nil && !g.holds(f, f.ab.When) {
		return
	}
	g.charge(f, opSteps)
	m := modifier{card: card, player: p, ability: f.ability, source: f.source.def, stamp: f.source.serial, continuous: true}
	if change := f.ab.Change; l == protections {
		m.part, m.provisional, m.negated, m.shield = statusPart, true, change.Negated, shieldFor(f.controller, change.Shield)
		g.applied = append(g.applied, m)
	} else {
		g.applied = g.appendParts(g.applied, m, f, change)
	}
}

// compose rebuilds the stats from the modifiers in force.
func (g *Game) compose() {
	for i := range g.stats {
		g.cards[g.stats[i].ix].slot = 0
	}
	g.stats = g.stats[:0]
	g.seats[A].can, g.seats[A].cannot, g.seats[B].can, g.seats[B].cannot = 0, 0, 0, 0
	g.steps -= len(g.applied)
	var arithmetic uint8
	for i := range g.applied {
		m := &g.applied[i]
		if !m.card.some() {
			g.seats[m.player].can |= m.can
			g.seats[m.player].cannot |= m.cannot
			continue
		}
		switch s := g.changedStats(m.card.ix); m.part {
		case numberPart:
			if g.settings.ModifiersAsApplied || m.how == effect.SetTo {
				m.compute(s)
			} else {
				arithmetic |= 1 << m.how
			}
		case keywordPart:
			s.Keywords |= 1 << m.key
		default:
			s.Keywords &^= m.loses
			s.Can, s.Cannot, s.Shield, s.Negated = s.Can|m.can, s.Cannot|m.cannot, s.Shield|m.shield, s.Negated || m.negated
		}
	}
	for how := effect.Add; how <= effect.Times; how++ {
		for i := 0; i < len(g.applied) && arithmetic&(1<<how) != 0; i++ {
			if m := &g.applied[i]; m.part == numberPart && m.how == how {
				m.compute(g.statsOf(m.card.ix))
			}
		}
	}
	g.aside = false
	for i := range g.stats {
		s := &g.stats[i]
		g.finishStats(s)
		if c := &g.cards[s.ix]; c.zone.inPlay() {
			g.seats[c.owner&1].cannot |= s.Cannot & effect.PlayerPermissions
		} else {
			g.aside = true
		}
	}
	for p := A; p <= B && g.rules.cardsBindPlayers; p++ {
		for _, ix := range g.inPlay(p) {
			g.seats[p].cannot |= g.statsOf(ix).Cannot & effect.PlayerPermissions
		}
	}
}

func (g *Game) changedStats(ix cardIx) *effect.Stats {
	c := &g.cards[ix]
	if c.slot == 0 {
		base := &g.defs[c.def].Base
		g.stats = append(g.stats, changed{effect.Stats{Numbers: base.Numbers, Keywords: base.Keywords}, ix})
		c.slot = uint16(len(g.stats))
	}
	return &g.stats[c.slot-1].Stats
}

func (m *modifier) compute(s *effect.Stats) {
	switch n := &s.Numbers[m.key]; m.how {
	case effect.Add:
		*n = saturate(int64(*n) + int64(m.n))
	case effect.Times:
		*n = saturate(int64(*n) * int64(m.n))
	default:
		*n = m.n
	}
}

// finishStats floors the numbers and adds what the keywords and the card's type allow and forbid.
// `cannot` beats `can`, except that `can` lifts what only the type forbids.
func (g *Game) finishStats(s *changed) {
	for f := range g.book.Fields {
		s.Numbers[f] = max(s.Numbers[f], 0)
	}
	if s.Negated {
		s.Keywords = 0
	}
	for k := 0; s.Keywords>>k != 0; k++ {
		if s.Keywords&(1<<k) != 0 {
			s.Can |= g.book.Keywords[k].Can
			s.Cannot |= g.book.Keywords[k].Cannot
		}
	}
	s.Cannot |= g.book.Types[g.def(s.ix).Type].Cannot &^ s.Can
}

// keywordN is the number of a keyword that a card has, over all its copies.
func (g *Game) keywordN(ix cardIx, k uint8) int32 {
	var n int32
	stack := func(more int32) {
		if g.book.Keywords[k].Number == effect.Highest {
			n = max(n, more)
		} else {
			n = saturate(int64(n) + int64(more))
		}
	}
	for _, printed := range g.def(ix).Keywords {
		if printed.Keyword == k {
			stack(printed.N)
		}
	}
	for i := range g.applied {
		switch m := &g.applied[i]; {
		case m.card.serial != g.cards[ix].serial:
		case m.part == keywordPart && m.key == k:
			stack(m.n)
		case m.loses&(1<<k) != 0:
			n = 0
		}
	}
	return n
}
