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

// menu is the options of the open question, ready to be named and spelled.
type menu struct {
	sorter
	v       core.View
	q       core.Question
	byLabel map[string][]int
	cards   *pool // of the triggers
	found   map[string][]int
}

func newMenu(v core.View) *menu {
	q, _ := v.Question()
	m := &menu{v: v, q: q, byLabel: make(map[string][]int, len(q.Options)), found: map[string][]int{}}
	m.sorter = newSorter(len(q.Options), m.lookOf, func(i, j int) bool { return sameOption(v, q.Options[i], q.Options[j]) })
	var refs []core.Ref
	for i, o := range q.Options {
		label := textfile.Fold(o.Label)
		m.byLabel[label], m.taken[i] = append(m.byLabel[label], i), !o.Legal
		if o.Ref != nil {
			refs = append(refs, *o.Ref)
		}
	}
	m.cards = newPool(v, refs)
	return m
}

func (m *menu) lookOf(i int) any {
	o := m.q.Options[i]
	if o.Ref == nil {
		return o.Label
	}
	return [2]any{o.Ability, lookOf(m.v.Card(*o.Ref))}
}

// named lists the options, legal or not, that an item can mean: by label, by place ("2nd option"), a
// trigger by its card and ability, a name by its card's id, or else by whole words of a label.
func (m *menu) named(item string) []int {
	if found := m.byLabel[item]; len(found) > 0 || len(m.q.Options) == 0 {
		return found
	}
	if place, ok := strings.CutSuffix(item, " option"); ok && readOrdinal(place) > 0 && readOrdinal(place) <= len(m.q.Options) {
		return []int{readOrdinal(place) - 1}
	}
	found, known := m.found[item]
	if !known {
		found = m.search(item)
		m.found[item] = found
	}
	return found
}

func (m *menu) search(item string) (found []int) {
	var tests []func(*core.Option) bool
	switch m.q.Kind {
	case core.NumberQuestion: // so 3 is never a word of -3
		if n, err := strconv.Atoi(item); err == nil {
			return m.byLabel[strconv.Itoa(n)]
		}
		return nil
	case core.TriggerQuestion:
		tests = m.triggerTests(item)
	case core.NameQuestion:
		if d := m.v.Rulebook().Card(item); d != nil {
			tests = append(tests, func(o *core.Option) bool { return strings.EqualFold(o.Label, d.Name) })
		}
	}
	words := wordsOf(item)
	for _, test := range append(tests, func(o *core.Option) bool { return hasWords(o.Label, words) }) {
		for i := range m.q.Options {
			if test(&m.q.Options[i]) {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

func (m *menu) triggerTests(item string) []func(*core.Option) bool {
	card, ability, _ := strings.Cut(item, ":")
	ability = strings.TrimSpace(ability)
	p, named, _ := findPhrase(m.v, card)
	means := m.cards.means(p)
	ofCard := func(o *core.Option) bool {
		if o.Ref == nil { // the card has left since its trigger fired
			return named && p.ordinal == 0 && p.in.zone != core.Field && p.names(o.Card)
		}
		return named && means(*o.Ref)
	}
	return []func(*core.Option) bool{
		func(o *core.Option) bool {
			return ofCard(o) && (ability == "" || textfile.Fold(o.Ability.Name) == ability)
		},
		func(o *core.Option) bool { return textfile.Fold(o.Ability.Name) == item },
		func(o *core.Option) bool { return ofCard(o) && hasWords(o.Ability.Name, wordsOf(ability)) },
	}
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

// spell is the shortest item that means exactly this option.
func (m *menu) spell(i int) string {
	const longestLabel = 200
	o := m.q.Options[i]
	tries := []string{strings.Join(strings.Fields(o.Label), " ")}
	if m.q.Kind == core.TriggerQuestion {
		tries = []string{o.Card.ID, o.Card.ID + ": " + o.Ability.Name}
		if o.Ref != nil {
			card := m.cards.locate(*o.Ref)
			tries = append(tries, card, card+": "+o.Ability.Name)
		}
	}
	defer func(taken bool) { m.taken[i] = taken }(m.taken[i])
	m.taken[i] = false
	means := func(try string) bool {
		item := textfile.Fold(try)
		if m.q.Kind == core.TriggerQuestion {
			if items, _ := readList(m.v.Rulebook(), item); !slices.Equal(items, []string{item}) {
				return false
			}
		}
		return item != "" && try == diag.Printable(diag.Shorten(try, longestLabel)) && slices.Equal(m.firsts(m.named(item), 2), []int{i})
	}
	if at := slices.IndexFunc(tries, means); at >= 0 {
		return tries[at]
	}
	// A name's place changes with every card that is added to the pack, and an id does not.
	if m.q.Kind == core.NameQuestion {
		for _, d := range m.v.Rulebook().Cards() {
			if d.Name == o.Label && means(d.ID) {
				return d.ID
			}
		}
	}
	return ordinal(i+1) + " option"
}
