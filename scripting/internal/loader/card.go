package loader

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/decklist"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// cardKeys are the keys of a card's TOML, beside its number fields.
var cardKeys = []string{"id", "name", "type", "color", "traits", "text", "token", "invented", "image", "support", "values"}

// otherWords are what other games and tools call a card's keys.
var otherWords = map[string]string{
	"power": "pow", "attack": "pow", "atk": "pow", "damage": "dmg", "health": "hp", "toughness": "hp",
	"description": "text", "effect": "text", "picture": "image", "art": "image", "kind": "type", "title": "name",
	"alias": alsoNamedKey, "aliases": alsoNamedKey, "names": alsoNamedKey, "aka": alsoNamedKey, "transform": backKey, "flip": backKey,
}

// scriptWords are keys that belong in the script.
var scriptWords = []string{"keywords", "keyword", "timing", "target", "script", "abilities", "ability", "summon_requirements"}

// card is a printed card, with what only loading needs.
type card struct {
	*effect.Card
	file, script *packfile.File
	table        *tomlfile.Table
	values       map[string]any
	quoted, used []string // the values that its text and its script read
	usedKnown    bool
	typeKnown    bool
	needs, lacks []string // optional rule scripts; it is left out if it lacks any, for its needs or its type

	// What a reported fault makes unsure, so that nothing is concluded from it.
	idShaky, nameShaky, valuesShaky, supportShaky, needsShaky, scriptAstray bool
}

// card finds a card by any spelling of its id, or is nil.
func (p *Pack) card(id string) *card { return p.cards[textfile.Fold(id)] }

// line is that of a key, or else the first.
func (c *card) line(key string) int {
	if e, ok := c.table.Get(key); ok {
		return e.Line
	}
	return 1
}

// cardReader reads one card's TOML.
type cardReader struct {
	report
	*card
	partial bool     // a key's absence proves nothing
	meant   []string // keys that are there, but misspelt or misplaced
}

func (b *builder) readCard(f *packfile.File) *card {
	parsed := f.TOML()
	b.add(parsed.Faults...)
	set, _, _ := strings.Cut(f.Name, "/")
	c := &card{Card: &effect.Card{Set: set, Type: effect.CharacterType}, file: f, table: parsed.Root}
	for i, field := range b.book.Fields {
		c.Numbers[i] = field.Default
	}
	r := cardReader{report: report{b, f.Path}, card: c, partial: parsed.Partial}
	if len(parsed.Root.Entries) == 0 && !r.partial {
		r.fault(1, "this card's file is empty", "a card needs id, name, type, color, dmg, pow and hp")
		r.partial = true
	}
	r.readID()
	c.table = b.assignCard(c.Key.ID, c.table)
	r.readNeeds()
	if len(c.lacks) == 0 {
		r.readType()
	}
	if len(c.lacks) > 0 {
		return c
	}
	for _, e := range c.table.Entries {
		r.readKey(e)
	}
	r.requireKeys()
	if e, ok := c.table.Get("text"); ok {
		r.readText(e)
	}
	if c.Name == "" {
		c.Name, c.nameShaky = c.ID, true
	}
	c.Key.Name, c.Key.Colors, c.Key.Traits = textfile.Fold(c.Name), foldAll(c.Colors), foldAll(c.Traits)
	c.nameShaky = c.nameShaky || c.idShaky || r.unsure("traits") || r.unsure("color")
	c.valuesShaky = c.valuesShaky || r.unsure("values")
	c.supportShaky = c.supportShaky || r.unsure("support")
	return c
}

func (r *cardReader) unsure(key string) bool { return r.partial || slices.Contains(r.meant, key) }

func foldAll(names []string) []string {
	var folded []string
	for _, name := range names {
		folded = append(folded, textfile.Fold(name))
	}
	return folded
}

// readID leaves the card with some id whatever is wrong, so that its script can still be checked.
func (r *cardReader) readID() {
	e, given := r.card.table.Get("id")
	var ok bool
	if typed, broken := e.Value.(tomlfile.Broken); broken {
		r.ID = string(typed)
	} else if given {
		r.ID, ok = r.name(e)
	}
	unspellable := func(c rune) bool {
		return unicode.IsSpace(c) || unicode.IsControl(c) || strings.ContainsRune(decklist.Separators+"#*×✕", c)
	}
	switch key := textfile.Fold(r.ID); {
	case !ok:
	case slices.Contains([]string{"blank", "leader", "rules", "none"}, key):
		r.fault(e.Line, fmt.Sprintf("the id %q is reserved: the notation gives it a meaning", r.ID), `choose another, such as "X-001"`)
		r.ID = ""
	case strings.ContainsFunc(key, unspellable) || strings.Contains(key, "//"):
		r.fault(e.Line, fmt.Sprintf("the id %q cannot be written in a move or a deck list", r.ID),
			`an id has no spaces, commas, colons, quotes or brackets: "N-009"`)
	}
	if r.ID == "" {
		r.ID, r.idShaky = path.Base(r.card.file.Path), true
	}
	r.Key.ID = textfile.Fold(r.ID)
}

