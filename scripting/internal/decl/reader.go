package decl

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Reader reads values against a Book's tables.
type Reader struct {
	Book *effect.Book
	// KeyLine gives the line of the key that a path leads to, in the table of the call at pos.
	KeyLine func(pos effect.Pos, path []string) int
	// Script is the host's own mark of the script that is being read, in which a Function finds itself.
	Script any
	// Running says that a game is under way, so that a list may have come from a card.
	Running bool

	Faults   []Fault
	Mentions []Mention
}

// Fault is a mistake in what a script wrote.
type Fault struct {
	diag.Diagnostic
	// OnUse says that the spelling is right, and the value would fail when it is used.
	OnUse bool
}

// Mention is a name, a trait, a colour or an id that some card should have.
type Mention struct {
	Key, Word string
	At        At
}

// At is where a value stands: a call, and the keys that lead into its table.
type At struct {
	Pos  effect.Pos
	What string // the value, as a message calls it
	path []string
}

func (at At) key(name string) At {
	return At{Pos: at.Pos, What: "`" + name + "`", path: append(slices.Clip(at.path), name)}
}

func callAt(c *Call) At { return At{Pos: c.Pos, What: "`" + c.Name + "`"} }

// Line finds the line of a value's key.
func (r *Reader) Line(at At) int {
	if len(at.path) == 0 || r.KeyLine == nil {
		return at.Pos.Line
	}
	return r.KeyLine(at.Pos, at.path)
}

func (r *Reader) fault(at At, hint, format string, args ...any) {
	r.faultOfKind("", "", at, hint, format, args...)
}

// faultOfKind is for a fault that other code tells apart: see [diag.UnknownName] and the like.
func (r *Reader) faultOfKind(kind, about string, at At, hint, format string, args ...any) {
	const most = 100
	if len(r.Faults) < most {
		r.Faults = append(r.Faults, Fault{Diagnostic: diag.Diagnostic{
			File: at.Pos.File, Line: r.Line(at), Message: fmt.Sprintf(format, args...), Hint: hint, Kind: kind, About: about,
		}})
	}
}

func (r *Reader) faultOnUse(at At, hint, format string, args ...any) {
	r.fault(at, hint, format, args...)
	r.Faults[len(r.Faults)-1].OnUse = true
}

func (r *Reader) warn(at At, hint, format string, args ...any) {
	before := len(r.Faults)
	if r.fault(at, hint, format, args...); len(r.Faults) > before {
		r.Faults[before].Warning = true
	}
}

// wrong reports a value of the wrong type.
func (r *Reader) wrong(at At, v Value, want, hint string) {
	if !unknown(v) {
		r.fault(at, hint, "%s must be %s, not %s", at.What, want, Describe(v))
	}
}

// otherWords are what other games, and plain English, call some of ours.
var otherWords = map[string]string{
	"power": "pow", "health": "hp", "traits": "trait", "colour": "color", "graveyard": "trash", "discard": "trash",
	"destroy": "ko", "kill": "ko", "tap": "rest", "untap": "stand", "tapped": "rested", "duration": "lasts",
	"condition": "when", "you": "yours", "mine": "yours", "opponent": "opponents", "enemy": "opponents",
	"summon": "normal_summon", "cant": "cannot", "unrest": "stand", "add_life": "gain_life", "remove_life": "lose_life",
	"gain_chakra": "recover_chakra", "steal": "controller", "owned_by": "controller", "enters_field": "summoned",
}

func suggest(word string, choices []string) string {
	if ours := otherWords[word]; ours != "" && slices.Contains(choices, ours) {
		return fmt.Sprintf("did you mean %q?", ours)
	}
	return diag.Suggest(word, choices)
}

// OneOf is the hint for a word that is not among some choices.
func OneOf(word string, choices []string) string {
	if hint := suggest(word, choices); hint != "" {
		return hint
	}
	if len(choices) == 0 {
		return ""
	}
	return "use one of: " + strings.Join(choices[:min(len(choices), 40)], ", ")
}

