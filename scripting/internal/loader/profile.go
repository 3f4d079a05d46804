package loader

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

const (
	format   = 1          // the newest that this release reads
	standard = "standard" // the default profile, which a pack need not spell out
	house    = "house."   // the front of a designer's own settings
)

// rules are a profile's settings, with what it extends and what overrides it.
type rules struct {
	values     map[string]any  // by dotted key
	decksAt    diag.Diagnostic // where play.decks is given, if it is
	maxSizeAt  diag.Diagnostic // likewise deck.max_size
	scripts    []*packfile.File
	houseShaky bool // a fault may have cost a key of [house]
}

// nested is the settings as scripts read them.
func (r *rules) nested() map[string]any {
	top := map[string]any{"house": map[string]any{}}
	for key, value := range r.values {
		section, name, ok := strings.Cut(key, ".")
		if !ok {
			top[key] = value
			continue
		}
		if top[section] == nil {
			top[section] = map[string]any{}
		}
		top[section].(map[string]any)[name] = value
	}
	return top
}

func profileNames(files *packfile.Snapshot) []string {
	names := files.Names(packfile.Profile)
	if files.Find(packfile.Profile, standard) == nil {
		names = append(names, standard)
		slices.Sort(names)
	}
	return names
}

// readRules works out every setting. It reports false if nothing more of the pack can be judged.
func (b *builder) readRules() bool {
	b.rules.values = make(map[string]any, len(settings))
	for _, s := range settings {
		b.rules.values[s.key] = s.standard
	}
	if slices.ContainsFunc(b.files.Of(packfile.Profile), b.isNewer) {
		return false
	}
	file := b.files.Find(packfile.Profile, b.profile)
	switch {
	case file != nil:
		b.profile = file.Name
	case textfile.Fold(b.profile) == standard:
		b.profile = standard
	default:
		b.add(diag.Diagnostic{
			File: ProfileOption, Message: fmt.Sprintf("there is no profile %q", b.profile),
			Hint: oneOf(b.profile, "profiles", profileNames(b.files)),
		})
		return false
	}
	var chain []*packfile.File
	for ; file != nil; file = b.parent(file, chain) {
		chain = append(chain, file)
	}
	for _, f := range slices.Backward(chain) {
		b.readProfile(f)
	}
	b.assignSettings()
	b.checkDeckSizes()
	return true
}

func (b *builder) checkDeckSizes() {
	least, most := b.rules.values["deck.size"].(int64), b.rules.values["deck.max_size"].(int64)
	if d := b.rules.maxSizeAt; most != 0 && most < least {
		d.Message = fmt.Sprintf("deck.max_size is %d, which is less than deck.size, %d", most, least)
		d.Hint = "deck.size is the least that a deck has; raise deck.max_size, or set it to 0 for decks of exactly that size"
		b.add(d)
	}
}

// isNewer refuses a profile in a newer format. That of any profile is the whole pack's.
func (b *builder) isNewer(f *packfile.File) bool {
	e, _ := f.TOML().Root.Get("format")
	n, _ := e.Value.(int64)
	if n > format {
		b.add(newerFormat(f.Path, e.Line, "pack", n))
	}
	return n > format
}

func newerFormat(file string, line int, what string, version any) diag.Diagnostic {
	return diag.Diagnostic{
		File: file, Line: line, Hint: "open it with a newer jutsu",
		Message: fmt.Sprintf("this %s is in format %v, and this jutsu reads format %d", what, version, format),
	}
}

// parent is the profile that f extends, or nil.
func (b *builder) parent(f *packfile.File, chain []*packfile.File) *packfile.File {
	r := report{b, f.Path}
	e, ok := f.TOML().Root.Get("extends")
	if !ok {
		return nil
	}
	name, ok := r.name(e)
	parent := b.files.Find(packfile.Profile, name)
	switch {
	case !ok:
	case slices.Contains(chain, parent):
		var names []string
		for _, link := range chain[slices.Index(chain, parent):] {
			names = append(names, link.Name)
		}
		r.fault(e.Line, fmt.Sprintf("profiles extend each other in a circle: %s → %s", strings.Join(names, " → "), parent.Name),
			"remove one of their extends lines")
	case parent != nil || textfile.Fold(name) == standard:
		return parent
	default:
		r.fault(e.Line, fmt.Sprintf("there is no profile %q to extend", name), oneOf(name, "profiles", profileNames(b.files)))
	}
	b.rules.houseShaky = true
	return nil
}

