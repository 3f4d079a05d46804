package reach

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// World is a pack under one profile, with what its effects may do to any card.
type World struct {
	Book          *effect.Book
	Allowed       effect.Permission
	Gained, Taken effect.KeywordSet
	// Starts reports whether something calls ctx:later for a delayed ability.
	Starts func(*effect.Ability) bool
	// Raises reports whether something fires a pack's own event, and Becomes whether a `transform` names an id.
	Raises, Becomes func(string) bool
	Backs           map[string]bool // by id
	// Lends says that some effect gives a card the abilities that another prints.
	Lends, UsesSupports, AddsChakra bool
}

// inPlay is where an ability works if it names no zone.
func (w World) inPlay() effect.ZoneSet {
	zones := effect.Rules.Set() | effect.Leader.Set() | effect.Field.Set()
	for z, def := range w.Book.Zones {
		if def.InPlay {
			zones |= effect.Zone(z).Set()
		}
	}
	return zones
}

// played is where a card other than a Leader is in play.
func (w World) played() effect.ZoneSet {
	return w.inPlay() &^ (effect.Rules.Set() | effect.Leader.Set())
}

// reason is why something never happens, with what to do about it. The zero value is no reason.
type reason struct{ why, hint string }

// place is the zones that a card can be in, and why it can be in no others.
type place struct {
	zones effect.ZoneSet
	reason
}

func (w World) placeOf(c *effect.Card) place {
	if c.Type == effect.RulesType {
		return place{effect.Rules.Set(), reason{"a rule script has no card", "move it to a card's script"}}
	}
	unsummoned := w.forbidden(c, effect.BeSummoned)
	if w.Backs[c.ID] || w.Becomes(c.ID) {
		unsummoned = ""
	}
	switch {
	case c.Token && unsummoned != "":
		return place{0, reason{"the card is a token that cannot be created, since " + unsummoned, "give it a type that can be summoned"}}
	case c.Token:
		return place{w.played(), reason{"a token is only ever on the field", "write it as an ability that works in play, or remove token = true"}}
	case c.Type == effect.LeaderType:
		return place{zonesOfType(c.Type), reason{"a Leader stays in the Leader zone all game", "remove it, or let it work in play"}}
	case zonesOfType(c.Type) == 0:
		why := fmt.Sprintf("a %s card lies beside the deck, and is never in play", w.Book.Types[c.Type].Name)
		return place{0, reason{why, "move it to a script in rules/, or to a Leader"}}
	case w.Backs[c.ID]:
		return place{w.played(), reason{"a back shows only in play: anywhere else the card is its front", "move it to the front's script"}}
	case unsummoned != "":
		hint := "write it as the card's support { ... }, give it a `zone`, or let the card be summoned"
		return place{zonesOfType(c.Type) &^ effect.Field.Set(), reason{"the card is never on the field, since " + unsummoned, hint}}
	}
	return place{zonesOfType(c.Type), reason{"only a Leader is ever in the Leader zone", "name another `zone`, or none for an ability that works in play"}}
}

func zonesOfType(t effect.Type) effect.ZoneSet {
	switch t {
	case effect.LeaderType:
		return effect.Leader.Set()
	case effect.ChakraType, effect.SummonType, effect.RulesType:
		return 0
	}
	return effect.Everywhere &^ effect.Leader.Set()
}

// zonesOf is where a card that matches a filter can be. Only a search keeps to a filter's default zones.
func (w World) zonesOf(f *effect.Filter, search bool) (zones effect.ZoneSet) {
	for _, part := range f.Either {
		zones |= w.zonesOf(part, search)
	}
	if len(f.Either) > 0 {
		return zones
	}
	for t, def := range w.Book.Types {
		switch {
		case f.Types != 0 && f.Types&(1<<t) == 0:
		case def.Zone != 0:
			zones |= zonesOfType(effect.Type(t)) &^ effect.Field.Set()
		default:
			zones |= zonesOfType(effect.Type(t))
		}
	}
	if search || f.Placed {
		zones &= f.Zones
	}
	return zones
}

