package core

import (
	"cmp"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// outline is what the short cuts read of a printed card.
type outline struct {
	supportOpen   [3]effect.Window // by whereabouts: when a support of the card might be activated
	supportChakra int32            // the least that it could cost
	abilityChakra int32
	abilityOpen   effect.Window
	summon        summonOutline
	settable      bool
	fallsAtOnce   bool           // it has 0 HP
	derivesIn     effect.ZoneSet // where it has work for derive

	support, activated simpleAbility
	materials          []*effect.Filter // for trashesMaterials
	watch              watch
}

// The whereabouts of a support.
const (
	whenSet = iota
	inHandInOwnTurn
	inHandInOthersTurn
)

type summonOutline uint8

const (
	needsFullCheck   summonOutline = iota
	normalCharacter                // it asks only for the Summon card and a place
	trashesMaterials               // an EX that asks only for one card of its field for each filter
)

// simpleAbility is a card's only support or activated ability, if it has one timing, one mode, at most
// one target on the field, no condition and no cost but a fixed amount of Chakra.
type simpleAbility struct {
	ability *effect.Ability   // nil if there is more to it
	target  *effect.Selection // nil if it needs none
	chakra  int32
}

func outlineOf(r *Rulebook, d *def) (o outline) {
	o.support, o.activated = simplify(d, effect.SupportAbility), simplify(d, effect.Activated)
	o.supportChakra, o.abilityChakra = o.support.chakra, o.activated.chakra
	o.settable, o.fallsAtOnce = d.HasSupport, d.Prints(effect.HP) && d.Base.Numbers[effect.HP] == 0
	for _, a := range d.abilities[effect.SupportAbility] {
		for _, t := range a.Timings {
			o.supportOpen[whenSet] |= t.Windows
			if t.FromHand != effect.FromHandNever {
				o.supportOpen[inHandInOwnTurn] |= t.Windows
			}
			if t.FromHand == effect.FromHandAlways {
				o.supportOpen[inHandInOthersTurn] |= t.Windows
			}
		}
	}
	for _, a := range d.abilities[effect.Activated] {
		o.abilityOpen |= a.Windows
	}
	for _, a := range d.Abilities {
		if a.Kind != effect.Delayed {
			o.watch.addAbility(r, a)
		}
		if a.Kind == effect.Continuous {
			o.derivesIn |= cmp.Or(a.Zones, r.zonesInPlay)
		}
	}
	if d.Requirements != nil {
		o.watch.addAbility(r, d.Requirements.Ability)
	}
	if d.Base.Keywords&r.book.KeywordsWith[effect.Continuous] != 0 || d.Base.Cannot&effect.PlayerPermissions != 0 || len(d.inherited) > 0 {
		o.derivesIn = effect.Everywhere
	}
	o.summon, o.materials = outlineSummon(d)
	return o
}

func simplify(d *def, kind effect.Kind) simpleAbility {
	if len(d.abilities[kind]) != 1 || d.Base.Cannot&effect.Activate != 0 {
		return simpleAbility{}
	}
	a := d.abilities[kind][0].Ability
	chakra, fixed := fixedChakra(a.Cost)
	if !fixed || len(a.Timings) != 1 || a.Timings[0].When != nil || a.When != nil || len(a.Modes) > 1 || len(a.Modes[0].Targets) > 1 {
		return simpleAbility{}
	}
	s := simpleAbility{ability: a, chakra: chakra}
	if kind == effect.SupportAbility {
		s.chakra += d.Base.Numbers[effect.Chakra]
	}
	if targets := a.Modes[0].Targets; len(targets) == 1 && targets[0].Min > 0 {
		if !looksOnField(targets[0].Filter) {
			return simpleAbility{}
		}
		s.target = &targets[0]
	}
	return s
}

func outlineSummon(d *def) (summonOutline, []*effect.Filter) {
	r := d.Requirements
	switch {
	case d.Base.Cannot&(effect.BeSummoned|effect.BeSet) != 0:
		return needsFullCheck, nil
	case r == nil && d.Type == effect.CharacterType:
		return normalCharacter, nil
	case r == nil || d.Type != effect.EXType || r.When != nil || len(r.Cost.Cards) != 1:
		return needsFullCheck, nil
	}
	rest, cards := *r.Cost, r.Cost.Cards[0]
	rest.Cards = nil
	var materials []*effect.Filter
	for _, s := range slices.Backward(cards.Parts) {
		if cards.Way != effect.PayTrash || s.Min != 1 || !looksOnField(s.Filter) || !isBlank(&rest) {
			return needsFullCheck, nil
		}
		materials = append(materials, s.Filter)
	}
	return trashesMaterials, materials
}
