package apidoc

import (
	"maps"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// CardKey is one key of the cards' schema.
type CardKey struct {
	Name  string   // dotted inside a table: "support.chakra"
	Kind  string   // "string", "integer", "boolean", "array", or "object" for a table whose keys are free
	Words []string // all that it may be, if it is a choice
}

// CardKeys lists the keys that the schema of cards has with these Books, by name.
func CardKeys(books []*effect.Book) []CardKey {
	return keysOf("", cardSchema(Pack{Books: books}.declared()))
}

func keysOf(table string, schema object) (keys []CardKey) {
	properties, _ := schema["properties"].(object)
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		inner, _ := properties[name].(object)
		if inner["properties"] != nil {
			keys = append(keys, keysOf(name+".", inner)...)
			continue
		}
		key := CardKey{Name: table + name}
		key.Words, _ = inner["enum"].([]string)
		if key.Kind, _ = inner["type"].(string); inner["items"] != nil {
			key.Kind = "array"
		}
		keys = append(keys, key)
	}
	return keys
}
