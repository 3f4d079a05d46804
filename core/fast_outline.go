package core

import (
	"cmp"
	"math"
	"slices"
	"sync/atomic"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// outline is what the short cuts read of a printed card.
type outline struct {
	summon        summonOutline
	derivesIn     effect.ZoneSet // where it has work for derive
	fallsAtOnce   bool           // it has 0 HP
	settable      bool
	fightsPlainly bool // nothing lets or forbids it an attack, unless that is Rush
	mayRush       bool // it may be able to attack in the turn in which it arrived

	simple    [effect.Activated + 1]simpleAbility // by kind
	materials []sieve                             // for trashesMaterials
	watch     watch
	gist
}

// gist is the part of an outline that is read for every card in turn. Those of a pack lie side by side.
type gist struct {
	open   [4]effect.Window // by whereabouts: when a support or an ability of the card might be activated
	chakra [4]int16         // by whereabouts: see chakraToLook
	needs  uint64           // the sieves that some card of the field must fit, for it to be summoned as an EX
	fits   uint64           // a bit for each sieve
	sure   [effect.Activated + 1]sureAbility

	kinds        uint32          // a bit for each kind of ability that it has, itself or through a keyword
	normal       bool            // it is a normalCharacter
	movesPlainly bool            // it changes zone without any work for derive or the checks
	listeners                    // by its own triggers and replacements, or by those of its keywords
	replacesOwn  effect.EventSet // when they happen to itself; listeners.replaces has the others
	fighter      inside.Fighter
}

// sureAbility is a simple ability that is legal in its time, given its Chakra and cards of its field that fit some sieves.
type sureAbility struct {
	needs      uint64
	id, chakra int32
}

// faces is every printed card of a game: the rulebook's, then the copies that a judge gave other numbers.
type faces struct {
	defs  []*def
	gists []gist
	lanes *laneTables
}

func (f *faces) addFace(d *def) {
	f.defs, f.gists = append(slices.Clip(f.defs), d), append(slices.Clip(f.gists), d.outline.gist)
	f.lanes = new(*f.lanes)
	for chakra, table := range f.lanes {
		f.lanes[chakra] = slices.Clip(table)
	}
	f.lanes.add(&d.outline)
}

// The whereabouts of a card: three for its supports, and one for its abilities.
const (
	whenSet = iota
	inHandInOwnTurn
	inHandInOthersTurn
	whenInPlay
)

type summonOutline uint8

const (
	needsFullCheck   summonOutline = iota
	normalCharacter                // it asks only for the Summon card and a place
	trashesMaterials               // an EX that asks only for one card of its field for each filter
)

// simpleAbility is a card's only support or activated ability, if it has one timing, one mode, at most
// one target on the field, and no cost but a fixed amount of Chakra.
type simpleAbility struct {
	ability *effect.Ability // nil if there is more to it
	target  sieve
	targets int32 // how many it needs
	chakra  int32
}

// chakraToLook is the least Chakra at which the ability is worth a look. A condition is asked before the price.
func (s *simpleAbility) chakraToLook() int16 {
	if s.ability == nil || s.ability.When != nil {
		return 0
	}
	return int16(min(s.chakra, math.MaxInt16))
}

func (s *simpleAbility) sure() sureAbility {
	a, target := s.ability, &s.target
	if a == nil || a.OncePerTurn || a.When != nil || s.targets > 1 || s.targets == 1 && (target.bit == 0 || !target.decides || !target.Side.Includes(true)) {
		return sureAbility{needs: fitsNothing}
	}
	return sureAbility{target.bit, a.ID, s.chakra}
}

func outlineOf(r *Rulebook, d *def) (o outline) {
	support, activated := simplify(r, d, effect.SupportAbility), simplify(r, d, effect.Activated)
	o.simple, o.sure = [...]simpleAbility{support, activated}, [...]sureAbility{support.sure(), activated.sure()}
	o.chakra = [...]int16{support.chakraToLook(), support.chakraToLook(), support.chakraToLook(), whenInPlay: activated.chakraToLook()}
	o.settable, o.fallsAtOnce = d.HasSupport, d.Prints(effect.HP) && d.Base.Numbers[effect.HP] == 0
	for _, a := range d.abilities[effect.SupportAbility] {
		for _, t := range a.Timings {
			o.open[whenSet] |= t.Windows
			if t.FromHand != effect.FromHandNever {
				o.open[inHandInOwnTurn] |= t.Windows
			}
			if t.FromHand == effect.FromHandAlways {
				o.open[inHandInOthersTurn] |= t.Windows
			}
		}
	}
	for _, a := range d.abilities[effect.Activated] {
		o.open[whenInPlay] |= a.Windows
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
	o.summon, o.materials = outlineSummon(&r.sieves, d)
	for kind, own := range d.abilities {
		o.kinds |= uint32(truth(len(own) > 0 || d.Base.Keywords&r.book.KeywordsWith[kind] != 0)) << kind
	}
	for _, material := range o.materials {
		o.needs |= material.bit
	}
	o.normal = o.summon == normalCharacter
	o.fits, o.watch.bindsPlayers = r.sieves.fitting(d), d.Base.Cannot&effect.PlayerPermissions != 0
	o.watch.protects = d.Base.Cannot&effect.BeTargeted != 0
	o.watch.freeSupports = o.open[whenSet] != 0 && o.chakra[whenSet] <= 0
	o.fightsPlainly = d.Base.Can&^effect.AttackWhenSummoned == 0 && d.Base.Cannot&^(effect.BeSummoned|effect.BeSet) == 0 &&
		d.Prints(effect.POW) && (d.Prints(effect.HP) || d.Type == effect.LeaderType)
	o.fighter = inside.Fighter{Numbers: fightingNumbers(&d.Base.Numbers), Printed: fightingNumbers(&d.Numbers)}
	o.fighter.Worth = o.fighter.Numbers.Worth()
	o.answers, o.replaces, o.replacesOwn = r.eventsOf(d)
	o.movesPlainly = o.derivesIn == 0 && !o.fallsAtOnce
	o.mayRush = d.Base.Can&effect.AttackWhenSummoned != 0 || d.Type == effect.LeaderType
	return o
}

func fightingNumbers(n *effect.Numbers) inside.Numbers {
	return inside.Numbers{DMG: n[effect.DMG], POW: n[effect.POW], HP: n[effect.HP]}
}

// eventsOf is what a printed card's triggers and replacements are on.
func (r *Rulebook) eventsOf(d *def) (answers, replaces, replacesOwn effect.EventSet) {
	if d.Base.Keywords&r.listeningKeywords() != 0 {
		return ^answers, ^replaces, 0
	}
	for _, a := range d.abilities[effect.Trigger] {
		answers |= a.On
	}
	for _, a := range d.abilities[effect.Replace] {
		own := a.On & effect.CardEvents
		if a.Of != nil {
			own = 0
		}
		replaces, replacesOwn = replaces|a.On&^own, replacesOwn|own
	}
	return answers, replaces, replacesOwn
}

func (r *Rulebook) listeningKeywords() effect.KeywordSet {
	return r.book.KeywordsWith[effect.Trigger] | r.book.KeywordsWith[effect.Replace]
}

// finishOutlines works out what depends on all of the cards.
func (r *Rulebook) finishOutlines() {
	r.delayedWatch, r.affects = make([]*watch, len(r.book.Abilities)), make([]uint64, len(r.book.Abilities))
	for _, a := range r.book.Abilities {
		r.checksNoScript = append(r.checksNoScript, checksRunNoScript(a))
		if a.Affects != nil && a.Affects.Either == nil && len(r.sieves.filters) < maxSieves {
			r.affects[a.ID] = r.sieves.of(a.Affects).bit
		}
		if a.Kind == effect.Delayed {
			r.delayedWatch[a.ID] = &watch{}
			r.delayedWatch[a.ID].addAbility(r, a)
		}
	}
	r.plots = make([]atomic.Pointer[plot], len(r.book.Abilities))
	r.sieves.closed, r.gists, r.lanes = true, make([]gist, 0, len(r.defs)), &laneTables{}
	for _, d := range r.defs {
		o := &d.outline
		o.fits = r.sieves.fitting(d)
		for where, open := range o.open {
			r.open[where] |= open
		}
		r.gists = append(r.gists, o.gist)
		r.lanes.add(o)
	}
}

func simplify(r *Rulebook, d *def, kind effect.Kind) simpleAbility {
	if len(d.abilities[kind]) != 1 || d.Base.Cannot&effect.Activate != 0 {
		return simpleAbility{}
	}
	a := d.abilities[kind][0].Ability
	chakra, fixed := fixedChakra(a.Cost)
	if !fixed || len(a.Timings) != 1 || a.Timings[0].When != nil || len(a.Modes) > 1 || len(a.Modes[0].Targets) > 1 {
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
		s.target, s.targets = r.sieves.of(targets[0].Filter), targets[0].Min
	}
	return s
}

func outlineSummon(sieves *sieves, d *def) (summonOutline, []sieve) {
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
	var materials []sieve
	for _, s := range slices.Backward(cards.Parts) {
		if cards.Way != effect.PayTrash || s.Min != 1 || !looksOnField(s.Filter) || !s.Filter.Side.Includes(true) || !isBlank(&rest) {
			return needsFullCheck, nil
		}
		materials = append(materials, sieves.of(s.Filter))
	}
	return trashesMaterials, materials
}
