package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// changed is a card that some effect touches.
type changed struct {
	characteristics
	ix     cardIx
	ownDef bool // its def was made for it, by the compose that is running
}

// compose rebuilds every card's characteristics, and the players' permissions, from the modifiers in force.
func (g *Game) compose() {
	for i := range g.changed {
		g.cards[g.changed[i].ix].changes = 0
	}
	g.changed = g.changed[:0]
	for p := range g.seats {
		g.seats[p].can, g.seats[p].cannot, g.seats[p].must = 0, 0, 0
	}
	g.steps -= len(g.applied)
	for i := range g.applied {
		if m := &g.applied[i]; m.part == copyPart {
			g.becomeCopy(g.changing(m.card.ix), m)
		}
	}
	var arithmetic uint8
	for i := range g.applied {
		m := &g.applied[i]
		switch {
		case !m.card.some():
			s := &g.seats[m.player]
			s.can, s.cannot, s.must = s.can|m.can, s.cannot|m.cannot, s.must|m.must
		case m.part == numberPart && !g.settings.ModifiersAsApplied && m.how != effect.SetTo:
			g.changing(m.card.ix)
			arithmetic |= 1 << m.how
		default:
			g.applyPart(g.changing(m.card.ix), m)
		}
	}
	for how := effect.Add; how <= effect.Times; how++ {
		for i := 0; i < len(g.applied) && arithmetic&(1<<how) != 0; i++ {
			if m := &g.applied[i]; m.part == numberPart && m.how == how {
				m.compute(&g.current(m.card.ix).Stats)
			}
		}
	}
	for i := range g.changed {
		g.finishCard(&g.changed[i])
	}
	if !g.mayBindPlayers() {
		return
	}
	for p := A; p <= B; p++ {
		for _, ix := range g.inPlay(p) {
			g.seats[p].cannot |= g.current(ix).Cannot & effect.PlayerPermissions
		}
	}
}

// changing is a card's place in g.changed, where it starts as its face says.
func (g *Game) changing(ix cardIx) *changed {
	c := &g.cards[ix]
	if c.changes == 0 {
		g.changed = append(g.changed, changed{})
		c.changes = uint16(len(g.changed))
		s, d := &g.changed[c.changes-1], g.defs[c.face]
		s.ix, s.def, s.Numbers, s.Keywords = ix, d, d.Base.Numbers, d.Base.Keywords
	}
	return &g.changed[c.changes-1]
}

// rewritable gives a card a def of its own, which compose may change.
func (s *changed) rewritable() *def {
	if !s.ownDef {
		s.def, s.ownDef = new(*s.def), true
	}
	return s.def
}

// becomeCopy gives a card what another prints in place of its own. Its id and its type stay.
func (g *Game) becomeCopy(s *changed, m *modifier) {
	own, original := g.defs[g.cards[s.ix].face], g.defs[m.copied]
	d := new(*original)
	d.ID, d.Key.ID, d.Type, d.Token, d.Index, d.info = own.ID, own.Key.ID, own.Type, own.Token, own.Index, own.info
	d.copyOf, d.reworded, d.abilities = original, true, [effect.Kinds][]ability{}
	d.gain(original, m.stamp, func(ability) bool { return true })
	s.def, s.ownDef, s.Numbers, s.Keywords = d, true, original.Base.Numbers, original.Base.Keywords
}

// gain gives a def some of another's abilities.
func (d *def) gain(from *def, via uint32, wanted func(ability) bool) {
	for _, abilities := range from.abilities {
		for _, a := range abilities {
			if wanted(a) {
				d.add(ability{a.Ability, via})
			}
		}
	}
}

func (d *def) add(a ability) {
	if !slices.Contains(d.abilities[a.Kind], a) {
		d.abilities[a.Kind] = append(slices.Clip(d.abilities[a.Kind]), a)
	}
}

func (g *Game) applyPart(s *changed, m *modifier) {
	switch m.part {
	case numberPart:
		m.compute(&s.Stats)
	case keywordPart:
		s.Keywords |= 1 << m.key
	case statusPart:
		s.Keywords &^= m.loses
		s.Can, s.Cannot, s.Must = s.Can|m.can, s.Cannot|m.cannot, s.Must|m.must
		s.Shield, s.Negated = s.Shield|m.shield, s.Negated || m.negated
	case wordsPart:
		s.rewritable().gainWords(m.change.Words)
	case abilityPart:
		s.rewritable().add(ability{g.book.Abilities[m.n], m.stamp})
	case abilitiesOfPart:
		d, original := s.rewritable(), g.defs[m.copied]
		d.gain(original, m.stamp, func(a ability) bool {
			return a.Kind != effect.SupportAbility && (a.Zones == 0 || a.Zones&g.rules.zonesInPlay != 0)
		})
		d.Keywords = append(slices.Clip(d.Keywords), original.Keywords...)
		s.Keywords |= original.Base.Keywords
	case attacksOnlyPart, copyPart, controlPart: // checkAttack, becomeCopy and settleControl apply these
	}
}

func (d *def) gainWords(w *effect.Words) {
	gain := func(written, folded *[]string, more, moreFolded []string) {
		for i, word := range moreFolded {
			if !slices.Contains(*folded, word) {
				*written, *folded = append(slices.Clip(*written), more[i]), append(slices.Clip(*folded), word)
			}
		}
	}
	gain(&d.AlsoNamed, &d.Key.AlsoNamed, w.Names, w.Key.AlsoNamed)
	gain(&d.Traits, &d.Key.Traits, w.Traits, w.Key.Traits)
	gain(&d.Colors, &d.Key.Colors, w.Colors, w.Key.Colors)
	d.reworded = true
}

func (m *modifier) compute(s *effect.Stats) {
	switch n := &s.Numbers[m.key]; m.how {
	case effect.Add:
		*n = saturate(int64(*n) + int64(m.n))
	case effect.Times:
		*n = saturate(int64(*n) * int64(m.n))
	case effect.SetTo:
		*n = m.n
	}
}

// finishCard floors the numbers and adds what the keywords and the card's type allow and forbid.
// `cannot` beats `can`, except that `can` lifts what only the type forbids.
func (g *Game) finishCard(s *changed) {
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
	s.Cannot |= g.book.Types[s.Type].Cannot &^ s.Can
}

// keywordN is the number of a keyword that a card has, over all its copies.
func (g *Game) keywordN(ix cardIx, k uint8) (n int32) {
	stacking := g.book.Keywords[k].Number
	stack := func(more int32) {
		if stacking == effect.Highest {
			n = max(n, more)
		} else {
			n = saturate(int64(n) + int64(more))
		}
	}
	for _, printed := range g.current(ix).def.Keywords {
		if printed.Keyword == k {
			stack(printed.N)
		}
	}
	for i := 0; i < len(g.applied) && stacking != effect.NoNumber; i++ {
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