func (r *cardReader) readType() {
	e, ok := r.card.table.Get("type")
	if !ok {
		return
	}
	typed, ok := r.name(e)
	if !ok {
		return
	}
	name := textfile.Fold(typed)
	var names []string
	for t, def := range r.b.book.Types {
		if effect.Type(t) == effect.RulesType {
			continue
		}
		if textfile.Fold(def.Name) == name {
			r.Type, r.typeKnown = effect.Type(t), true
			return
		}
		names = append(names, def.Name)
	}
	hint := oneOf(name, "types", names)
	if d, ok := r.b.dormantSource("card_type", name); ok {
		if d.wanted {
			r.lacks = []string{d.script}
			return
		}
		hint = d.hint()
	}
	r.b.undeclared = append(r.b.undeclared, undeclared{name, r.at(e.Line, fmt.Sprintf("there is no card type %q", typed), hint)})
}

func (r *cardReader) readKey(e tomlfile.Entry) {
	switch e.Key {
	case "id", "type", "text":
	case "name":
		r.Name, _ = r.name(e)
	case "color":
		r.Colors = r.readNames(e)
	case "traits":
		r.Traits = r.readNames(e)
	case "token":
		r.Token, _ = r.boolean(e)
	case "invented":
		r.Invented, _ = r.boolean(e)
	case "image":
		r.readImage(e)
	case "support":
		r.readSupport(e)
	case "values":
		r.readValues(e)
	default:
		if f, ok := r.b.book.FieldNamed(e.Key); ok {
			r.readField(f, e)
		} else if r.isMeta(e) {
			r.readMeta(e)
		} else if r.isFaceKey(e) {
			r.readFaceKey(e)
		} else if !r.isNeeds(e) {
			r.unknownKey(e)
		}
	}
}

// readNames reads colours or traits, each once.
func (r *cardReader) readNames(e tomlfile.Entry) []string {
	names, ok := r.names(e)
	if one, alone := e.Value.(string); ok && alone && strings.ContainsAny(one, ",;/") {
		var parts []any
		for _, part := range strings.FieldsFunc(one, func(c rune) bool { return strings.ContainsRune(",;/", c) }) {
			parts = append(parts, strings.TrimSpace(part))
		}
		r.fault(e.Line, e.Key+" has several names in one text", rewrite(e, parts))
		ok = false
	}
	if !ok {
		r.meant = append(r.meant, e.Key)
	}
	var kept []string
	for _, name := range names {
		if _, repeated := spelling(name, kept); !repeated {
			kept = append(kept, name)
		}
	}
	return kept
}

func (r *cardReader) readField(f effect.NumberField, e tomlfile.Entry) {
	def := r.b.book.Types[r.Type]
	switch {
	case f == effect.Chakra:
		r.fault(e.Line, "chakra is the cost of a card's support", "it goes under [support]; with --set, write ID.support.chakra")
		r.meant = append(r.meant, "chakra")
		return
	case !r.typeKnown || f >= effect.BuiltinFields || slices.Contains(def.Fields, f):
	case r.Type == effect.LeaderType && f == effect.Life:
	default:
		hint := "remove it"
		if _, isValue := r.card.table.Sub("values").Get(e.Key); isValue && e.Line < 0 {
			hint = fmt.Sprintf("did you mean %q?", r.ID+".values."+e.Key)
		} else if r.Type == effect.LeaderType && f == effect.HP {
			hint = "a leader has life instead"
		} else if _, has := r.card.table.Get("hp"); f == effect.Life && !has && slices.Contains(def.Fields, effect.HP) {
			hint, r.meant = `did you mean "hp"?`, append(r.meant, "hp")
		}
		r.fault(e.Line, fmt.Sprintf("a card of type %q has no %s", def.Name, e.Key), hint)
		return
	}
	r.readNumber(f, e)
}

func (r *cardReader) readNumber(f effect.NumberField, e tomlfile.Entry) {
	low := 0
	if f == effect.Life {
		low = 1
	}
	n, _ := r.number(e, low, effect.MaxAmount)
	r.Numbers[f], r.Printed = int32(n), r.Printed|1<<f
}

// topKeys lists the keys that may stand above a card's tables.
func (r *cardReader) topKeys() []string {
	keys := append(slices.Clone(cardKeys), alsoNamedKey, backKey)
	for f, def := range r.b.book.Fields {
		if effect.NumberField(f) != effect.Chakra && !slices.Contains(keys, def.Name) {
			keys = append(keys, def.Name)
		}
	}
	return keys
}

