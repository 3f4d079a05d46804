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
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// packSteps is what the top levels of all of a pack's scripts may spend together, beside an allowance
// for each, so that many runaway scripts fail as quickly as one.
const (
	packSteps   = 3 * loadSteps
	scriptSteps = 2_000
)

// Builder fills a Book from a pack's scripts: Rules first, then each Card, then Finish.
type Builder struct {
	// Strict makes an error of what is sure to fail when it is used. Otherwise that is a warning, and
	// the game reports it when it happens.
	Strict bool

	engine   *engine
	cache    *Cache
	machine  *machine
	steps    int
	found    diag.List
	mentions []decl.Mention
}

// NewBuilder starts on a Book. rules is every setting as nested maps, and libs the helpers by name.
func NewBuilder(book *effect.Book, rules map[string]any, libs map[string]Source, cache *Cache) *Builder {
	e := &engine{book: book, rules: rules, libs: map[string]*compiled{}, sources: map[string]string{}}
	b := &Builder{engine: e, cache: cache, steps: packSteps}
	for name, src := range libs {
		e.libs[name] = b.compile(src)
	}
	return b
}

func (b *Builder) compile(src Source) *compiled {
	b.engine.sources[src.Path] = src.Text
	c := b.cache.compile(src)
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
	fault *sandbox.Fault
}

func (b *Builder) run(src Source, values map[string]any) *loaded {
	c := b.compile(src)
	if c.chunk == nil || len(c.faults) > 0 {
		return nil
	}
	if b.machine == nil || b.machine.vm.Broken() {
		b.machine = b.engine.newMachine()
	}
	if values == nil {
		values = map[string]any{}
	}
	u := &unit{engine: b.engine, path: src.Path, compiled: c, values: values}
	b.steps += scriptSteps
	budget := min(loadSteps, b.steps)
	l, err := b.machine.load(u, budget, true)
	b.steps -= budget - b.machine.vm.Steps
	result := &loaded{loading: l}
	if errors.As(err, &result.fault) {
		l.declarations = c.facts.Declarations(u.data())
	}
	b.found = append(b.found, l.printed...)
	return result
}

func (u *unit) data() lint.Data { return lint.Data{Values: u.values, Rules: u.engine.rules} }

// Rules runs the rule scripts, in order, and adds what they declare to the Book.
func (b *Builder) Rules(sources []Source) {
	var all []*loaded
	var scripts []decl.Script
	for _, src := range sources {
		if l := b.run(src, nil); l != nil {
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
func (b *Builder) Card(card *effect.Card, src Source, values map[string]any) (used []string, known bool) {
	l := b.run(src, values)
	if l == nil {
		return nil, false
	}
	r := b.engine.reader()
	r.Card(card, decl.Script{Path: src.Path, Calls: l.declarations})
	b.collect(r, nil, false)
	b.check(l)
	used, known = l.unit.facts.Values(), l.fault == nil && !l.unit.facts.Opaque
	for name := range l.used {
		if facts := b.engine.libs[name].facts; facts != nil {
			used, known = append(used, facts.Values()...), known && !facts.Opaque
		}
	}
	return used, known
}

// check finds what running the top level did not: the faults of filters that only functions use, and
// those inside the functions.
func (b *Builder) check(l *loaded) {
	r := b.engine.reader()
	for _, c := range l.constructed {
		r.Constructed(c)
	}
	b.collect(r, nil, false)
	before := len(b.found)
	r = b.engine.reader()
	l.unit.facts.Check(r, l.unit.data())
	b.collect(r, l, true)
	if l.fault == nil || l.brokenHelper {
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
	b.machine = nil
	return b.found
}
