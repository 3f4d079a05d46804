package tune

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// knob is one number of one card.
type knob struct {
	card  *core.Definition
	key   string // as --set spells it, after the card's id
	value int
	least int
	// favours is 1 if a larger number helps A, -1 if it helps B, and 0 if only games can tell.
	favours int
}

// knobsOf lists the numbers and the values of a card that these players hold.
func knobsOf(pack *scripting.Pack, card *core.Definition, holders [2]bool) []*knob {
	side := 0
	if holders[core.A] {
		side++
	}
	if holders[core.B] {
		side--
	}
	var knobs []*knob
	for _, field := range slices.Sorted(maps.Keys(card.Numbers)) {
		k := &knob{card: card, key: field, value: card.Numbers[field]}
		switch field {
		case "hp", "life":
			k.least, k.favours = 1, side
		case "dmg", "pow":
			k.favours = side
		case "chakra":
			k.key, k.favours = "support.chakra", -side
		}
		knobs = append(knobs, k)
	}
	values, _ := pack.CardData(card.ID)["values"].(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if n, ok := values[name].(int64); ok {
			knobs = append(knobs, &knob{card: card, key: "values." + name, value: int(n), least: min(0, 2*int(n))})
		}
	}
	return knobs
}

// edit turns a knob by some steps.
type edit struct {
	*knob
	steps int
}

func (k *knob) turned(steps int) edit { return edit{k, max(k.value+steps, k.least) - k.value} }

// push is how far the screening turns a knob: enough to show in a few games.
func (k *knob) push() int { return max(2, k.value/4) }

func (e edit) assignment() string { return fmt.Sprintf("%s.%s=%d", e.card.ID, e.key, e.value+e.steps) }

func (e edit) words() string {
	return fmt.Sprintf("%s %s: %s %d → %d", e.card.ID, e.card.Name, e.key, e.value, e.value+e.steps)
}

// edits are changes to different knobs.
type edits []edit

// with adds an edit, in place of any to the same knob.
func (es edits) with(e edit) edits {
	es = slices.DeleteFunc(slices.Clone(es), func(o edit) bool { return o.knob == e.knob })
	if e.steps != 0 {
		es = append(es, e)
	}
	slices.SortFunc(es, func(a, b edit) int { return cmp.Or(cmp.Compare(a.card.ID, b.card.ID), cmp.Compare(a.key, b.key)) })
	return es
}

// size counts one for each number that changes, and one for each step.
func (es edits) size() int {
	size := len(es)
	for _, e := range es {
		size += max(e.steps, -e.steps)
	}
	return size
}

func (es edits) each(text func(edit) string) []string {
	texts := make([]string, len(es))
	for i, e := range es {
		texts[i] = text(e)
	}
	return texts
}
