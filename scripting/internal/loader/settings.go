package loader

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// maxCards bounds the settings that count cards or slots.
const maxCards = 1000

// setting is one key of a profile. The type of its standard value is the type of the setting.
type setting struct {
	key       string
	standard  any // int64, bool, string or []any
	low, high int
	words     []string // in the order of the kernel's constants
	setUp     bool     // a game in progress is past the point where it counts
}

func count(key string, standard int64, low, high int) setting {
	return setting{key: key, standard: standard, low: low, high: high}
}

func choice(key, standard string, words ...string) setting {
	return setting{key: key, standard: standard, words: words}
}

func atSetUp(s setting) setting {
	s.setUp = true
	return s
}

var settings = []setting{
	atSetUp(count("deck.size", 50, 1, maxCards)),
	atSetUp(count("deck.max_size", 0, 0, maxCards)),
	atSetUp(count("deck.copies", 3, 1, maxCards)),
	atSetUp(choice("deck.copies_by", "id", "id", "name")),
	atSetUp(setting{key: "deck.match_leader_color", standard: true}),
	atSetUp(count("setup.hand", 5, 0, maxCards)),
	atSetUp(count("setup.chakra", 5, 0, maxCards)),
	atSetUp(count("setup.life", 15, 1, effect.MaxAmount)),
	atSetUp(choice("setup.mulligan", "second", "second", "both", "none")),
	count("draw.first_turn", 1, 0, maxCards),
	count("draw.second_turn", 2, 0, maxCards),
	count("draw.later_turns", 2, 0, maxCards),
	{key: "turn.battle_phase", standard: true},
	count("turn.normal_summons", 1, 0, maxCards),
	count("turn.limit", 200, 1, effect.MaxAmount),
	count("turn.move_limit", 1000, 1, effect.MaxAmount),
	count("zones.characters", 5, 0, maxCards),
	count("zones.supports", 5, 0, maxCards),
	{key: "zones.ex_zone", standard: true},
	count("zones.ex_characters", 0, 0, maxCards),
	choice("recovery.when", "any_time", "any_time", "own_main", "never"),
	count("recovery.from_turn", 1, 1, effect.MaxAmount),
	count("recovery.amount", 0, 0, maxCards),
	count("combat.from_turn", 1, 1, effect.MaxAmount),
	choice("combat.targets", "rested", "rested", "any"),
	choice("combat.damage_lasts", "game", "game", "turn", "battle"),
	choice("combat.first_response", "defender", "defender", "attacker"),
	{key: "combat.response_window", standard: true},
	choice("support.from_hand", "own_turn", effect.FromHandNames...),
	choice("support.quick_from_hand", "own_turn", effect.FromHandNames...),
	{key: "support.usable_when_set", standard: true},
	choice("chain.targets", "activation", "activation", "resolution"),
	choice("chain.attack_triggers", "chain", "chain", "immediate"),
	choice("chain.abilities", "immediate", "immediate", "chain"),
	{key: "chain.window_after_summon", standard: false},
	choice("chain.order", "last_first", "last_first", "first_first"),
	count("chain.passes", 2, 1, 2),
	{key: "chain.between_links", standard: false},
	choice("chain.triggers", "immediate", "immediate", "chain"),
	choice("chain.supports", "chain", "chain", "immediate"),
	choice("modifiers.order", "add_then_multiply", "add_then_multiply", "as_applied"),
	choice("loss.deck_out", "failed_draw", "failed_draw", "empty_deck", "never"),
	choice("loss.life", "at_zero", "at_zero", "below_zero", "never"),
	choice("loss.tie", "draw", "draw", "turn_player_loses", "turn_player_wins"),
	atSetUp(setting{key: "play.decks", standard: []any{"red", "blue"}}),
	{key: "scripts", standard: []any{}},
}

func settingNamed(key string) (setting, bool) {
	if i := slices.IndexFunc(settings, func(s setting) bool { return s.key == key }); i >= 0 {
		return settings[i], true
	}
	return setting{}, false
}

