package mutant

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/jutsu/jutsu/scripting/internal/api"
)

// expected is the type that the vocabulary wants at some place, as package api spells it. It is ""
// where nothing is known, as in a local variable.
type expected string

const (
	boolean expected = "boolean"
	prose   expected = "string" // a name, a hint or a prompt
)

func (e expected) allows(name string) bool {
	return slices.Contains(strings.FieldsFunc(string(e), func(r rune) bool { return !unicode.IsLetter(r) }), name)
}

// result is what a function in this place returns.
func (e expected) result() expected {
	if strings.Contains(string(e), "): boolean") {
		return boolean
	}
	return ""
}

// argument is the type of the argument at i. The last parameter stands for any further ones.
func argument(params []api.Param, i int) expected {
	if len(params) == 0 {
		return ""
	}
	return expected(params[min(i, len(params)-1)].Type)
}

// shapes are the kinds of table that a table in a script may be.
type shapes []*api.Table

// shapesOf goes by the place, or where that says nothing by the table's keys.
func shapesOf(want expected, keys []string) (found shapes) {
	for i := range api.Tables {
		t := &api.Tables[i]
		foreign := func(key string) bool { return !t.Has(key) && t.Open == api.Closed }
		if want.allows(t.Name) || want == "" && slices.ContainsFunc(keys, t.Has) && !slices.ContainsFunc(keys, foreign) {
			found = append(found, t)
		}
	}
	return found
}

// key describes a key. One that no shape names is a number field.
func (s shapes) key(name string) api.Key {
	for _, t := range s {
		if i := slices.IndexFunc(t.Keys, func(k api.Key) bool { return k.Name == name }); i >= 0 {
			return t.Keys[i]
		}
	}
	return api.Key{Name: name, Type: "integer"}
}

func (s shapes) isFilter() bool { return len(s) == 1 && s[0].Name == "FilterKeys" }

// action is what a method's name may mean, on any object.
type action struct {
	verb   bool // it changes the game, or asks a question
	chains bool // what comes before the colon can stand for its result
	draws  bool // it is a player's, and gives cards
	params []api.Param
}

func actionNamed(name string) (a action) {
	for i := range api.Objects {
		o := &api.Objects[i]
		m := o.Member(name)
		if m == nil || !m.Method {
			continue
		}
		a.verb = a.verb || m.Verb()
		a.chains = a.chains || m.Returns == o.Name || m.Returns == ""
		a.draws = a.draws || m.Verb() && o.Name == api.Player && m.Returns == api.Cards
		for j, p := range m.Params {
			if j == len(a.params) {
				a.params = append(a.params, p)
			} else if a.params[j].Type != p.Type {
				a.params[j].Type += "|" + p.Type
			}
		}
	}
	return a
}

// counterparts lists the constructors that take and give the same as this one, as at_most does for
// at_least. Filters are left alone: their keys are dropped instead.
func counterparts(g *api.Global) (names []string) {
	for _, other := range api.Globals {
		if g.Role == api.Constructor && g.Returns != "Filter" && other.Name != g.Name && other.Returns == g.Returns && slices.Equal(other.Params, g.Params) {
			names = append(names, other.Name)
		}
	}
	return names
}

// otherPlayer is the member of ctx that names the other player, or "" if this one names none.
func otherPlayer(name string) string {
	var players []string
	for _, m := range api.ObjectNamed(api.Context).Members {
		if m.Returns == api.Player && !m.Method {
			players = append(players, m.Name)
		}
	}
	if i := slices.Index(players, name); i >= 0 {
		return players[(i+1)%len(players)]
	}
	return ""
}

// bothSides is the side that leaving out a side means, so that it is neither dropped nor put in.
const bothSides = "both"

// moments are the sets that a pack may add to, and whose built-in words are still mistaken for each other.
var moments = []string{"EventName", "Phase", "Step", "Window"}

// mistakenZones is what each zone is most easily taken for.
var mistakenZones = map[string]string{
	"hand": "trash", "trash": "hand", "deck": "hand", "excluded": "trash", "field": "trash", "support": "field",
	"under": "field", "characters": "field", "ex": "field", "leader": "field", "chain": "field",
}

// otherWords lists what a word may be mistaken for: any other of the pack's timings, another zone, or its neighbours
// in a closed set or among the moments. Where the type is not known, only timings, durations and sides are recognised.
func otherWords(text string, want expected, timings []string) []string {
	same := func(word string) bool { return strings.EqualFold(word, text) }
	if want == "" {
		want = "TimingName|Duration|Side"
	}
	if want.allows("TimingName") && slices.ContainsFunc(timings, same) {
		return slices.DeleteFunc(slices.Clone(timings), same)
	}
	if want.allows("Zone") {
		return []string{cmp.Or(mistakenZones[strings.ToLower(text)], "hand")}
	}
	for _, enum := range api.Enums {
		if i := slices.IndexFunc(enum.Words, same); i >= 0 && (!enum.Open || slices.Contains(moments, enum.Name)) && want.allows(enum.Name) {
			near := slices.Clone(enum.Words[max(i-1, 0):min(i+2, len(enum.Words))])
			return slices.DeleteFunc(near, func(word string) bool { return same(word) || word == bothSides })
		}
	}
	return nil
}
