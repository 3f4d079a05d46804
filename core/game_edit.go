package core

import (
	"errors"
	"fmt"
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
	// Stolen says that the other player owns it. Only a card in play, in a pile or face up can be.
	Stolen bool
	FaceUp bool // in the support zone
	Token  bool // it is a token that is printed like this card
}

// SetZone is a judge's edit: it replaces a player's cards in the zone with this name, a deck top
// first. "characters" and "ex" name the two parts of the field.
//
// An edit fires no triggers, and K.O.s and losses are checked after the next move. One that fails
// changes nothing.
func (g *Game) SetZone(p Player, zone string, cards []Placed) error {
	zones, z, err := g.givenZone(zone)
	if err != nil {
		return err
	}
	if z == Leader && len(cards) != 1 {
		return errors.New("a player has exactly one Leader")
	}
	return g.edit(p, func() error {
		fullLife := g.defs[g.cards[g.leader(p)].face].Numbers[effect.Life]
		for _, ix := range slices.Clone(g.zone(p, z)) {
			if g.within(zones, z, g.current(ix).Type) {
				g.takeAway(ix)
			}
		}
		for _, c := range cards {
			if _, err := g.place(p, zones, z, c); err != nil {
				return err
			}
		}
		if g.seats[p].life == fullLife {
			g.seats[p].life = g.defs[g.cards[g.leader(p)].face].Numbers[effect.Life]
		}
		return nil
	})
}

// AddToZone is a judge's edit: it lays cards at the end of a zone, and leaves those that are there as they are.
func (g *Game) AddToZone(p Player, zone string, cards []Placed) error {
	zones, z, err := g.givenZone(zone)
	if err != nil {
		return err
	}
	if z == Leader {
		return errors.New("a player has exactly one Leader, so none can be added")
	}
	return g.edit(p, func() error {
		for _, c := range cards {
			if _, err := g.place(p, zones, z, c); err != nil {
				return err
			}
		}
		return nil
	})
}

// givenZone finds a zone that a judge may lay cards in, and the part of it that the name means.
func (g *Game) givenZone(zone string) (effect.ZoneSet, Zone, error) {
	zones, ok := g.book.ZoneNamed(zone)
	if !ok || zones.Has(effect.Chain) || zones.Has(effect.Under) {
		names := slices.DeleteFunc(g.book.ZoneNames(), func(name string) bool { return name == "chain" || name == "under" })
		return 0, 0, fmt.Errorf("cards cannot be given to %q; the zones are %q", zone, names)
	}
	z := Leader
	for !zones.Has(effect.Zone(z)) {
		z++
	}
	return zones, z, nil
}

// takeAway takes a card and its pile out of the game.
func (g *Game) takeAway(ix cardIx) {
	for _, leaving := range append(g.pile(ix), ix) {
		g.putCard(leaving, g.cards[leaving].owner, gone)
	}
}

// SetUnder is a judge's edit: it replaces the pile under a card in play, top first.
func (g *Game) SetUnder(host Ref, cards []Placed) error {
	ix, ok := g.at(host)
	if !ok || host.Zone == Rules || !g.isInPlay(host.Zone) {
		return errors.New("only a card in play can have cards under it")
	}
	return g.edit(host.Owner, func() error {
		for _, under := range g.pile(ix) {
			g.takeAway(under)
		}
		for _, c := range cards {
			under, err := g.place(host.Owner, Under.set(), Under, c)
			if err != nil {
				return err
			}
			g.cards[under].host = ix
		}
		return nil
	})
}

// PutOnDeck is a judge's edit: it puts cards on top of a deck, the first on top.
func (g *Game) PutOnDeck(p Player, cards []Placed) error {
	return g.edit(p, func() error {
		for _, c := range slices.Backward(cards) {
			ix, err := g.place(p, Deck.set(), Deck, c)
			if err != nil {
				return err
			}
			g.relocate(ix, p, Deck, true)
		}
		return nil
	})
}

// SetLife is a judge's edit.
func (g *Game) SetLife(p Player, life int) error {
	return g.edit(p, func() error {
		g.seats[p].life = int32(life)
		if life < 0 && life >= -effect.MaxAmount && g.settings.LifeLoss != effect.LoseAtZero {
			return nil // a game can go on, or end, with less than none
		}
		return checkAmount("Life", life)
	})
}

// SetChakra is a judge's edit: this many of a player's Chakra cards are face up, and the rest face down.
func (g *Game) SetChakra(p Player, faceUp int) error {
	return g.edit(p, func() error {
		s := &g.seats[p]
		total := s.chakra + s.spent
		if faceUp < 0 || faceUp > int(total) {
			return fmt.Errorf("%s has %d Chakra cards (setup.chakra), so %d cannot be face up; for more cards, give %[3]d of %[3]d", p, total, faceUp)
		}
		s.chakra, s.spent = int32(faceUp), total-int32(faceUp)
		return nil
	})
}

// SetChakraCards is a judge's edit: a player has this many Chakra cards in all, and some of them face up.
func (g *Game) SetChakraCards(p Player, faceUp, total int) error {
	return g.edit(p, func() error {
		if faceUp < 0 || faceUp > total {
			return fmt.Errorf("%d of %d Chakra cards cannot be face up", faceUp, total)
		}
		g.seats[p].chakra, g.seats[p].spent = int32(faceUp), int32(total-faceUp)
		return checkAmount("Chakra", total)
	})
}

// SetRolls is a judge's edit: it fixes the next numbers that scripts roll, in place of any fixed before.
func (g *Game) SetRolls(rolls []int) error {
	return g.edit(A, func() error {
		g.rolls = g.rolls[:0]
		for _, n := range rolls {
			if err := checkAmount("a roll", n); err != nil {
				return err
			}
			g.rolls = append(g.rolls, int32(n))
		}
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
		g.resetShortCuts()
		g.forgetDeparted()
		if fault := g.guard((*Game).survey); fault != nil {
			return fault
		}
		return nil
	})
}

// atomically makes a change that is not a move, and undoes all of it if it fails.
func (g *Game) atomically(change func() error) error {
	g.leaveTrail()
	g.foresight.line = nil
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
