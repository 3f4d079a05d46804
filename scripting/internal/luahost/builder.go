package luahost

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/lint"
	"github.com/jutsu/jutsu/scripting/internal/memo"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// Builder fills a Book from a pack's scripts: Rules first, then each Card, then Finish.
type Builder struct {
	// Strict makes an error of what is sure to fail when it is used. Otherwise that is a warning, and
	// the game reports it when it happens.
	Strict bool

	engine   *engine
	rulesKey memo.Key
	machine  *machine
	worn     int // the steps that machine has run
	steps    packBudget
	found    diag.List
	mentions []decl.Mention
	recalls  bool // some script may ask what has happened in the turn
}

// NewBuilder starts on a Book. rules is every setting as nested maps, and libs the helpers by name.
// rulesKey covers both of those, the rule scripts and Strict.
func NewBuilder(book *effect.Book, rules map[string]any, libs map[string]*Source, rulesKey memo.Key) *Builder {
	e := &engine{book: book, rules: rules, libs: map[string]*compiled{}, facts: map[string]*lint.Facts{}}
	b := &Builder{engine: e, rulesKey: rulesKey, steps: packBudget{reserve: packSteps}}
	for name, src := range libs {
		e.libs[name] = b.compile(src)
	}
	return b
}

func (b *Builder) compile(src *Source) *compiled {
	c := src.compile()
	b.engine.facts[src.Path] = c.facts
	b.recalls = b.recalls || c.recalls
	for _, f := range c.faults {
		b.found = append(b.found, diagnostic(f))
	}
	return c
}

func diagnostic(f *sandbox.Fault) diag.Diagnostic {
	return diag.Diagnostic{File: f.File, Line: f.Line, Message: f.Message, Hint: f.Hint}
}

// loaded is a script after its top level has run, or failed to.
type loaded struct {
	*loading
	fault    *sandbox.Fault
	steps    int
	cutShort bool // by the pack's budget, and through no fault of its own
}

// machineSteps is how long one interpreter serves, since it keeps every script's tables.
const machineSteps = 200_000

func (b *Builder) newUnit(src *Source, values map[string]any) *unit {
	if values == nil {
		values = map[string]any{}
	}
	return &unit{engine: b.engine, path: src.Path, compiled: b.compile(src), values: values}
}

func (b *Builder) run(u *unit, kind loadKind) *loaded {
	if u.chunk == nil || len(u.faults) > 0 || b.Stopped() {
		return nil
	}
	if b.machine == nil || b.machine.vm.Broken() || b.worn > machineSteps {
		b.machine, b.worn = b.engine.newMachine(), 0
	}
	budget := b.steps.available()
	l, err := b.machine.load(u, budget, kind)
	result := &loaded{loading: l, steps: budget - b.machine.vm.Steps}
	b.steps.spend(result.steps)
	b.worn += result.steps
	if errors.As(err, &result.fault) {
		l.declarations = u.facts.Declarations(u.data())
		if result.fault.Exhausted {
			result.cutShort = budget < loadSteps
			b.found = append(b.found, b.steps.exhaust(u.path, budget)...)
		}
	}
	return result
}

// Stopped reports that the pack is past a limit of steps, so that some scripts have not run.
func (b *Builder) Stopped() bool { return b.steps.spent }

func (u *unit) data() lint.Data { return lint.Data{Values: u.values, Rules: u.engine.rules} }

// Rules runs the rule scripts, in order, and adds what they declare to the Book.
func (b *Builder) Rules(sources []*Source) {
	var all []*loaded
	var scripts []decl.Script
	for _, src := range sources {
		if l := b.run(b.newUnit(src, nil), ruleLoad); l != nil {
			b.found = append(b.found, l.printed...)
			all, scripts = append(all, l), append(scripts, decl.Script{Path: src.Path, Calls: l.declarations})
		}
	}
	r := b.engine.reader()
	r.Rules(scripts)
	b.collect(r, nil, false)
	for _, l := range all {
		b.check(l)
	}
	for _, name := range slices.Sorted(maps.Keys(b.engine.libs)) {
		if facts := b.engine.libs[name].facts; facts != nil {
			r := b.engine.reader()
			facts.Check(r, lint.Data{Rules: b.engine.rules})
			b.collect(r, nil, true)
		}
	}
}

