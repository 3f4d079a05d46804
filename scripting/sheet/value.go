package sheet

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// listSeparators part the names in a cell.
const listSeparators = ",;/\n"

// maxNumber is where a spreadsheet starts to show a number rounded.
const maxNumber = 1e11

// badCell is why a cell cannot be read, and what to do.
type badCell struct{ message, hint string }

func bad(text, what, hint string) *badCell {
	return &badCell{fmt.Sprintf("%q %s", diag.Shorten(text, 60), what), hint}
}

// cell shows a value of the key, or nil.
func (k key) cell(value any) Cell {
	switch v := value.(type) {
	case nil:
		return Cell{}
	case int64:
		return numberCell(strconv.FormatInt(v, 10), float64(v))
	case float64:
		return numberCell(strconv.FormatFloat(v, 'f', -1, 64), v)
	case string:
		// A script tells the text "7" from the number, so the sheet must.
		if k.table == valuesTable && (v != clean(v) || v == "" || v[0] == '"' || guess(v) != any(v) || decimal.MatchString(v)) {
			return Cell{Text: tomlfile.Write(v)}
		}
		return Cell{Text: clean(v)}
	case []any:
		var names []string
		for _, item := range v {
			if name, ok := item.(string); ok && k.kind == list && !strings.ContainsAny(name, listSeparators+"[") {
				names = append(names, clean(name))
			}
		}
		if k.kind == list && len(names) == len(v) {
			return Cell{Text: strings.Join(names, ", ")}
		}
	}
	return Cell{Text: tomlfile.Write(value)}
}

func numberCell(digits string, n float64) Cell {
	if math.Abs(n) >= maxNumber {
		return Cell{Text: digits}
	}
	return Cell{Text: digits, Number: digits}
}

// clean is text as every kind of sheet can hold it.
func clean(text string) string {
	return strings.TrimSpace(norm.NFC.String(strings.Map(func(r rune) rune {
		if isControl(r) || r == '\ufeff' {
			return -1
		}
		return r
	}, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))))
}

