package decl

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// Value is nil, a bool, a float64, a string, a *Table, a *Call, a Function, an effect.Group, an
// effect.Who, an Other or Unknown.
type Value any

// Table is a Lua table: its list, and its named keys in the order written.
type Table struct {
	List   []Value
	Keys   []string
	Values []Value
}

// Get is the value of a key, or nil.
func (t *Table) Get(key string) Value {
	if i := slices.Index(t.Keys, key); i >= 0 {
		return t.Values[i]
	}
	return nil
}

// Set adds a key.
func (t *Table) Set(key string, v Value) {
	t.Keys, t.Values = append(t.Keys, key), append(t.Values, v)
}

// Call is a constructor or a declaration with its arguments, such as character { ... } or up_to(2, ...).
type Call struct {
	Name   string
	Args   []Value
	Pos    effect.Pos
	Origin effect.Origin // of a declaration
	Size   int           // how many values it holds, at any depth
}

func (c *Call) arg(i int) Value {
	if i < len(c.Args) {
		return c.Args[i]
	}
	return nil
}

// Function is a Lua function, which becomes an effect.Func once its use is known.
type Function interface {
	// As takes the Script of the Reader.
	As(use Use, script any) effect.Func
	// Fleeting reports that it was made by a function that is running, and ends with it.
	Fleeting() bool
}

// Use is what a function is for, which decides what it must return.
type Use uint8

// The uses.
const (
	AsEffect Use = iota
	AsCondition
	AsWhere
	AsAmount
	AsModifier
	Uses
)

// Other is anything else, by the words that a message calls it.
type Other string

// Unknown is a value that only a running script has. It passes every check.
type Unknown struct{}

func unknown(v Value) bool {
	_, is := v.(Unknown)
	return is
}

// Describe names a value for a message.
func Describe(v Value) string {
	switch v := v.(type) {
	case nil:
		return "nil"
	case float64:
		return strconv.FormatFloat(v, 'g', 14, 64)
	case string:
		return "the text " + strconv.Quote(diag.Shorten(v, 40))
	case *Table:
		return "a table"
	case *Call:
		return v.Name + "(...)"
	case Function:
		return "a function"
	case effect.Group:
		return "cards"
	case effect.Who:
		return "a player"
	}
	return fmt.Sprint(v)
}

// FromTOML converts a card's value or a setting.
func FromTOML(v any) Value {
	switch v := v.(type) {
	case int64:
		return float64(v)
	case int:
		return float64(v)
	case []any:
		t := &Table{}
		for _, item := range v {
			t.List = append(t.List, FromTOML(item))
		}
		return t
	case map[string]any:
		t := &Table{}
		for _, key := range slices.Sorted(maps.Keys(v)) {
			t.Set(key, FromTOML(v[key]))
		}
		return t
	}
	return v
}
