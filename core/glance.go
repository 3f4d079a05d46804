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
	demanding                    // it is an EX, or has requirements
	bound                        // it is printed so that it cannot be summoned, or set
	aura                         // it has work for derive while it is in play
	oddFighter                   // it attacks, or is attacked, otherwise than a Character without text
)

func (m *marks) set(mark marks, on bool) {
	if on {
		*m |= mark
	}
}

func glanceAt(d *def, book *effect.Book) glance {
	const fighting = effect.Attack | effect.AttackWhenSummoned | effect.AttackStanding | effect.BeAttacked
	c := &d.Card
	g := glance{kind: c.Type, supportOpen: [3]effect.Window{c.SupportWindows, c.SupportWindows, c.SupportWindows}}
	if a := d.support.ability; a != nil {
		g.supportOpen, g.supportChakra = whenOpen(a), uint8(c.Base.Numbers[effect.Chakra])
	}
	for _, a := range c.Of[effect.Activated] {
		g.abilityOpen |= a.Windows
	}
	if a := d.activated.ability; a != nil && a.Cost != nil {
		g.abilityChakra = uint8(a.Cost.Chakra.N)
	}
	g.marks.set(settable, c.HasSupport)
	g.marks.set(bound, c.Base.Cannot&(effect.BeSummoned|effect.BeSet) != 0)
	g.marks.set(demanding, c.Type == effect.EXType || c.Requirements != nil)
	g.marks.set(aura, len(c.Of[effect.Continuous]) > 0 || c.Base.Keywords&book.KeywordsWith[effect.Continuous] != 0 ||
		c.Base.Cannot&effect.PlayerPermissions != 0)
	g.marks.set(oddFighter, (c.Base.Can|c.Base.Cannot)&fighting != 0 || !c.Prints(effect.POW) ||
		c.Type != effect.LeaderType && !c.Prints(effect.HP))
	return g
}

// The whereabouts of a support.
const (
	whenSet = iota
	inHandInOwnTurn
	inHandInOthersTurn
)

func whenOpen(support *effect.Ability) (open [3]effect.Window) {
	open[whenSet] = support.Windows
	for where, turn := range map[int]effect.Window{inHandInOwnTurn: effect.YourTurn, inHandInOthersTurn: effect.OpponentsTurn} {
		if !checkTiming(support.Timings[0], Hand, turn).has(notFromHand) {
			open[where] = support.Windows
		}
	}
	return open
}

// sole is a card's only support or activated ability, if a glance can tell its time and its price.
// While no effect touches the card or binds its owner, it is then legal if it is unspent and has targets.
type sole struct {
	ability *effect.Ability   // nil if there is more to it
	target  *effect.Selection // nil if it needs none
}

func soleOf(c *effect.Card, kind effect.Kind) (s sole) {
	if len(c.Of[kind]) != 1 || c.Base.Cannot&effect.Activate != 0 {
		return s
	}
	a := c.Of[kind][0]
	if !a.Plain || len(a.Modes) > 1 || len(a.Modes[0].Targets) > 1 {
		return s
	}
	if kind == effect.SupportAbility && (a.Cost != nil || c.Base.Numbers[effect.Chakra] > math.MaxUint8) || a.Cost != nil && a.Cost.Chakra.N > math.MaxUint8 {
		return s
	}
	if s.ability = a; len(a.Modes[0].Targets) == 1 {
		s.target = &a.Modes[0].Targets[0]
	}
	return s
}

// become makes a card a copy of a printed one.
func (g *Game) become(ix cardIx, d defIx) {
	c := &g.cards[ix]
	c.def, c.glance = d, g.defs[d].glance
}
