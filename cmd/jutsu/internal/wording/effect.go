package wording

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// moments are the events that a delayed effect can wait for.
var moments = map[string]string{
	"summoned": "a summon", "attacks": "an attack", "attacked": "an attack", "battle_damage": "battle damage",
	"damaged": "damage", "ko": "a K.O.", "leaves_field": "a card to leave the field", "rested": "a card to rest",
	"support_activated": "a support", "drew": "a draw", "life_lost": "a loss of Life", "chakra_recovered": "a Recovery",
	"turn_start": "the start of a turn", "battle_end": "the end of a battle", "turn_end": "the end of a turn",
	"cleanup": "the very end of a turn", "phase_start": "the start of a phase", "step_start": "a step of an attack",
	"moved": "a card to move", "stood": "a card to stand", "set": "a card to be set", "targeted": "a card to be targeted",
	"activated": "an ability", "redirected": "a redirected attack", "counters_added": "counters", "stacked": "a card to be stacked",
	"transformed": "a card to transform", "control_changed": "a change of control", "life_gained": "a gain of Life",
	"chakra_paid": "a payment of Chakra",
}

var (
	waiting   = regexp.MustCompile(`waiting for (\w+(?: or \w+)*)(, [\w ]+)?$`)
	noChange  = regexp.MustCompile(`^(\+0 |[\w ]+ times 1(,|$)|gains the continuous ability of )`)
	lifeEdits = regexp.MustCompile(`[:,] life \S+ → `)
)

// plainWait names in words the events at the end of a delayed effect's line.
func plainWait(line string) string {
	found := waiting.FindStringSubmatch(line)
	if found == nil {
		return line
	}
	events := strings.Split(found[1], " or ")
	for i, event := range events {
		events[i] = cmp.Or(moments[event], Spaced(event))
	}
	return strings.TrimSuffix(line, found[1]+found[2]) + strings.Join(slices.Compact(events), " or ") + found[2]
}

// Effects lists what is in force, without what says nothing: +0, one source's keyword again, or the
// gain of a continuous ability, whose changes are listed themselves.
func Effects(v core.View) (list []core.Effect) {
	type grant struct {
		card core.Ref
		line string
	}
	granted := map[grant]bool{}
	for _, e := range v.Effects() {
		if e.Card != nil && e.Change != nil && len(e.Change.Gains) > 0 {
			g := grant{*e.Card, e.String()}
			if granted[g] {
				continue
			}
			granted[g] = true
		}
		e.Lasts = plainWait(e.Lasts)
		if e.Lasts == "the next time" {
			e.Text, e.Lasts = "skips the next "+strings.TrimPrefix(e.Text, "no "), "once"
		}
		if e.Change == nil || !slices.ContainsFunc(e.Change.Numbers, changesNothing) && !slices.ContainsFunc(e.Change.Abilities, isContinuous) {
			list = append(list, e)
		}
	}
	return list
}

func changesNothing(n core.NumberChange) bool {
	return n.How == "add" && n.Amount == 0 || n.How == "times" && n.Amount == 1
}

func isContinuous(a *core.Ability) bool { return a.Kind == "continuous" }

// Source is the card or the rule that an effect comes from, or "".
func Source(e core.Effect) string {
	a, card := e.Ability, core.Mention{Printed: e.Source}.String()
	switch {
	case e.Kind == "turn":
		return ""
	case a == nil:
		return card
	case e.Source == nil && a.Name == a.Kind:
		return "the rule " + a.Owner
	case e.Source == nil:
		return "the rule " + a.Name
	case a.Name != a.Kind:
		return card + " (" + a.Name + ")"
	case a.Kind == "support" && e.Source.Support != "" && e.Source.Support != e.Source.Name:
		return card + " (" + e.Source.Support + ")"
	}
	return card
}

// Explanation does for the lines of `explain` what [Effects] does for effects.
func Explanation(lines []string) (kept []string) {
	for _, line := range lines {
		keyword := strings.HasPrefix(line, "gains ") || strings.HasSuffix(line, ", printed")
		if !noChange.MatchString(line) && (!keyword || !slices.Contains(kept, line)) {
			kept = append(kept, plainWait(line))
		}
	}
	return kept
}

// Remark is what a reload's list of changes leaves unsaid, or "".
func Remark(changes []string) string {
	if slices.ContainsFunc(changes, lifeEdits.MatchString) {
		return "A Leader's changed Life waits for the next game."
	}
	return ""
}