func (b *builder) readProfile(f *packfile.File) {
	parsed, r := f.TOML(), report{b, f.Path}
	b.add(parsed.Faults...)
	b.rules.houseShaky = b.rules.houseShaky || parsed.Partial
	if len(parsed.Root.Entries)+len(parsed.Faults) == 0 {
		r.warn(1, "this profile is empty, so every setting has its standard value", "write format = 1 in it if that is meant")
	}
	for _, e := range parsed.Root.Entries {
		if e.Key == "format" && e.Value != int64(format) {
			r.wrong(e, "a format's number", rewrite(e, format))
		}
		if e.Key == "format" || e.Key == "extends" {
			continue
		}
		if e.Key != "house" && len(settingKeys(e.Key+".")) == 0 {
			b.readSetting(r, e)
			continue
		}
		if section := r.table(e); section != nil {
			for _, inner := range section.Entries {
				inner.Key = e.Key + "." + inner.Key
				b.readSetting(r, inner)
			}
		}
	}
}

// readSetting takes one setting, under its dotted key.
func (b *builder) readSetting(r report, e tomlfile.Entry) {
	if name, ok := strings.CutPrefix(e.Key, house); ok {
		switch {
		case name == "scripts" || name == "extends":
			r.fault(e.Line, fmt.Sprintf("%s has no effect under [house]", name), aboveTables)
		case r.free(e):
			b.rules.values[e.Key] = e.Value
		default:
			b.rules.houseShaky = true
		}
		return
	}
	s, ok := settingNamed(e.Key)
	if !ok {
		r.fault(e.Line, fmt.Sprintf("there is no setting %q", diag.Shorten(e.Key, 80)), settingHint(e))
		b.rules.houseShaky = true
		return
	}
	value, ok := s.read(r, e)
	if !ok {
		b.scriptsLost = b.scriptsLost || s.key == "scripts"
		return
	}
	b.rules.values[s.key] = value
	switch s.key {
	case "play.decks":
		b.rules.decksAt = r.at(e.Line, "", "")
	case "deck.max_size":
		b.rules.maxSizeAt = r.at(e.Line, "", "")
	case "scripts":
		b.findScripts(r, e.Line, value.([]any))
	}
}

const aboveTables = "move it above the first [table]: a key belongs to the table before it"

func settingHint(e tomlfile.Entry) string {
	top := []string{"format", "extends", "house"}
	for _, key := range settingKeys("") {
		if section, _, _ := strings.Cut(key, "."); !slices.Contains(top, section) {
			top = append(top, section)
		}
	}
	section, name, dotted := strings.Cut(e.Key, ".")
	siblings := settingKeys(section + ".")
	if dotted && e.Line > 0 && (name == "scripts" || name == "extends" || name == "format") {
		return aboveTables
	}
	if near, ok := diag.Nearest(name, siblings); ok {
		return fmt.Sprintf("did you mean %q?", section+"."+near)
	}
	for _, key := range settingKeys("") {
		if lastPart(key) == lastPart(e.Key) && len(siblings) > 0 {
			return fmt.Sprintf("did you mean %q?", key)
		}
	}
	if len(siblings) > 0 {
		return oneOf("", "settings of ["+section+"]", siblings)
	}
	for _, candidates := range [][]string{top, settingKeys("")} {
		if hint := diag.Suggest(e.Key, candidates); hint != "" && (!dotted || len(candidates) > len(top)) {
			return hint
		}
	}
	return "rules/standard.toml lists every setting, and your own go under [house]"
}

// findScripts takes the optional rule scripts that the setting names, each once.
func (b *builder) findScripts(r report, line int, names []any) {
	b.rules.scripts = nil
	for _, name := range names {
		switch f := b.optionalScript(r, line, "scripts", name.(string)); {
		case f == nil:
			b.scriptsLost = true
		case !slices.Contains(b.rules.scripts, f):
			b.rules.scripts = append(b.rules.scripts, f)
		}
	}
}
