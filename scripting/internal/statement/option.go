package statement

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// optionsNamed lists the options, legal or not, that an item can mean: by label, by place
// ("2nd option"), a trigger by its card and ability, a name by its card's id, or else by whole words of a label.
func optionsNamed(v core.View, q core.Question, item string) []int {
	if len(q.Options) == 0 {
		return nil
	}
	place, _ := strings.CutSuffix(item, " option")
	tests := []func(int, core.Option) bool{
		func(_ int, o core.Option) bool { return textfile.Fold(o.Label) == item },
		func(i int, _ core.Option) bool { return place != item && readOrdinal(place) == i+1 },
	}
	words := wordsOf(item)
	byWords := func(_ int, o core.Option) bool { return hasWords(o.Label, words) }
	switch q.Kind {
	case core.TriggerQuestion:
		tests = append(append(tests, triggerTests(v, item)...), byWords)
	case core.NumberQuestion:
		n, err := strconv.Atoi(item)
		tests = append(tests, func(_ int, o core.Option) bool { return err == nil && o.Label == strconv.Itoa(n) })
	case core.NameQuestion:
		d := v.Rulebook().Card(item)
		tests = append(tests, func(_ int, o core.Option) bool { return d != nil && strings.EqualFold(o.Label, d.Name) }, byWords)
	default:
		tests = append(tests, byWords)
	}
	for _, test := range tests {
		var found []int
		for i, o := range q.Options {
			if test(i, o) {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

func triggerTests(v core.View, item string) []func(int, core.Option) bool {
	card, ability, _ := strings.Cut(item, ":")
	ability = strings.TrimSpace(ability)
	p, named, _ := findPhrase(v, card)
	ofCard := func(o core.Option) bool {
		if o.Ref == nil { // the card has left since its trigger fired
			return named && p.ordinal == 0 && p.in.zone != core.Field && p.names(o.Card)
		}
		return named && p.matches(v, *o.Ref)
	}
	return []func(int, core.Option) bool{
		func(_ int, o core.Option) bool {
			return ofCard(o) && (ability == "" || textfile.Fold(o.Ability.Name) == ability)
		},
		func(_ int, o core.Option) bool { return textfile.Fold(o.Ability.Name) == item },
		func(_ int, o core.Option) bool { return ofCard(o) && hasWords(o.Ability.Name, wordsOf(ability)) },
	}
}

// distinctOptions keeps the legal options, and of those that nothing tells apart the first.
func distinctOptions(v core.View, q core.Question, named []int) []int {
	var kept []int
	for _, i := range named {
		if o := q.Options[i]; o.Legal && !slices.ContainsFunc(kept, func(k int) bool { return sameOption(v, q.Options[k], o) }) {
			kept = append(kept, i)
		}
	}
	return kept
}

// sameOption does not ask View.Alike, for which the waiting triggers themselves tell two copies apart.
func sameOption(v core.View, a, b core.Option) bool {
	if a.Label != b.Label || a.Ability != b.Ability || a.Card != b.Card || (a.Ref == nil) != (b.Ref == nil) {
		return false
	}
	if a.Ref == nil || *a.Ref == *b.Ref {
		return true
	}
	combat, _ := v.Combat()
	for _, r := range []*core.Ref{combat.Attacker, combat.Target} {
		if r != nil && (*r == *a.Ref || *r == *b.Ref) {
			return false
		}
	}
	x, y := v.Card(*a.Ref), v.Card(*b.Ref)
	y.Ref.Index, y.Instance, y.Delayed = x.Ref.Index, x.Instance, x.Delayed // saved games do not tell copies apart by these
	return reflect.DeepEqual(x, y)
}

// spellOption is the shortest item that means exactly this option.
func spellOption(v core.View, q core.Question, i int) string {
	const longestLabel = 200
	o := q.Options[i]
	tries := []string{strings.Join(strings.Fields(o.Label), " ")}
	if q.Kind == core.TriggerQuestion {
		tries = []string{o.Card.ID, o.Card.ID + ": " + o.Ability.Name}
		if o.Ref != nil {
			card := Locate(v, *o.Ref)
			tries = append(tries, card, card+": "+o.Ability.Name)
		}
	}
	q.Options = slices.Clone(q.Options)
	q.Options[i].Legal = true
	for _, try := range tries {
		items, _ := readList(v.Rulebook(), textfile.Fold(try))
		listable := q.Kind != core.TriggerQuestion || slices.Equal(items, []string{textfile.Fold(try)})
		if listable && textfile.Fold(try) != "" && try == diag.Printable(diag.Shorten(try, longestLabel)) && slices.Equal(distinctOptions(v, q, optionsNamed(v, q, textfile.Fold(try))), []int{i}) {
			return try
		}
	}
	return ordinal(i+1) + " option"
}
