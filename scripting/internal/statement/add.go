package statement

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// GivenWith states a zone with one more card, in the Judge's view. A deck gets it on top, and a Leader
// takes the other's place.
func GivenWith(v core.View, p core.Player, z core.ZoneInfo, d *core.Definition) string {
	cards := []core.Card{{Printed: d}}
	switch z.Zone {
	case core.Deck:
		z.Name += " top"
	case core.Leader:
	default:
		cards = slices.Concat(v.Cards(p, z.Zone), cards)
	}
	return fmt.Sprintf("given %s %s: %s", p, z.Name, listOf(cards, func(c core.Card) string { return asGiven(v.Rulebook(), c) }))
}
