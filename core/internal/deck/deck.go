// Package deck sorts a deck list into its parts, and checks it against the rules of deck building. It
// needs no game.
package deck

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// MaxCards is the most cards that the engine plays in one deck.
const MaxCards = 1000

// Entry is a line of a deck list.
type Entry struct {
	ID    string
	Count int
}

// Copies is some copies of one card, and the zone in which they start.
type Copies struct {
	Card  *effect.Card
	Count int
	Zone  effect.Zone
}

// Fault is a broken deck rule.
type Fault struct {
	Card    string // the id of the card at fault, or "" for the deck as a whole
	Message string
}

// Deck is a deck list sorted into its parts.
type Deck struct {
	Leader *effect.Card
	// Main is sorted by id, so that the order of a list cannot change a game.
	Main []Copies
	// Beside is the cards that start in a pack's zones, in the order of the list.
	Beside []Copies
	Faults []Fault

	book *effect.Book
	all  []Copies // Main and Beside together, by id
}

func (d *Deck) fault(card, format string, args ...any) {
	d.Faults = append(d.Faults, Fault{Card: card, Message: fmt.Sprintf(format, args...)})
}

// Build sorts and checks a list.
func Build(book *effect.Book, list []Entry) *Deck {
	d := &Deck{book: book}
	size := 0
	for _, e := range list {
		c := book.Card(e.ID)
		switch {
		case c == nil:
			d.fault(e.ID, "there is no card %s", e.ID)
			size += e.Count
		case e.Count < 1 || e.Count > effect.MaxAmount:
			d.fault(c.ID, "%s cannot have %d copies", label(c), e.Count)
		default:
			d.add(c, e.Count)
		}
	}
	d.takeOutFixtures()
	for _, copies := range d.all {
		if copies.Zone == effect.Deck {
			d.Main, size = append(d.Main, copies), size+copies.Count
		}
	}
	d.checkSize(size)
	d.checkZones()
	d.checkCards()
	return d
}

func (d *Deck) add(c *effect.Card, count int) {
	zone := effect.Deck
	starts := func(z effect.ZoneDef) bool { return z.StartsWith.FitsPrinted(c) }
	if z := slices.IndexFunc(d.book.Zones, starts); z >= 0 && !isFixture(c) {
		zone = effect.Zone(z)
		d.Beside = append(d.Beside, Copies{c, count, zone})
	}
	i, found := slices.BinarySearchFunc(d.all, c, func(copies Copies, c *effect.Card) int { return strings.Compare(copies.Card.Key.ID, c.Key.ID) })
	if !found {
		d.all = slices.Insert(d.all, i, Copies{Card: c, Zone: zone})
	}
	d.all[i].Count += count
}

// isFixture reports whether a card is one that every player has beside their deck.
func isFixture(c *effect.Card) bool {
	return c.Type == effect.LeaderType || c.Type == effect.ChakraType || c.Type == effect.SummonType
}

func (d *Deck) takeOutFixtures() {
	var totals [effect.BuiltinTypes]Copies
	d.all = slices.DeleteFunc(d.all, func(c Copies) bool {
		if isFixture(c.Card) {
			totals[c.Card.Type] = Copies{Card: c.Card, Count: totals[c.Card.Type].Count + c.Count}
		}
		return isFixture(c.Card)
	})
	switch leaders := totals[effect.LeaderType]; {
	case leaders.Count == 0:
		d.fault("", "the deck has no Leader")
	case leaders.Count > 1:
		d.fault(leaders.Card.ID, "the deck has %d Leaders, %s among them, and must have 1", leaders.Count, label(leaders.Card))
	default:
		d.Leader = leaders.Card
		d.checkFace(d.Leader)
	}
	if c, want := totals[effect.ChakraType], d.book.Settings.Chakra; c.Count != 0 && c.Count != want {
		d.fault(c.Card.ID, "the deck lists %d of %s; list %d Chakra cards (setup.chakra), or none", c.Count, label(c.Card), want)
	}
	if c := totals[effect.SummonType]; c.Count > 1 {
		d.fault(c.Card.ID, "the deck lists %d of %s; list 1 Summon card, or none", c.Count, label(c.Card))
	}
}

func label(c *effect.Card) string { return c.ID + " " + c.Name }