// forbidden says what forbids a card something for good, or is "". Nothing lifts a keyword's `cannot`
// but the loss of the keyword, and `can` lifts a type's.
func (w World) forbidden(c *effect.Card, what effect.Permission) string {
	name := ""
	for i, word := range effect.PermissionNames {
		if what == 1<<i {
			name = word
		}
	}
	can := w.Allowed
	for k, keyword := range w.Book.Keywords {
		printed := slices.ContainsFunc(c.Keywords, func(v effect.KeywordValue) bool { return int(v.Keyword) == k })
		if printed && keyword.Cannot&what != 0 && w.Taken&(1<<k) == 0 {
			return fmt.Sprintf("its keyword %s has cannot = %q", keyword.Name, name)
		}
		if printed || w.Gained&(1<<k) != 0 {
			can |= keyword.Can
		}
	}
	if def := w.Book.Types[c.Type]; def.Cannot&^can&what != 0 {
		return fmt.Sprintf("its type %q has cannot = %q", def.Name, name)
	}
	return ""
}

// zonesAt is where the card of an event is when an ability of a kind meets that event.
func (w World) zonesAt(e effect.Event, kind effect.Kind) effect.ZoneSet {
	switch {
	case e == effect.Summoned && kind == effect.Replace:
		return effect.Everywhere &^ effect.Leader.Set()
	case e == effect.LeavesField:
		return effect.Field.Set()
	case e == effect.Summoned, e == effect.KO, e == effect.Stacked, e == effect.ControlChanged:
		return w.played()
	case effect.ZoneChanges.Has(e):
		return effect.Everywhere &^ effect.Leader.Set()
	case e == effect.Targeted, e == effect.AbilityActivated, e == effect.CountersAdded, !effect.CardEvents.Has(e):
		return effect.Everywhere
	case e == effect.SupportActivated:
		return effect.Chain.Set()
	}
	return w.played() | effect.Leader.Set()
}

// neverMeets says why an event never happens to a card that is in play, or is "".
func (w World) neverMeets(c *effect.Card, e effect.Event) string {
	switch e {
	case effect.Summoned, effect.LeavesField, effect.KO:
		if c.Type == effect.LeaderType {
			return "a Leader is never summoned or K.O.'d, and never leaves"
		}
		if e == effect.KO {
			return w.forbidden(c, effect.BeKO)
		}
	case effect.Moved, effect.Set, effect.Stacked, effect.ControlChanged:
		if c.Type == effect.LeaderType {
			return "a Leader stays in its player's Leader zone all game"
		}
	case effect.Attacks:
		if !c.Prints(effect.DMG) && !c.Prints(effect.POW) {
			return "a card without DMG or POW cannot attack"
		}
		return w.forbidden(c, effect.Attack)
	case effect.Attacked, effect.BattleDamage:
		if c.Type != effect.LeaderType && !c.Prints(effect.HP) {
			return "a card without HP cannot be attacked"
		}
		return w.forbidden(c, effect.BeAttacked)
	}
	return ""
}

// moments is the windows that ever come, and names the setting that takes one of those wanted away.
func (w World) moments(wanted effect.Window) (open effect.Window, setting string) {
	if s := w.Book.Settings; !s.BattlePhase && wanted&effect.YourBattle != 0 {
		wanted, setting = wanted&^effect.YourBattle, "turn.battle_phase"
	}
	if s := w.Book.Settings; !s.WindowAfterSummon && wanted&effect.OpponentsSummon != 0 {
		wanted, setting = wanted&^effect.OpponentsSummon, "chain.window_after_summon"
	}
	return wanted, setting
}

// waives reports whether some rule script may waive a check of a move.
func (w World) waives(move effect.MoveSet, check string) bool {
	return slices.ContainsFunc(w.Book.Cards[effect.RulesCard].Abilities, func(a *effect.Ability) bool {
		return a.Amends&move != 0 && a.Waives == check
	})
}
