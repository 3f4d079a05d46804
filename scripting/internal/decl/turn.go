package decl

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
)

// extendTurn declares a phase or a step. Its place is read once every script has declared its names.
func (b *rulebook) extendTurn(kind string, at At, t *Table, name string) {
	book := b.Book
	reserved, count, most := effect.PhaseNames, len(book.Phases), effect.MaxPhases
	if kind == "step" {
		reserved, count, most = effect.StepNames, len(book.Steps), effect.MaxSteps
	}
	if !b.isWord(at, name) || !b.claim(at, kind, name, reserved, count, most) {
		return
	}
	for _, window := range []string{"your_" + name, "opponents_" + name} {
		if slices.Contains(book.Windows, window) {
			b.fault(at.key("name"), "give it another name", "the %s %q would add the timing window %q, which exists already", kind, name, window)
			return
		}
	}
	if kind == "step" {
		book.Steps = append(book.Steps, b.step(at, t, name))
		b.later = append(b.later, func() { b.placeStep(at.key("after"), t.Get("after"), effect.Step(count)) })
	} else {
		book.Phases = append(book.Phases, b.phase(at, t, name))
		b.later = append(b.later, func() { b.placePhase(at.key("after"), t.Get("after"), effect.Phase(count)) })
	}
}

// oneBased reads a key that may be left out as 1 + the place of its word, or as 0.
func (b *rulebook) oneBased(at At, t *Table, key, noun string, choices []string) int {
	if v := t.Get(key); v != nil {
		return b.word(at.key(key), v, noun, choices) + 1
	}
	return 0
}

func (b *rulebook) phase(at At, t *Table, name string) effect.PhaseDef {
	def := effect.PhaseDef{Name: name, After: effect.MainPhase, Moments: b.Book.AddMoments(name)}
	def.Opens = effect.Opening(b.oneBased(at, t, "opens", "opening", effect.OpeningNames))
	moves := b.words(at.key("moves"), t.Get("moves"), "move", api.PhaseMoves)
	def.Moves = effect.MoveSet(moves & (1<<len(effect.MoveNames) - 1))
	if moves>>len(effect.MoveNames) != 0 {
		def.Moves |= effect.SummonMoves
	}
	if moves != 0 && (t.Get("opens") == nil || def.Opens == effect.OpensWindow) {
		b.fault(at.key("moves"), `write opens = "moves"`, "only a phase that opens moves can list them")
	}
	return def
}

func (b *rulebook) step(at At, t *Table, name string) effect.StepDef {
	def := effect.StepDef{Name: name, After: effect.Declare, Moments: b.Book.AddMoments(name)}
	faults := len(b.Faults)
	def.Window = effect.Party(b.oneBased(at, t, "window", "window", effect.PartyNames))
	def.First = effect.Party(b.oneBased(at, t, "first", "player", effect.PartyNames[:effect.Attacker]))
	limit := t.Get("limit")
	if limit != nil {
		def.Limit = b.number(at.key("limit"), limit, false)
	}
	switch {
	case len(b.Faults) > faults:
	case def.First != effect.NoParty && def.Window != effect.BothParties:
		b.fault(at.key("first"), `write window = "both", or remove first`, "`first` is for a window in which both players act")
	case limit != nil && def.Window != effect.Defender && def.Window != effect.Attacker:
		b.fault(at.key("limit"), `write window = "defender" or "attacker", or remove limit`, "`limit` is for a window in which one player acts")
	case limit == 0.0:
		b.fault(at.key("limit"), "leave `limit` out for any number, or `window` for none", "`limit` must be 1 or more")
	}
	return def
}

func (b *rulebook) placePhase(at At, after Value, p effect.Phase) {
	phases := b.Book.Phases
	anchor := b.anchor(at, after, "phase", b.phaseNames(), "setup", "end", phases[p].Name)
	if anchor == int(effect.SetupPhase) || anchor == int(effect.EndPhase) {
		b.fault(at, `use "refresh", "draw", "main", "battle" or a phase of the pack's own; for the set-up, answer "game_start"`, "no phase can come after %q", phases[anchor].Name)
		return
	}
	// A phase whose place is still to be read stands after Main, so any loop goes through this one.
	for next := anchor; next >= int(effect.BuiltinPhases); next = int(phases[next].After) {
		if next == int(p) {
			b.loop(at, "phase", phases[p].Name, phases[anchor].Name)
			return
		}
	}
	if anchor >= 0 {
		phases[p].After = effect.Phase(anchor)
	}
}

func (b *rulebook) placeStep(at At, after Value, s effect.Step) {
	steps := b.Book.Steps
	anchor := b.anchor(at, after, "step", b.stepNames(), steps[s].Name) + int(effect.Declare)
	for next := anchor; next >= int(effect.BuiltinSteps); next = int(steps[next].After) {
		if next == int(s) {
			b.loop(at, "step", steps[s].Name, steps[anchor].Name)
			return
		}
	}
	steps[s].After = max(effect.Step(anchor), effect.Declare)
}

// anchor finds what `after` names, or gives -1. A hint leaves out the names that would be refused.
func (b *rulebook) anchor(at At, after Value, noun string, names []string, refused ...string) int {
	name, _ := after.(string)
	found := indexFolded(names, name)
	if found < 0 && after != nil {
		b.word(at, after, noun, slices.DeleteFunc(names, func(name string) bool { return slices.Contains(refused, name) }))
	}
	return found
}

func (b *rulebook) loop(at At, noun, name, anchor string) {
	b.fault(at, "put one of them after a built-in "+noun, "the %s %q comes after %q, which leads back to it: `after` makes a loop", noun, name, anchor)
}
