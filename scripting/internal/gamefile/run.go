package gamefile

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// Indent starts each line of a golden file that is not one of the scenario's own.
const Indent = "    "

// Run is one strict playing of a scenario.
type Run struct {
	script  *Script
	packs   *Packs
	observe Observer

	game          *core.Game
	pack, waiting *scripting.Pack
	golden        strings.Builder
}

// Observer is shown the Judge's view after each change, with its events.
type Observer func(*scripting.Pack, core.View)

// Play runs a scenario to its end, or to its first failure. The observer may be nil.
func Play(ctx context.Context, s *Script, packs *Packs, base *scripting.Pack, observe Observer) (*Run, error) {
	r := &Run{script: s, packs: packs, observe: observe}
	if err := r.start(base); err != nil {
		return nil, err
	}
	s.MarkWhole(true)
	var last Line
	for _, last = range s.Lines {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := r.play(&last); err != nil {
			failure := s.At(last, err)
			if errors.Is(err, core.ErrIllegal) || errors.Is(err, core.ErrQuestionOpen) {
				failure.Note = statement.Situation(r.game.View(core.Judge))
			}
			return nil, failure
		}
	}
	if statement.Asking(r.game) {
		failure := s.At(last, errors.New("a question is still open at the end; answer it with a `choose` line"))
		failure.Note = statement.Situation(r.game.View(core.Judge))
		return nil, failure
	}
	r.golden.WriteString("\nfinal position\n")
	r.say(statement.Position(r.game.View(core.Judge))...)
	return r, nil
}

// Golden is the text of the scenario's golden file.
func (r *Run) Golden() string { return r.golden.String() }

func (r *Run) start(base *scripting.Pack) (err error) {
	s := r.script
	if r.pack, err = s.Pack(r.packs, base); err != nil {
		return err
	}
	setup, err := s.Setup(r.pack, nil)
	if err != nil {
		return err
	}
	if r.game, err = s.NewGame(r.pack, setup); err != nil {
		return err
	}
	fmt.Fprintf(&r.golden, "format %d\n\n", Format)
	for _, l := range s.Start.Lines {
		if l.Kind != statement.Format {
			r.golden.WriteString(diag.Printable(l.Text) + "\n")
		}
	}
	return r.after(nil)
}

func (r *Run) play(l *Line) error {
	r.golden.WriteString(diag.Printable(l.Text) + "\n")
	expected, err := statement.Play(r, core.Judge, &l.Statement)
	if expected != nil {
		r.say(summary(expected))
	}
	if pack := r.waiting; err == nil && pack != nil && !statement.Asking(r.game) {
		r.waiting = nil
		err = r.swap(pack)
	}
	return err
}

// summary leaves out line numbers, so that editing a script's comment changes no golden file.
func summary(err error) string {
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		return fmt.Sprintf("refused (%s): %s", refusal.Code, refusal.Reason)
	}
	if fault, ok := errors.AsType[*core.Fault](err); ok {
		return fmt.Sprintf("fault in %s: %s", fault.File, fault.Message)
	}
	if found, ok := errors.AsType[scripting.Diagnostics](err); ok {
		for _, d := range found {
			if !d.Warning {
				return "the reload is refused for a fault in " + d.File
			}
		}
	}
	return strings.ReplaceAll(err.Error(), "\n", " ")
}

func (r *Run) say(lines ...string) {
	for _, line := range lines {
		r.golden.WriteString(Indent + strings.TrimSpace(diag.Printable(line)) + "\n")
	}
}

// after records what a change caused. A fault has events too: those of its rewind.
func (r *Run) after(err error) error {
	if _, faulted := errors.AsType[*core.Fault](err); err != nil && !faulted {
		return err
	}
	v := r.game.View(core.Judge)
	for e := range v.Events() {
		if e.Kind != core.Rolled { // golden files of format 1 show no rolls
			r.say(e.String())
		}
	}
	if r.observe != nil {
		r.observe(r.pack, v)
	}
	return Explain(r.pack, err)
}

// Game is the game as the lines have left it. It and the methods below make a Run a statement.Table.
func (r *Run) Game() *core.Game { return r.game }

// Move makes a legal move.
func (r *Run) Move(m core.Move) error { return r.after(r.game.Apply(m)) }

// Concede ends the game.
func (r *Run) Concede(p core.Player) error { return r.after(r.game.Concede(p)) }

// Skip plays a failed move again.
func (r *Run) Skip() error { return r.after(r.game.Skip()) }

// Give makes an edit.
func (r *Run) Give(st *statement.Statement) error {
	if err := statement.Give(r.game, st); err != nil {
		return Explain(r.pack, err)
	}
	return r.after(nil)
}

// Reload lays the files of a name on top of the newest good pack.
func (r *Run) Reload(name string) error {
	files, err := r.script.Reload(name)
	if err != nil {
		return err
	}
	under := r.pack
	if r.waiting != nil {
		under = r.waiting
	}
	pack, err := Lay(under, Options{}, files)
	if err != nil {
		return &statement.Rejected{Err: err}
	}
	if err := Strays(pack, files); err != nil {
		return err
	}
	if statement.Asking(r.game) {
		r.waiting = pack
		r.say("the reload waits until the question is answered")
		return nil
	}
	return r.swap(pack)
}

func (r *Run) swap(pack *scripting.Pack) error {
	if err := r.game.Reload(pack.Rulebook()); err != nil {
		return &statement.Rejected{Err: Explain(pack, err)}
	}
	for _, change := range pack.Changes(r.pack) {
		r.say("reloaded " + change)
	}
	r.pack = pack
	return r.after(nil)
}
