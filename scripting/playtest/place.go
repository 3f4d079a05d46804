package playtest

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// Place is the Judge's edit that adds a new card to a player's zone: on top of a deck, or in place of a
// Leader. It is saved as a `given`, which lays the zone afresh. Its cards keep their damage, counters and
// rest, and the log lists any effect on them that ends.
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
		z := rules.Zones()[at]
		st, err := statement.Parse(statement.GivenWith(s.game.View(core.Judge), p, z, rules.Card(id)), core.Judge)
		if err != nil {
			return err
		}
		if _, err := s.play(core.Judge, &st); err != nil {
			return err
		}
		for viewer := range core.Judge + 1 {
			if ended := effectsIn(s.steps[len(s.steps)-1].game.View(viewer), p, z.Zone); len(ended) > 0 && z.Zone != core.Deck {
				s.record(viewer, Entry{Kind: Edit, Player: core.Judge, Text: "the edit lays the " + zone + " afresh, which ends:", Details: ended})
			}
		}
		return nil
	})
}

// effectsIn lists what is tied to the very cards of a zone, and not to copies in the same state.
func effectsIn(v core.View, p core.Player, z core.Zone) (list []string) {
	there := func(r *core.Ref) bool { return r != nil && r.Owner == p && r.Zone == z }
	for _, e := range v.Effects() {
		if there(e.Card) && e.Kind != "continuous" {
			list = append(list, fmt.Sprintf("%s: %s", core.Mention{Printed: v.Card(*e.Card).Printed}, e))
		}
	}
	if c, _ := v.Combat(); there(c.Attacker) || there(c.Target) {
		list = append(list, "the attack")
	}
	for _, l := range v.Chain() {
		if slices.ContainsFunc(l.Targets, func(r core.Ref) bool { return there(&r) }) {
			list = append(list, fmt.Sprintf("the targeting by %s", l.Card))
		}
	}
	return list
}
