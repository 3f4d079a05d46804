package mutant

import (
	"fmt"
	"slices"

	"github.com/BurntSushi/toml"

	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// ofNumbers lists the mutants of the numbers in one table of a TOML file, under the keys that are read.
func ofNumbers(root *tomlfile.Table, name string, isRead func(key string) bool) (mutants []Mutant) {
	table := root.Sub(name)
	for _, key := range table.Keys() {
		if !isRead(key) {
			continue
		}
		e, _ := table.Get(key)
		for _, other := range otherValues(e.Value) {
			changed := root.With(tomlfile.Entry{Key: name, Value: table.With(tomlfile.Entry{Key: key, Value: other})})
			mutants = append(mutants, Mutant{
				Line:   e.Line,
				Change: fmt.Sprintf("%s.%s %s → %s", name, key, tomlfile.Spell(e.Value), tomlfile.Spell(other)),
				text: func() string {
					data, _ := toml.Marshal(plain(changed)) // it was read from TOML
					return string(data)
				},
			})
		}
	}
	return mutants
}

// otherValues makes a number, or each number of a list in turn, one more and one less.
func otherValues(value any) (others []any) {
	switch v := value.(type) {
	case int64, float64:
		for _, text := range otherNumbers(fmt.Sprint(v)) {
			other, _ := tomlfile.ParseValue(text)
			others = append(others, other)
		}
	case []any:
		for i, item := range v {
			for _, other := range otherValues(item) {
				others = append(others, slices.Replace(slices.Clone(v), i, i+1, other))
			}
		}
	}
	return others
}

func plain(t *tomlfile.Table) map[string]any {
	values := map[string]any{}
	for _, e := range t.Entries {
		values[e.Key] = e.Value
		if sub, ok := e.Value.(*tomlfile.Table); ok {
			values[e.Key] = plain(sub)
		}
	}
	return values
}
