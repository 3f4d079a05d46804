package decl

import (
	"regexp"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// rulebook reads the rule scripts together.
type rulebook struct {
	*Reader
	declared map[string]effect.Pos // by declaration and folded name
	carried  map[*Call]bool        // the abilities that keywords take
	later    []func()              // what may name anything that any script declares
}

// Rules adds what the rule scripts declare to the Book. Names come first, so that the order of the
// scripts does not matter.
func (r *Reader) Rules(scripts []Script) {
	b := &rulebook{Reader: r, declared: map[string]effect.Pos{}, carried: map[*Call]bool{}}
	for _, kind := range []string{"field", "zone", "card_type", "event", "phase", "step", "timing", "keyword"} {
		for _, s := range scripts {
			for _, c := range s.Calls {
				if c.Name == kind {
					b.extend(s.Path, c)
				}
			}
		}
	}
	for _, read := range b.later {
		read()
	}
	for _, s := range scripts {
		for _, c := range s.Calls {
			if !b.carried[c] && (c.Name == "amend" || c.Name == "damage_step" || api.GlobalNamed(c.Name).Role == api.Declaration) {
				r.declare(r.Book.Cards[effect.RulesCard], s.Path, s.Path, c)
			}
		}
	}
}

func (b *rulebook) extend(path string, c *Call) {
	at, t := b.keys(c)
	name := b.name(at.key("name"), t.Get("name"))
	if c.Name == "keyword" {
		b.keyword(at, t, name, path)
		return
	}
	book := b.Book
	switch c.Name {
	case "field":
		def := effect.FieldDef{Name: name}
		if v := t.Get("default"); v != nil {
			def.Default = b.number(at.key("default"), v, false)
		}
		if b.isWord(at, name) && b.claim(at, "field", name, b.fieldWords(name), len(book.Fields), effect.MaxFields) {
			book.Fields = append(book.Fields, def)
		}
	case "zone":
		b.zone(at, t, name)
	case "card_type":
		b.cardType(at, t, name)
	case "event":
		if b.isWord(at, name) && b.claim(at, "event", name, effect.EventNames, len(book.Events), effect.MaxEvents) {
			book.Events = append(book.Events, name)
		}
	case "phase", "step":
		b.extendTurn(c.Name, at, t, name)
	case "timing":
		b.timing(at, t, name)
	}
}

func (b *rulebook) zone(at At, t *Table, name string) {
	book := b.Book
	def := effect.ZoneDef{Name: name, InPlay: b.flag(at, t, "in_play"), Shuffled: b.flag(at, t, "shuffled"), Most: effect.MaxAmount}
	def.SeenBy = effect.SeenBy(max(b.oneBased(at, t, "seen_by", "audience", effect.SeenByNames)-1, 0))
	if v := t.Get("limit"); v != nil {
		def.Limit = int(b.number(at.key("limit"), v, false))
	}
	if v := t.Get("size"); v != nil {
		def.Least, def.Most = b.bound(at.key("size"), v)
	}
	if def.Limit > 0 && int(def.Least) > def.Limit {
		b.fault(at.key("size"), "lower `size`, or raise `limit`", "%d cards cannot start in a zone that holds %d", def.Least, def.Limit)
	}
	if def.InPlay && def.SeenBy != effect.SeenByEveryone {
		b.fault(at.key("seen_by"), "remove `seen_by` or `in_play`", "both players see a zone that is in play")
	}
	for _, key := range []string{"size", "shuffled"} {
		if t.Get(key) != nil && t.Get("starts_with") == nil {
			b.fault(at.key(key), "add starts_with = card { ... }; the most that a zone holds is its `limit`", "`%s` is about the cards that start in a zone, and none do", key)
		}
	}
	if z := len(book.Zones); b.isWord(at, name) && b.claim(at, "zone", name, b.zoneWords(), z, effect.MaxZones) {
		book.Zones = append(book.Zones, def)
		b.later = append(b.later, func() {
			book.Zones[z].StartsWith = b.printedFilter(at.key("starts_with"), t.Get("starts_with"), "a deck list")
		})
	}
}

func (b *rulebook) cardType(at At, t *Table, name string) {
	book := b.Book
	def := effect.TypeDef{Name: name, Cannot: b.permissions(at, t, "cannot"), Special: b.oneBased(at, t, "summon", "kind of summon", api.SummonKinds) == 2}
	fields := b.words(at.key("fields"), t.Get("fields"), "number field", b.OpenNames(api.NumberFields))
	for f := range book.Fields {
		if fields&(1<<f) != 0 {
			def.Fields = append(def.Fields, effect.NumberField(f))
		}
	}
	own := b.OpenNames(api.Zones)
	if z := b.oneBased(at, t, "zone", "zone of the pack's own named", own); z > 0 {
		def.Zone = effect.BuiltinZones + effect.Zone(z-1)
		if !book.Zones[def.Zone].InPlay {
			b.fault(at.key("zone"), "add in_play = true to that zone", "a summon puts a card in play, and the zone %q is not", own[z-1])
		}
	}
	if b.isWord(at, name) && b.claim(at, "card type", name, b.typeNames(), len(book.Types), effect.MaxTypes) {
		book.Types = append(book.Types, def)
	}
}

func (b *rulebook) timing(at At, t *Table, name string) {
	const maxTimings = 256
	def := &effect.Timing{
		Name: name, Text: b.text(at.key("text"), t.Get("text")), FromHand: b.Book.Settings.SupportFromHand,
		Windows: effect.Window(b.words(at.key("windows"), b.anyOf(at.key("windows"), t.Get("windows")), "window", b.Book.Windows)),
		When:    b.function(at.key("when"), t.Get("when"), AsCondition),
	}
	if v := t.Get("from_hand"); v != nil {
		def.FromHand = effect.FromHand(max(b.word(at.key("from_hand"), v, "rule for the hand", effect.FromHandNames), 0))
	}
	if b.claim(at, "timing", name, nil, len(b.Book.Timings), maxTimings) {
		b.Book.Timings = append(b.Book.Timings, def)
	}
}

func (b *rulebook) keyword(at At, t *Table, name, path string) {
	k := &effect.Keyword{
		Name: name, Text: b.text(at.key("text"), t.Get("text")),
		Can: b.permissions(at, t, "can"), Cannot: b.permissions(at, t, "cannot"),
	}
	if v := t.Get("number"); v != nil {
		k.Number = effect.Stacking(b.word(at.key("number"), v, "way to stack numbers", api.Stackings) + 1)
	}
	if strings.Contains(name, ",") {
		b.fault(at.key("name"), "leave the comma out", "a keyword's name cannot hold a comma, which the notation puts between checks")
	}
	if b.claim(at, "keyword", name, nil, len(b.Book.Keywords), effect.MaxKeywords) {
		b.Book.Keywords = append(b.Book.Keywords, k)
	}
	at = at.key("abilities")
	for _, item := range b.items(at, t.Get("abilities")) {
		c, ok := item.(*Call)
		if !ok || api.GlobalNamed(c.Name).Returns != "Ability" {
			b.wrong(at, item, "a list of abilities", "write abilities = { activated { ... } }, or trigger, continuous, replace or delayed")
			continue
		}
		b.carried[c] = true
		b.later = append(b.later, func() {
			unnamed := name
			if c.Name == "delayed" {
				unnamed = c.Name
			}
			a := b.ability(c, false)
			if a.Granted || a.Inherited {
				b.fault(callAt(c), "grant the keyword itself: continuous { inherited = true, gains = ... }, or gets { gains = ... }", "a keyword's ability cannot be granted or inherited by itself")
			}
			k.Abilities = b.adopt(k.Abilities, a, name, path, unnamed)
		})
	}
}

// claim takes a name for something new, and reports whether it was free.
func (b *rulebook) claim(at At, noun, name string, reserved []string, count, most int) bool {
	key := noun + " " + textfile.Fold(name)
	first, taken := b.declared[key]
	switch {
	case name == "":
	case taken:
		b.faultOfKind(diag.NameTaken, first.File, at.key("name"), "give one of them another name, or change the first",
			"the %s %q is already declared at %s", noun, name, spot(first))
	case slices.Contains(reserved, name):
		b.fault(at.key("name"), "give it another name", "%q already has a meaning, so it cannot name %s", name, article(noun))
	case count >= most:
		b.faultOfKind(diag.NoRoom, name, at, "remove one that is not used", "there can be at most %d of these, the built-in ones included", most)
	default:
		b.declared[key] = at.Pos
		return true
	}
	return false
}

var wordPattern = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)