// Card runs a card's script and gives the card what it declares. It returns the values that the
// script reads, and whether those are known.
func (b *Builder) Card(card *effect.Card, src *Source, values map[string]any) (used []string, known bool) {
	u := b.newUnit(src, values)
	run := b.recall(src, u.values)
	if run != nil {
		b.steps.spend(run.steps)
		u.makeFunctions(run.functions)
		b.declare(card, u, run.declarations)
		b.found, b.mentions = append(b.found, run.found...), append(b.mentions, run.mentions...)
		return run.used, run.usedKnown
	}
	l := b.run(u, cardLoad)
	if l == nil {
		return nil, false
	}
	u.makeFunctions(len(l.functions))
	b.declare(card, u, l.declarations)
	found, mentions := len(b.found), len(b.mentions)
	b.found = append(b.found, l.printed...)
	b.check(l)
	used, known = u.facts.Values(), l.fault == nil && !u.facts.Opaque
	for name := range l.used {
		if facts := b.engine.libs[name].facts; facts != nil {
			used, known = append(used, facts.Values()...), known && !facts.Opaque
		}
	}
	if l.fault == nil {
		src.runs.Put(b.rulesKey, &cardRun{
			values: u.values, steps: l.steps, declarations: l.declarations, functions: len(l.functions),
			found: slices.Clone(b.found[found:]), mentions: slices.Clone(b.mentions[mentions:]), used: used, usedKnown: known,
		})
	}
	return used, known
}

func (b *Builder) declare(card *effect.Card, u *unit, declarations []*decl.Call) {
	r := b.engine.reader()
	r.Script = u
	r.Card(card, decl.Script{Path: u.path, Calls: declarations})
	b.collect(r, nil, false)
}

// check finds what running the top level did not: the faults of filters that only functions use, and
// those inside the functions.
func (b *Builder) check(l *loaded) {
	r := b.engine.reader()
	r.Script = l.unit
	for _, c := range l.constructed {
		r.Constructed(c)
	}
	b.collect(r, nil, false)
	before := len(b.found)
	r = b.engine.reader()
	l.unit.facts.Check(r, l.unit.data())
	b.collect(r, l, true)
	if l.fault == nil || l.brokenHelper || l.cutShort {
		return
	}
	d := diagnostic(l.fault)
	d.File = cmp.Or(d.File, l.unit.path)
	explained := func(o diag.Diagnostic) bool { return o.File == d.File && o.Line == d.Line && !o.Warning }
	if !slices.ContainsFunc(b.found[before:], explained) {
		b.found = append(b.found, d)
	}
}

func (b *Builder) collect(r *decl.Reader, l *loaded, unrun bool) {
	for _, f := range r.Faults {
		f.Warning = f.Warning || f.OnUse && unrun && !b.Strict
		b.found = append(b.found, f.Diagnostic)
	}
	for _, m := range r.Mentions {
		if m.Key != "delayed" {
			b.mentions = append(b.mentions, m)
		} else if l != nil && l.fault == nil {
			b.checkLater(m, l)
		}
	}
}

func (b *Builder) checkLater(m decl.Mention, l *loaded) {
	var names []string
	for _, c := range l.declarations {
		if c.Name != "delayed" || len(c.Args) == 0 {
			continue
		}
		if t, ok := c.Args[0].(*decl.Table); ok {
			name, _ := t.Get("name").(string)
			names = append(names, cmp.Or(name, c.Name))
		}
	}
	if !slices.Contains(names, m.Word) {
		hint := cmp.Or(diag.Suggest(m.Word, names), fmt.Sprintf(`add delayed { name = %q, on = "turn_end", effect = ... }`, m.Word))
		b.found = append(b.found, diag.Diagnostic{
			File: m.At.Pos.File, Line: m.At.Pos.Line, Message: fmt.Sprintf("this script has no delayed effect named %q", m.Word),
			Hint: hint, Warning: !b.Strict,
		})
	}
}

// Finish returns every fault and warning, without source lines.
func (b *Builder) Finish() diag.List {
	b.checkMentions()
	b.machine, b.engine.book.NeverRecalls = nil, !b.recalls
	return b.found
}
