package docs_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

// schema is the JSON as embedding.md describes it.
type schema struct {
	*testing.T
	objects map[string]map[string]key
	words   map[string][]string
	unmet   map[string]bool // each "object.key" that no JSON has had yet
}

type key struct {
	kind     string
	optional bool
}

func readSchema(t *testing.T) *schema {
	s := &schema{t, map[string]map[string]key{}, map[string][]string{}, map[string]bool{}}
	_, section, _ := strings.Cut(read(t, "embedding.md"), "\n## JSON\n")
	for heading, rows := range tables(section) {
		object, keys := strings.ToLower(heading), map[string]key{}
		for _, row := range rows {
			if heading == "Words" {
				s.words[row[0]] = spans(row[1])
			}
			for _, name := range spans(row[0]) {
				keys[name] = key{row[1], strings.Contains(row[0], "`"+name+"`?")}
				s.unmet[object+"."+name] = true
			}
		}
		s.objects[object] = keys
	}
	return s
}

// holds wants a Go value's JSON to be of a type on the page.
func (s *schema) holds(kind string, value any) {
	var decoded any
	if err := json.Unmarshal(must(json.Marshal(value)), &decoded); err != nil {
		s.Fatal(err)
	}
	s.check(kind, kind, decoded)
}

func (s *schema) check(path, kind string, value any) {
	fits := false
	switch value := value.(type) {
	case bool:
		fits = kind == "boolean"
	case float64:
		fits = kind == "number"
	case string:
		fits = kind == "text" || slices.Contains(s.words[kind], value) ||
			kind == "ref" && new(core.Ref).UnmarshalText([]byte(value)) == nil
	case []any:
		if kind, fits = strings.CutPrefix(kind, "list of "); fits {
			for _, item := range value {
				s.check(path, kind, item)
			}
		}
	case map[string]any:
		if kind, fits = strings.CutPrefix(kind, "map of "); fits {
			for _, item := range value {
				s.check(path, kind, item)
			}
		} else if fits = s.objects[kind] != nil; fits {
			s.checkObject(kind, value)
		}
	}
	if !fits {
		s.Fatalf("%s is %v, where the page has %q", path, value, kind)
	}
}

func (s *schema) checkObject(kind string, object map[string]any) {
	for name, value := range object {
		s.check(kind+"."+name, s.objects[kind][name].kind, value)
		delete(s.unmet, kind+"."+name)
	}
	for name, key := range s.objects[kind] {
		if _, has := object[name]; !has && !key.optional {
			s.Fatalf("%s.%s is left out, but the page has no ? for it", kind, name)
		}
	}
}

// crosses wants a value to come back from its JSON with the same JSON.
func crosses[T any](s *schema, kind string, value T) {
	s.holds(kind, value)
	var back T
	sent := must(json.Marshal(value))
	if err := json.Unmarshal(sent, &back); err != nil || !bytes.Equal(must(json.Marshal(back)), sent) {
		s.Fatalf("%s comes back as %+v, %v", sent, back, err)
	}
}

// rarities adds what no shipped card has: a player's counters, a picture, a script that fails, and a
// question while a link is negated.
var rarities = fstest.MapFS{
	"rules/rare.lua": {Data: []byte(`
		trigger { name = "Fame", on = "turn_start", effect = function(ctx) ctx.self:add_counters("fame", 1) end }
		trigger { name = "Glory", on = "turn_start", effect = function(ctx) ctx.you:gain_life(1) end }`)},
	"sets/rare/r-1.png":  {},
	"sets/rare/r-1.toml": {Data: []byte("id = 'R-1'\nname = 'Rare'\ntype = 'character'\ncolor = 'red'\ndmg = 1\npow = 1\nhp = 1\nimage = 'r-1.png'\n[support]\nchakra = 1\n")},
	"sets/rare/r-1.lua": {Data: []byte(`
		activated { effect = function(ctx) ctx.you:draw(ctx.you.life - 100) end }
		support { timing = "Quick", effect = function(ctx) ctx.answered:negate() ctx.you:may("Gloat?") end }`)},
}

