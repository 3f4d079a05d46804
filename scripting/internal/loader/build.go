package loader

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/lint"
	"github.com/jutsu/jutsu/scripting/internal/luahost"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// maxFindings is the most that are shown for one file.
const maxFindings = 100

// extent is how much of a pack a build runs.
type extent bool

const (
	everything extent = true
	rulesOnly  extent = false // no card's script
)

// builder is one loading of a pack.
type builder struct {
	*Pack
	found       diag.List
	faults      map[string]int // how many errors each file has
	overrides   []assignment
	loaded      []*card
	undeclared  []undeclared
	displaced   []*displacement
	dormant     map[[2]string]dormant // by declaration and name; see dormantSource
	scriptsLost bool                  // a rule script or a helper is missing or has a fault, so what it declares is unknown
}

// build loads a pack as far as its faults allow. If there are any, the result serves only to find more.
func build(o origin, what extent) *Pack {
	b := &builder{Pack: &Pack{origin: o, cards: map[string]*card{}}, faults: map[string]int{}}
	b.add(o.files.Findings...)
	b.readAssignments()
	if fault := sandbox.CheckInterpreter(); fault != nil {
		b.add(diag.Diagnostic{Message: fault.Message, Hint: fault.Hint})
	} else if b.readRules() {
		b.book = effect.NewBook(b.rules.settings())
		b.readCards(what)
	}
	for i, d := range b.found {
		b.found[i] = quote(b.files, d)
	}
	b.findings = b.found.Sorted()
	if !b.findings.HasErrors() {
		b.book.Index()
		b.rulebook = core.NewRulebook(b.book)
	}
	return b.Pack
}

func (b *builder) add(found ...diag.Diagnostic) {
	for _, d := range found {
		if !d.Warning {
			b.faults[d.File]++
		}
		switch n := b.faults[d.File]; {
		case n <= maxFindings:
			b.found = append(b.found, d)
		case n == maxFindings+1 && !d.Warning:
			b.found = append(b.found, diag.Diagnostic{
				File: d.File, Line: d.Line,
				Message: fmt.Sprintf("this file has more than %d faults, and the rest are not shown", maxFindings),
			})
		}
	}
}

// readCards runs the rule scripts, reads every card, and then runs the cards' scripts.
func (b *builder) readCards(what extent) {
	b.rulesKey = b.digestRules()
	b.prepare(what)
	helpers := map[string]*luahost.Source{}
	for _, f := range b.files.Of(packfile.Helper) {
		helpers[f.Name] = b.source(f)
	}
	var ruleScripts []*luahost.Source
	for _, f := range b.ruleScripts() {
		ruleScripts = append(ruleScripts, b.source(f))
	}
	lua := luahost.NewBuilder(b.book, b.rules.nested(), helpers, b.rulesKey)
	lua.Strict = b.strict
	lua.Rules(ruleScripts)

	b.readCardFiles()
	// Without a file that declares them, every keyword and timing would be one more fault.
	run := what == everything && !b.scriptsLost
	for _, c := range b.loaded {
		if c.script != nil && c.script.Fault == nil && run && !c.needsShaky {
			c.used, c.usedKnown = lua.Card(c.Card, workOn(c.script).script, c.values)
		}
	}
	b.findDisplacements()
	b.addLuaFindings(lua.Finish())
	b.reportUndeclared()
	b.reportDisplacements()
	if run && !lua.Stopped() {
		for _, c := range b.loaded {
			b.checkAgainstScript(c)
		}
	}
}

// ruleScripts lists those in force, in the order that they run.
func (p *Pack) ruleScripts() []*packfile.File {
	return append(p.files.Of(packfile.RuleScript), p.rules.scripts...)
}

// prepare parses and compiles a large pack's cards on every core.
func (b *builder) prepare(what extent) {
	const perWorker = 100
	files := b.files.Of(packfile.Card, packfile.CardScript)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(files)/perWorker) {
		workers.Go(func() {
			for i := next.Add(1); i <= int64(len(files)); i = next.Add(1) {
				if f := files[i-1]; f.Kind == packfile.Card {
					f.TOML()
				} else if what == everything && f.Fault == nil {
					workOn(f).script.Prepare()
				}
			}
		})
	}
	workers.Wait()
}

