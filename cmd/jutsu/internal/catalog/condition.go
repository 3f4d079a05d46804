package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// termPattern matches one term of a query: a key, a sign and a value, or else a plain word.
var termPattern = regexp.MustCompile(`([\pL_][\pL\pN_.-]*)(?:(:)|\s*(>=|<=|!=|==|=>|=<|[=<>≥≤≠])\s*)("[^"]*"|“[^”]*”|\S*)|\S+`)

// plainSigns gives the usual spelling of each sign that has another.
var plainSigns = map[string]string{"==": "=", "=>": ">=", "=<": "<=", "≥": ">=", "≤": "<=", "≠": "!="}

// otherNames are further spellings of keys. A pack's own field or note of such a name wins.
var otherNames = map[string]string{
	"colour": "color", "colors": "color", "colours": "color", "trait": "traits", "keywords": "keyword", "timings": "timing",
	"support": "support.name", "support.chakra": "chakra", "cost": "chakra", "power": "pow", "damage": "dmg",
}

// facts are one card's values by key, in lower case. A number is its digits.
type facts map[string][]string

func factsOf(d *core.Definition) facts {
	f := facts{
		"id": {d.ID}, "name": append([]string{d.Name}, d.AlsoNamed...), "type": {d.Type}, "set": {d.Set}, "text": {d.Text}, "image": {d.Image},
		"color": d.Colors, "traits": d.Traits, "keyword": d.Keywords, "timing": nil, "support.name": {d.Support},
		"token": {strconv.FormatBool(d.Token)}, "invented": {strconv.FormatBool(d.Invented)},
	}
	for _, a := range d.Abilities {
		f["timing"] = append(f["timing"], a.Timings...)
	}
	for field, n := range d.Numbers {
		f[strings.ToLower(field)] = []string{strconv.Itoa(n)}
	}
	return f
}

// with adds the keys of the card's TOML that it does not print, such as values.life and meta.rarity.
func (f facts) with(table string, data map[string]any) facts {
	for key, value := range data {
		key = table + strings.ToLower(key)
		if _, printed := f[key]; printed || key == "support.chakra" {
			continue
		}
		switch v := value.(type) {
		case map[string]any:
			f.with(key+".", v)
		case []any:
			for _, item := range v {
				f[key] = append(f[key], fmt.Sprint(item))
			}
		default:
			f[key] = []string{fmt.Sprint(v)}
		}
	}
	return f
}

// index holds what conditions are tried against.
type index struct {
	facts   map[*core.Definition]facts
	keys    map[string]bool
	numbers map[string]bool // the keys that are number fields
}

func newIndex(cards []*core.Definition, fields []string, factsOf func(*core.Definition) facts) index {
	x := index{facts: make(map[*core.Definition]facts, len(cards)), keys: map[string]bool{}, numbers: map[string]bool{}}
	for _, d := range cards {
		x.facts[d] = factsOf(d)
		for key := range x.facts[d] {
			x.keys[key] = true
		}
		for field := range d.Numbers {
			x.numbers[strings.ToLower(field)] = true
		}
	}
	for _, field := range fields {
		x.numbers[strings.ToLower(field)] = true
	}
	maps.Copy(x.keys, x.numbers)
	return x
}

// key is the key that a typed one stands for. One of [meta] or [values] may go without its table.
func (x index) key(typed string) (string, bool) {
	typed = strings.ToLower(typed)
	for _, key := range []string{typed, "meta." + typed, otherNames[typed], "values." + typed} {
		if x.keys[key] {
			return key, true
		}
	}
	return "", false
}

// listKeys names the keys for a hint. A pack has too many values to name each.
func (x index) listKeys() string {
	keys := slices.Sorted(maps.Keys(x.keys))
	for i, key := range keys {
		if strings.HasPrefix(key, "values.") {
			keys[i] = "values.KEY"
		}
	}
	return strings.Join(slices.Compact(keys), ", ")
}

// condition is a term such as pow>=7 or trait:Akatsuki.
type condition struct {
	key, sign, value string
}

// parse splits a query into its conditions and its plain words. A term whose key is unknown counts
// as a word, since a card's text may hold a colon; the error is for when that finds nothing.
func (x index) parse(query string) (conditions []condition, words []string, err error) {
	terms := termPattern.FindAllStringSubmatch(query, -1)
	for i := 0; i < len(terms); i++ {
		typed, c := terms[i][1], condition{sign: terms[i][2] + terms[i][3], value: strings.Trim(terms[i][4], `"“”`)}
		c.sign = cmp.Or(plainSigns[c.sign], c.sign)
		var known bool
		c.key, known = x.key(typed)
		_, notNumber := strconv.Atoi(c.value)
		switch {
		case typed == "" || c.sign == ":" && c.value == "":
		case !known:
			err = cmp.Or(err, fmt.Errorf("no card has the key %q; the keys are: %s", typed, x.listKeys()))
		case notNumber != nil && (x.numbers[c.key] || strings.ContainsAny(c.sign, "<>")):
			err = cmp.Or(err, fmt.Errorf("%s needs a whole number, as in '%s%s3'", terms[i][0], typed, c.sign))
		default:
			// The shell takes the quotes off trait:"Team 7", so a value takes the next words that fit it.
			for i+1 < len(terms) && terms[i+1][1] == "" && x.anyHas(c.key, c.value+" "+terms[i+1][0]) {
				i++
				c.value += " " + terms[i][0]
			}
			conditions = append(conditions, c)
			continue
		}
		words = append(words, strings.Fields(terms[i][0])...)
	}
	return conditions, words, err
}

// anyHas reports whether some card has these whole words under the key.
func (x index) anyHas(key, words string) bool {
	wanted := phrase(words)
	for _, f := range x.facts {
		if slices.ContainsFunc(f[key], func(value string) bool { return strings.Contains(phrase(value), wanted) }) {
			return true
		}
	}
	return false
}

// test gives the test of a condition. A card that lacks a number meets no condition on it.
func (x index) test(c condition) func(*core.Definition) bool {
	wanted := phrase(c.value)
	limit, notNumber := strconv.Atoi(c.value)
	var fits func(value string) bool
	switch {
	case x.numbers[c.key] || strings.ContainsAny(c.sign, "<>"):
		fits = func(value string) bool {
			n, err := strconv.Atoi(value)
			return err == nil && holds(c.sign, cmp.Compare(n, limit))
		}
	case c.sign == "!=":
		equal := x.test(condition{c.key, "=", c.value})
		return func(d *core.Definition) bool { return !equal(d) }
	case c.sign == "=":
		fits = func(value string) bool { return phrase(value) == wanted }
	case strings.TrimSpace(wanted) == "": // only signs
		fits = func(value string) bool { return strings.Contains(value, c.value) }
	default:
		if notNumber != nil && !x.anyHas(c.key, c.value) {
			wanted = strings.TrimSpace(wanted)
		}
		fits = func(value string) bool { return strings.Contains(phrase(value), wanted) }
	}
	return func(d *core.Definition) bool { return slices.ContainsFunc(x.facts[d][c.key], fits) }
}

// holds reports whether a sign agrees with the result of [cmp.Compare].
func holds(sign string, order int) bool {
	switch {
	case order == 0:
		return sign == ":" || sign != "!=" && strings.Contains(sign, "=")
	case order < 0:
		return sign == "!=" || sign[0] == '<'
	}
	return sign == "!=" || sign[0] == '>'
}