func position(t *testing.T, pack *scripting.Pack, lines ...string) *core.Game {
	t.Helper()
	game := must(pack.NewGame(core.Setup{Turn: 3}))
	for _, line := range lines {
		if err := notation.Play(game, core.Judge, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return game
}

// Samples of each type meet the rare keys, and games go on until every other key on the page has been met.
func TestTheJSONIsAsDocumented(t *testing.T) {
	s := readSchema(t)
	pack := must(scripting.Load(cards.FS, scripting.Overlay(rarities), scripting.Set(`scripts=["summon-cost", "pierce", "scroll-zone"]`)))

	for kind, object := range structs {
		s.holds(kind, sample(object, 2).Interface())
	}

	game := position(t, pack, "given A field: R-1")
	refusal, _ := errors.AsType[*core.Refusal](notation.Play(game, core.A, "pass"))
	crosses(s, "refusal", refusal)
	fault, _ := errors.AsType[*core.Fault](notation.Play(game, core.A, "activate R-1"))
	crosses(s, "fault", fault)
	for _, lines := range []string{
		"given A field: R-1",
		"given A hand: N-004; given B support: R-1; A activate N-004; B activate R-1; A pass; B pass",
	} {
		s.holds("view", position(t, pack, strings.Split(lines, "; ")...).View(core.Judge))
	}

	for seed := uint64(0); seed < 3 || len(s.unmet) > 0 && seed < 100; seed++ {
		game, random := must(pack.NewGame(core.Setup{Seed: seed})), rand.New(rand.NewPCG(seed, 0))
		for !game.Over() {
			moves := game.Moves()
			move := moves[random.IntN(len(moves))]
			crosses(s, "move", move)
			if err := game.Apply(move); err != nil {
				t.Fatal(err)
			}
			view := game.View(core.Player(random.IntN(int(core.Judge) + 1)))
			for event := range view.Events() {
				crosses(s, "event", event)
			}
			if random.IntN(10) == 0 || game.Over() { // a whole view is large
				s.holds("view", view)
			}
			if question, ok := view.Question(); ok {
				crosses(s, "question", question)
			}
			if combat, ok := view.Combat(); ok {
				crosses(s, "combat", combat)
			}
			for _, link := range view.Chain() {
				crosses(s, "link", link)
			}
		}
	}
	if len(s.unmet) > 0 {
		t.Errorf("the page has keys that no JSON had: %v", slices.Sorted(maps.Keys(s.unmet)))
	}
}

// structs are the objects on the page that are Go types.
var structs = map[string]reflect.Type{
	"move": reflect.TypeFor[core.Move](), "event": reflect.TypeFor[core.Event](), "refusal": reflect.TypeFor[core.Refusal](),
	"fault": reflect.TypeFor[core.Fault](), "card": reflect.TypeFor[core.Card](), "definition": reflect.TypeFor[core.Definition](),
	"ability": reflect.TypeFor[core.Ability](), "mention": reflect.TypeFor[core.Mention](), "link": reflect.TypeFor[core.Link](),
	"combat": reflect.TypeFor[core.Combat](), "question": reflect.TypeFor[core.Question](), "option": reflect.TypeFor[core.Option](),
	"effect": reflect.TypeFor[core.Effect](), "change": reflect.TypeFor[core.Change](), "number change": reflect.TypeFor[core.NumberChange](),
}

// sample is a value of a type with every field filled in, so that its JSON has every key.
func sample(t reflect.Type, depth int) reflect.Value {
	v := reflect.New(t).Elem()
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if field.IsExported() && field.Name != "Cause" {
				v.FieldByIndex(field.Index).Set(sample(field.Type, depth))
			}
		}
	case kind == reflect.Pointer && depth > 0:
		v.Set(sample(t.Elem(), depth-1).Addr())
	case kind == reflect.Slice && depth > 1:
		v.Set(reflect.Append(v, sample(t.Elem(), depth-1)))
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString("x")
	case v.CanInt():
		v.SetInt(1)
	case v.CanUint():
		v.SetUint(1)
	}
	return v
}

// A key that the games above never fill must be on the page too.
func TestEveryFieldIsDocumented(t *testing.T) {
	s := readSchema(t)
	for kind, object := range structs {
		for field := range object.Fields() {
			name, omit, _ := strings.Cut(field.Tag.Get("json"), ",")
			if key, ok := s.objects[kind][name]; field.IsExported() && name != "-" && (!ok || key.optional != (omit != "")) {
				t.Errorf("%s.%s is `%s`, but the page has %+v", object, field.Name, field.Tag, key)
			}
		}
	}
}

// wordsFrom lists the spellings of a type's values, from the first on.
func wordsFrom[T ~uint8](first T) (words []string) {
	for value := first; json.Unmarshal(must(json.Marshal(value)), new(T)) == nil; value++ {
		words = append(words, fmt.Sprint(value))
	}
	return words
}

func TestEveryWordIsDocumented(t *testing.T) {
	documented := readSchema(t).words
	for kind, words := range map[string][]string{
		"player": wordsFrom(core.A), "ending": wordsFrom(core.NotOver),
		"move kind": wordsFrom(core.Keep), "question kind": wordsFrom(core.TargetQuestion), "event kind": wordsFrom(core.Kept),
		"cause": effect.CauseNames[effect.ByRule+1:],
	} {
		if !slices.Equal(words, documented[kind]) {
			t.Errorf("a %s is one of %v, but the page has %v", kind, words, documented[kind])
		}
	}
}

func TestTheJSONShownIsReal(t *testing.T) {
	game := position(t, must(scripting.Load(cards.FS)), "given A hand: N-009")
	move := must(notation.Read(game, core.A, "set Kakashi"))[0]
	if err := game.Apply(move); err != nil {
		t.Fatal(err)
	}
	view := game.View(core.B)
	_, block, _ := strings.Cut(read(t, "embedding.md"), "```json\n")
	shown := strings.Split(block, "\n")
	for i, value := range []any{move, slices.Collect(view.Events())[0], view.Cards(core.A, core.Support)[0]} {
		var compact bytes.Buffer
		if err := json.Compact(&compact, []byte(shown[i])); err != nil || compact.String() != string(must(json.Marshal(value))) {
			t.Errorf("the page shows %s for %s", shown[i], must(json.Marshal(value)))
		}
	}
}
