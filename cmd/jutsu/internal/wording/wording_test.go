package wording

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
)

func TestAQuestionSaysWhoAsksAndWhy(t *testing.T) {
	card := core.Mention{Printed: &core.Definition{Name: "Yamato", Support: "Wood Prison"}}
	own := func(kind string) *core.Ability { return &core.Ability{Owner: "P-007", Kind: kind, Name: kind} }
	ability := func(kind, name string) *core.Ability {
		return &core.Ability{Owner: "rules/x.lua", Kind: kind, Name: name}
	}
	for want, q := range map[string]core.Question{
		"Discard from your hand | The rule “Hand limit” has triggered.":                  {Kind: core.CardQuestion, Prompt: "Discard", Ability: ability("trigger", "Hand limit")},
		"Do it? | The rule in rules/x.lua is resolving.":                                 {Kind: core.YesNoQuestion, Prompt: "Do it?", Ability: ability("activated", "activated")},
		"Choose the target that it calls “captive” | Yamato's Wood Prison is activated.": {Prompt: "Choose the target: captive", Card: card, Ability: own("support")},
		"Choose the target to free | Yamato has triggered.":                              {Prompt: "Choose the target to free", Card: card, Ability: own("trigger")},
		"Pay | The rule “Toll” adds a cost to this move.":                                {Prompt: "Pay", Card: card, Ability: ability("amend", "Toll")},
		"Choose | A hidden card asks.":                                                   {Card: core.Mention{Hidden: true}},
	} {
		if got := Task(q) + " | " + Reason(q); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnExplanationLeavesOutWhatChangesNothing(t *testing.T) {
	const rush, plus = "gains Rush, from N-007, this turn", "+1 POW, from N-001, this turn"
	got := Explanation([]string{"+0 POW, from N-001, this turn", rush, rush, plus, plus, "a delayed effect, from P-009, waiting for turn_start or new_event"})
	want := []string{rush, plus, plus, "a delayed effect, from P-009, waiting for the start of a turn or new event"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyALeadersLifeIsRemarkedOn(t *testing.T) {
	if Remark([]string{"N-001 Naruto: dmg 1 → 2, life 15 → 20"}) == "" || Remark([]string{"N-009 Kakashi: values.life 2 → 3"}) != "" {
		t.Error("the remark is on the wrong change")
	}
}
