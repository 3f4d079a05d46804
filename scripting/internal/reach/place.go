package reach

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// inPlay is where abilities other than supports work.
const inPlay = effect.ZoneSet(1<<effect.Rules | 1<<effect.Leader | 1<<effect.Field)

// World is a pack under one profile, with what its effects may do to any card.
type World struct {
	Book          *effect.Book
	Allowed       effect.Permission
	Gained, Taken effect.KeywordSet
	// Starts reports whether something calls ctx:later for a delayed ability.
	Starts func(*effect.Ability) bool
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
	switch {
	case c.Token && unsummoned != "":
		return place{0, reason{"the card is a token that cannot be created, since " + unsummoned, "give it a type that can be summoned"}}
	case c.Token:
		return place{effect.Field.Set(), reason{"a token is only ever on the field", "write it as activated { ... } or trigger { ... }, or remove token = true"}}
	case c.Type == effect.LeaderType:
		return place{zonesOfType(c.Type), reason{"a Leader stays in the Leader zone all game", "remove it"}}
	case zonesOfType(c.Type) == 0:
		why := fmt.Sprintf("a %s card lies beside the deck, and is never in play", w.Book.Types[c.Type].Name)
		return place{0, reason{why, "move it to a script in rules/, or to a Leader"}}
	case unsummoned != "":
		return place{zonesOfType(c.Type) &^ inPlay, reason{"the card is never on the field, since " + unsummoned, "write it as the card's support { ... }, or let the card be summoned"}}
	}
	return place{zones: zonesOfType(c.Type)}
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
	for t := range w.Book.Types {
		if f.Types == 0 || f.Types&(1<<t) != 0 {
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
func zonesAt(e effect.Event, kind effect.Kind) effect.ZoneSet {
	switch {
	case e == effect.Summoned && kind == effect.Replace:
		return effect.Everywhere &^ effect.Leader.Set()
	case e == effect.Summoned, e == effect.KO, e == effect.LeavesField:
		return effect.Field.Set()
	case e == effect.SupportActivated:
		return effect.Chain.Set()
	}
	return effect.Field.Set() | effect.Leader.Set()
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
