package loader

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// maxHints bounds the searches among all of a pack's files, which are slow if every one needs a search.
const maxHints = 50

// readCardFiles puts every card in the Book, each with the script beside it.
func (b *builder) readCardFiles() {
	files := b.files.Of(packfile.Card)
	if limit := effect.MaxCards - effect.BuiltinCards; len(files) > limit {
		b.add(diag.Diagnostic{File: "sets", Message: fmt.Sprintf("the pack has more than the limit of %d cards", limit), Hint: "split it into several packs"})
		return
	}
	cards := make([]*card, len(files))
	for i, f := range files {
		c := b.recallCard(f)
		cards[i] = c
		if len(c.lacks) > 0 {
			b.leaveOut(c)
			continue
		}
		if first := b.cards[c.Key.ID]; first == nil {
			b.cards[c.Key.ID] = c
		} else if !c.idShaky && !first.idShaky {
			report{b, f.Path}.faultOfKind(diag.DuplicateID, c.ID, c.line("id"),
				fmt.Sprintf("duplicate id %q: %s:%d has it too", c.ID, first.file.Path, first.line("id")),
				"give each card an id of its own, or delete one file if it is a stray copy")
		}
		b.loaded = append(b.loaded, c)
		b.book.Cards = append(b.book.Cards, c.Card)
	}
	b.pairScripts(cards)
	b.pairFaces(cards)
	b.reportUntaken()
}

// pairScripts gives each script to the card of the same name, whatever its letter case.
func (b *builder) pairScripts(cards []*card) {
	byName, byKey := make(map[string]*card, len(cards)), make(map[string]*card, len(cards))
	for _, c := range cards {
		byName[c.file.Name], byKey[c.file.Key] = c, c
	}
	var orphans []*packfile.File
	for _, f := range b.files.Of(packfile.CardScript) {
		c := byName[f.Name]
		if c == nil {
			c = byKey[f.Key]
		}
		switch {
		case c == nil:
			orphans = append(orphans, f)
		case c.script != nil:
			report{b, f.Path}.fault(1, fmt.Sprintf("%s already has the script %s", c.file.Path, c.script.Path), "keep one of the two")
		default:
			if c.script = f; f.Fault != nil {
				b.add(*f.Fault)
			}
		}
	}
	for i, f := range orphans {
		hint := fmt.Sprintf("its card goes beside it in %s.toml; a helper goes in lib/", path.Base(f.Name))
		if i < maxHints {
			if c := likelyOwner(f, cards); c != nil {
				c.scriptAstray = true
				hint = fmt.Sprintf("did you mean to name it %q?", "sets/"+c.file.Name+".lua")
			}
		}
		report{b, f.Path}.fault(1, "this script has no card", hint)
	}
}

// likelyOwner is the card without a script whose name is nearest to that of f, or nil.
func likelyOwner(f *packfile.File, cards []*card) *card {
	var names []string
	waiting := map[string]*card{}
	for _, c := range cards {
		name := path.Base(c.file.Name)
		if c.script == nil && name == path.Base(f.Name) {
			return c
		}
		if c.script == nil && path.Dir(c.file.Name) == path.Dir(f.Name) {
			names, waiting[name] = append(names, name), c
		}
	}
	name, _ := diag.Nearest(path.Base(f.Name), names)
	return waiting[name]
}

// undeclared is a card's key or type that only a rule script could make right.
type undeclared struct {
	word  string
	fault diag.Diagnostic
}

// reportUndeclared leaves out the words that a rule script with a fault may have meant to declare.
func (b *builder) reportUndeclared() {
	var written map[string]bool
	if b.scriptsLost && len(b.undeclared) > 0 {
		scripts := b.files.Of(packfile.RuleScript, packfile.OptionalScript, packfile.Helper)
		if slices.ContainsFunc(scripts, func(f *packfile.File) bool { return f.Fault != nil }) {
			return
		}
		written = textsIn(scripts)
	}
	for _, u := range b.undeclared {
		if !written[u.word] {
			b.add(u.fault)
		}
	}
}

// dormant is an optional rule script that is not loaded, as the source of a field or a card type.
type dormant struct {
	script string
	wanted bool // some profile loads it, so cards may be written for it
}

// dormantSource looks for what declares a "field" or a "card_type" of this name.
func (b *builder) dormantSource(what, name string) (dormant, bool) {
	if b.dormant == nil {
		b.dormant = map[[2]string]dormant{}
		wanted := wantedScripts(b.files)
		for _, f := range b.files.Of(packfile.OptionalScript) {
			if slices.Contains(b.rules.scripts, f) {
				continue
			}
			for _, c := range declaredIn(f) {
				if key := [2]string{c.Function, strings.ToLower(c.Name)}; !b.dormant[key].wanted {
					b.dormant[key] = dormant{script: f.Name, wanted: wanted[f]}
				}
			}
		}
	}
	d, ok := b.dormant[[2]string{what, name}]
	return d, ok
}

func (d dormant) hint() string {
	return fmt.Sprintf("rules/optional/%s.lua declares it: add %q to the setting scripts", d.script, d.script)
}

// wantedScripts holds the optional rule scripts that some profile names.
func wantedScripts(files *packfile.Snapshot) map[*packfile.File]bool {
	wanted := map[*packfile.File]bool{}
	for _, profile := range files.Of(packfile.Profile) {
		e, _ := profile.TOML().Root.Get("scripts")
		for _, item := range asList(e.Value) {
			if name, ok := item.(string); ok {
				wanted[files.Find(packfile.OptionalScript, name)] = true
			}
		}
	}
	return wanted
}
