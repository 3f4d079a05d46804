package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// maxModifiers bounds the lasting and delayed effects, and the kinds of counter, in force at once.
const maxModifiers = 2000

// modifier is one part of a lasting or continuous effect, on a card or else on a player.
type modifier struct {
	card   ref
	player Player // for a controlPart, the new controller
	part   modifierPart

	key uint8 // the field or the keyword
	how effect.Arithmetic
	n   int32 // the number, or for an abilityPart the ability

	loses             effect.KeywordSet
	can, cannot, must effect.Permission
	shield            effect.Shield
	change            *effect.Change // which holds the words of a wordsPart, and the filter of an attacksOnlyPart
	copied            defIx
	negated           bool

	continuous  bool
	provisional bool  // it stands in for a continuous effect's statusPart until the last layer
	ability     int32 // that made it
	source      ref
	stamp       uint32
	uses        int32 // of its abilities, until the whole effect ends; 0 is any number
	span
}

type modifierPart uint8

const (
	numberPart modifierPart = iota
	keywordPart
	statusPart
	attacksOnlyPart
	wordsPart
	abilityPart
	abilitiesOfPart
	copyPart
	controlPart
)

// modify gives a card or a player the lasting effect of `gets`.
func (g *Game) modify(f *frame, card ref, p Player, change *effect.Change) {
	if len(g.modifiers) >= maxModifiers {
		g.fail("too many lasting effects are in force at once", "add the numbers up, and call gets once")
	}
	m := modifier{card: card, player: p, ability: f.ability, source: f.source, stamp: g.tick(), uses: change.Uses}
	var starts bool
	if m.span, starts = g.spanFrom(f, change.Lasts, !card.some()); !starts {
		return
	}
	if change.Controller != nil && !g.mayBeGiven(*change.Controller, card) {
		return
	}
	first := len(g.modifiers)
	g.modifiers = g.appendParts(g.appendBorrowed(g.modifiers, m, change), m, f, change)
	g.modifiers = appendWords(g.appendGrants(g.modifiers, m, change), m, change)
	if len(g.modifiers) == first && (change.CopyOf != nil || change.AbilitiesOf != nil) {
		return
	}
	g.watchModifiers(g.modifiers[first:])
	g.touch()
	for i := first; i < len(g.modifiers); i++ {
		if part := &g.modifiers[i]; !g.addAtOnce(part) {
			g.touchModifier(part)
		}
	}
	g.emitModified(&m, g.modifiers[first:])
	if change.Controller != nil {
		g.settleControl()
	}
}

func (g *Game) mayBeGiven(who effect.Who, card ref) bool {
	return who != effect.Nobody && g.mayControl(g.player(who), card)
}

// appendBorrowed adds the parts that name a player or other cards of the running effect.
func (g *Game) appendBorrowed(list []modifier, m modifier, change *effect.Change) []modifier {
	borrow := func(part modifierPart, cards *effect.Group) {
		if cards == nil {
			return
		}
		for _, r := range g.cardsOf(*cards) {
			m.part, m.copied = part, g.snapshotOf(r).face
			list = append(list, m)
		}
	}
	borrow(copyPart, change.CopyOf)
	borrow(abilitiesOfPart, change.AbilitiesOf)
	if change.Controller != nil {
		m.part, m.player, m.copied = controlPart, g.player(*change.Controller), 0
		list = append(list, m)
	}
	return list
}

// appendParts splits a change's numbers, keywords and statuses into modifiers like m.
func (g *Game) appendParts(list []modifier, m modifier, f *frame, change *effect.Change) []modifier {
	for _, n := range change.Numbers {
		amount := g.amount(f, n.Amount)
		list = append(list, m)
		part := &list[len(list)-1]
		part.part, part.key, part.how, part.n = numberPart, uint8(n.Field), n.How, amount
	}
	for _, k := range change.Gains {
		list = append(list, m)
		part := &list[len(list)-1]
		part.part, part.key, part.n = keywordPart, k.Keyword, k.N
	}
	negated := change.Negated && !m.continuous
	if change.Loses != 0 || change.Can|change.Cannot|change.Must != 0 || change.Shield != 0 || negated {
		list = append(list, m)
		part := &list[len(list)-1]
		part.part, part.loses, part.can, part.cannot, part.must = statusPart, change.Loses, change.Can, change.Cannot, change.Must
		part.shield, part.negated = shieldFor(m.by, change.Shield), negated
	}
	if change.AttacksOnly != nil {
		m.part, m.change = attacksOnlyPart, change
		list = append(list, m)
	}
	return list
}

// appendGrants adds a change's abilities. A player holds them on their rules card.
func (g *Game) appendGrants(list []modifier, m modifier, change *effect.Change) []modifier {
	for _, origin := range change.Abilities {
		if !m.card.some() {
			m.card = g.refTo(g.rulesCard(m.player))
		}
		if a := g.book.Granted(origin); a != nil {
			m.part, m.n = abilityPart, a.ID
			list = append(list, m)
		}
	}
	return list
}

func appendWords(list []modifier, m modifier, change *effect.Change) []modifier {
	if change.Words == nil {
		return list
	}
	m.part, m.change = wordsPart, change
	return append(list, m)
}

// spendUse counts a use of an ability that an effect gave. After the last, the effect ends, and its
// triggers that still wait are dropped.
func (g *Game) spendUse(stamp uint32) {
	last := false
	for i := range g.modifiers {
		if m := &g.modifiers[i]; m.stamp == stamp && m.uses > 0 {
			m.uses--
			last = m.uses == 0
		}
	}
	if last {
		g.usedUp = append(g.usedUp, stamp)
		g.endModifiers(func(m *modifier) bool { return m.stamp == stamp })
		g.waiting = slices.DeleteFunc(g.waiting, func(l link) bool { return l.via == stamp })
	}
}

// isUsedUp reports whether an effect has had its last use during this move.
func (g *Game) isUsedUp(stamp uint32) bool { return slices.Contains(g.usedUp, stamp) }

// shieldFor turns a shield's sides, yours and the opponent's, into A's and B's.
func shieldFor(controller Player, s effect.Shield) effect.Shield {
	if controller == B {
		return s.Swapped()
	}
	return s
}

// unaffected reports whether the ability in f skips a card.
func (g *Game) unaffected(f *frame, ix cardIx) bool {
	return g.current(ix).Shield&(1<<(effect.ShieldHalf*uint(f.controller)+uint(f.ab.Kind))) != 0
}
