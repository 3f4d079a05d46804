package playtest_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func (d *desk) reply(who core.Player, line string) string {
	reply, err := d.Do(who, line)
	if err != nil {
		return "error: " + err.Error()
	}
	return strings.Join(reply.Lines, "\n")
}

func (d *desk) moves() (moves []core.Move) {
	d.Read(core.Judge, func(v core.View) { moves = v.Moves() })
	return moves
}

func TestThePrompt(t *testing.T) {
	d := newDesk(t).open("given A leader: N-001; given A field: N-007 new; given A hand: 2x N-004; A activate leader; A choose N-007")
	d.wants(d.reply(core.A, "explain minato"), "POW 11 (printed 8)", "+3 POW, from N-001 Naruto Uzumaki, until the end of turn 3", "gains Rush")
	d.wants(d.reply(core.A, "explain N-004"), "in hand")
	d.wants(d.reply(core.B, "explain N-004"), "you know of no card")
	d.wants(d.reply(core.A, "why attack leader with Minato"), "illegal because wrong_phase")
	d.wants(d.reply(core.A, "why A summon N-004"), "is legal")
	d.wants(d.reply(core.A, "moves"), "A summon N-004", "no 2nd")
	d.wants(d.reply(core.B, "moves"), "waiting for A", "no N-004")
	d.wants(d.reply(core.B, "board"), "2x hidden card", "no N-004")
	d.wants(d.reply(core.B, "help"), "undo [N]")
	if reply, _ := d.Do(core.B, "QUIT"); !reply.Quit {
		t.Error("quit does not say so")
	}
	d.wants(d.read(d.save), "no explain", "no why ")
}

func TestASeatKeepsToItself(t *testing.T) {
	d := newDesk(t).open("given A hand: N-004")
	for _, line := range []string{"given B life: 1", "fails given B life: 1", "illegal given B life: 1", "save x", "capture x", "reload x"} {
		if _, err := d.Do(core.A, line); !errors.Is(err, playtest.ErrJudgeOnly) {
			t.Errorf("%s: %v", line, err)
		}
	}
	for _, who := range []core.Player{core.B, core.Nobody, 9} {
		for _, line := range []string{"A end", "A concede", "resolve"} {
			if _, err := d.Do(who, line); !errors.Is(err, core.ErrIllegal) {
				t.Errorf("%s for %s: %v", line, who, err)
			}
		}
	}
	d.judge("A set N-004; given A hand: N-009; given B deck top: N-016; given A trash: N-002")
	d.wants(d.told(core.B), "A sets a card face down", "given A hand: (hidden)", "given A trash: N-002", "no N-004", "no N-009", "no N-016")
	d.wants(d.told(core.A), "A set N-004", "given A hand: N-009", "no N-016")
}

func TestAFaultOfAHiddenCardStaysHidden(t *testing.T) {
	d := newDesk(t)
	d.write(medicTOML, medic(2)+"[support]\nname = \"Trap\"\nchakra = 0\n")
	d.write(medicLua, `support { timing = "Quick", when = function(ctx) if ctx.your_turn then print("psst") error("secret") end return true end, effect = function(ctx) end }`)
	d.open("given B hand: T-1")
	_, err := d.Do(core.A, "end")
	if _, leaked := errors.AsType[*core.Fault](err); !errors.Is(err, playtest.ErrScript) || leaked {
		t.Fatalf("got %v", err)
	}
	d.wants(fmt.Sprint(err, d.told(core.A), d.Status(core.A).Fault), "hidden card failed", "no t-1", "no T-1", "no secret", "no psst")
	d.wants(d.Status(core.B).Fault.String(), "sets/test/t-1.lua:1: secret", "1 | support {")
}

