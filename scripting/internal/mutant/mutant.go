package mutant

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// Mutant is one file of a pack, with one mistake.
type Mutant struct {
	File   *packfile.File // as it is without the mistake
	Line   int
	Change string // such as `side = "yours" → side = "opponents"`

	text func() string
	base *loader.Pack
	home *home
}

// home is the pack under options that put a file in force.
type home struct {
	*loader.Pack
	sureToFail int // without any mutant
}

// All lists the mutants of the files that only accepts, in the order of their paths and lines.
func (x *Index) All(pack *loader.Pack, only func(file string) bool) (mutants []Mutant) {
	files, homes := pack.Snapshot(), homesOf(pack)
	inForce, scripts := map[*packfile.File]*home{}, map[*packfile.File]*packfile.File{}
	for _, h := range slices.Backward(homes) {
		used := h.RuleScripts()
		for _, c := range h.Rulebook().Cards() {
			card, script := h.CardFiles(c.ID)
			inForce[card], scripts[card], used = h, script, append(used, script)
		}
		for _, script := range used {
			for _, f := range x.withHelpers(files, script) {
				inForce[f] = h
			}
		}
		inForce[files.Find(packfile.Profile, h.Profile())] = h
	}
	all := files.All()
	slices.SortFunc(all, func(a, b *packfile.File) int { return strings.Compare(a.Path, b.Path) })
	for _, f := range all {
		if f.Fault != nil || f.Kind == packfile.Deck || only != nil && !only(f.Path) {
			continue
		}
		h := inForce[f]
		if h == nil {
			h = homes[0]
		}
		for _, m := range x.ofFile(h, f, scripts[f]) {
			m.File, m.base, m.home = f, pack, h
			mutants = append(mutants, m)
		}
	}
	return mutants
}

// homesOf lists the pack itself, and then as far as it loads: with each optional rule script, with all
// of them, and under each profile.
func homesOf(pack *loader.Pack) (homes []*home) {
	options := []loader.Options{{}}
	var optional []string
	for _, name := range pack.Snapshot().Names(packfile.OptionalScript) {
		optional = append(optional, fmt.Sprintf("%q", name))
	}
	for _, list := range append(optional, strings.Join(optional, ",")) {
		options = append(options, loader.Options{Assignments: []string{"scripts=[" + list + "]"}})
	}
	for _, profile := range pack.Profiles() {
		options = append(options, loader.Options{Profile: profile})
	}
	for _, o := range options {
		if p, err := pack.With(o); err == nil {
			homes = append(homes, &home{p, p.SureToFail()})
		}
	}
	return homes
}

// ofFile takes a card's TOML with its script.
func (x *Index) ofFile(h *home, f, script *packfile.File) []Mutant {
	files := h.Snapshot()
	switch f.Kind {
	case packfile.Card:
		readers := x.withHelpers(files, script)
		return ofNumbers(f.TOML().Root, "values", func(key string) bool {
			return slices.ContainsFunc(readers, func(r *packfile.File) bool { return covers(x.links(r).values, key) })
		})
	case packfile.Profile:
		readers := files.Of(packfile.RuleScript, packfile.OptionalScript, packfile.Helper, packfile.CardScript)
		return ofNumbers(f.TOML().Root, "house", func(key string) bool {
			return slices.ContainsFunc(readers, func(r *packfile.File) bool { return covers(x.links(r).house, key) })
		})
	}
	var timings []string
	for _, t := range h.Book().Timings {
		timings = append(timings, t.Name)
	}
	return ofScript(f.Text, timings)
}

// Load is the pack with the mistake in it. It is nil for a mutant that does not count: one that
// `jutsu check` would refuse, or a number that an option overrides.
func (m *Mutant) Load() *loader.Pack {
	overlay := loader.Options{Overlays: []fs.FS{fstest.MapFS{m.File.Path: {Data: []byte(m.text())}}}}
	pack, err := m.home.With(overlay)
	isNumber := m.File.Kind == packfile.Card || m.File.Kind == packfile.Profile
	if err != nil || m.home.isBrokenBy(pack) || isNumber && len(pack.Changes(m.home.Pack)) == 0 {
		return nil
	}
	if m.home.Pack != m.base {
		pack, _ = m.base.With(overlay) // with an error it is nil
	}
	return pack
}

// isBrokenBy reports whether a mutant has more that is sure to fail. Each such thing is a new warning.
func (h *home) isBrokenBy(mutant *loader.Pack) bool {
	return !slices.Equal(mutant.Warnings(), h.Warnings()) && mutant.SureToFail() > h.sureToFail
}

// Source is the line that the mistake is on, as it is written.
func (m *Mutant) Source() string { return strings.Split(m.File.Text, "\n")[m.Line-1] }
