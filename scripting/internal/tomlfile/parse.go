package tomlfile

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"

	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// File is a parsed file.
type File struct {
	Root   *Table
	Faults diag.List // without their source lines
	// Partial says that a fault hides some keys, so that a key's absence proves nothing.
	Partial bool
}

// leadingKey finds the key of a statement that does not parse, and what follows it.
var leadingKey = regexp.MustCompile(`^\s*([\w-]+)\s*[=:]\s*(.*)`)

// Parse reads all that it can of a file.
func Parse(name, text string) *File {
	p := parser{File: &File{Root: &Table{}}, name: name}
	statements, line, refusal := split(text)
	if refusal != "" {
		p.fault(line, refusal, "a card or a profile needs only plain keys, lists and one level of [tables]")
		p.Partial = true
	}
	current := p.Root
	for _, s := range statements {
		values, keys, err := decode(s.text)
		header := strings.HasPrefix(strings.TrimSpace(s.text), "[")
		switch {
		case err != nil:
			p.fault(explain(s, err))
			p.salvage(current, s)
			if header {
				current = &Table{}
			}
		case header:
			current = p.header(keys[0], s)
		case len(keys) > 0:
			p.merge(current, values, s.line)
		}
	}
	return p.File
}

// ParseValue reads one value, as it would stand after "=".
func ParseValue(text string) (any, bool) {
	f := Parse("", "value = "+text)
	if len(f.Faults) > 0 || len(f.Root.Entries) != 1 {
		return nil, false
	}
	return f.Root.Entries[0].Value, true
}

type parser struct {
	*File
	name string
}

func (p parser) fault(line int, message, hint string) {
	p.Faults = append(p.Faults, diag.Diagnostic{File: p.name, Line: line, Message: message, Hint: hint})
}

// decode hands one statement to the library.
func decode(text string) (values map[string]any, keys []toml.Key, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the keys here contradict each other")
		}
	}()
	var decoded any
	meta, err := toml.Decode(text, &decoded)
	if err != nil {
		// Text pasted from a web page brings spaces that look like any other.
		if plain := strings.Map(plainSpace, text); plain != text {
			return decode(plain)
		}
		return nil, nil, err
	}
	values, _ = decoded.(map[string]any)
	keys = meta.Keys()
	// The library lets {a.b = 1, a = 2} through, and drops one of the two.
	for i, key := range keys {
		inside := func(earlier toml.Key) bool { return len(earlier) > len(key) && slices.Equal(earlier[:len(key)], key) }
		if i > 0 && meta.Type(keys[0]...) == "Hash" && slices.ContainsFunc(keys[:i], inside) {
			return nil, nil, fmt.Errorf("%s is given twice", key)
		}
	}
	return values, keys, nil
}

func plainSpace(r rune) rune {
	if unicode.Is(unicode.Zs, r) || r == '\u200b' {
		return ' '
	}
	return r
}

// salvage keeps the key of a statement that does not parse, so that nobody reports it missing.
func (p parser) salvage(t *Table, s statement) {
	m := leadingKey.FindStringSubmatch(s.text)
	if m == nil || s.open == "{" || len(s.open) == 3 || s.keys > 1 {
		p.Partial = true
	}
	if m != nil && t.index(m[1]) < 0 {
		t.Entries = append(t.Entries, Entry{Key: m[1], Line: s.line, Value: Broken(bare(m[2]))})
	}
}

// header opens the table that a [header] names. After a fault it is one that nobody reads.
func (p parser) header(key toml.Key, s statement) *Table {
	if strings.HasPrefix(strings.TrimSpace(s.text), "[[") {
		p.fault(s.line, fmt.Sprintf("[[%s]] starts a list of tables, which a pack never uses", key),
			fmt.Sprintf("write [%s], once; each card has a file of its own", key))
		p.Partial = true
		return &Table{}
	}
	t := p.Root
	for i, part := range key {
		e, ok := t.Get(part)
		if !ok {
			e = Entry{Key: part, Line: s.line, Value: &Table{}}
			t.Entries = append(t.Entries, e)
		}
		sub, ok := e.Value.(*Table)
		if !ok {
			p.twice(e, s.line)
			p.Partial = true
			return &Table{}
		}
		if t = sub; t.headed && i == len(key)-1 {
			p.twice(e, s.line)
		}
	}
	t.headed = true
	return t
}

func (p parser) merge(t *Table, values map[string]any, line int) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		inner, isTable := values[key].(map[string]any)
		e, known := t.Get(key)
		if !known {
			e = Entry{Key: key, Line: line, Value: values[key]}
			switch v := e.Value.(type) {
			case map[string]any:
				e.Value = &Table{}
			case []map[string]any:
				e.Value = []any{v[0]}
			}
			t.Entries = append(t.Entries, e)
		}
		if sub, ok := e.Value.(*Table); ok && isTable {
			p.merge(sub, inner, line)
		} else if known {
			p.twice(e, line)
		}
	}
}

func (p parser) twice(first Entry, line int) {
	p.fault(line, fmt.Sprintf("%q is given twice", first.Key), fmt.Sprintf("it is on line %d too; keep one of them", first.Line))
}
