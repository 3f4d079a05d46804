package loader

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/apidoc"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// CardSource is a card as its files have it, whatever the profile and the assignments.
type CardSource struct {
	ID, Name     string
	File, Script *packfile.File // Script may be nil
	// Keys has the values of [tomlfile.Table.Plain]. The key of one inside a table is dotted: "support.chakra".
	Keys map[string]any
}

// CardSources lists every card in the order of its file, those that the profile leaves out included.
func (p *Pack) CardSources() []CardSource {
	scripts := map[string]*packfile.File{}
	for _, f := range p.files.Of(packfile.CardScript) {
		scripts[f.Key], scripts[f.Name] = cmp.Or(scripts[f.Key], f), f
	}
	var sources []CardSource
	for _, f := range p.files.Of(packfile.Card) {
		c := CardSource{File: f, Script: cmp.Or(scripts[f.Name], scripts[f.Key]), Keys: map[string]any{}}
		for key, value := range f.TOML().Root.Plain() {
			inner, isTable := value.(map[string]any)
			for name, value := range inner {
				c.Keys[key+"."+name] = value
			}
			if !isTable {
				c.Keys[key] = value
			}
		}
		id, _ := c.Keys["id"].(string)
		name, _ := c.Keys["name"].(string)
		c.ID, c.Name = strings.TrimSpace(id), strings.Join(strings.Fields(name), " ")
		sources = append(sources, c)
	}
	return sources
}

// CardKeys describes the keys that a card may have under some profile, in the order that a card reads.
func (p *Pack) CardKeys() []apidoc.CardKey {
	var books []*effect.Book
	for _, other := range p.underEachProfile() {
		books = append(books, other.book)
	}
	keys := apidoc.CardKeys(books)
	order := []string{"id", "name", "type", "color"}
	for _, book := range books {
		for _, f := range book.Fields {
			order = append(order, f.Name)
		}
	}
	order = append(order, "traits", "text", "support.name", "support.chakra", alsoNamedKey, backKey)
	rank := func(k apidoc.CardKey) uint { return uint(slices.Index(order, k.Name)) } // one that is not listed comes last
	slices.SortStableFunc(keys, func(a, b apidoc.CardKey) int { return cmp.Compare(rank(a), rank(b)) })
	return keys
}

// underEachProfile is this pack, and then its rules and cards under each other profile, whatever their faults.
func (p *Pack) underEachProfile() []*Pack {
	packs := []*Pack{p}
	for _, name := range p.Profiles() {
		if o := p.origin; name != p.profile {
			o.profile = name
			packs = append(packs, build(o, rulesOnly))
		}
	}
	return slices.DeleteFunc(packs, func(p *Pack) bool { return p.book == nil })
}

// KeyMeant is the one of these keys that a word misspells, or stands for in other games.
func KeyMeant(word string, keys []string) (string, bool) {
	if meant, ok := otherWords[textfile.Fold(word)]; ok {
		return meant, true
	}
	return diag.Nearest(word, keys)
}