// table reads a table of named keys, and checks them against their description. A key that it
// refuses stays out of the result.
func (r *Reader) table(at At, v Value, shape string) *Table {
	want := api.TableNamed(shape)
	t, ok := v.(*Table)
	if !ok {
		r.wrong(at, v, "a table of keys", "write { "+want.Keys[0].Name+" = ... }")
		return &Table{}
	}
	if len(t.List) > 0 && !unknown(t.List[0]) {
		r.fault(at, "write each as key = value; the keys are "+strings.Join(want.Names(), ", "), "%s has %s without a key", at.What, Describe(t.List[0]))
	}
	known, misspelt := t, map[string]bool(nil)
	for i, key := range t.Keys {
		if want.Has(key) || r.opens(want.Open, key) {
			if known != t {
				known.Set(key, t.Values[i])
			}
			continue
		}
		if known == t {
			known, misspelt = &Table{Keys: slices.Clone(t.Keys[:i]), Values: slices.Clone(t.Values[:i])}, map[string]bool{}
		}
		names := append(want.Names(), r.OpenNames(want.Open)...)
		if meant, ok := diag.Nearest(key, names); ok && t.Get(meant) == nil {
			misspelt[meant] = true
			known.Set(meant, Unknown{})
		}
		r.faultOfKind(diag.UnknownName, key, at.key(key), keyHint(shape, key, names), "%s has no key %q", at.What, key)
	}
	for _, k := range want.Keys {
		if k.Required && known.Get(k.Name) == nil && !misspelt[k.Name] {
			r.fault(at, requiredHint(k), "%s needs `%s`", at.What, k.Name)
		}
	}
	return known
}

func requiredHint(k api.Key) string {
	if k.Name == "after" && k.Type == "Phase" {
		return "add after = one of: refresh, draw, main, battle"
	}
	for _, e := range api.Enums {
		if strings.HasPrefix(k.Type, e.Name) && len(e.Words) > 0 {
			return fmt.Sprintf("add %s = one of: %s", k.Name, strings.Join(e.Words, ", "))
		}
	}
	return fmt.Sprintf("add %s = ...", k.Name)
}

// keyHint explains the keys that belong somewhere else, and otherwise guesses at the spelling.
func keyHint(shape, key string, names []string) string {
	switch shape + "." + key {
	case "ContinuousKeys.lasts":
		return "a continuous effect ends with its source; for one that lasts, use gets in an effect"
	case "ContinuousKeys.cost":
		return "a continuous effect pays no cost; to change a support's cost, write chakra = -1"
	case "ContinuousKeys.effect":
		return "write the change itself, such as pow = 1 or gains = { \"Rush\" }"
	case "ContinuousKeys.controller", "ContinuousKeys.copy_of", "ContinuousKeys.abilities_of", "ContinuousKeys.uses":
		return "only an effect gives that: write gets { " + key + " = ..., lasts = ... }"
	case "SupportKeys.zone":
		return `a support is activated from the hand or set; for an ability elsewhere write activated { zone = ... }`
	case "ContinuousKeys.of", "ContinuousKeys.target":
		return "a continuous effect names its cards with `affects`"
	case "TriggerKeys.affects", "ReplaceKeys.affects", "DelayedKeys.affects":
		return "`of` names the cards whose event this answers, and `target` those that it picks"
	case "SupportKeys.chakra":
		return "a support's Chakra cost is `chakra` under [support] in the card's TOML"
	case "ActivatedKeys.chakra", "TriggerKeys.chakra":
		return "write cost = { chakra = ... }"
	case "SupportKeys.optional", "ActivatedKeys.optional":
		return "activating is already a choice; for one inside the effect, ask ctx.you:may(...)"
	}
	if shape == "FilterKeys" {
		return cmp.Or(filterKeyHint(key, names), OneOf(key, names))
	}
	if hint := permissionHint(key, names, effect.PermissionNames); hint != "" {
		return hint
	}
	if shape == "PlayerChange" && diag.Suggest(key, names) == "" {
		return "a player gets only `can` and `cannot`, `must`, `attacks_only` and `abilities`; give anything else to their cards"
	}
	return OneOf(key, names)
}

func (r *Reader) opens(open api.Opening, name string) bool {
	if open == api.BaseFields {
		name = strings.TrimPrefix(name, "base_")
	}
	_, isField := r.Book.FieldNamed(name)
	return isField && (open == api.NumberFields || open == api.BaseFields)
}

// OpenNames lists the names that the Book adds to an object or a table.
func (r *Reader) OpenNames(open api.Opening) (names []string) {
	if open == api.Zones {
		for _, z := range r.Book.Zones[effect.BuiltinZones:] {
			names = append(names, z.Name)
		}
	}
	for _, f := range r.Book.Fields {
		if open == api.NumberFields || open == api.BaseFields {
			names = append(names, f.Name)
		}
		if open == api.BaseFields {
			names = append(names, "base_"+f.Name)
		}
	}
	return names
}

// maxText bounds a name, a prompt or a hint.
const maxText = 2000

