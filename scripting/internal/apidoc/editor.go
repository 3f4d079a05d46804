package apidoc

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// folder holds the files that depend on the pack. Loading skips it, as it does every hidden name.
const folder = ".jutsu"

// Pack is what a pack adds to the vocabulary.
type Pack struct {
	// Books are the pack under each choice of rule scripts. The editor knows what any of them declares.
	Books    []*effect.Book
	Settings []Setting
	Format   int // the newest version of the file formats
}

// Setting is one key of a profile.
type Setting struct {
	Key       string // dotted, unless it stands above every table
	Standard  any    // int64, bool, string or []any; its type is the setting's
	Low, High int
	Words     []string
}

// EditorFiles gives the files for lua-language-server and Taplo, by their paths in the pack.
func EditorFiles(p Pack) map[string][]byte {
	names := p.declared()
	return map[string][]byte{
		".luarc.json":                   marshal(luarc()),
		".taplo.toml":                   []byte(taplo),
		folder + "/api.lua":             stubs(names, p.Settings),
		folder + "/card.schema.json":    marshal(cardSchema(names)),
		folder + "/profile.schema.json": marshal(profileSchema(p.Settings, p.Format)),
	}
}

const taplo = `# Tells Taplo, and Even Better TOML in VS Code, which keys the pack's TOML files take.

[[rule]]
include = ["sets/**/*.toml"]
schema = { path = "` + folder + `/card.schema.json" }

[[rule]]
include = ["rules/*.toml"]
schema = { path = "` + folder + `/profile.schema.json" }
`

// object is one of JSON.
type object = map[string]any

func marshal(o object) []byte {
	data, _ := json.MarshalIndent(o, "", "  ") // only texts, numbers, and lists and objects of them
	return append(data, '\n')
}

func luarc() object {
	libraries := object{}
	for _, name := range []string{"coroutine", "debug", "io", "os", "package"} {
		if sandbox.Missing(name) != "" {
			libraries[name] = "disable"
		}
	}
	return object{
		"runtime.version": "Lua 5.1",
		"runtime.builtin": libraries,
		// With these three, what a helper returns is known where it is used.
		"runtime.special":           object{"use": "require"},
		"runtime.path":              []string{"lib/?.lua"},
		"runtime.pathStrict":        true,
		"workspace.library":         []string{folder},
		"workspace.checkThirdParty": "Disable",
	}
}

// word is a name that a pack declares, with what it means.
type word struct{ name, doc string }

// declarations are the names of several Books together, built-in ones first.
type declarations struct {
	keywords, timings, zones, types, fields []word
	ownZones                                []word
	more                                    map[string][]word   // what rule scripts add to a list of fixed words, by its name
	printed                                 map[string][]string // the fields that each card type needs
}

func (p Pack) declared() declarations {
	d := declarations{printed: map[string][]string{}, more: map[string][]word{}}
	for _, book := range slices.Concat([]*effect.Book{effect.NewBook(effect.Settings{})}, p.Books) {
		for _, k := range book.Keywords {
			if k.Number == effect.NoNumber {
				add(&d.keywords, k.Name, k.Text)
			} else {
				add(&d.keywords, k.Name+" 1", strings.ReplaceAll(k.Text, "{n}", "1"))
			}
		}
		d.addTurn(book)
		for _, t := range book.Timings {
			add(&d.timings, t.Name, t.Text)
		}
		for _, name := range book.ZoneNames() {
			add(&d.zones, name, "")
		}
		for _, z := range book.Zones[effect.BuiltinZones:] {
			add(&d.ownZones, z.Name, "Their cards in the zone `"+z.Name+"`.")
		}
		for i, f := range book.Fields {
			doc := "The number `" + f.Name + "`, which a rule script declares."
			if i < len(fieldDocs) {
				doc = fieldDocs[i]
			}
			add(&d.fields, f.Name, doc)
		}
		for i, t := range book.Types {
			if effect.Type(i) != effect.RulesType && add(&d.types, t.Name, "") {
				for _, f := range t.Fields {
					d.printed[t.Name] = append(d.printed[t.Name], book.Fields[f].Name)
				}
			}
		}
	}
	return d
}

// addTurn takes a Book's events, phases, steps and timing windows.
func (d declarations) addTurn(book *effect.Book) {
	for _, name := range book.Events {
		d.more["EventName"] = append(d.more["EventName"], word{name: name})
	}
	for _, name := range book.Windows {
		d.more["Window"] = append(d.more["Window"], word{name: name})
	}
	for _, phase := range book.Phases[effect.BuiltinPhases:] {
		d.more["Phase"] = append(d.more["Phase"], word{name: phase.Name})
	}
	for _, step := range book.Steps[effect.BuiltinSteps:] {
		d.more["Step"] = append(d.more["Step"], word{name: step.Name})
	}
}

var fieldDocs = [effect.BuiltinFields]string{
	effect.DMG:    "DMG: the Life that its attack takes from a Leader.",
	effect.POW:    "POW: the damage that its attack deals to a Character.",
	effect.HP:     "HP: the damage that K.O.s it.",
	effect.Life:   "A Leader's Life at the start of the game.",
	effect.Chakra: "The Chakra that its support costs.",
}

// add reports whether the name is new.
func add(words *[]word, name, doc string) bool {
	if slices.ContainsFunc(*words, func(w word) bool { return w.name == name }) {
		return false
	}
	*words = append(*words, word{name, doc})
	return true
}
