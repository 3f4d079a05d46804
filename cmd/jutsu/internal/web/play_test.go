package web

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func TestAStaleOrRepeatedClickIsRefused(t *testing.T) {
	tb := serveScenario(t, "given A hand: 3x N-004", Options{})
	a := tb.open("A")
	body := fmt.Sprintf(`{"version":%d,"move":{"player":"A","kind":"set","card":"A%d.0"}}`, a.now.Version, core.Hand)
	var accepted, stale atomic.Int32
	var clicks sync.WaitGroup
	for range 8 {
		clicks.Go(func() {
			switch status, _, _ := fetch(post(a.link+"move", body)); status {
			case http.StatusOK:
				accepted.Add(1)
			case http.StatusConflict:
				stale.Add(1)
			}
		})
	}
	clicks.Wait()
	if accepted.Load() != 1 || stale.Load() != 7 {
		t.Errorf("of 8 equal clicks %d are accepted and %d stale", accepted.Load(), stale.Load())
	}
	for _, route := range []string{"undo", "line", "take"} {
		if status, _ := a.send(route, request{Line: "end"}); status != http.StatusConflict {
			t.Errorf("a stale %s: status %d", route, status)
		}
	}
	tb.open("judge").say("expect A support: N-004")

	// An undo brings the position back, but not its version.
	a.say("undo")
	if status, _, _ := fetch(post(a.link+"move", body)); status != http.StatusConflict {
		t.Errorf("the old click after an undo: status %d", status)
	}
}

func TestASeatCannotMoveForTheOther(t *testing.T) {
	tb := serveScenario(t, "given A hand: N-004\nA activate N-004", Options{})
	a, b := tb.open("A"), tb.open("B")
	if status, _ := a.send("move", request{Move: core.Move{Player: core.B, Kind: core.Pass}}); status != http.StatusForbidden {
		t.Errorf("A clicks B's pass: status %d", status)
	}
	for _, line := range []string{"B pass", "pass", "B concede", "resolve", "fails B pass", "fails resolve", "illegal B pass", "why B pass"} {
		a.send("line", request{Line: line})
		if tb.session.Version() != a.now.Version {
			t.Fatalf("A's line %q changes the game", line)
		}
	}
	a.send("auto-pass", request{On: true})
	if len(a.now.legal()) > 0 || tb.open("B").now.AutoPass {
		t.Error("A is offered moves, or passes automatically for B")
	}
	b.say("pass")
}

func TestGreyedMovesGiveTheirReason(t *testing.T) {
	a := serveScenario(t, "given A hand: N-003\ngiven A field: N-007 new\ngiven B field: N-013\nA battle", Options{}).open("A")
	reasons := map[string]string{}
	for _, action := range a.now.Actions {
		reasons[fmt.Sprint(action.Label, " ", action.Move.Card.Zone, " ", action.Move.Target.Zone)] = action.Why
	}
	key := func(label string, card, target core.Zone) string { return fmt.Sprint(label, " ", card, " ", target) }
	for move, want := range map[string]string{
		key("Attack", core.Field, core.Leader): "Rush",
		key("Attack", core.Leader, core.Field): "rested",
		key("Summon", core.Hand, 0):            "Main",
	} {
		if !strings.Contains(reasons[move], want) {
			t.Errorf("%s: the reason %q lacks %q", move, reasons[move], want)
		}
	}
	if why, offered := reasons[key("Attack", core.Leader, core.Leader)]; !offered || why != "" {
		t.Errorf("the Leader's attack: offered %v, refused for %q", offered, why)
	}
}

func TestANewConnectionLosesNothing(t *testing.T) {
	tb := serveScenario(t, "given A hand: N-004, N-007", Options{})
	a := tb.open("A")
	a.send("auto-pass", request{On: true})
	for _, line := range []string{"set N-004", "summon N-007", "undo", "end"} {
		a.say(line)
	}
	again := tb.open("A")
	if diff := cmp.Diff([]any{a.log, a.now.Sides, true}, []any{again.log, again.now.Sides, again.now.AutoPass}); diff != "" {
		t.Error(diff)
	}
	if again.logged("A takes back") != 1 || tb.open("B").logged("A takes back") != 1 {
		t.Error("both players must be told of the undo, once")
	}
}

func TestTheSharedScreenIsHandedOver(t *testing.T) {
	tb := serveScenario(t, "given A hand: N-007\ngiven B hand: N-013", Options{})
	c := tb.open("shared")
	step := func(viewer, handOver, shown string) {
		t.Helper()
		c.until(func(s seen) bool { return s.Viewer == viewer && s.HandOver == handOver })
		for _, id := range []string{"N-007", "N-013"} {
			if strings.Contains(c.received.String(), id) != (id == shown) {
				t.Errorf("the screen of %s, on its way to %q, is wrong about %s", viewer, handOver, id)
			}
		}
		c.received.Reset()
	}
	step("nobody", "A", "")
	if status, _ := c.send("move", request{Move: core.Move{Player: core.A, Kind: core.End}}); status != http.StatusForbidden {
		t.Errorf("a move on a covered screen: status %d", status)
	}
	c.send("take", request{})
	step("A", "", "N-007")
	c.say("end")
	step("nobody", "B", "")
	// The screen may be in B's hands by now, so going back to A is a hand-over too.
	c.send("undo", request{})
	step("nobody", "A", "")
	c.send("take", request{})
	step("A", "", "N-007")
	c.say("end")
	c.send("take", request{})
	step("B", "", "N-013")
}

