package scenario

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/mutant"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// Mutation says which small mistakes in a pack its scenarios would miss. A mutant is the pack with one
// such mistake, and is killed if a scenario fails with it. One that does not load is not counted.
type Mutation struct {
	Mutants   int        `json:"mutants"`
	Killed    int        `json:"killed"`
	Survivors []Survivor `json:"survivors"` // in the order of files and lines
}

// Survivor is a mistake that no scenario notices.
type Survivor struct {
	File    string `json:"file"` // its path in the pack
	Line    int    `json:"line"`
	Change  string `json:"change"`  // for people, such as "values.life 2 → 3"
	Source  string `json:"source"`  // the line as it is written
	Reached bool   `json:"reached"` // some scenario uses the file
}

// mutation is a run's search for survivors.
type mutation struct {
	pack  *scripting.Pack
	opts  Options
	index mutant.Index

	mu     sync.Mutex
	trials []*trial
}

// trial is a scenario that passed, ready to be played against mutants.
type trial struct {
	script  *gamefile.Script
	data    []byte                              // its file, since playing writes to a Script and so each mutant needs its own
	held    map[*scripting.Pack]map[string]bool // while it first plays: the ids of the cards in its game, under each pack
	reached []string                            // the paths of the files that it depends on
	golden  string                              // "" if it has no golden file, and so only its checks notice anything
}

func newTrial(script *gamefile.Script, data []byte) *trial {
	return &trial{script: script, data: data, held: map[*scripting.Pack]map[string]bool{}}
}

// observe notes every card in the game, since one that does nothing may act in a mutant. A card that
// has left still counts after a reload, for the sake of what it granted or delayed.
func (t *trial) observe(pack *scripting.Pack, v core.View) {
	ids := map[string]bool{}
	for _, shared := range t.held {
		ids = shared
	}
	t.held[pack] = ids
	note := func(card *core.Definition) {
		if card != nil {
			ids[card.ID] = true
		}
	}
	for _, zone := range v.Rulebook().Zones() {
		for _, card := range slices.Concat(v.Cards(core.A, zone.Zone), v.Cards(core.B, zone.Zone)) {
			note(card.Printed)
			note(card.Front)
			for _, under := range card.Under {
				note(under.Printed)
			}
		}
	}
	for e := range v.Events() {
		note(e.Card.Printed)
		note(e.Other.Printed)
	}
	for _, e := range v.Effects() {
		note(e.Source)
	}
}

// add keeps a scenario that has passed, with what it reached.
func (m *mutation) add(t *trial, run *gamefile.Run) {
	if t.script.Start.Inline {
		return
	}
	if _, err := readGolden(m.opts.FS, goldenOf(t.script.Name)); !errors.Is(err, fs.ErrNotExist) {
		t.golden = withoutReloadNews(run.Golden())
	}
	// What a rewound line or a refused reload touched was never shown, and may be anything.
	if slices.ContainsFunc(t.script.Lines, func(l gamefile.Line) bool { return l.Kind == statement.Fails }) {
		for _, f := range (*loader.Pack)(m.pack).Snapshot().All() {
			t.reached = append(t.reached, f.Path)
		}
	}
	// The golden text names the cards that only a line mentions.
	words := strings.FieldsFunc(run.Golden(), func(r rune) bool { return strings.ContainsRune(" \n,:()", r) })
	slices.Sort(words)
	for pack, ids := range t.held {
		for _, f := range m.index.Reached((*loader.Pack)(pack), slices.AppendSeq(slices.Compact(slices.Clone(words)), maps.Keys(ids))) {
			// A scenario's own version of a file hides the mutant.
			if original := (*loader.Pack)(m.pack).Snapshot().At(f.Path); original != nil && original.Text == f.Text {
				t.reached = append(t.reached, f.Path)
			}
		}
	}
	slices.Sort(t.reached)
	t.reached, t.held = slices.Compact(t.reached), nil
	m.mu.Lock()
	defer m.mu.Unlock()
	m.trials = append(m.trials, t)
}

// withoutReloadNews drops the lines that say how two packs differ, which any edit at all would change.
func withoutReloadNews(golden string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(golden, "\n"), func(line string) bool {
		return strings.HasPrefix(line, gamefile.Indent+"reloaded ")
	}), "\n")
}

// fate is what becomes of a mutant.
type fate uint8

const (
	uncounted fate = iota
	killed
	survived
)

// run tries every mutant. A fate depends on no other, and not on the order of the scenarios.
func (m *mutation) run(ctx context.Context) *Mutation {
	// A scenario without options needs no pack of its own, so it is the quickest to try.
	slices.SortFunc(m.trials, func(a, b *trial) int { return a.weight() - b.weight() })
	reaching := map[string][]*trial{}
	for _, t := range m.trials {
		for _, file := range t.reached {
			reaching[file] = append(reaching[file], t)
		}
	}
	mutants := m.index.All((*loader.Pack)(m.pack), m.opts.MutateOnly)
	fates, done := make([]fate, len(mutants)), 0
	onEveryCore(ctx, len(mutants), func(i int) {
		fates[i] = try(ctx, &mutants[i], reaching[mutants[i].File.Path])
		if m.opts.Progress != nil {
			m.mu.Lock()
			defer m.mu.Unlock()
			done++
			m.opts.Progress(done, len(mutants))
		}
	})
	result := &Mutation{Survivors: []Survivor{}}
	for i, each := range mutants {
		switch file := each.File.Path; fates[i] {
		case killed:
			result.Killed++
		case survived:
			result.Survivors = append(result.Survivors, Survivor{file, each.Line, each.Change, each.Source(), len(reaching[file]) > 0})
		}
	}
	result.Mutants = result.Killed + len(result.Survivors)
	return result
}

func (t *trial) weight() int { return len(t.script.Start.Sets) + len(t.script.Files) }

func try(ctx context.Context, m *mutant.Mutant, trials []*trial) fate {
	pack := (*scripting.Pack)(m.Load())
	if pack == nil {
		return uncounted
	}
	var packs gamefile.Packs
	result := survived
	for _, t := range trials {
		script, _ := gamefile.Parse(t.script.Name, t.data) // it has parsed before
		if _, err := script.Pack(&packs, pack); err != nil {
			result = uncounted // it does not load under this scenario's options
			continue
		}
		run, err := gamefile.Play(ctx, script, &packs, pack, nil)
		if err != nil || t.golden != "" && withoutReloadNews(run.Golden()) != t.golden {
			return killed
		}
	}
	return result
}

// lines is the text of the report: each line of the pack that has survivors, then the total.
func (m *Mutation) lines() (lines []string) {
	for i, s := range m.Survivors {
		text := fmt.Sprintf("%s:%d: survived: %s", s.File, s.Line, s.Change)
		if !s.Reached {
			text += " (no scenario uses this file)"
		}
		lines = append(lines, text)
		if i+1 == len(m.Survivors) || m.Survivors[i+1].File != s.File || m.Survivors[i+1].Line != s.Line {
			lines = append(lines, fmt.Sprintf("%5d | %s", s.Line, diag.Shorten(s.Source, 200)))
		}
	}
	if m.Mutants == 0 {
		return []string{"mutation: there is no script to mutate"}
	}
	return append(lines, fmt.Sprintf("mutation: %d of %d mutants killed (%d%%)", m.Killed, m.Mutants, 100*m.Killed/m.Mutants))
}
