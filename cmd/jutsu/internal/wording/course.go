package wording

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
)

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