func TestAutoPassPassesOnlyWithNothingToPlay(t *testing.T) {
	for _, c := range []struct {
		name, scenario string
		idle           bool
	}{
		{"no window", "", false},
		{"nothing", "A battle\nA attack leader with leader", true},
		{"a support", "given B support: N-010\nA battle\nA attack leader with leader", false},
		{"Recovery in the opponent's turn", "given B chakra: 0\nA battle\nA attack leader with leader", false},
		{"Recovery that buys nothing", "given A chakra: 2\ngiven A hand: N-004\nA activate N-004\nB pass", true},
		{"Recovery that pays for a response", "given A chakra: 2\ngiven A field: Blank\ngiven A hand: N-004, N-002\nA activate N-004\nB pass", false},
	} {
		s := New(must(playtest.Open(t.Context(), "test.scenario", []byte(c.scenario), must(shipped()), playtest.Config{})), Options{})
		if s.automatic() != nil {
			t.Errorf("%s: two people pass automatically without asking for it", c.name)
		}
		if s.autoPass = [2]bool{true, true}; (s.automatic() != nil) != c.idle {
			t.Errorf("%s: want an automatic pass: %v", c.name, c.idle)
		}
	}
}

func TestUndoStepsOverAutomaticMoves(t *testing.T) {
	a := serveScenario(t, "A battle", againstBot("greedy")).open("A")
	a.say("attack leader with leader")
	a.until(func(s seen) bool { return s.Sides[core.B].Life == 14 })
	a.send("undo", request{})
	a.until(func(s seen) bool { return s.Sides[core.B].Life == 15 })
	if !slices.ContainsFunc(a.now.legal(), func(m core.Move) bool { return m.Kind == core.Attack }) {
		t.Errorf("after the undo A may only %v", a.now.legal())
	}
}

func TestAutomaticMovesStopAtAFault(t *testing.T) {
	for remedy, life := range map[string]int{"reload": 16, "skip": 15, "undo": 15} {
		t.Run(remedy, func(t *testing.T) {
			dir := newFolder(t, map[string]string{"sets/web/medic.toml": medicCard, "sets/web/medic.lua": brokenMedic})
			tb := dir.serve(t, "given A hand: WEB-1", againstBot("greedy"))
			a := tb.open("A")
			a.say("activate Medic")
			a.until(func(s seen) bool { return len(s.Alerts) > 0 })
			if d := a.now.Alerts[0].Diagnostics; len(d) != 1 || d[0].Line != 4 || !strings.Contains(d[0].Source, "no bandages") {
				t.Fatalf("the alert is %+v", a.now.Alerts[0])
			}
			tb.mu.Lock()
			if tb.automatic() != nil {
				t.Error("the server would make the failed move again")
			}
			tb.mu.Unlock()

			if remedy == "reload" {
				dir.write(t, "sets/web/medic.lua", medicScript)
			} else {
				a.say(remedy)
			}
			a.until(func(s seen) bool { return slices.Contains(s.legal(), core.Move{Player: core.A, Kind: core.End}) })
			if got := a.now.Sides[core.A].Life; got != life || len(a.now.Alerts) > 0 || a.logged("fix it") != 1 {
				t.Errorf("Life is %d, want %d; alerts %+v; log %+v", got, life, a.now.Alerts, a.log)
			}
		})
	}
}

// A person, a bot, a watcher and three streams share one session. Run it with -race.
func TestReloadsDuringPlay(t *testing.T) {
	dir := newFolder(t, map[string]string{"sets/web/medic.toml": medicCard, "sets/web/medic.lua": medicScript})
	tb := dir.serve(t, "deck A: red\ndeck B: blue\ngiven A support: WEB-1", againstBot("random"))
	a, judge := tb.open("A"), tb.open("judge")
	tb.open("A") // a page that never reads holds nobody up
	random := rand.New(rand.NewPCG(1, 2))

	var saves sync.WaitGroup
	for move := 1; a.now.Result == nil; {
		moves := a.now.legal()
		if len(moves) == 0 {
			a.next()
			continue
		}
		if move++; move%8 == 0 {
			saves.Wait()
			card := strings.Replace(medicCard, "pow = 2", fmt.Sprint("pow = ", move), 1)
			saves.Go(func() {
				dir.write(t, "sets/web/medic.toml", card)
				_ = tb.session.Reload(must(dir.load())) // at once, as well as when the watcher gets to it
			})
		}
		version := a.now.Version
		if status, answer := a.send("move", request{Move: moves[random.IntN(len(moves))]}); status != http.StatusOK && status != http.StatusConflict {
			t.Fatalf("an offered move is refused: %d %s", status, answer.Error)
		}
		a.until(func(s seen) bool { return s.Version > version })
	}
	saves.Wait()
	dir.write(t, "sets/web/medic.toml", strings.Replace(medicCard, "hp = 8", "hp = 6", 1))
	for _, c := range []*client{a, judge} {
		c.until(func(seen) bool { return c.logged("hp 8 → 6") == 1 })
		if n := c.logged("Medic: "); n < 3 {
			t.Errorf("only %d reloads are in the log", n)
		}
	}
}
