package playtest

import (
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// Place is the Judge's edit that adds a new card to a player's zone: on top of a deck, or in place of a
// Leader. It is saved as a `given`, and leaves the zone's other cards as they are.
func (s *Session) Place(p core.Player, zone, id string) error {
	return s.change(func() error {
		rules := s.game.Rulebook()
		at := slices.IndexFunc(rules.Zones(), func(z core.ZoneInfo) bool { return z.Name == zone })
		switch {
		case p > core.B:
			return statement.Unclear("a card is given to A or B, not %s", p)
		case at < 0:
			return statement.Unclear("there is no zone %q", zone)
		case rules.Card(id) == nil:
			return statement.Unclear("there is no card %q", id)
		}
		st, err := statement.Parse(statement.GivenWith(p, rules.Zones()[at], rules.Card(id)), core.Judge)
		if err == nil {
			_, err = s.play(core.Judge, &st)
		}
		return err
	})
}
