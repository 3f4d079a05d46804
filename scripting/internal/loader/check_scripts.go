package loader

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/lint"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/reach"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// scriptData gives each script the tables that it reads.
func (p *Pack) scriptData() func(*packfile.File) lint.Data {
	rules, values := p.rules.nested(), map[*packfile.File]map[string]any{}
	for _, c := range p.cards {
		values[c.script] = c.values
	}
	return func(f *packfile.File) lint.Data { return lint.Data{Values: values[f], Rules: rules} }
}

// wordsUsed is the words of one use, in lower case. It holds "" if a script may use any word.
type wordsUsed map[string]bool

func (used wordsUsed) has(word string) bool { return used[""] || used[strings.ToLower(word)] }

// used gathers one use from some scripts. A helper may read the values of any card.
func (p *Pack) used(use lint.Use, scripts []*packfile.File, data func(*packfile.File) lint.Data) wordsUsed {
	used := wordsUsed{}
	for _, f := range scripts {
		facts := factsOf(f)
		if facts == nil {
			return wordsUsed{"": true}
		}
		words := facts.Words(use, data(f))
		if f.Kind == packfile.Helper && slices.ContainsFunc(words, func(w lint.Word) bool { return w.Value != "" }) {
			words = p.withCardValues(words)
		}
		for _, w := range words {
			used[strings.ToLower(w.Text)] = true
		}
	}
	return used
}

func (p *Pack) withCardValues(words []lint.Word) (all []lint.Word) {
	for _, w := range words {
		if w.Value == "" {
			all = append(all, w)
			continue
		}
		for _, c := range p.cards {
			if value, has := c.values[w.Value]; has {
				for _, item := range asList(value) {
					all = append(all, lint.Word{Text: fmt.Sprint(item)})
				}
			}
		}
	}
	return all
}

// checkCounters warns of each counter that a script reads or spends, and that no script adds under any profile.
func checkCounters(packs []*Pack) (found diag.List) {
	p, added := packs[0], wordsUsed{}
	scripts := p.files.Of(scriptKinds...)
	for _, under := range packs {
		maps.Copy(added, under.used(lint.AddsCounter, scripts, under.scriptData()))
	}
	if added[""] {
		return nil
	}
	data, names := p.scriptData(), slices.Collect(maps.Keys(added))
	for _, f := range scripts {
		warned := map[string]bool{"": true}
		for _, w := range factsOf(f).Words(lint.ReadsCounter, data(f)) {
			if added.has(w.Text) || warned[w.Text] || len(warned) > maxFindings {
				continue
			}
			warned[w.Text] = true
			hint := ""
			if len(found) < maxHints {
				hint = diag.Suggest(w.Text, names)
			}
			name := diag.Shorten(w.Text, 60)
			found = append(found, diag.Diagnostic{
				File: f.Path, Line: w.Line, Warning: true,
				Message: fmt.Sprintf("no script adds the counter %q, so there are always 0", name),
				Hint:    cmp.Or(hint, fmt.Sprintf("put some on with :add_counters(%q), unless that card is still to come", name)),
			})
		}
	}
	return found
}

// checkReach reports each ability that works under none of the profiles that load it.
func checkReach(packs []*Pack) (found diag.List) {
	type declaration struct {
		owner, kind, name string
		pos               effect.Pos
	}
	var order []declaration
	loaded, dead, first := map[string]int{}, map[declaration]int{}, map[declaration]diag.Diagnostic{}
	for _, p := range packs {
		for _, o := range p.judgeReach() {
			loaded[o.owner]++
			for _, f := range o.findings {
				key := declaration{o.owner, f.Declaration, f.Name, f.Pos}
				if dead[key]++; dead[key] == 1 {
					order, first[key] = append(order, key), p.neverWorks(o, f)
				}
			}
		}
	}
	for _, key := range order {
		if dead[key] >= loaded[key.owner] {
			found = append(found, first[key])
		}
	}
	return found
}

// checkTurns warns of each card that would turn over, and has no other face.
func (p *Pack) checkTurns() (found diag.List) {
	if p.findings.HasErrors() {
		return nil
	}
	becomes, backs := p.used(lint.Becomes, p.files.Of(scriptKinds...), p.scriptData()), p.backs()
	for _, c := range p.cards {
		_, front := c.table.Get(backKey)
		if facts := factsOf(c.script); facts != nil {
			found = append(found, facts.FutileOn(lint.OwnCard{OneFaced: !front && !backs[c.ID] && !becomes.has(c.ID)})...)
		}
	}
	return found
}

