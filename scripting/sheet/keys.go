package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/loader"
)

// The tables whose keys the designer chooses.
const (
	valuesTable = "values"
	metaTable   = "meta"
)

// kind is what a key takes, in the words of the schema.
type kind string

const (
	free      kind = ""
	plainText kind = "string"
	number    kind = "integer"
	boolean   kind = "boolean"
	list      kind = "array"
	freeTable kind = "object"
)

func kindOf(value any) kind {
	switch value.(type) {
	case string:
		return plainText
	case int64:
		return number
	case bool:
		return boolean
	case []any:
		return list
	}
	return free
}

// key is a key of a card's TOML, and so a column.
type key struct {
	name        string // dotted inside a table
	table, last string // the parts of the name
	kind        kind
	words       []string // what it usually is, where letter case never matters
	alone       bool     // the pack writes a list of one without brackets
	allNumbers  bool     // some cards have it, and each as a number
}

func newKey(name string, takes kind) key {
	table, last, dotted := strings.Cut(name, ".")
	if !dotted {
		table, last = "", name
	}
	return key{name: name, table: table, last: last, kind: takes}
}

// layout is every key that a pack's cards have or may have.
type layout struct {
	keys       []key // in the order of an export
	freeTables []string
}

func newLayout(pack *loader.Pack, cards []loader.CardSource) (l layout) {
	values := map[string][]any{}
	for _, c := range cards {
		for name, value := range c.Keys {
			values[name] = append(values[name], value)
		}
	}
	for _, described := range pack.CardKeys() {
		k := newKey(described.Name, kind(described.Kind))
		if k.kind == freeTable {
			l.freeTables = append(l.freeTables, k.name)
			continue
		}
		if k.words = described.Words; k.name == "color" {
			k.alone = true
			for _, value := range values[k.name] {
				k.words = append(k.words, texts(value)...)
			}
			k.words = slices.Compact(slices.Sorted(slices.Values(k.words)))
			slices.Reverse(k.words) // lower case first
		}
		l.keys = append(l.keys, k)
		delete(values, k.name)
	}
	var found []key
	for _, name := range slices.Sorted(maps.Keys(values)) {
		k := newKey(name, free)
		k.allNumbers = !slices.ContainsFunc(values[name], func(value any) bool { return kindOf(value) != number })
		found = append(found, k)
	}
	tables := []string{valuesTable, metaTable}
	slices.SortStableFunc(found, func(a, b key) int { return cmp.Compare(slices.Index(tables, a.table), slices.Index(tables, b.table)) })
	l.keys = append(l.keys, found...)
	return l
}