func (b *rulebook) isWord(at At, name string) bool {
	ok := wordPattern.MatchString(name)
	if !ok && name != "" {
		b.fault(at.key("name"), `use one word of lower-case letters, digits and _, such as "sage_power"`, "%q cannot be this name", name)
	}
	return ok
}

// notationWords are those that `given` and `expect` would mistake for their own.
var notationWords = []string{
	"life", "chakra", "summon", "size", "top", "new", "standing", "has", "lacks", "none", "in", "rules", "gone",
	"turn", "phase", "waiting", "winner", "and", "or", "not", "end", "if", "for",
}

// fieldWords are the names that a field would clash with, as a key or a member.
func (b *rulebook) fieldWords(name string) []string {
	words := slices.Concat(
		b.OpenNames(api.BaseFields), notationWords, api.ObjectNamed(api.Cards).Reserved(),
		api.TableNamed("FilterKeys").Reserved(), api.TableNamed("ContinuousKeys").Reserved(),
		[]string{"lasts", "support", "values", "image", "invented"},
	)
	if strings.HasPrefix(name, "base_") {
		words = append(words, name)
	}
	return words
}

func (b *rulebook) zoneWords() []string {
	zones := slices.DeleteFunc(b.Book.ZoneNames(), func(name string) bool { return name == "under" })
	return slices.Concat(zones, notationWords, api.ObjectNamed(api.Player).Reserved())
}
