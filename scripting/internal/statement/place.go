package statement

import (
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// place is a zone as a line names it, or one of the two parts of the field.
type place struct {
	name string
	zone core.Zone
}

func places(book *core.Rulebook) []place {
	var all []place
	zones := book.Zones()
	for _, z := range zones {
		all = append(all, place{z.Name, z.Zone})
	}
	return append(all, place{"characters", core.Field}, place{"ex", core.Field}, place{underName(zones), core.Under})
}

func placeNamed(book *core.Rulebook, name string) (place, error) {
	var names []string
	for _, p := range places(book) {
		if textfile.Fold(p.name) == name {
			return p, nil
		}
		names = append(names, p.name)
	}
	return place{}, unknown("a zone", name, names)
}

func zoneName(book *core.Rulebook, z core.Zone) string {
	for _, p := range places(book) {
		if p.zone == z {
			return p.name
		}
	}
	return "rules"
}

func (p place) holds(c core.Card) bool {
	return c.Ref.Zone == p.zone && (p.name != "ex" || c.InEXZone) && (p.name != "characters" || !c.InEXZone)
}

func (p place) cards(v core.View, owner core.Player) []core.Card {
	return slices.DeleteFunc(v.Cards(owner, p.zone), func(c core.Card) bool { return !p.holds(c) })
}

// underName is the word for the cards in piles. A pack's own zone keeps its name, so there it is another.
func underName(zones []core.ZoneInfo) string {
	name := under
	for slices.ContainsFunc(zones, func(z core.ZoneInfo) bool { return textfile.Fold(z.Name) == name }) {
		name += "_card"
	}
	return name
}

// packZonesInPlay lists the pack's own zones in which abilities work.
func packZonesInPlay(book *core.Rulebook) (zones []core.Zone) {
	for _, z := range book.Zones() {
		if z.Custom && z.InPlay {
			zones = append(zones, z.Zone)
		}
	}
	return zones
}

// everyRef lists all the cards in the game, those in piles last.
func everyRef(v core.View) (all []core.Ref) {
	for _, z := range v.Rulebook().Zones() {
		all = append(all, refsIn(v, z.Zone)...)
	}
	return append(all, refsIn(v, core.Under)...)
}

func refsIn(v core.View, zones ...core.Zone) []core.Ref {
	var refs []core.Ref
	for owner := core.A; owner <= core.B; owner++ {
		for _, z := range zones {
			for i := range v.Count(owner, z) {
				refs = append(refs, core.Ref{Owner: owner, Zone: z, Index: uint16(i)})
			}
		}
	}
	return refs
}
