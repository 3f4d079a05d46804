package loader

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// The limits of a card's values.
const (
	maxName = 200    // bytes of an id, a name, a colour or a trait
	maxList = 100    // colours, traits or rule scripts
	maxText = 10_000 // bytes of a card's text, once it is filled in
)

// report reads the values of one TOML file, and records their faults.
type report struct {
	b    *builder
	file string
}

// at places a finding. A line below zero is that of an assignment.
func (r report) at(line int, message, hint string) diag.Diagnostic {
	if line < 0 {
		return diag.Diagnostic{
			File: SetOption, Message: message, Source: diag.Shorten(r.b.assignments[-line-1], 200), Hint: hint,
			Kind: diag.InAssignment, About: r.b.assignments[-line-1],
		}
	}
	return diag.Diagnostic{File: r.file, Line: line, Message: message, Hint: hint}
}

func (r report) fault(line int, message, hint string) { r.b.add(r.at(line, message, hint)) }

// faultOfKind is for a fault in a file that other code tells apart.
func (r report) faultOfKind(kind, about string, line int, message, hint string) {
	d := r.at(line, message, hint)
	if d.Kind == "" {
		d.Kind, d.About = kind, about
	}
	r.b.add(d)
}

func (r report) warn(line int, message, hint string) {
	d := r.at(line, message, hint)
	d.Warning = true
	r.b.add(d)
}

// wrong reports a value that is not what its key takes, unless its syntax is already reported.
func (r report) wrong(e tomlfile.Entry, want, hint string) {
	if !isBroken(e) {
		r.fault(e.Line, fmt.Sprintf("%s must be %s, not %s", e.Key, want, spell(e.Value)), hint)
	}
}

func isBroken(e tomlfile.Entry) bool {
	_, broken := e.Value.(tomlfile.Broken)
	return broken
}

func spell(value any) string { return diag.Shorten(tomlfile.Spell(value), 80) }

// rewrite is the hint to give a key another value.
func rewrite(e tomlfile.Entry, value any) string {
	return fmt.Sprintf("write %s = %s", lastPart(e.Key), spell(value))
}

func lastPart(key string) string { return key[strings.LastIndexByte(key, '.')+1:] }

// oneOf hints at the word that was meant, or else lists them all.
func oneOf(word, what string, words []string) string {
	if hint := diag.Suggest(word, words); hint != "" {
		return hint
	}
	if len(words) == 0 {
		return "there are no " + what
	}
	return fmt.Sprintf("the %s are: %s", what, diag.Shorten(strings.Join(words, ", "), 400))
}

func (r report) number(e tomlfile.Entry, low, high int) (int64, bool) {
	if n, ok := e.Value.(int64); ok && n >= int64(low) && n <= int64(high) {
		return n, true
	}
	want, hint := "a whole number", fmt.Sprintf("give a number from %d to %d", low, high)
	switch v := e.Value.(type) {
	case int64:
		want, hint = fmt.Sprintf("from %d to %d", low, high), "give a number in that range"
	case float64:
		if math.Abs(v) <= effect.MaxAmount {
			hint = rewrite(e, int64(math.Round(v)))
		}
	case string:
		if n, err := strconv.ParseInt(strings.TrimSpace(v), 10, 64); err == nil {
			hint = rewrite(e, n) + ", without quotes"
		}
	}
	r.wrong(e, want, hint)
	return 0, false
}

func (r report) boolean(e tomlfile.Entry) (value, ok bool) {
	if value, ok = e.Value.(bool); !ok {
		no := slices.Contains([]string{"false", "no", "off", "0"}, textfile.Fold(fmt.Sprint(e.Value)))
		r.wrong(e, "true or false", rewrite(e, !no))
	}
	return value, ok
}

func (r report) text(e tomlfile.Entry) (string, bool) {
	s, ok := e.Value.(string)
	if !ok {
		r.wrong(e, "text", fmt.Sprintf(`write %s = "..."`, lastPart(e.Key)))
	}
	return strings.TrimSpace(s), ok
}

// name is one line of text that is not empty, without stray spaces.
func (r report) name(e tomlfile.Entry) (string, bool) {
	s, ok := r.text(e)
	if !ok {
		return "", false
	}
	s = strings.Join(strings.Fields(s), " ")
	switch {
	case textfile.Fold(s) == "":
		r.fault(e.Line, e.Key+" is empty", "write something between the quotes")
	case len(s) > maxName:
		r.fault(e.Line, fmt.Sprintf("%s is longer than the limit of %d bytes", e.Key, maxName), "shorten it")
	default:
		return s, true
	}
	return "", false
}

// asList takes one value for a list of one.
func asList(value any) []any {
	if items, ok := value.([]any); ok {
		return items
	}
	return []any{value}
}

// names is a list of names, or one alone.
func (r report) names(e tomlfile.Entry) ([]string, bool) {
	items := asList(e.Value)
	if len(items) > maxList {
		r.fault(e.Line, fmt.Sprintf("%s has more than the limit of %d items", e.Key, maxList), "shorten the list")
		return nil, false
	}
	names := make([]string, len(items))
	for i, item := range items {
		if _, ok := item.(string); !ok {
			r.wrong(e, "text or a list of texts", fmt.Sprintf(`write %s = ["one", "two"]`, lastPart(e.Key)))
			return nil, false
		}
		var ok bool
		if names[i], ok = r.name(tomlfile.Entry{Key: e.Key, Line: e.Line, Value: item}); !ok {
			return nil, false
		}
	}
	return names, true
}

// table is a [table], or nil.
func (r report) table(e tomlfile.Entry) *tomlfile.Table {
	t, ok := e.Value.(*tomlfile.Table)
	if !ok {
		r.wrong(e, "a table", fmt.Sprintf("write [%s] on a line of its own, with its keys below it", e.Key))
	}
	return t
}

// free checks a value that only scripts read: one of [values] or of [house].
func (r report) free(e tomlfile.Entry) bool {
	items := asList(e.Value)
	for _, item := range items {
		switch item.(type) {
		case string, bool:
		case int64, float64:
			if _, ok := r.number(tomlfile.Entry{Key: e.Key, Line: e.Line, Value: item}, -effect.MaxAmount, effect.MaxAmount); !ok {
				return false
			}
		default:
			r.wrong(e, "a whole number, a text, true or false, or a list of those", "give each value a key of its own")
			return false
		}
	}
	return true
}
