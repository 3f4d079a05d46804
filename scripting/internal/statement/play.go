package statement

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// Table is a game, with whatever its host does around each change.
type Table interface {
	Game() *core.Game
	Move(core.Move) error
	Concede(core.Player) error
	Skip() error
	Give(*Statement) error
	// Reload gives a *Rejected if the files or the position rule the reload out.
	Reload(name string) error
}

// Rejected is a reload that was tried and refused, which is what `fails reload` expects.
type Rejected struct{ Err error }

func (r *Rejected) Error() string { return "the reload is refused:\n" + r.Err.Error() }
func (r *Rejected) Unwrap() error { return r.Err }

// Play carries out a move, an edit or a check for a viewer. For `illegal` and `fails`, expected is the
// refusal or the fault that met the check.
func Play(t Table, viewer core.Player, st *Statement) (expected, err error) {
	switch st.Kind {
	case Comment:
		return nil, nil
	case Expect:
		return nil, Check(t.Game().View(viewer), st)
	case Illegal:
		return illegal(t.Game(), viewer, st)
	case Fails:
		return fails(t, viewer, st)
	case Given:
		return nil, t.Give(st)
	case Skip:
		return nil, t.Skip()
	case Reload:
		return nil, t.Reload(st.Rest)
	case Resolve, Concede, Move, Choose:
		return nil, move(t, viewer, st)
	}
	return nil, Misplaced(st)
}

// PlayLine reads a line and plays it. Edits and `skip` are the Judge's.
func PlayLine(t Table, who core.Player, line string) error {
	st, err := Parse(line, who)
	if err != nil {
		return err
	}
	if k := st.Action().Kind; who != core.Judge && (k == Given || k == Skip) {
		return &core.Refusal{Code: "not_your_move", Reason: "only the judge may do that"}
	}
	_, err = Play(t, who, &st)
	return err
}

// Misplaced is the error for a line of the start, or of the prompt, among a game's lines.
func Misplaced(st *Statement) error {
	word, _ := cutWord(st.Text)
	if st.Kind == ReloadLive {
		return Unclear("this line is not complete; it reads like `%s`", forms[Reload].example)
	}
	if st.Kind.Starts() {
		return Unclear("%q says how a game starts, so it goes at the top of a scenario, before the first move or check", word)
	}
	return Unclear("%q is only for the prompt, and is never stored", word)
}

func move(t Table, viewer core.Player, st *Statement) error {
	moves, err := try(t.Game(), viewer, st)
	switch {
	case err != nil:
		return err
	case st.Kind == Concede:
		return t.Concede(st.Player)
	case st.Kind == Resolve:
		return resolve(t)
	}
	for _, m := range moves {
		if err := t.Move(m); err != nil {
			return err
		}
	}
	return nil
}

// resolve passes until one window has closed, whatever opens next.
func resolve(t Table) error {
	for {
		v := t.Game().View(core.Judge)
		last := v.PassCloses()
		if err := t.Move(core.Move{Player: v.Waiting(), Kind: core.Pass}); err != nil {
			return err
		}
		if g := t.Game(); last || g.Over() || Asking(g) || !g.View(core.Judge).InWindow() {
			return nil
		}
	}
}

// try is Read for every line that the rules can refuse. Of `resolve` it gives the first pass.
func try(g *core.Game, viewer core.Player, st *Statement) ([]core.Move, error) {
	switch {
	case st.Kind == Resolve && viewer != core.Judge:
		return nil, &core.Refusal{Code: "not_your_move", Reason: "`resolve` passes for both players, so it is the judge's; a player says `pass`"}
	case st.Kind == Resolve:
		pass := core.Move{Player: g.Waiting(), Kind: core.Pass}
		return []core.Move{pass}, g.View(viewer).Why(pass)
	case st.Kind == Concede && viewer != core.Judge && viewer != st.Player:
		return nil, g.View(viewer).Why(core.Move{Player: st.Player})
	case st.Kind == Concede:
		return nil, g.Clone().Concede(st.Player)
	case st.Kind == Given:
		err := Give(g.Clone(), st)
		if errors.Is(err, core.ErrQuestionOpen) {
			err = &core.Refusal{Code: "question_open", Reason: err.Error()}
		}
		return nil, err
	}
	return Read(g, viewer, st)
}

// Try says what a move would get, and changes nothing.
func Try(g *core.Game, viewer core.Player, st *Statement) error {
	_, err := try(g, viewer, st)
	return err
}

func illegal(g *core.Game, viewer core.Player, st *Statement) (expected, err error) {
	inner := *st.Inner
	inner.Whole = true
	err = Try(g, viewer, &inner)
	refusal, refused := errors.AsType[*core.Refusal](err)
	all, _ := errors.AsType[refusals](err)
	switch {
	case err == nil:
		return nil, unmet("the rules allow this move")
	case !refused:
		return nil, err
	case st.Code != "" && st.Code != refusal.Code && !slices.Contains(all.codes, st.Code):
		return nil, unmet("the rules refuse this move because %s, not %s: %s", refusal.Code, st.Code, refusal.Reason)
	}
	return refusal, nil
}

func fails(t Table, viewer core.Player, st *Statement) (expected, err error) {
	_, err = Play(t, viewer, st.Inner)
	_, faulted := errors.AsType[*core.Fault](err)
	_, rejected := errors.AsType[*Rejected](err)
	switch {
	case faulted || rejected:
		return err, nil
	case err != nil:
		return nil, err
	case st.Inner.Kind == Reload:
		return nil, unmet("the reload was expected to fail, but it is accepted")
	}
	return nil, unmet("a script was expected to fail here, but none did")
}

// Situation says what the game waits for, with the viewer's legal moves.
func Situation(v core.View) string {
	lines := atMost(40, Legal(v))
	if len(lines) == 0 {
		return ""
	}
	text := "the legal moves:"
	if q, ok := v.Question(); ok {
		count := fmt.Sprint(q.Max)
		if q.Min < q.Max {
			count = fmt.Sprintf("%d to %d", q.Min, q.Max)
		}
		text = fmt.Sprintf("%s is asked %q, and picks %s of:", q.Player, q.Prompt, count)
	}
	return text + "\n  " + strings.Join(lines, "\n  ")
}
