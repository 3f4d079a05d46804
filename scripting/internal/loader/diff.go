package loader

import (
	"reflect"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Difference is a card, a rule or a deck that two versions of a pack do not share.
type Difference struct {
	Kind   string
	ID     string
	Name   string
	Change string
	Keys   []KeyChange
}

// KeyChange is one value that differs. Nil stands for a key that is not there.
type KeyChange struct {
	Key      string
	Old, New any
}

// Diff lists all that differs from an older pack, under any profile: cards, then rules, then decks.
func (p *Pack) Diff(old *Pack) []Difference {
	before, after := old.underEachProfile(), p.underEachProfile()
	files := func(kind string, kinds ...packfile.Kind) []Difference {
		return differences(kind, filesByPath(old, kinds), filesByPath(p, kinds))
	}
	// A list that names a card that has gone reads differently, but has not changed.
	untouched := func(d Difference) bool {
		return d.Change == "changed" && old.files.Find(packfile.Deck, d.ID).Text == p.files.Find(packfile.Deck, d.ID).Text
	}
	return slices.Concat(
		differences("card", old.cardVersions(), p.cardVersions()),
		withoutInherited(differences("profile", profileVersions(before), profileVersions(after))),
		files("rule script", packfile.RuleScript, packfile.OptionalScript),
		files("helper", packfile.Helper),
		slices.DeleteFunc(differences("deck", deckVersions(before), deckVersions(after)), untouched),
	)
}

// version is a card, a rule or a deck as one pack has it.
type version struct {
	id, name string
	keys     map[string]any
	text     string // compared where keys cannot say all, if both versions have one
}

func differences(kind string, old, now map[string]version) (found []Difference) {
	for _, id := range keysOfBoth(old, now) {
		was, had := old[id]
		is, has := now[id]
		d := Difference{Kind: kind, ID: is.id, Name: is.name, Change: "changed"}
		switch {
		case !had:
			d.Change = "added"
		case !has:
			d.ID, d.Name, d.Change = was.id, was.name, "removed"
		default:
			for _, key := range keysOfBoth(was.keys, is.keys) {
				if !reflect.DeepEqual(was.keys[key], is.keys[key]) {
					d.Keys = append(d.Keys, KeyChange{key, was.keys[key], is.keys[key]})
				}
			}
			if len(d.Keys) == 0 && (was.text == is.text || was.text == "" || is.text == "") {
				continue
			}
		}
		found = append(found, d)
	}
	return found
}

func (p *Pack) cardVersions() map[string]version {
	keys, versions := p.CardKeys(), map[string]version{}
	for _, c := range p.CardSources() {
		// Two ways to write one value are no difference.
		for _, key := range keys {
			value := c.Keys[key.Name]
			if text, isText := value.(string); isText {
				value, _ = spelling(strings.TrimSpace(text), key.Words)
			}
			if key.Kind == "array" && value != nil {
				value = asList(value)
			}
			if items, isList := value.([]any); value == false || value == "" || isList && len(items) == 0 {
				value = nil
			}
			c.Keys[key.Name] = value
		}
		if c.Script != nil {
			c.Keys["script"] = strings.TrimRight(c.Script.Text, "\n")
		}
		versions[textfile.Fold(c.ID)] = version{id: c.ID, name: c.Name, keys: c.Keys}
	}
	return versions
}

func profileVersions(packs []*Pack) map[string]version {
	versions := map[string]version{}
	for _, p := range packs {
		versions[p.profile] = version{id: p.profile, keys: p.rules.values}
	}
	return versions
}

// withoutInherited names a change to the standard profile there alone, and not in each that follows it.
func withoutInherited(profiles []Difference) []Difference {
	at := slices.IndexFunc(profiles, func(d Difference) bool { return d.ID == standard })
	if at < 0 {
		return profiles
	}
	kept := []Difference{profiles[at]}
	for _, d := range profiles {
		d.Keys = slices.DeleteFunc(slices.Clone(d.Keys), func(own KeyChange) bool {
			return slices.ContainsFunc(kept[0].Keys, func(k KeyChange) bool { return reflect.DeepEqual(k, own) })
		})
		if d.Change != "changed" || len(d.Keys) > 0 {
			kept = append(kept, d)
		}
	}
	return kept
}

func filesByPath(p *Pack, kinds []packfile.Kind) map[string]version {
	versions := map[string]version{}
	for _, f := range p.files.Of(kinds...) {
		versions[f.Path] = version{id: f.Path, text: strings.TrimRight(f.Text, "\n") + "\n"}
	}
	return versions
}

// deckVersions reads each deck under the profile that suits it best. One with faults under all is
// compared as text too, since its counts may be incomplete.
func deckVersions(packs []*Pack) map[string]version {
	versions := map[string]version{}
	for _, f := range packs[0].files.Of(packfile.Deck) {
		v := version{id: f.Name, keys: map[string]any{}, text: strings.TrimRight(f.Text, "\n")}
		for _, p := range packs {
			entries, faults := p.readOwnDeck(f)
			copies := map[string]int64{}
			for _, e := range entries {
				copies[e.ID] += int64(e.Count)
				v.keys[e.ID] = copies[e.ID]
			}
			if len(faults) == 0 {
				v.text = ""
				break
			}
		}
		versions[f.Name] = v
	}
	return versions
}