// settingKeys lists the keys that start with prefix, without it.
func settingKeys(prefix string) []string {
	var keys []string
	for _, s := range settings {
		if rest, ok := strings.CutPrefix(s.key, prefix); ok {
			keys = append(keys, rest)
		}
	}
	return keys
}

// read checks a value for this setting, and gives it in the form that scripts see.
func (s setting) read(r report, e tomlfile.Entry) (any, bool) {
	switch s.standard.(type) {
	case int64:
		return r.number(e, s.low, s.high)
	case bool:
		return r.boolean(e)
	case string:
		typed, _ := e.Value.(string)
		word := strings.NewReplacer(" ", "_", "-", "_").Replace(textfile.Fold(typed))
		if !slices.Contains(s.words, word) {
			last := len(s.words) - 1
			r.wrong(e, fmt.Sprintf(`"%s" or "%s"`, strings.Join(s.words[:last], `", "`), s.words[last]), oneOf(word, "choices", s.words))
			return nil, false
		}
		return word, true
	}
	names, ok := r.names(e)
	if ok && s.key == "play.decks" && len(names) != 2 {
		r.wrong(e, "two decks, A's and B's", rewrite(e, s.standard))
		return nil, false
	}
	list := make([]any, len(names))
	for i, name := range names {
		list[i] = name
	}
	return list, ok
}

// settings are the rules that the kernel enforces.
func (r *rules) settings() effect.Settings {
	number := func(key string) int { return int(r.values[key].(int64)) }
	is := func(key string, value any) bool { return r.values[key] == value }
	index := func(key string) int {
		s, _ := settingNamed(key)
		return slices.Index(s.words, r.values[key].(string))
	}
	return effect.Settings{
		DeckSize:         number("deck.size"),
		DeckMaxSize:      number("deck.max_size"),
		CopiesByName:     is("deck.copies_by", "name"),
		DeckCopies:       number("deck.copies"),
		MatchLeaderColor: is("deck.match_leader_color", true),

		Hand:     number("setup.hand"),
		Chakra:   number("setup.chakra"),
		Life:     number("setup.life"),
		Mulligan: effect.Mulligan(index("setup.mulligan")),

		DrawFirstTurn:  number("draw.first_turn"),
		DrawSecondTurn: number("draw.second_turn"),
		DrawLaterTurns: number("draw.later_turns"),

		BattlePhase:   is("turn.battle_phase", true),
		NormalSummons: number("turn.normal_summons"),
		TurnLimit:     number("turn.limit"),
		MoveLimit:     number("turn.move_limit"),

		Characters:   number("zones.characters"),
		Supports:     number("zones.supports"),
		EXZone:       is("zones.ex_zone", true),
		EXCharacters: number("zones.ex_characters"),

		RecoveryWhen:     effect.RecoveryWhen(index("recovery.when")),
		RecoveryFromTurn: number("recovery.from_turn"),
		RecoveryAmount:   number("recovery.amount"),

		CombatFromTurn:   number("combat.from_turn"),
		AttackAny:        is("combat.targets", "any"),
		DamageLasts:      effect.DamageLasts(index("combat.damage_lasts")),
		AttackerResponds: is("combat.first_response", "attacker"),
		NoResponseWindow: is("combat.response_window", false),

		SupportFromHand: effect.FromHand(index("support.from_hand")),
		UsableWhenSet:   is("support.usable_when_set", true),

		TargetsAtResolution:     is("chain.targets", "resolution"),
		AttackTriggersImmediate: is("chain.attack_triggers", "immediate"),
		AbilitiesChain:          is("chain.abilities", "chain"),
		WindowAfterSummon:       is("chain.window_after_summon", true),
		FirstLinkFirst:          is("chain.order", "first_first"),
		Passes:                  number("chain.passes"),
		WindowBetweenLinks:      is("chain.between_links", true),
		TriggersChain:           is("chain.triggers", "chain"),
		SupportsImmediate:       is("chain.supports", "immediate"),

		ModifiersAsApplied: is("modifiers.order", "as_applied"),
		DeckOut:            effect.DeckOut(index("loss.deck_out")),
		LifeLoss:           effect.LifeLoss(index("loss.life")),
		Tie:                effect.Tie(index("loss.tie")),
	}
}
