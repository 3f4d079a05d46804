package scenario

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
)

// Coverage says what the scenarios never resolved, of the pack's cards, keywords and rule scripts,
// optional ones included. An ability with modes counts once for each. A continuous ability counts as
// resolved once it has changed something.
type Coverage struct {
	Total  int
	Missed []Gap // in the order of files and lines
}

// Gap is an ability, or one mode of it, that no scenario resolved.
type Gap struct {
	Ability *core.Ability
	Mode    string
}

// String reads `file:line: never resolved: ...`.
func (g Gap) String() string {
	a := g.Ability
	text := fmt.Sprintf("%s:%d: never resolved: %s %s", a.File, a.Line, a.Owner, a.Kind)
	if a.Name != a.Kind {
		text += fmt.Sprintf(" %q", a.Name)
	}
	if g.Mode != "" {
		text += fmt.Sprintf(", mode %q", g.Mode)
	}
	return text
}

// part identifies what is counted, in any pack that has it.
type part struct{ file, owner, kind, name, mode string }

func partOf(a *core.Ability, mode string) part { return part{a.File, a.Owner, a.Kind, a.Name, mode} }

type coverage struct {
	pack  *scripting.Pack
	texts map[string]string // of the pack's files

	mu       sync.Mutex
	resolved map[part]bool
}

func newCoverage(pack *scripting.Pack) *coverage {
	c := &coverage{pack: pack, texts: map[string]string{}, resolved: map[part]bool{}}
	for _, f := range gamefile.FilesOf(pack) {
		c.texts[f.Path] = strings.TrimSpace(f.Text)
	}
	return c
}

// observer counts what a scenario resolves, unless from its own version of a script.
func (c *coverage) observer(s *gamefile.Script) gamefile.Observer {
	own := map[string]bool{}
	note := func(files []gamefile.File) {
		for _, f := range files {
			own[f.Path] = own[f.Path] || c.texts[f.Path] != strings.TrimSpace(f.Text)
		}
	}
	note(s.Files)
	var first *scripting.Pack
	return func(pack *scripting.Pack, v core.View) {
		if first = cmp.Or(first, pack); pack != first {
			first = pack
			clear(own)
			note(gamefile.FilesOf(pack))
		}
		var parts []part
		for e := range v.Events(core.Resolved) {
			if e.Ability != nil {
				parts = append(parts, partOf(e.Ability, e.Text))
			}
		}
		for _, e := range v.Effects() {
			if e.Kind == "continuous" && e.Ability != nil {
				parts = append(parts, partOf(e.Ability, ""))
			}
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		for _, p := range parts {
			c.resolved[p] = c.resolved[p] || !own[p.file]
		}
	}
}

// abilities lists the pack's, with those of each optional rule script that loads when it is switched on,
// and of the left-out cards that such a script or another profile brings in.
func (c *coverage) abilities() []*core.Ability {
	rules := c.pack.Rulebook()
	all := rules.Abilities()
	add := func(file string, option scripting.Option) {
		if pack, err := c.pack.With(option); err == nil {
			all = append(all, slices.DeleteFunc(pack.Rulebook().Abilities(), func(a *core.Ability) bool {
				return a.File != file && (pack.Rulebook().Card(a.Owner) == nil || rules.Card(a.Owner) != nil)
			})...)
		}
	}
	for file := range c.texts {
		if path.Dir(file) == "rules/optional" {
			add(file, scripting.Set(fmt.Sprintf("scripts=[%q]", strings.TrimSuffix(path.Base(file), path.Ext(file)))))
		}
	}
	for _, profile := range c.pack.Profiles() {
		add("", scripting.Profile(profile))
	}
	slices.SortStableFunc(all, func(a, b *core.Ability) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line) })
	return all
}

func (c *coverage) report(only func(file string) bool) *Coverage {
	report, counted := &Coverage{}, map[part]bool{}
	for _, a := range c.abilities() {
		if only != nil && !only(a.File) {
			continue
		}
		modes := a.Modes
		if len(modes) == 0 {
			modes = []string{""}
		}
		for _, mode := range modes {
			p := partOf(a, mode)
			if counted[p] {
				continue
			}
			counted[p] = true
			if report.Total++; !c.resolved[p] {
				report.Missed = append(report.Missed, Gap{a, mode})
			}
		}
	}
	return report
}
