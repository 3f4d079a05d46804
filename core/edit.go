package core

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// ErrQuestionOpen is why an edit or a reload must wait: the position is half resolved.
var ErrQuestionOpen = errors.New("a question is open, and must be answered first")

// Placed is a card as a judge lays it down. It stands and arrived in an earlier turn, unless it says otherwise.
type Placed struct {
	ID string
	// Numbers replace this copy's printed ones, by field. They give a Blank card its numbers.
	Numbers  map[string]int
	Rested   bool
	New      bool
	Damage   int
	Counters map[string]int
}

// SetZone is a judge's edit: it replaces a player's cards in the zone with this name, a deck top
// first. "characters" and "ex" name the two parts of the field.
//
// An edit fires no triggers, and K.O.s and losses are checked after the next move. One that fails
// changes nothing.
func (g *Game) SetZone(p Player, zone string, cards []Placed) error {
	zones, ok := g.book.ZoneNamed(zone)
	if !ok || zones.Has(effect.Chain) {
		names := slices.DeleteFunc(g.book.ZoneNames(), func(name string) bool { return name == "chain" })
		return fmt.Errorf("cards cannot be given to %q; the zones are %q", zone, names)
	}
	z := Leader
	for !zones.Has(effect.Zone(z)) {
		z++
	}
	if z == Leader && len(cards) != 1 {
		return errors.New("a player has exactly one Leader")
	}
	return g.edit(p, func() error {
		fullLife := g.def(g.leader(p)).Numbers[effect.Life]
		for _, ix := range slices.Clone(g.zone(p, z)) {
			if g.within(zones, &face{def: g.def(ix), zone: z}) {
				g.moveCard(ix, gone, false)
			}
		}
		for _, c := range cards {
			if err := g.place(p, zones, z, c, false); err != nil {
				return err
			}
		}
		if g.seats[p].life == fullLife {
			g.seats[p].life = g.def(g.leader(p)).Numbers[effect.Life]
		}
		return nil
	})
}

// PutOnDeck is a judge's edit: it puts cards on top of a deck, the first on top.
func (g *Game) PutOnDeck(p Player, cards []Placed) error {
	return g.edit(p, func() error {
		for _, c := range slices.Backward(cards) {
			if err := g.place(p, effect.Deck.Set(), Deck, c, true); err != nil {
				return err
			}
		}
		return nil
	})
}

// SetLife is a judge's edit.
func (g *Game) SetLife(p Player, life int) error {
	return g.edit(p, func() error {
		g.seats[p].life = int32(life)
		return checkAmount("Life", life)
	})
}

// SetChakra is a judge's edit: this many of a player's Chakra cards are face up, and the rest face down.
func (g *Game) SetChakra(p Player, faceUp int) error {
	return g.edit(p, func() error {
		s := &g.seats[p]
		total := s.chakra + s.spent
		if faceUp < 0 || faceUp > int(total) {
			return fmt.Errorf("%s has %d Chakra cards (setup.chakra), so %d cannot be face up", p, total, faceUp)
		}
		s.chakra, s.spent = int32(faceUp), total-int32(faceUp)
		return nil
	})
}

// SetSummonRested is a judge's edit: it uses up a player's normal summons, or gives them all back.
func (g *Game) SetSummonRested(p Player, rested bool) error {
	return g.edit(p, func() error {
		g.seats[p].summons = truth(rested) * int32(max(g.settings.NormalSummons, 1))
		return nil
	})
}

func checkAmount(what string, n int) error {
	if n < 0 || n > effect.MaxAmount {
		return fmt.Errorf("%s must be from 0 to %d, not %d", what, effect.MaxAmount, n)
	}
	return nil
}

func (g *Game) edit(p Player, change func() error) error {
	switch {
	case !p.plays():
		return fmt.Errorf("an edit is for A or B, not %s", p)
	case g.over():
		return g.refuse(Move{Player: p})
	case g.asking:
		return ErrQuestionOpen
	}
	return g.atomically(func() (err error) {
		g.begin(&Move{Kind: recheck})
		if err = change(); err != nil {
			return err
		}
		g.touchEffects()
		g.tidy()
		if fault := g.guard((*Game).survey); fault != nil {
			return fault
		}
		return nil
	})
}

// atomically makes a change that is not a move, and undoes all of it if it fails.
func (g *Game) atomically(change func() error) error {
	before, log := g.Clone(), g.log
	defer before.Recycle()
	g.log = eventLog{}
	err := change()
	if err != nil {
		g.copyGame(before)
		g.log = log
		return err
	}
	g.failed = nil
	return nil
}

func (g *Game) place(p Player, zones effect.ZoneSet, z Zone, c Placed, front bool) error {
	di, err := g.defFor(c)
	if err != nil {
		return err
	}
	if err := g.checkPlace(p, zones, z, g.defs[di], c); err != nil {
		return err
	}
	ix := g.newCard(p, di)
	r := g.moveCard(ix, z, front)
	card := &g.cards[ix]
	card.known, card.rested, card.damage = g.lookers(p, z), c.Rested, int32(c.Damage)
	if !c.New {
		card.since = -1
	}
	for _, name := range slices.Sorted(maps.Keys(c.Counters)) {
		if err := checkAmount("counters", c.Counters[name]); err != nil {
			return err
		}
		g.counters = append(g.counters, counter{card: r, name: name, n: int32(c.Counters[name])})
	}
	return checkAmount("damage", c.Damage)
}

func (g *Game) checkPlace(p Player, zones effect.ZoneSet, z Zone, d *def, c Placed) error {
	name, zone := Mention{Printed: d.info}.String(), g.book.Zones[z].Name
	switch {
	case z == Leader && d.Type != effect.LeaderType:
		return fmt.Errorf("%s is not a Leader", name)
	case z != Leader && (d.Type == effect.LeaderType || d.Type == effect.ChakraType || d.Type == effect.SummonType):
		return fmt.Errorf("%s is a %s card, and cannot be in the %s", name, d.info.Type, zone)
	case z == Field && !g.within(zones, &face{def: d, zone: z}):
		return fmt.Errorf("%s does not stand in that part of the field; give it to the field", name)
	case z == Field && d.Base.Cannot&effect.BeSummoned != 0 && !d.IsCharacter():
		return fmt.Errorf("%s cannot be summoned, so it cannot be on the field", name)
	case z == Support && !d.HasSupport:
		return fmt.Errorf("%s has no support, so it cannot be set", name)
	case d.Token && z != Field:
		return fmt.Errorf("%s is a token, which exists only on the field", name)
	case c.Rested && !z.inPlay(), c.Damage != 0 && z != Field, c.New && z != Field && z != Support:
		return fmt.Errorf("%s cannot be rested, new or damaged in the %s", name, zone)
	case g.room(p, z, d) < 1:
		return fmt.Errorf("there is no room for %s: %s", name, g.fullWords(p, z, d))
	case len(g.cards) >= maxCards && g.count(p, gone) == 0:
		return fmt.Errorf("a game holds at most %d cards", maxCards)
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
	g.defs = append(slices.Clip(g.defs), d)
	return defIx(len(g.defs) - 1)
}