func isControl(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\n\r\t", r) }

// alike reports whether two cells differ only in what a spreadsheet may do to them unasked.
func alike(a, b Cell) bool {
	if a.Number != "" && b.Number != "" {
		return a.Number == b.Number
	}
	plain := func(c Cell) string {
		if c.Text == "TRUE" || c.Text == "FALSE" {
			return strings.ToLower(c.Text)
		}
		return strings.ReplaceAll(clean(c.Text), "\u00a0", " ")
	}
	return a.Text == b.Text || plain(a) == plain(b)
}

var (
	errorValue = regexp.MustCompile(`^(#(N/A|(REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL|CALC)!|NAME\?|#{3,})|Err:5\d\d)$`)
	decimal    = regexp.MustCompile(`^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$`)
	grouped    = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([., ]\d{3})+$`)
	plainWhole = regexp.MustCompile(`^(0|-?[1-9]\d*)([.,]00?)?$`)
)

// read gives the value that a cell asks for, which is old itself if the two agree. Nil is no value.
func (k key) read(c Cell, old any) (any, *badCell) {
	was, bare := k.cell(old), Cell{unguard(c.Text), c.Number}
	if alike(c, was) || alike(bare, was) {
		return old, nil
	}
	value, problem := k.parse(bare, old)
	bothFalse := k.kind == boolean && value != true && old != true // an empty cell, or a box without a tick
	if problem == nil && (bothFalse || alike(k.cell(value), was)) {
		return old, nil
	}
	return value, problem
}

func (k key) parse(c Cell, old any) (any, *badCell) {
	text := clean(c.Text)
	switch {
	case text == "":
		return nil, nil
	case strings.ContainsFunc(c.Text, isControl):
		return nil, bad(c.Text, "has a character that cannot be printed", "type the cell again")
	case errorValue.MatchString(text):
		return nil, bad(text, "is a spreadsheet's error", "mend the formula; to type text that starts with =, + or -, put an apostrophe first")
	case k.table == valuesTable && text[0] == '"':
		if value, ok := tomlfile.ParseValue(text); ok {
			return value, nil
		}
	}
	switch k.kindFor(old) {
	case number:
		return wholeNumber(cmp.Or(c.Number, text))
	case boolean:
		return truth(text)
	case list:
		return k.parseList(text, old)
	case plainText:
		if was, _ := old.(string); strings.HasSuffix(was, "\n") { // its closing quotes have a line of their own
			text += "\n"
		}
		return k.spelt(text, old), nil
	}
	_, wasFraction := old.(float64)
	if digits := cmp.Or(c.Number, text); (wasFraction || k.table == valuesTable) && decimal.MatchString(digits) && strings.ContainsAny(digits, ".,") {
		if n, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64); err == nil && n != math.Trunc(n) {
			return n, nil
		}
	}
	return guess(text), nil
}

// kindFor is what a cell must be read as. A script was written for the kind of value that it has
// now, while a note in [meta] may turn into anything, unless it is text or a list.
func (k key) kindFor(old any) kind {
	switch was := kindOf(old); {
	case k.kind != free:
		return k.kind
	case k.table == metaTable && (was == number || was == boolean):
		return free
	case old == nil && k.table == valuesTable && k.allNumbers:
		return number
	default:
		return was
	}
}

// guess reads a cell whose key takes any kind of value. "007" and "+3" are text.
func guess(text string) any {
	if m := plainWhole.FindStringSubmatch(text); m != nil {
		if n, err := strconv.ParseInt(m[1], 10, 64); err == nil {
			return n
		}
	}
	if lower := strings.ToLower(text); lower == "true" || lower == "false" {
		return lower == "true"
	}
	if items, ok := bracketed(text); ok {
		return items
	}
	return text
}

// bracketed reads a list that is written as in TOML.
func bracketed(text string) ([]any, bool) {
	if !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") {
		return nil, false
	}
	value, _ := tomlfile.ParseValue(text)
	items, ok := value.([]any)
	return items, ok && !slices.ContainsFunc(items, func(item any) bool {
		_, fraction := item.(float64)
		return !fraction && (kindOf(item) == free || kindOf(item) == list)
	})
}

func wholeNumber(text string) (any, *badCell) {
	digits := textfile.Fold(text)
	if grouped.MatchString(digits) {
		if strings.Count(digits, ",")+strings.Count(digits, ".") == 1 {
			return nil, bad(text, "is ambiguous: its mark may part the thousands, or start a fraction", "write the number in digits alone")
		}
		digits = strings.NewReplacer(" ", "", ",", "", ".", "").Replace(digits)
	}
	n, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	switch {
	case !decimal.MatchString(digits) || n != math.Trunc(n):
		return nil, bad(text, "is not a whole number", "write one such as 7, or leave the cell empty if the card has none")
	case err != nil || math.Abs(n) >= maxNumber:
		return nil, bad(text, "is too large", "write a smaller number")
	}
	return int64(n), nil
}

func truth(text string) (any, *badCell) {
	switch textfile.Fold(text) {
	case "true", "yes", "y", "x", "1", "1.0":
		return true, nil
	case "false", "no", "n", "0", "0.0":
		return false, nil
	}
	return nil, bad(text, "is neither true nor false", "write true or false")
}

func (k key) parseList(text string, old any) (any, *badCell) {
	if items, ok := bracketed(text); ok {
		return items, nil
	}
	if text[0] == '[' && k.table != metaTable {
		return nil, bad(text, "is not a list", `write one, two or else ["one", "two"]`)
	}
	was, wasList := old.([]any)
	items := []any{}
	for _, name := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(listSeparators, r) }) {
		switch name = strings.TrimSpace(name); {
		case name == "":
		case k.kind == list || len(was) > 0 && kindOf(was[0]) == plainText:
			items = append(items, k.spelt(name, old))
		default:
			items = append(items, guess(name))
		}
	}
	if len(items) == 1 && !wasList && (old != nil || k.alone) {
		return items[0], nil
	}
	return items, nil
}

// spelt gives one of the key's fixed words as the card or else the pack spells it, and any other text as it is.
func (k key) spelt(text string, old any) string {
	if len(k.words) > 0 {
		folded := textfile.Fold(text)
		for _, word := range slices.Concat(texts(old), k.words) {
			if textfile.Fold(word) == folded {
				return word
			}
		}
		if k.name == "type" && folded == "ex character" { // as a card prints it
			return "ex"
		}
	}
	return text
}

// texts lists a value that is text, or the texts in a list.
func texts(value any) (found []string) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	for _, item := range items {
		if text, ok := item.(string); ok {
			found = append(found, text)
		}
	}
	return found
}