// source is a rule script or a helper.
func (b *builder) source(f *packfile.File) *luahost.Source {
	if f.Fault != nil {
		b.add(*f.Fault)
		b.scriptsLost = true
	}
	return workOn(f).script
}

// addLuaFindings leaves out those that only follow from a fault in another file.
func (b *builder) addLuaFindings(found diag.List) {
	if len(found) == 0 {
		return
	}
	shaky, cardsShaky := map[string]bool{}, false
	for _, c := range b.loaded {
		if c.script != nil && c.valuesShaky {
			shaky[c.script.Path] = true
		}
		cardsShaky = cardsShaky || c.nameShaky
	}
	lost := map[string]declarations{} // by broken rule script or helper
	for _, d := range found {
		f := b.files.At(d.File)
		if _, seen := lost[d.File]; !seen && f != nil && f.Kind != packfile.CardScript && !d.Warning {
			lost[d.File], b.scriptsLost = declaredIn(f), true
		}
	}
	for _, d := range found {
		switch {
		case shaky[d.File] && b.readsOnLine(d, "values"), b.rules.houseShaky && b.readsOnLine(d, "rules", "house"),
			namesLostDeclaration(d, lost), b.blameDisplacement(d):
			b.faults[d.File]++
		case !d.Warning || !cardsShaky:
			b.add(d)
		}
	}
}

// namesLostDeclaration reports whether d is about a name that a broken script elsewhere declares.
func namesLostDeclaration(d diag.Diagnostic, lost map[string]declarations) bool {
	for file, names := range lost {
		if file != d.File && names.explain(d) {
			return true
		}
	}
	return false
}

// checkAgainstScript holds a card's TOML and its script to each other.
func (b *builder) checkAgainstScript(c *card) {
	if c.script != nil && (b.faults[c.script.Path] > 0 || b.scriptsLost) || c.scriptAstray || c.needsShaky {
		return
	}
	if c.Type == effect.LeaderType && factsOf(c.script) != nil {
		b.add(factsOf(c.script).FutileOn(lint.OwnCard{Leader: true})...)
	}
	r := report{b, c.file.Path}
	support := slices.IndexFunc(c.Abilities, func(a *effect.Ability) bool { return a.Kind == effect.SupportAbility })
	beside := c.file.Path[strings.LastIndexByte(c.file.Path, '/')+1:len(c.file.Path)-len(".toml")] + ".lua"
	switch {
	case c.HasSupport && c.script == nil:
		r.fault(c.line("support"), "this card has a [support] but no script",
			fmt.Sprintf("write %s beside this file, with support { timing = ..., effect = ... }", beside))
		return
	case c.HasSupport && support < 0:
		r.fault(c.line("support"), "this card has a [support], but its script declares no support",
			fmt.Sprintf("add support { timing = ..., effect = ... } to %s, or remove [support]", beside))
	case !c.HasSupport && support >= 0 && !c.supportShaky:
		pos := c.Abilities[support].Pos
		b.add(diag.Diagnostic{
			File: pos.File, Line: pos.Line, Message: "this script declares a support, but its card has no [support]",
			Hint: fmt.Sprintf("add [support] to %s, with its name and chakra", c.file.Path),
		})
	}
	if c.script != nil && !c.usedKnown || b.faults[c.file.Path] > 0 {
		return
	}
	values := c.table.Sub("values")
	for _, key := range values.Keys() {
		if slices.Contains(c.used, key) || slices.Contains(c.quoted, key) {
			continue
		}
		hint := fmt.Sprintf("read it as values.%s, quote it as {%s}, or remove it", key, key)
		if slices.Contains(cardKeys, key) || key == alsoNamedKey || key == backKey {
			hint = "if it is the card's own " + key + ", " + aboveTables
		}
		e, _ := values.Get(key)
		r.warn(e.Line, fmt.Sprintf("the value %q is unused: neither the script nor the text reads it", key), hint)
	}
}
