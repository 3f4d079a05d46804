package core

import (
	"fmt"
	"maps"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// place lays a card down at the end of a zone. A back face in play is its front, transformed.
func (g *Game) place(p Player, zones effect.ZoneSet, z Zone, c Placed) (cardIx, error) {
	face, err := g.defFor(c)
	if err != nil {
		return 0, err
	}
	if err := g.checkPlace(p, zones, z, g.defs[face], c); err != nil {
		return 0, err
	}
	owner, printed := p^Player(truth(c.Stolen)), face
	if front := g.book.Front(&g.defs[face].Card); front != nil {
		printed = defIx(front.Index)
	}
	if len(g.cards) >= maxCards && g.count(owner, gone) == 0 {
		return 0, fmt.Errorf("a game holds at most %d cards", maxCards)
	}
	r := g.putCard(g.newCard(owner, printed), p, z)
	card := &g.cards[r.ix]
	card.face, r.face, card.known, card.token = face, face, g.lookers(p, z), card.token || c.Token
	card.rested, card.damage, card.faceUp = c.Rested, int32(c.Damage), c.FaceUp
	if c.FaceUp {
		card.known = everyone
	}
	if !c.New {
		card.since = -1
	}
	for _, name := range slices.Sorted(maps.Keys(c.Counters)) {
		if err := checkAmount("counters", c.Counters[name]); err != nil {
			return 0, err
		}
		g.counters = append(g.counters, counter{card: r, name: name, n: int32(c.Counters[name])})
	}
	return r.ix, checkAmount("damage", c.Damage)
}

func (g *Game) checkPlace(p Player, zones effect.ZoneSet, z Zone, d *def, c Placed) error {
	name, zone, fielded := Mention{Printed: d.info}.String(), g.zoneDef(z).Name, g.isCharacterZone(z)
	switch {
	case z == Leader && d.Type != effect.LeaderType:
		return fmt.Errorf("%s is not a Leader", name)
	case z != Leader && (d.Type == effect.LeaderType || d.Type == effect.ChakraType || d.Type == effect.SummonType):
		return fmt.Errorf("%s is a %s card, and cannot be in the %s", name, d.info.Type, zone)
	case z == Field && !g.within(zones, z, d.Type):
		return fmt.Errorf("%s does not stand in that part of the field; give it to the field", name)
	case z == Field && d.Base.Cannot&effect.BeSummoned != 0 && !d.IsCharacter():
		return fmt.Errorf("%s cannot be summoned, so it cannot be on the field", name)
	case z == Field && g.zoneFor(d.Type) != Field:
		return fmt.Errorf("%s is a %s card, which lies in the %s; give it to that zone", name, d.info.Type, g.zoneDef(g.zoneFor(d.Type)).Name)
	case z == Support && !d.HasSupport:
		return fmt.Errorf("%s has no support, so it cannot be set", name)
	case (d.Token || c.Token) && !fielded:
		return fmt.Errorf("%s is a token, which exists only on the field", name)
	case d.info.Front != "" && !g.isInPlay(z):
		return fmt.Errorf("%s is the back of %s, and out of play a card is its front; give %[2]s", name, d.info.Front)
	case c.Rested && !g.isInPlay(z), c.Damage != 0 && !fielded, c.New && !fielded && z != Support:
		return fmt.Errorf("%s cannot be rested, new or damaged in the %s", name, zone)
	case c.FaceUp && z != Support:
		return fmt.Errorf("%s can be given face up only in the support zone", name)
	case c.Stolen && !fielded && z != Under && !c.FaceUp:
		return fmt.Errorf("%s cannot be owned by the other player in the %s: out of play a card is with its owner, and a Leader stays", name, zone)
	case g.room(p, z, d.Type) < 1:
		return fmt.Errorf("there is no room for %s: %s", name, g.fullWords(p, z, d.Type))
	}
	return nil
}

// defFor finds the printed card, or makes a copy of it with other numbers.
func (g *Game) defFor(c Placed) (defIx, error) {
	printed := g.book.Card(c.ID)
	if printed == nil {
		return 0, fmt.Errorf("there is no card %q", c.ID)
	}
	overrides := map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(c.Numbers)) {
		f, ok := g.book.FieldNamed(name)
		if !ok {
			return 0, fmt.Errorf("there is no number field %q; the fields are %q", name, g.rules.Fields())
		}
		if err := checkAmount(name, c.Numbers[name]); err != nil {
			return 0, err
		}
		if int(printed.Numbers[f]) != c.Numbers[name] {
			overrides[name] = c.Numbers[name]
		}
	}
	if len(g.defs)-len(g.rules.defs) >= maxCards {
		return 0, fmt.Errorf("a game holds at most %d cards with numbers of their own", maxCards)
	}
	return g.variant(printed, overrides), nil
}

func (g *Game) variant(printed *effect.Card, overrides map[string]int) defIx {
	if len(overrides) == 0 {
		return defIx(printed.Index)
	}
	for i := len(g.rules.defs); i < len(g.defs); i++ {
		if g.defs[i].Index == printed.Index && maps.Equal(g.defs[i].overrides, overrides) {
			return defIx(i)
		}
	}
	card := *printed
	for name, n := range overrides {
		if f, ok := g.book.FieldNamed(name); ok {
			card.Numbers[f], card.Base.Numbers[f] = int32(n), int32(n)
			card.Printed |= 1 << f
		}
	}
	d := g.rules.newDef(&card)
	d.overrides = overrides
	g.addFace(d)
	return defIx(len(g.defs) - 1)
}
