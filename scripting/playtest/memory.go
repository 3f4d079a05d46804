package playtest

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// A step's game holds a whole pack in memory. So a session keeps the games of two spans only, where a
// span is the steps that one pack has played, up to and with the reload that ends it: the present span,
// and that of the last decision, which is where an undo goes. The rest are replayed when they are needed.

// span gives the steps around step i that have the same pack, as steps[from:to].
func (s *Session) span(i int) (from, to int) {
	from, to = i, i
	for from > 0 && s.steps[from-1].reload == nil {
		from--
	}
	for to < len(s.steps) && s.steps[to].reload == nil {
		to++
	}
	return from, min(to+1, len(s.steps))
}

// forget drops the games and packs that are not to be kept.
func (s *Session) forget() {
	present, _ := s.span(len(s.steps))
	from, to := 0, 0
	for i, st := range slices.Backward(s.steps) {
		if st.counts {
			from, to = s.span(i)
			break
		}
	}
	for i, st := range s.steps[:present] {
		if i < from || i >= to || !st.isWhole() {
			st.game, st.pack = nil, nil
		}
	}
	for _, u := range s.undone {
		for _, st := range u.steps {
			st.game, st.pack = nil, nil
		}
	}
	s.recalled = false
}

func (st *step) isWhole() bool { return st.game != nil && st.pack.excerpt == nil }

// noStep is the step to recall for whoever only looks at positions.
const noStep = -1

// recall gives step i its game and its whole pack. It and every later decision then have a position to
// look at; with noStep all steps do. They last until the session settles.
func (s *Session) recall(i int) error {
	forgotten := slices.ContainsFunc(s.steps, func(st *step) bool { return st.game == nil })
	if i == noStep && !forgotten || i == len(s.steps) || i >= 0 && s.steps[i].isWhole() {
		return nil
	}
	lines, files := gamefile.StartLines(s.first.options, s.setup), slices.Clone(s.first.files())
	for _, st := range s.steps {
		lines, files = append(lines, st.lines...), append(files, st.reload...)
	}
	s.forget()
	s.recalled = true
	if excerpt := gamefile.NewExcerpt(lines, files, s.pack.Pack); excerpt != nil && s.replaySteps(i, excerpt) == nil {
		return nil
	}
	if err := s.replaySteps(i, nil); err != nil {
		return fmt.Errorf("the game cannot be replayed to that point: %w", err)
	}
	return nil
}

// replaySteps plays all spans but the present one, each with the excerpt unless it holds step whole.
func (s *Session) replaySteps(whole int, excerpt gamefile.Excerpt) error {
	from, to := 0, 0
	if whole != noStep {
		from, to = s.span(whole)
	}
	excerptAt := func(i int) gamefile.Excerpt {
		if i >= from && i < to {
			return nil
		}
		return excerpt
	}
	pack, err := s.first.built(excerptAt(0), s.pack.Pack)
	if err != nil {
		return err
	}
	game, err := pack.NewGame(s.setup)
	if err != nil {
		return err
	}
	present, _ := s.span(len(s.steps))
	var texts []string
	for _, st := range s.steps {
		texts = append(texts, st.lines...)
	}
	lines, err := parseLines(texts)
	if err != nil {
		return err
	}
	again := make([]step, present)
	for i, st := range s.steps[:present] {
		t := &quietTable{game: game}
		again[i].game, again[i].pack = game.Clone(), pack
		for range st.lines {
			if _, err := statement.Play(t, core.Judge, &lines[0].Statement); err != nil {
				return err
			}
			lines = lines[1:]
		}
		if again[i].moves = t.moves; st.reload == nil || i+1 == present {
			continue
		}
		if pack, err = pack.next(st.reload, excerptAt(i+1), s.pack.Pack); err != nil {
			return err
		}
		if err := game.Reload(pack.Rulebook()); err != nil {
			return err
		}
	}
	for i, st := range s.steps[:present] {
		// A move gives its ability by a number that belongs to one pack.
		if !st.isWhole() {
			st.game, st.pack, st.moves = again[i].game, again[i].pack, again[i].moves
		}
	}
	return nil
}

// parseLines reads lines that a session has saved.
func parseLines(texts []string) ([]gamefile.Line, error) {
	var script gamefile.Script
	for _, text := range texts {
		st, err := statement.Parse(text, core.Judge)
		if err != nil {
			return nil, err
		}
		script.Lines = append(script.Lines, gamefile.Line{Statement: st})
	}
	script.MarkWhole(false)
	return script.Lines, nil
}

// quietTable plays lines on a game, and tells nobody.
type quietTable struct {
	game  *core.Game
	moves []core.Move
}

func (t *quietTable) Game() *core.Game                   { return t.game }
func (t *quietTable) Concede(p core.Player) error        { return t.game.Concede(p) }
func (t *quietTable) Skip() error                        { return t.game.Skip() }
func (t *quietTable) Give(st *statement.Statement) error { return statement.Give(t.game, st) }
func (t *quietTable) Reload(string) error                { return errors.ErrUnsupported }

func (t *quietTable) Move(m core.Move) error {
	t.moves = append(t.moves, m)
	return t.game.Apply(m)
}

// skim is how a saved game with many cards and reloads is opened: every pack but the last is an excerpt.
type skim struct {
	first   *edition
	excerpt gamefile.Excerpt
	reloads int // that are still to come
	live    *scripting.Pack
}

// openSkimming is nil if the game has too little to skim, or does not replay that way.
func openSkimming(ctx context.Context, script *gamefile.Script, base *scripting.Pack, cfg Config, host *core.Setup) *Session {
	k := &skim{live: base}
	var lines []string
	for _, l := range slices.Concat(script.Start.Lines, script.Lines) {
		if lines = append(lines, l.Text); l.Kind == statement.Reload {
			k.reloads++
		}
	}
	if !script.Start.Inline || k.reloads == 0 || host != nil {
		return nil
	}
	files := slices.Clone(script.Files)
	for _, changes := range script.Reloads {
		files = append(files, changes...)
	}
	if k.excerpt = gamefile.NewExcerpt(lines, files, base); k.excerpt == nil {
		return nil
	}
	first, err := onPaper(script.Start.Options, nil).amended(script.Files)
	if err == nil {
		k.first, err = first.built(k.excerpt, base)
	}
	if err != nil {
		return nil
	}
	s, err := playScript(ctx, script, k.first.Pack, base, cfg, host, k)
	if err != nil || s.pack.excerpt != nil || s.waiting != nil {
		return nil
	}
	if s.skim = nil; base == nil {
		s.source = sourceOf(s.pack.Pack)
	}
	return s
}

// next is the edition that a line `reload NAME` makes. k may be nil.
func (k *skim) next(e *edition, changes []gamefile.File) (*edition, error) {
	if k == nil {
		return e.next(changes, nil, nil)
	}
	if k.reloads--; k.reloads > 0 {
		return e.next(changes, k.excerpt, nil)
	}
	return e.next(changes, nil, k.live)
}
