package wording

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// Task is what a question wants done. A script's own sentence stays as it is.
func Task(q core.Question) string {
	role, targets := strings.CutPrefix(q.Prompt, "Choose the target")
	switch {
	case targets && role == "" && q.Max > 1:
		return "Choose the targets"
	case targets && strings.HasPrefix(role, ": "):
		return fmt.Sprintf("Choose the target that it calls “%s”", role[len(": "):])
	case q.Prompt == "Discard":
		return "Discard from your hand"
	case q.Prompt == "Choose" && q.Max > 1:
		return "Choose cards"
	case q.Prompt == "Choose":
		return "Choose a card"
	}
	return cmp.Or(q.Prompt, "Choose")
}

// OffersHiddenTriggers reports whether a question is which hidden cards to reveal and use. It is asked
// even if there are none, so that asking gives nothing away.
func OffersHiddenTriggers(q core.Question) bool {
	return q.Kind == core.CardQuestion && q.Ability == nil && q.Card == core.Mention{}
}

// Reason says which card or rule asks a question, and why. It reads only what both players know.
func Reason(q core.Question) string {
	if q.Secret {
		return cause(q) + " The answer is secret until the effect ends."
	}
	return cause(q)
}

func cause(q core.Question) string {
	switch {
	case OffersHiddenTriggers(q):
		return "A hidden card could answer what has just happened."
	case q.Kind == core.TriggerQuestion:
		return "Several abilities have triggered at once."
	case q.Card.Hidden:
		return "A hidden card asks."
	case q.Ability == nil && q.Card.Printed == nil:
		return "The rules of the game ask."
	case q.Ability == nil:
		return q.Card.Printed.Name + " asks."
	}
	deed := map[string]string{
		"trigger":             "has triggered",
		"delayed":             "has come due",
		"replace":             "can change what is about to happen",
		"amend":               "adds a cost to this move",
		"damage_step":         "settles the battle",
		"summon_requirements": "has requirements for its summon",
	}[q.Ability.Kind]
	if deed == "" && (q.Kind == core.CostQuestion || q.Kind == core.TargetQuestion || q.Kind == core.ModeQuestion) {
		deed = "is activated"
	}
	if deed == "" && (q.Kind == core.NumberQuestion || q.Kind == core.OptionQuestion) {
		deed = "asks" // for a cost as well as in an effect
	}
	return asker(q.Card.Printed, q.Ability) + " " + cmp.Or(deed, "is resolving") + "."
}

func asker(d *core.Definition, a *core.Ability) string {
	named := a.Name != a.Kind
	rule := d == nil || strings.HasSuffix(a.Owner, ".lua") // a rule script's, even if it asks about a card
	switch {
	case rule && named:
		return "The rule “" + a.Name + "”"
	case rule:
		return "The rule in " + a.Owner
	case named:
		return d.Name + "'s " + a.Name
	case a.Kind == "support" && d.Support != "" && d.Support != d.Name:
		return d.Name + "'s " + d.Support
	}
	return d.Name
}
