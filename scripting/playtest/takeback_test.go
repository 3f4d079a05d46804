package playtest_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// events are the words of a viewer's events that are struck out, or that are not.
func events(s *playtest.Session, viewer core.Player, struck bool) (texts []string) {
	for _, e := range s.Log(viewer, 0) {
		if e.Kind == playtest.Event && e.Struck == struck {
			texts = append(texts, e.Text)
		}
	}
	return texts
}

func TestUndoNamesAndStrikesWhatItTakesBack(t *testing.T) {
	d := newDesk(t).open("given A hand: N-007, N-009; A summon N-007; A set N-009; A battle")
	d.judge("undo 2")
	d.wants(d.told(core.A), "takes back 2 moves\n  A sets N-009 Kakashi Hatake\n  A enters the Battle phase")
	d.wants(d.told(core.B), "takes back 2 moves\n  A sets a card face down\n  A enters", "no N-009")
	d.wants(strings.Join(events(d.Session, core.B, true), "\n"), "A sets a card", "Battle phase", "no summons")
	d.judge("undo")
	d.wants(d.told(core.B), "takes back 1 move\n  A summons N-007")
}

func TestUndoLeavesAScenarioItsPosition(t *testing.T) {
	d := newDesk(t).open("given A hand: N-007; A end; given B hand: N-013; B summon N-013")
	d.judge("undo")
	d.wants(d.reply(core.B, "undo"), "nothing to undo")

	// In a saved game the edits after the first move are the judge's.
	var err error
	d.Session, err = playtest.Resume(d.Context(), d.save, nil, playtest.Config{})
	d.must(err)
	d.judge("undo 2; expect A hand: N-007")
	if d.Takebacks(core.A).Undo {
		t.Error("the position can be undone")
	}
}

func TestRedo(t *testing.T) {
	d := newDesk(t).open("given A field: T-1; A activate T-1; A choose T-1; A end")
	d.judge("undo; undo 2")
	d.edit(medicLua, heals("5"))
	d.wants(d.reply(core.B, "redo"), "cannot make another's move")
	d.judge("redo; expect A life: 20; redo; expect turn: 4")
	d.wants(d.told(core.B), "the judge redoes 2 moves\n  A activates T-1 Medic")
	d.wants(d.reply(core.A, "redo"), "nothing to redo")
	d.replays()
	d.judge("undo; A battle")
	d.wants(d.reply(core.Judge, "redo"), "nothing to redo")

	d.judge("undo 3")
	d.edit(medicLua, "activated { effect = function(ctx) ctx.you:gain_life(2) end }")
	d.judge("redo; expect A life: 17")
	d.wants(d.told(core.A), "the redo stops here")
	d.replays()
}

func TestCancel(t *testing.T) {
	for _, c := range []struct {
		name, script, after string
		cancels             bool
	}{
		{"a target", heals("1"), "", true},
		{"a paid cost", "activated { cost = { chakra = 2 }, target = character {}, effect = function(ctx) end }", "", true},
		{"a draw", `activated { effect = function(ctx) ctx.you:draw(1) ctx.you:may() end }`, "", false},
		{"a search", `activated { effect = function(ctx) ctx.you:choose(card { zone = "deck", side = "yours" }) end }`, "", false},
		{"the opponent's say", `activated { effect = function(ctx) ctx.opponent:may() ctx.you:may() end }`, "; B choose yes", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDesk(t)
			d.write(medicLua, c.script)
			before := d.open("given A field: T-1").picture(d.Session)
			d.judge("A activate T-1" + c.after)
			if offered := d.Takebacks(core.A).Cancel; offered != c.cancels || d.Takebacks(core.B).Cancel {
				t.Errorf("cancel is offered: %v", offered)
			}
			_, err := d.Do(core.A, "cancel")
			if (err == nil) != c.cancels || (d.picture(d.Session) == before) != c.cancels {
				t.Errorf("cancel gives %v", err)
			}
			d.replays()
		})
	}
}

