package tomlfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Table holds its keys in the order of the file.
type Table struct {
	Entries []Entry
	headed  bool // a [header] has named it
}

// Entry is one key. Its Value is an int64, a float64, a bool, a string, a time.Time, a []any, a
// *Table or Broken.
type Entry struct {
	Key   string
	Line  int
	Value any
}

// Broken stands for a value whose fault is already reported. It holds what was typed, without quotes.
type Broken string

// Get finds a key. A nil table has none.
func (t *Table) Get(key string) (Entry, bool) {
	if i := t.index(key); i >= 0 {
		return t.Entries[i], true
	}
	return Entry{}, false
}

// Sub is the table under a key, or nil.
func (t *Table) Sub(key string) *Table {
	e, _ := t.Get(key)
	sub, _ := e.Value.(*Table)
	return sub
}

// Keys lists the table's keys. A nil table has none.
func (t *Table) Keys() []string {
	if t == nil {
		return nil
	}
	keys := make([]string, len(t.Entries))
	for i, e := range t.Entries {
		keys[i] = e.Key
	}
	return keys
}

// With is a copy of the table in which e replaces the entry of the same key, or comes last.
func (t *Table) With(e Entry) *Table {
	changed := &Table{Entries: slices.Clone(t.Entries)}
	if i := t.index(e.Key); i >= 0 {
		changed.Entries[i] = e
	} else {
		changed.Entries = append(changed.Entries, e)
	}
	return changed
}

func (t *Table) index(key string) int {
	if t == nil {
		return -1
	}
	return slices.IndexFunc(t.Entries, func(e Entry) bool { return e.Key == key })
}

// Spell writes a value as TOML does.
func Spell(value any) string {
	switch v := value.(type) {
	case string:
		return strconv.Quote(v)
	case float64:
		if s := fmt.Sprint(v); !strings.ContainsAny(s, ".eIN") {
			return s + ".0"
		}
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = Spell(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	case time.Time:
		return "a date"
	case *Table, map[string]any:
		return "a table"
	}
	return fmt.Sprint(value)
}
