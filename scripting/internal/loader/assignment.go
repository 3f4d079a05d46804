package loader

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

const assignmentHint = "write KEY=VALUE, such as deck.copies=4 or N-009.pow=6"

// assignment is one KEY=VALUE of a Set option. It is read as one more line of a profile or a card.
type assignment struct {
	key   string // folded
	typed string // the key, as given
	value string
	line  int // below zero: see report.at
	taken bool
}

func (b *builder) readAssignments() {
	r := report{b: b}
	for i, text := range b.assignments {
		key, value, _ := strings.Cut(text, "=")
		parts := strings.Split(key, ".")
		for j := range parts {
			parts[j] = strings.TrimSpace(parts[j])
		}
		a := assignment{typed: strings.Join(parts, "."), value: strings.TrimSpace(value), line: -i - 1}
		switch a.key = textfile.Fold(a.typed); {
		case strings.ContainsAny(text, "\r\n") || len(text) > packfile.MaxFileSize:
			r.fault(a.line, "an assignment takes one line", assignmentHint)
		case slices.Contains(parts, ""):
			r.fault(a.line, "this assignment has no key, or part of it is missing", assignmentHint)
		case a.value == "":
			r.fault(a.line, fmt.Sprintf("%q is given no value", diag.Shorten(a.typed, 80)), assignmentHint)
		default:
			b.overrides = append(b.overrides, a)
		}
	}
}

// entry is the assignment as a line of TOML. A shell strips quotes, so words need none, and like
// is a value of the kind that the key takes, or nil.
func (a assignment) entry(key string, like any) tomlfile.Entry {
	e := tomlfile.Entry{Key: key, Line: a.line}
	_, wantsList := like.([]any)
	value, ok := tomlfile.ParseValue(a.value)
	if _, isList := value.([]any); ok && (isList || !wantsList) {
		e.Value = value
		return e
	}
	inner, bracketed := a.value, a.value[0] == '[' && a.value[len(a.value)-1] == ']'
	if bracketed {
		inner = inner[1 : len(inner)-1]
	}
	if !bracketed && !wantsList {
		e.Value = plainWord(inner)
		return e
	}
	items := []any{}
	for item := range strings.SplitSeq(inner, ",") {
		if strings.TrimSpace(item) != "" {
			items = append(items, plainWord(item))
		}
	}
	e.Value = items
	return e
}

func plainWord(s string) any {
	s = strings.TrimSpace(s)
	if n, err := strconv.ParseInt(textfile.Fold(s), 10, 64); err == nil {
		return n
	}
	if lower := strings.ToLower(s); lower == "true" || lower == "false" {
		return lower == "true"
	}
	return strings.Trim(s, `"'“”‘’`)
}

// keepsKind reports whether e holds the same kind of value as old, which scripts were written for.
func (r report) keepsKind(e tomlfile.Entry, old any) bool {
	if _, broken := old.(tomlfile.Broken); broken || old == nil || reflect.TypeOf(old) == reflect.TypeOf(e.Value) {
		return true
	}
	want := "a list"
	switch old.(type) {
	case int64:
		want = "a whole number"
	case bool:
		want = "true or false"
	case string:
		want = "text"
	}
	r.wrong(e, want, "it is now "+spell(old))
	return false
}

// assignSettings applies the assignments that name a setting.
func (b *builder) assignSettings() {
	r := report{b: b}
	for i, a := range b.overrides {
		key := a.key
		if strings.HasPrefix(key, house) {
			key = b.houseKey(a)
		} else if _, ok := settingNamed(key); !ok {
			continue
		}
		b.overrides[i].taken = true
		old := b.rules.values[key]
		if e := a.entry(key, old); !strings.HasPrefix(key, house) || r.keepsKind(e, old) {
			b.readSetting(r, e)
		}
	}
}