func TestUnpick(t *testing.T) {
	d := newDesk(t)
	d.write(medicLua, "activated { effect = function(ctx) ctx.you:choose(exactly(3, character {})) end }")
	d.open("given A field: T-1, N-004, N-007, N-010; A activate T-1")
	picks := slices.Clone(d.moves())
	d.must(errors.Join(d.Apply(picks[0]), d.Apply(picks[1]), d.Unpick(picks[0])))
	if d.Unpick(picks[0]) == nil {
		t.Error("a card that is not picked is dropped")
	}
	d.must(errors.Join(d.Apply(picks[2]), d.Apply(picks[3])))
	d.wants(d.read(d.save), "\nA choose N-004, N-007, N-010\n")
	d.replays()
}

func TestASeatsSkipIsItsOwn(t *testing.T) {
	d := newDesk(t)
	d.write(medicLua, heals(`error("oops")`))
	d.open("given A field: T-1; A activate T-1; fails A choose T-1")
	d.wants(strings.Join(events(d.Session, core.B, true), "\n"), "A activates T-1")
	d.must(d.Session.Skip(core.A))
	d.wants(strings.Join(events(d.Session, core.B, false), "\n"), "a script failed", "A skips")
	d.wants(d.told(core.B), "A skips T-1 Medic", "no the judge skips")
}

func TestPlace(t *testing.T) {
	d := newDesk(t).open("given A leader: N-001; given A field: N-007 damage 2 rested; given B hand: N-013; A activate leader; A choose N-007")
	d.must(errors.Join(d.Place(core.A, "field", "T-1"), d.Place(core.B, "hand", "N-016"), d.Place(core.B, "deck", "N-020")))
	d.judge("expect A field: N-007, T-1; expect A's N-007: damage 2, pow 11; expect B hand: N-013, N-016; expect B deck top: N-020")
	d.wants(d.told(core.A), "given A field add: T-1", "no N-013", "no N-016", "no N-020")
	if d.Place(core.A, "leader", "T-1") == nil || d.Place(core.A, "moon", "T-1") == nil || d.Place(core.A, "hand", "T-9") == nil {
		t.Error("a bad edit is taken")
	}
	d.replays()
}

func TestCompleteByAnyWord(t *testing.T) {
	d := newDesk(t).open("given A hand: N-009; given B hand: N-016")
	for line, want := range map[string]string{
		"summon hat": "summon N-009", "hatake": "set N-009; summon N-009", "why set hat": "why set N-009",
		"explain hatake": "explain A's N-009 in hand", "explain uchiha": "",
	} {
		if got := strings.Join(d.Complete(core.A, line), "; "); got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

// Whatever is undone, redone, cancelled and dropped, the lines that are not struck out are those of the
// saved game, and each moment is a game that can be saved and played on.
func TestTakebacksKeepTheLogAndTheMomentsTrue(t *testing.T) {
	d, random := newDesk(t), rand.New(rand.NewPCG(3, 0))
	d.deal(playtest.Config{Seed: 3})
	for range 400 {
		moves, can := d.moves(), d.Takebacks(core.Judge)
		switch roll := random.IntN(12); {
		case len(moves) == 0 || roll == 0 && can.Undo:
			before := d.picture(d.Session)
			if d.judge("undo"); random.IntN(2) == 0 {
				if d.judge("redo"); d.picture(d.Session) != before {
					t.Fatal("a redo leads to another position")
				}
			}
		case roll < 4 && can.Cancel:
			d.judge("cancel")
		default:
			d.must(d.Apply(moves[random.IntN(len(moves))]))
		}
	}
	present := d.picture(d.Session)
	for _, moment := range []int{0, d.Moments() / 2, d.Moments() - 1} {
		fork := *d
		var err error
		fork.Session, err = d.Fork(moment, playtest.Config{})
		d.must(err)
		if (d.picture(fork.Session) == present) != (moment == d.Moments()-1) {
			t.Errorf("moment %d is not where it should be", moment)
		}
		_, _ = fork.Do(core.Judge, "undo 3") // the start has none to undo
		fork.judge("A concede")
		d.must(fork.Save(d.save))
		fork.replays()
		again, err := playtest.Resume(d.Context(), d.save, nil, playtest.Config{})
		d.must(err)
		if diff := cmp.Diff(events(again, core.A, false), events(fork.Session, core.A, false)); diff != "" {
			t.Errorf("moment %d: %s", moment, diff)
		}
	}
	if _, err := d.Fork(d.Moments(), playtest.Config{}); err == nil || d.picture(d.Session) != present {
		t.Errorf("a moment past the end gives %v, or a fork changed its game", err)
	}
}