func (r *Reader) text(at At, v Value) string {
	s, ok := v.(string)
	switch {
	case v == nil:
	case !ok:
		r.wrong(at, v, "text", "put it in quotes")
	case len(s) > maxText:
		r.fault(at, "shorten it", "%s is longer than %d characters", at.What, maxText)
	}
	return strings.ToValidUTF8(s, "?")
}

// name reads something that a player must be able to type.
func (r *Reader) name(at At, v Value) string {
	s := strings.Join(strings.Fields(r.text(at, v)), " ")
	if _, isText := v.(string); isText && (s == "" || s != diag.Printable(s)) {
		r.fault(at, "give it a name that can be typed", "%s cannot be %s", at.What, Describe(v))
	}
	return s
}

func (r *Reader) maybe(at At, v Value) effect.Maybe {
	switch v {
	case nil:
		return effect.Unsaid
	case true:
		return effect.Yes
	case false:
		return effect.No
	}
	r.wrong(at, v, "true or false", "write it without quotes")
	return effect.Unsaid
}

func (r *Reader) flag(at At, t *Table, key string) bool {
	return r.maybe(at.key(key), t.Get(key)) == effect.Yes
}

// CheckNumber says what is wrong with a number, if anything. Only a modifier may be negative.
func CheckNumber(n float64, modifier bool) (problem, hint string) {
	switch {
	case n != math.Trunc(n):
		return "a whole number", "round it with math.floor or math.ceil"
	case math.Abs(n) > effect.MaxAmount:
		return fmt.Sprintf("at most %d", effect.MaxAmount), "use a smaller number"
	case n < 0 && !modifier:
		return "0 or more", "only a modifier may be negative: use the opposite verb, or math.max(0, n)"
	}
	return "", ""
}

func (r *Reader) number(at At, v Value, modifier bool) int32 {
	n, ok := v.(float64)
	if !ok {
		hint := "write a number without quotes"
		if _, isGroup := v.(effect.Group); isGroup {
			hint = "the number of some cards is their .count"
		}
		r.wrong(at, v, "a whole number", hint)
		return 0
	}
	if problem, hint := CheckNumber(n, modifier); problem != "" {
		r.faultOnUse(at, hint, "%s must be %s, not %s", at.What, problem, Describe(v))
		return 0
	}
	return int32(n)
}

func (r *Reader) function(at At, v Value, use Use) effect.Func {
	if f, ok := v.(Function); ok {
		return f.As(use, r.Script)
	}
	if v != nil {
		r.wrong(at, v, "a function", "write function(ctx) ... end")
	}
	return nil
}

// items reads one thing or a list of them.
func (r *Reader) items(at At, v Value) []Value {
	t, ok := v.(*Table)
	switch {
	case v == nil:
		return nil
	case !ok:
		return []Value{v}
	case len(t.Keys) > 0:
		r.fault(at.key(t.Keys[0]), "write a plain list: { a, b }", "%s is a list, so it has no key %q", at.What, t.Keys[0])
	}
	return t.List
}

// word finds a word among some choices, whatever its case, or gives -1.
func (r *Reader) word(at At, v Value, noun string, choices []string) int {
	s, ok := v.(string)
	if !ok {
		r.wrong(at, v, "the name of "+article(noun), OneOf("", choices))
		return -1
	}
	i := indexFolded(choices, s)
	if i < 0 {
		r.faultOfKind(diag.UnknownName, s, at, OneOf(s, choices), "there is no %s %q", noun, diag.Shorten(s, 60))
	}
	return i
}

func indexFolded(choices []string, s string) int {
	if i := slices.Index(choices, s); i >= 0 {
		return i
	}
	folded := textfile.Fold(s)
	return slices.IndexFunc(choices, func(c string) bool { return textfile.Fold(c) == folded })
}

// words reads one word or a list, as a set with a bit for each choice.
func (r *Reader) words(at At, v Value, noun string, choices []string) (set uint64) {
	for _, item := range r.items(at, v) {
		if i := r.word(at, item, noun, choices); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}

// anyOf reads a list that means "any of", which an empty one cannot.
func (r *Reader) anyOf(at At, v Value) Value {
	if t, ok := v.(*Table); ok && len(t.List)+len(t.Keys) == 0 {
		r.fault(at, "name at least one, or leave the key out", "%s is an empty list", at.What)
	}
	return v
}

// cardWords is anyOf for names, traits and colours. In a game they may be those of a card that has none.
func (r *Reader) cardWords(at At, v Value) Value {
	if r.Running {
		return v
	}
	return r.anyOf(at, v)
}

func article(noun string) string {
	if strings.ContainsRune("aeiou", rune(noun[0])) {
		return "an " + noun
	}
	return "a " + noun
}
