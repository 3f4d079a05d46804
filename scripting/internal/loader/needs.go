package loader

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// needsKey lists the optional rule scripts without which a card is left out. It is not among cardKeys,
// since a pack may have a field of that name.
const needsKey = "needs"

// isNeeds reports whether a key is the card's needs, and not a field of the pack's own.
func (r *cardReader) isNeeds(e tomlfile.Entry) bool {
	if e.Key != needsKey {
		return false
	}
	_, inForce := r.b.book.FieldNamed(needsKey)
	_, dormant := r.b.dormantSource("field", needsKey)
	_, isNumber := e.Value.(int64)
	return !inForce && (!dormant || !isNumber)
}

// readNeeds leaves the card out unless every script that it needs is loaded. A card whose needs
// have a fault stays in, so that the decks which hold it are not blamed too.
func (r *cardReader) readNeeds() {
	e, ok := r.card.table.Get(needsKey)
	if !ok || !r.isNeeds(e) {
		return
	}
	var lacking []string
	for _, name := range r.readNames(e) {
		f := r.b.optionalScript(r.report, e.Line, needsKey, name)
		if f == nil {
			r.meant = append(r.meant, needsKey)
			continue
		}
		r.needs = append(r.needs, f.Name)
		if !slices.Contains(r.b.rules.scripts, f) {
			lacking = append(lacking, f.Name)
		}
	}
	r.needsShaky = slices.Contains(r.meant, needsKey)
	if len(lacking) > 0 && !r.needsShaky {
		r.lacks = lacking
	}
}

// optionalScript finds the script that a key names, or reports that there is none.
func (b *builder) optionalScript(r report, line int, key, name string) *packfile.File {
	f := b.files.Find(packfile.OptionalScript, name)
	if f == nil {
		hint := oneOf(name, "scripts in rules/optional/", b.files.Names(packfile.OptionalScript))
		if always := b.files.Find(packfile.RuleScript, name); always != nil {
			hint = always.Path + " is always loaded; " + key + " names only those in rules/optional/"
		}
		r.fault(line, fmt.Sprintf("there is no optional rule script %q", name), hint)
	}
	return f
}

// leaveOut keeps the reason why a card is not in the pack, for whoever names it.
func (b *builder) leaveOut(c *card) {
	b.leftOut = append(b.leftOut, c)
	e, _ := c.table.Get("name")
	name, _ := e.Value.(string)
	var quoted []string
	for _, script := range c.lacks {
		quoted = append(quoted, fmt.Sprintf("%q", script))
	}
	b.book.LeftOut = append(b.book.LeftOut, effect.LeftOut{
		ID: c.Key.ID, Name: textfile.Fold(name),
		Why: fmt.Sprintf("%s is left out under these rules, since it needs %s in the setting scripts",
			strings.TrimSpace(c.ID+" "+diag.Shorten(name, 80)), strings.Join(quoted, " and ")),
	})
}

// checkLeftOut checks each card that no profile loads, with the scripts that it needs. As with an optional
// script, the card has a fault only if it loads neither beside the chosen profile's scripts nor without them.
func checkLeftOut(packs []*Pack) (found diag.List) {
	chosen, checked := packs[0], map[string]bool{}
	noteLoaded := func(p *Pack) (fresh map[string]bool) {
		fresh = map[string]bool{}
		for _, c := range p.cards {
			if !checked[c.file.Path] {
				checked[c.file.Path], fresh[c.file.Path] = true, true
				if c.script != nil {
					fresh[c.script.Path] = true
				}
			}
		}
		return fresh
	}
	for _, p := range packs {
		noteLoaded(p)
	}
	tried := map[string]bool{}
	for _, c := range chosen.leftOut {
		key := strings.Join(c.needs, "\n")
		if checked[c.file.Path] || tried[key] || len(c.needs) == 0 {
			continue
		}
		tried[key] = true
		trial := chosen.withScripts(slices.Concat(namesOf(chosen.rules.scripts), c.needs), everything)
		if slices.ContainsFunc(trial.findings, trial.isScriptFault) && len(chosen.rules.scripts) > 0 {
			trial = chosen.withScripts(c.needs, everything)
		}
		fresh := noteLoaded(trial)
		for _, d := range slices.Concat(trial.findings, checkReach([]*Pack{trial})) {
			if fresh[d.File] || trial.isScriptFault(d) || d.Kind == diag.DuplicateID {
				found = append(found, d)
			}
		}
	}
	return found
}

func (p *Pack) isScriptFault(d diag.Diagnostic) bool {
	f := p.files.At(d.File)
	return !d.Warning && f != nil && f.Kind == packfile.OptionalScript
}

// withScripts builds the pack with these as its optional scripts, whatever its faults.
func (p *Pack) withScripts(names []string, what extent) *Pack {
	var list []any
	for _, name := range names {
		list = append(list, name)
	}
	o := p.origin
	o.assignments = append(slices.Clip(o.assignments), "scripts = "+tomlfile.Spell(list))
	return build(o, what)
}

func namesOf(files []*packfile.File) (names []string) {
	for _, f := range files {
		names = append(names, f.Name)
	}
	return names
}
