package apidoc

import (
	"encoding/json"
	"maps"

	"github.com/jutsu/jutsu/core/effect"
)

// draft names the dialect of JSON Schema. Validators know it by heart and do not fetch it.
const draft = "http://json-schema.org/draft-07/schema#"

func described(doc string, schema object) object {
	schema = maps.Clone(schema)
	schema["description"] = doc
	return schema
}

func typed(name string) object { return object{"type": name} }

func number(low, high int) object {
	return object{"type": "integer", "minimum": low, "maximum": high}
}

func closed(keys object) object {
	return object{"type": "object", "properties": keys, "additionalProperties": false}
}

func oneOrMoreTexts() object {
	return object{"type": []string{"string", "array"}, "items": typed("string")}
}

// freeTable is a table whose keys the designer chooses.
func freeTable(doc string) object {
	return object{"description": doc, "type": "object", "additionalProperties": object{
		"type":  []string{"integer", "string", "boolean", "array"},
		"items": object{"type": []string{"integer", "string", "boolean"}},
	}}
}

func cardSchema(d declarations) object {
	amount := number(0, effect.MaxAmount)
	var types []string
	var needs []object
	for _, t := range d.types {
		types = append(types, t.name)
		if fields := d.printed[t.name]; len(fields) > 0 {
			needs = append(needs, object{
				"if":   object{"properties": object{"type": object{"const": t.name}}, "required": []string{"type"}},
				"then": object{"required": fields},
			})
		}
	}
	keys := object{
		"id":         described("The card's id, unique in the pack and without spaces: \"N-009\".", typed("string")),
		"name":       described("The card's name. Cards may share one.", typed("string")),
		"also_named": described("Other names that it has, for filters in every zone.", oneOrMoreTexts()),
		"back":       described("The id of its other face, which `transform` turns it to. That card cannot be in a deck.", typed("string")),
		"type":       described("The card's type.", object{"type": "string", "enum": types}),
		"color":      described("A colour, or a list of them.", oneOrMoreTexts()),
		"traits":     described("The traits that filters can ask for.", oneOrMoreTexts()),
		"text":       described("The printed text. `{life}` stands for the value of that name, or else for the card's own number.", typed("string")),
		"token":      described("true for a card that only an effect can create.", typed("boolean")),
		"invented":   described("true for a card that Bandai has not revealed.", typed("boolean")),
		"image":      described("A picture in the pack. The path starts at the card's folder or at the top of the pack.", typed("string")),
		"needs":      described("Scripts in rules/optional/. Under a profile without all of them, the card is left out.", oneOrMoreTexts()),
		"values":     freeTable("What the script reads as `values.KEY`, and the text quotes as `{KEY}`."),
		"meta":       described("Your own notes, such as rarity, flavour and artist. No rule reads them.", typed("object")),
		"support": described("Needed if the script declares a `support`, and only then.", closed(object{
			"name":   described("The support's name; without it, the card's.", typed("string")),
			"chakra": described(fieldDocs[effect.Chakra], amount),
		})),
	}
	for i, f := range d.fields {
		switch effect.NumberField(i) {
		case effect.Chakra:
		case effect.Life:
			keys[f.name] = described(f.doc, number(1, effect.MaxAmount))
		default:
			keys[f.name] = described(f.doc, amount)
		}
	}
	schema := closed(keys)
	maps.Copy(schema, object{"$schema": draft, "title": "A card", "required": []string{"id", "name", "type"}, "allOf": needs})
	return schema
}

func profileSchema(settings []Setting, format int) object {
	sections, inside := bySection(settings)
	keys := settingSchemas(inside[""])
	for _, section := range sections {
		keys[section] = closed(settingSchemas(inside[section]))
	}
	keys["format"] = described("The version of the pack's file formats.", number(1, format))
	keys["extends"] = described("The profile that gives every setting that this one does not.", typed("string"))
	keys["house"] = freeTable(houseDoc)
	schema := closed(keys)
	maps.Copy(schema, object{"$schema": draft, "title": "A profile"})
	return schema
}

func settingSchemas(settings []Setting) object {
	keys := object{}
	for _, s := range settings {
		var schema object
		switch s.Standard.(type) {
		case int64:
			schema = number(s.Low, s.High)
		case bool:
			schema = typed("boolean")
		case string:
			schema = object{"type": "string", "enum": s.Words}
		default:
			schema = oneOrMoreTexts()
		}
		schema["default"] = s.Standard
		standard, _ := json.Marshal(s.Standard) // one of the four types above
		keys[s.Key] = described("The standard value is `"+string(standard)+"`.", schema)
	}
	return keys
}
