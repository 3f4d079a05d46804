package core

import (
	"math"

	"github.com/jutsu/jutsu/core/effect"
)

// glance is what the busiest loops read of a printed card. Each card carries a copy, which spares
// them two loads that depend on each other. It only ever picks a short cut: the full checks decide
// the rest, and the property tests hold the two to the same answers.
type glance struct {
	supportOpen   [3]effect.Window // by whereabouts: when a support of the card might be activated
	abilityOpen   effect.Window    // the same, for its activated abilities
	supportChakra uint8            // the least that either could cost
	abilityChakra uint8
	kind          effect.Type
	marks         marks
}

type marks uint8

const (
	settable   marks = 1 << iota // it has a support
	bound                        // it is printed with a prohibition
	demanding                    // it is an EX, or has requirements
	aura                         // it has work for derive while it is in play
	oddFighter                   // it attacks, or is attacked, otherwise than a Character without text
)

func (m *marks) set(mark marks, on bool) {
	if on {
		*m |= mark
	}
}

func glanceAt(c *effect.Card, support *plainSupport, book *effect.Book) glance {
	const fighting = effect.Attack | effect.AttackWhenSummoned | effect.AttackStanding | effect.BeAttacked
	g := glance{kind: c.Type, supportOpen: support.open, supportChakra: leastByte(support.chakra)}
	g.marks.set(settable, c.HasSupport)
	g.marks.set(bound, c.Base.Cannot != 0)
	g.marks.set(demanding, c.Type == effect.EXType || c.Requirements != nil)
	g.marks.set(aura, len(c.Of[effect.Continuous]) > 0 || c.Base.Keywords&book.KeywordsWith[effect.Continuous] != 0 ||
		c.Base.Cannot&effect.PlayerPermissions != 0)
	g.marks.set(oddFighter, (c.Base.Can|c.Base.Cannot)&fighting != 0 || !c.Prints(effect.POW) ||
		c.Type != effect.LeaderType && !c.Prints(effect.HP))
	for i, a := range c.Of[effect.Activated] {
		var chakra uint8
		if a.Plain && a.Cost != nil {
			chakra = leastByte(a.Cost.Chakra.N)
		}
		if g.abilityOpen |= a.Windows; i == 0 || chakra < g.abilityChakra {
			g.abilityChakra = chakra
		}
	}
	return g
}

func leastByte(n int32) uint8 { return uint8(min(max(n, 0), math.MaxUint8)) }

// become makes a card a copy of a printed one.
func (g *Game) become(ix cardIx, d defIx) {
	c := &g.cards[ix]
	c.def, c.glance = d, g.defs[d].glance
}