// houseKey spells a key of [house] as the profile does, and warns of a new one that nothing reads.
func (b *builder) houseKey(a assignment) string {
	var known []string
	for key := range b.rules.values {
		if strings.HasPrefix(key, house) {
			known = append(known, key)
		}
	}
	slices.Sort(known)
	_, name, _ := strings.Cut(a.typed, ".")
	if key, ok := spelling(house+name, known); ok {
		return key
	}
	scripts := b.files.Of(scriptKinds...)
	if !slices.ContainsFunc(scripts, func(f *packfile.File) bool { return mayRead(f, name) }) {
		hint := diag.Suggest(house+name, known)
		if hint == "" {
			hint = "a script reads it as rules." + house + name
		}
		report{b: b}.warn(a.line, fmt.Sprintf("no profile has %s, and no script reads it", house+name), hint)
	}
	return house + name
}

// spelling finds a key among keys, exactly or else whatever its letter case.
func spelling(key string, keys []string) (string, bool) {
	if slices.Contains(keys, key) {
		return key, true
	}
	if i := slices.IndexFunc(keys, func(k string) bool { return textfile.Fold(k) == textfile.Fold(key) }); i >= 0 {
		return keys[i], true
	}
	return key, false
}

// assignCard gives a card's table with the assignments that name the card.
func (b *builder) assignCard(id string, t *tomlfile.Table) *tomlfile.Table {
	r := report{b: b}
	for i, a := range b.overrides {
		key, ok := strings.CutPrefix(a.key, id+".")
		if !ok || a.taken {
			continue
		}
		b.overrides[i].taken = true
		section, name, dotted := strings.Cut(key, ".")
		inner := t.Sub(section)
		_, isField := b.book.FieldNamed(key)
		switch {
		case key == "id":
			r.fault(a.line, "a card's id cannot be changed", "add a card with an overlay")
		case key == "traits" || key == "color" || key == alsoNamedKey && !isField && !b.isDormantField(key):
			t = t.With(a.entry(key, []any{}))
		case key == "support" || key == "values":
			r.fault(a.line, fmt.Sprintf("[%s] is a table, so name one of its keys", key), oneOf("", "keys of ["+key+"]", inner.Keys()))
		case !dotted:
			t = t.With(a.entry(key, nil))
		case section != "support" && section != "values" && section != metaKey:
			r.fault(a.line, fmt.Sprintf("a card has no table %q", section), oneOf(section, "tables", []string{"support", "values", metaKey}))
		case inner == nil:
			r.fault(a.line, fmt.Sprintf("this card has no [%s]", section), "only what the card has can be set")
		default:
			name, known := spelling(name, inner.Keys())
			old, _ := inner.Get(name)
			e := a.entry(name, old.Value)
			if section == "values" && !known {
				r.fault(a.line, fmt.Sprintf("this card has no value %q", name), oneOf(name, "values", inner.Keys()))
			} else if section != "values" || r.keepsKind(e, old.Value) {
				whole, _ := t.Get(section)
				whole.Value = inner.With(e)
				t = t.With(whole)
			}
		}
	}
	return t
}

// reportUntaken reports the assignments that name neither a setting nor a card.
func (b *builder) reportUntaken() {
	r := report{b: b}
	for _, a := range b.overrides {
		if a.taken {
			continue
		}
		head, _, dotted := strings.Cut(a.typed, ".")
		e := tomlfile.Entry{Key: a.key, Line: a.line}
		switch {
		case !dotted && b.cards[a.key] != nil:
			r.fault(a.line, fmt.Sprintf("this does not say what to set of %s", head), assignmentHint)
		case a.key == "format" || a.key == "extends":
			r.fault(a.line, a.key+" belongs to a profile's file, and cannot be set", "pick a profile with --rules")
		case len(settingKeys(textfile.Fold(head)+".")) > 0:
			r.fault(a.line, fmt.Sprintf("there is no setting %q", a.typed), settingHint(e))
		default:
			hint := catalog{b.Pack}.Hint(head)
			if hint == "" {
				hint = settingHint(e)
			}
			r.fault(a.line, fmt.Sprintf("%q names no setting and no card", diag.Shorten(a.typed, 80)), hint)
		}
	}
}