// TestASeatIsToldTheSameWhateverIsHidden plays two games that differ only in cards that B never shows.
func TestASeatIsToldTheSameWhateverIsHidden(t *testing.T) {
	var told [2]string
	for i, hidden := range []string{"N-009, 9x N-016, 20x N-010", "N-021, 9x N-002, 20x N-008"} {
		d := newDesk(t).open("given A deck: 10x N-007, 10x N-004, 10x N-013; given B leader: N-012; given B hand: " + hidden + "; given B deck: " + hidden)
		for n, moves := 0, d.moves(); len(moves) > 0; n, moves = n+1, d.moves() {
			m := moves[n*7%len(moves)]
			if m.Player == core.B {
				m = moves[slices.IndexFunc(moves, func(m core.Move) bool {
					return m.Kind != core.Summon && m.Kind != core.Recover && (m.Kind != core.Activate || m.Card.Zone == core.Leader)
				})]
			}
			d.must(d.Apply(m))
			told[i] += fmt.Sprintln(d.Complete(core.A, "explain "), d.reply(core.A, "board"), d.reply(core.A, "moves"), d.reply(core.A, "why activate Kakashi"))
		}
		log, err := json.Marshal(d.Session.Log(core.A, 0))
		d.must(err)
		told[i] += string(log)
		d.wants(d.told(core.A), "B sets a card face down", "B draws a card", "B activates N-012")
	}
	if diff := cmp.Diff(told[0], told[1]); diff != "" {
		t.Error(diff)
	}
}

func TestPicksAreSavedAsOneLine(t *testing.T) {
	d := newDesk(t).open("given A hand: N-014; given A field: N-010, 2x N-004; A summon N-014")
	version, changed := d.Version(), d.Changed()
	d.must(d.ApplyAt(version, d.moves()[2]))
	<-changed
	if err := d.ApplyAt(version, d.moves()[0]); !errors.Is(err, playtest.ErrStale) {
		t.Errorf("a repeated click gives %v", err)
	}
	d.wants(d.read(d.save), "no \nA choose")
	d.must(d.Apply(d.moves()[0]))
	d.wants(d.read(d.save), "\nA choose 2nd N-004, N-010\n")
	d.replays()
	d.judge("undo")
	d.must(d.Apply(d.moves()[0]))
	d.judge("B concede; undo; expect A field size: 3; A choose N-004, N-010")
	d.replays()
}

func TestUndo(t *testing.T) {
	d := newDesk(t).open("given A hand: N-004; A summon N-004; A battle; A attack leader with leader; resolve")
	d.wants(d.reply(core.A, "undo 5"), "only 4 moves")
	d.wants(d.reply(core.A, "undo x"), "a number from 1")
	d.must(d.Undo(core.B, 1))
	d.judge("expect B life: 15; expect waiting: B; undo 3; expect A hand: N-004")
	d.wants(d.told(core.A), "B takes back 1 move", "the judge takes back 3 moves")
	d.wants(d.reply(core.A, "undo"), "nothing to undo")
	d.replays()
}

func TestUndoStepsOverBots(t *testing.T) {
	d := newDesk(t)
	d.open("A end")
	for moved := true; moved; {
		var err error
		moved, err = d.Auto(core.B, nth(0))
		d.must(err)
	}
	d.judge("expect waiting: A; undo; expect turn: 3; A end; B end")
	again, err := playtest.Resume(d.Context(), d.save, nil, playtest.Config{Bots: []core.Player{core.B}})
	d.must(err)
	d.Session = again
	d.judge("undo; expect turn: 3")
}

func TestComplete(t *testing.T) {
	d := newDesk(t).open("given A hand: N-014, N-009; given B hand: N-016; given A field: N-010, N-004")
	complete := func(who core.Player, line, want string) {
		t.Helper()
		if got := strings.Join(d.Complete(who, line), "; "); got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
	complete(core.A, "su", "summon N-009; summon N-014")
	complete(core.A, "a set ", "A set N-009")
	complete(core.A, "summon kak", "summon Kakashi Hatake")
	complete(core.A, "why en", "why end")
	complete(core.A, "explain Shi", "")
	complete(core.B, "explain Shi", "explain Shisui Uchiha")
	complete(core.B, "su", "")
	complete(core.Judge, "A b", "A battle")
	d.judge("A summon N-014")
	complete(core.A, "choose N-004, N-01", "choose N-004, N-010")
}
