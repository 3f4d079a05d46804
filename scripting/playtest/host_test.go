package playtest_test

import (
	"errors"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
	"github.com/jutsu/jutsu/scripting/record"
)

func (d *desk) is(err, want error) {
	d.Helper()
	if !errors.Is(err, want) {
		d.Fatalf("got %v, want %v", err, want)
	}
}

// restore replaces the session with that of its record, and gives the record.
func (d *desk) restore() []byte {
	d.Helper()
	data, err := d.Record()
	d.must(err)
	pack := d.pack()
	again, err := playtest.Restore(d.Context(), pack, data, playtest.Config{})
	d.must(err)
	if again.Pack() != pack || d.picture(again) != d.picture(d.Session) {
		d.Fatalf("this restores another game, or a private pack: %.900s", data)
	}
	d.Session = again
	return data
}

func TestASessionIsRestoredWithoutAPath(t *testing.T) {
	d := newDesk(t).open("given A field: T-1; A activate T-1")
	old := d.pack()
	if data := d.restore(); len(data) > 200 {
		t.Errorf("the record is %s", data)
	}
	d.judge("A choose T-1; given B life: 3")
	d.restore()
	d.judge("undo; expect B life: 15")
	d.edit(medicLua, heals("5"))
	d.judge("A activate T-1; A choose T-1")
	data := d.restore()
	d.judge("expect A life: 21; undo 2; expect A life: 16")
	d.restore()
	_, err := playtest.Restore(t.Context(), old, data, playtest.Config{})
	d.is(err, record.ErrOtherPack)
}

func TestUndoCanBeOff(t *testing.T) {
	d := newDesk(t).deal(playtest.Config{Undo: playtest.UndoNever, Trusted: true})
	d.judge("B keep; A end")
	d.is(d.Undo(core.A, 1), playtest.ErrJudgeOnly)
	_, err := d.Do(core.B, "undo")
	d.is(err, playtest.ErrJudgeOnly)
	if d.Takebacks(core.A).Undo || !d.Takebacks(core.Judge).Undo {
		t.Error("undo is offered to a seat, or not to the judge")
	}
	d.judge("expect turn: 2; undo; expect turn: 1")
}

func TestUndoByConsent(t *testing.T) {
	d := newDesk(t).deal(playtest.Config{Undo: playtest.UndoByConsent})
	ask := func(n int) playtest.Entry {
		d.is(d.Undo(core.A, n), playtest.ErrUndoAsked)
		return *d.Status(core.B).UndoAsked
	}
	d.judge("B keep; A end")
	asked := ask(1)
	if asked.Player != core.A || asked.Text != "A asks to take back 1 move" {
		t.Errorf("%+v", asked)
	}
	d.is(d.AnswerUndo(core.A, asked, true), playtest.ErrJudgeOnly)
	d.is(d.AnswerUndo(core.Nobody, asked, true), playtest.ErrJudgeOnly)
	d.must(d.AnswerUndo(core.B, asked, false))
	d.is(d.AnswerUndo(core.B, asked, true), playtest.ErrStale)
	d.wants(d.told(core.A), "B refuses the undo")

	// Neither a later move nor a larger request gets the consent that was meant for this one.
	asked = ask(1)
	d.judge("B end")
	d.is(d.AnswerUndo(core.B, asked, true), playtest.ErrStale)
	asked = ask(1)
	larger := ask(2)
	d.is(d.AnswerUndo(core.B, asked, true), playtest.ErrStale)
	d.judge("expect turn: 3")
	d.must(d.AnswerUndo(core.B, larger, true))
	d.judge("expect turn: 1")
	_, err := d.Do(core.A, "redo")
	d.is(err, playtest.ErrJudgeOnly)

	d.deal(playtest.Config{Undo: playtest.UndoByConsent, Bots: []core.Player{core.B}}).judge("B keep; A end")
	d.must(d.Undo(core.A, 1))
}

func TestASeatConcedesOutOfTurn(t *testing.T) {
	d := newDesk(t).open("given A field: T-1; A activate T-1")
	d.is(d.Concede(core.Nobody), core.ErrIllegal)
	d.is(d.Concede(core.Judge), core.ErrIllegal)
	d.must(d.Concede(core.B))
	d.judge("expect winner: A")
	d.is(d.Concede(core.A), core.ErrIllegal)
	d.replays()
	d.restore()
}