// backs holds the id of each card that is another's back.
func (p *Pack) backs() map[string]bool {
	backs := map[string]bool{}
	for _, c := range p.cards {
		backs[c.Back] = true
	}
	return backs
}

// judged is what can never work of a card, a keyword or a rule script.
type judged struct {
	owner    string // as a message names it
	script   *packfile.File
	findings []reach.Finding
}

// judgeReach leaves out what a fault may have misread.
func (p *Pack) judgeReach() (all []judged) {
	faulty := map[string]bool{}
	for _, d := range p.findings {
		faulty[d.File] = faulty[d.File] || !d.Warning
	}
	if slices.ContainsFunc(append(p.ruleScripts(), p.files.Of(packfile.Helper)...), func(f *packfile.File) bool { return faulty[f.Path] }) {
		return nil
	}
	world := p.world()
	ruleFindings := world.Card(p.book.Cards[effect.RulesCard])
	for _, f := range append(p.ruleScripts(), p.files.Of(packfile.Helper)...) {
		elsewhere := func(found reach.Finding) bool { return found.Pos.File != f.Path }
		all = append(all, judged{f.Path, f, slices.DeleteFunc(slices.Clone(ruleFindings), elsewhere)})
	}
	for _, k := range p.book.Keywords {
		all = append(all, judged{"the keyword " + k.Name, nil, world.Keyword(k)})
	}
	for _, id := range slices.Sorted(maps.Keys(p.cards)) {
		if c := p.cards[id]; c.script != nil && !faulty[c.file.Path] && !faulty[c.script.Path] {
			all = append(all, judged{c.ID, c.script, world.Card(c.Card)})
		}
	}
	return all
}

func (p *Pack) world() reach.World {
	data, helpers := p.scriptData(), p.files.Of(packfile.Helper)
	scripts := slices.Concat(p.ruleScripts(), helpers, p.files.Of(packfile.CardScript))
	allowed, gained, taken := p.used(lint.Allows, scripts, data), p.used(lint.Gives, scripts, data), p.used(lint.Takes, scripts, data)
	started := p.used(lint.StartsDelayed, helpers, data)
	w := reach.World{Book: p.book, Starts: func(a *effect.Ability) bool {
		return started.has(a.Name) || p.used(lint.StartsDelayed, []*packfile.File{p.files.At(a.Script)}, data).has(a.Name)
	}}
	employed, raised := p.used(lint.Employs, scripts, data), p.used(lint.Raises, scripts, data)
	w.Lends, w.UsesSupports, w.AddsChakra = employed.has("abilities_of") || employed.has("copy_of"), employed.has("use_support"), employed.has("add_chakra")
	w.Raises, w.Becomes, w.Backs = raised.has, p.used(lint.Becomes, scripts, data).has, p.backs()
	for i, name := range effect.PermissionNames {
		if allowed.has(name) {
			w.Allowed |= 1 << i
		}
	}
	for i, k := range p.book.Keywords {
		if gained.hasKeyword(k.Name) {
			w.Gained |= 1 << i
		}
		if taken.hasKeyword(k.Name) {
			w.Taken |= 1 << i
		}
	}
	return w
}

// hasKeyword lets a number follow the keyword's name.
func (used wordsUsed) hasKeyword(name string) bool {
	for word := range used {
		if word == "" || strings.HasPrefix(textfile.Fold(word)+" ", textfile.Fold(name)+" ") {
			return true
		}
	}
	return false
}

func (p *Pack) neverWorks(o judged, f reach.Finding) diag.Diagnostic {
	what := fmt.Sprintf("this `%s` of %s", f.Declaration, o.owner)
	if f.Declaration == "keywords" {
		what = fmt.Sprintf("the keyword %s on %s", f.Name, o.owner)
	}
	if f.Pos.File == "" {
		f.Pos = effect.Pos{File: o.script.Path, Line: factsOf(o.script).DeclarationLine(f.Declaration)}
	}
	return diag.Diagnostic{File: f.Pos.File, Line: f.Pos.Line, Message: what + " can never work: " + f.Why, Hint: f.Hint, Warning: !f.Misplaced}
}