func (r *cardReader) unknownKey(e tomlfile.Entry) {
	keys := r.topKeys()
	for _, key := range []string{metaKey, needsKey} {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	meant, ok := otherWords[strings.ToLower(e.Key)]
	if !ok {
		meant, ok = diag.Nearest(e.Key, keys)
	}
	hint := oneOf("", "keys", keys)
	if d, isField := r.b.dormantSource("field", e.Key); isField && d.wanted && e.Line > 0 {
		r.number(e, 0, effect.MaxAmount)
		return
	} else if isField {
		hint = d.hint()
	} else if slices.Contains(scriptWords, e.Key) {
		hint = "that belongs in the card's script, the .lua file beside this one"
	} else if _, isValue := r.card.table.Sub("values").Get(e.Key); isValue && e.Line < 0 {
		hint = fmt.Sprintf("did you mean %q?", r.ID+".values."+e.Key)
	} else if ok {
		hint, r.meant = fmt.Sprintf("did you mean %q?", meant), append(r.meant, meant)
	} else if inner, isTable := e.Value.(*tomlfile.Table); isTable {
		r.meant = append(r.meant, inner.Keys()...)
	}
	fault := r.at(e.Line, fmt.Sprintf("a card has no key %q", diag.Shorten(e.Key, 80)), hint)
	r.b.undeclared = append(r.b.undeclared, undeclared{e.Key, fault})
}

func (r *cardReader) readSupport(e tomlfile.Entry) {
	t := r.report.table(e)
	if t == nil {
		r.supportShaky = true
		return
	}
	if r.Type == effect.LeaderType || r.Type == effect.ChakraType || r.Type == effect.SummonType {
		r.fault(e.Line, fmt.Sprintf("a %s card cannot have a [support]: it is never in the hand", r.b.book.Types[r.Type].Name),
			"remove [support]; a leader's ability is activated { ... } in its script")
		r.supportShaky = true
		return
	}
	r.HasSupport = true
	for _, inner := range t.Entries {
		key := inner.Key
		switch inner.Key = "support." + key; key {
		case "name":
			r.SupportName, _ = r.name(inner)
		case "chakra":
			r.readNumber(effect.Chakra, inner)
		default:
			hint := oneOf(key, "keys of [support]", []string{"name", "chakra"})
			_, has := r.card.table.Get(key)
			switch {
			case key == "cost":
				hint = `did you mean "chakra"?`
			case key == "effect" || slices.Contains(scriptWords, key):
				hint = "that belongs in the card's script, in support { ... }"
			case !has && slices.Contains(r.topKeys(), key):
				hint = aboveTables
			}
			r.meant = append(r.meant, key, "chakra")
			r.fault(inner.Line, fmt.Sprintf("[support] has no key %q", diag.Shorten(key, 80)), hint)
		}
	}
}

func (r *cardReader) readValues(e tomlfile.Entry) {
	t := r.report.table(e)
	if t == nil {
		r.valuesShaky = true
		return
	}
	r.values = make(map[string]any, len(t.Entries))
	for _, inner := range t.Entries {
		key := inner.Key
		inner.Key = "values." + key
		if r.values[key] = inner.Value; !r.free(inner) {
			r.values[key], r.valuesShaky = int64(1), true
		}
	}
}

// requireKeys reports what the card's type needs and the file lacks.
func (r *cardReader) requireKeys() {
	needed := []string{"id", "name", "type"}
	if r.typeKnown {
		if r.Type != effect.ChakraType && r.Type != effect.SummonType && !r.Token {
			needed = append(needed, "color")
		}
		for _, f := range r.b.book.Types[r.Type].Fields {
			if !r.Prints(f) {
				needed = append(needed, r.b.book.Fields[f].Name)
			}
		}
	}
	for _, key := range needed {
		if _, has := r.card.table.Get(key); has && (key != "color" || len(r.Colors) > 0) || r.unsure(key) {
			continue
		}
		hint := fmt.Sprintf("add %s = 1, above any [table]", key)
		if e, misplaced := r.card.table.Sub("values").Get(key); misplaced {
			hint = fmt.Sprintf("the %s on line %d is under [values]; %s", key, e.Line, aboveTables)
		} else if key == "chakra" {
			hint = "add a [support] with chakra = 1"
		} else if example, isText := map[string]string{"id": "X-001", "name": "Kakashi Hatake", "type": "character", "color": "red"}[key]; isText {
			hint = fmt.Sprintf("add %s = %q, above any [table]", key, example)
		}
		r.faultOfKind(diag.MissingKey, key, r.line(key), "this card has no "+key, hint)
	}
	if r.HasSupport && r.SupportName == "" {
		r.SupportName = r.Name
	}
	if r.HasSupport && !r.Prints(effect.Chakra) && !r.unsure("chakra") && !slices.Contains(needed, "chakra") {
		r.warn(r.line("support"), "this support gives no chakra, so it costs nothing", "add chakra = 0 under [support] if that is meant")
	}
}
