package wording

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// Stop is a phase of the turn or a step of the attack.
type Stop struct {
	Name    string `json:"name"`
	Current bool   `json:"current,omitempty"`
}

// Phases lists those of a turn. It leaves out Refresh, unless the game stands in it.
func Phases(v core.View) (phases []Stop) {
	for _, name := range v.Rulebook().Phases() {
		current := name == v.PhaseName()
		if name != core.SetupPhase.String() && (current || name != core.RefreshPhase.String()) {
			phases = append(phases, Stop{name, current})
		}
	}
	return phases
}

// Steps lists the steps of an attack, if the pack has any of its own.
func Steps(v core.View) (steps []Stop) {
	names := v.Rulebook().Steps()
	if !slices.ContainsFunc(names, OwnStep) {
		return nil
	}
	combat, _ := v.Combat()
	for _, name := range names {
		steps = append(steps, Stop{name, name == combat.Step})
	}
	return steps
}

// OwnPhase reports whether a phase is one that a pack has added.
func OwnPhase(name string) bool {
	return !slices.Contains([]string{"setup", "refresh", "draw", "main", "battle", "end"}, name)
}

// OwnStep reports whether a step of an attack is one that a pack has added.
func OwnStep(name string) bool {
	return !slices.Contains([]string{"", "declare", "respond", "damage"}, name)
}

// Event is the log's text for an event, with a secret answer for those who may know it.
func Event(e *core.Event, text string) string {
	if e.Kind == core.ChoseSecretly && e.Text != "" {
		return fmt.Sprintf("%s: %q", text, e.Text)
	}
	return text
}

// IsPrice reports whether an event pays for a move. Those of a summon, an attack and a Recovery come before the move's own.
func IsPrice(e *core.Event) bool {
	asked := e.Ability != nil && (e.Ability.Kind == "amend" || e.Ability.Kind == "summon_requirements")
	return asked || e.Kind == core.ChakraPaid || e.Cause == "cost" || e.Kind == core.Rested && e.Cause == "recovery"
}
