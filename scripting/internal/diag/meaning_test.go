package diag

import (
	"strings"
	"testing"
)

func TestASuggestionNeverPointsTheWrongWay(t *testing.T) {
	for _, pair := range []string{
		"not_trait trait", "trait_not trait", "nottrait trait", "no_keyword keyword", "non_ex ex", "without_color color",
		"unrested rested", "unrest rest", "affected_by unaffected_by", "deactivate activate", "include exclude",
		"cant can", "cannot can", "can cannot", "cannot_attack attack", "not_traits trait",
		"spend_chakra chakra", "steal_chakra chakra", "chakra recover_chakra", "life gain_life", "life_gained life",
		"max_hp hp", "min_copies max_copies", "counters remove_counters", "from_hand to_hand", "enters_field leaves_field",
		"until_start_of_your_next_turn until_end_of_your_next_turn", "chakra_spent chakra",
	} {
		word, other, _ := strings.Cut(pair, " ")
		if hint := Suggest(word, []string{other}); hint != "" {
			t.Errorf("%s: %s", word, hint)
		}
	}
}

func TestASlipInSuchAWordIsStillMended(t *testing.T) {
	names := strings.Fields("can cannot rested on add_counters remove_counters gain_life lose_life draw unaffected_by not_from_hand summoned")
	for word, want := range map[string]string{
		"canot": "cannot", "can_not": "cannot", "is_rested": "rested", "no": "on", "add_counter": "add_counters",
		"gainlif": "gain_life", "gains_life": "gain_life", "lost_life": "lose_life", "draw_card": "draw",
		"unafected_by": "unaffected_by", "no_from_hand": "not_from_hand", "on_summoned": "summoned",
	} {
		if got, _ := Nearest(word, names); got != want {
			t.Errorf("%q is nearest to %q, want %q", word, got, want)
		}
	}
}
