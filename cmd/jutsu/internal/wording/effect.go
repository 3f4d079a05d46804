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
}

var (
	waiting   = regexp.MustCompile(`waiting for (\w+(?: or \w+)*)$`)
	noChange  = regexp.MustCompile(`^(\+0 |[\w ]+ times 1(,|$))`)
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
		events[i] = cmp.Or(moments[event], strings.ReplaceAll(event, "_", " "))
	}
	return strings.TrimSuffix(line, found[1]) + strings.Join(slices.Compact(events), " or ")
}

// Effects lists what is in force, without what changes nothing: +0, or one source's keyword again.
func Effects(v core.View) (list []core.Effect) {
	type grant struct {
		card core.Ref
		line string
	}
	granted := map[grant]bool{}
	for _, e := range v.Effects() {
		if e.Card != nil && strings.HasPrefix(e.Text, "gains ") {
			g := grant{*e.Card, e.String()}
			if granted[g] {
				continue
			}
			granted[g] = true
		}
		if e.Lasts = plainWait(e.Lasts); !noChange.MatchString(e.Text) {
			list = append(list, e)
		}
	}
	return list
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
