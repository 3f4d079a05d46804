package web

import (
	_ "embed"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// vocabulary is the files of a scenario: cards and rules that use piles, faces, zones, phases and every kind of question.
//
//go:embed testdata/vocabulary.txtar
var vocabulary string

func serveVocabulary(t testing.TB, position string, options Options) *table {
	t.Helper()
	return serveScenario(t, position+"\n\n"+vocabulary, options)
}

func TestMovesAreOfferedOnlyWhereTheyCanWork(t *testing.T) {
	t.Parallel()
	a := serveVocabulary(t, `given A field: T-6, T-1, N-007
given under A's N-007: 2x T-1
given A trash: T-6, T-7
given A side_deck: T-3
given A life: 2
given A chakra: 0`, Options{}).open("A")
	var got []string
	for _, action := range a.now.Actions {
		if m := action.Move; m.Kind == core.Activate || m.Kind == core.Summon {
			got = append(got, fmt.Sprint(m.Card.Zone == core.Trash, " ", action.Label, "|", action.Note, "|", action.Why != ""))
		}
	}
	want := []string{"false Activate Throw|from Kunai|false", "true Activate Return||true", "false Summon||false"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// sentTo is all that a seat is sent, and answered when it pries.
func sentTo(c *client) []string {
	c.catchUp()
	for _, line := range []string{"moves", "board", "why choose rock", "why A choose paper", "why B choose T-8", "explain T-7"} {
		c.send("line", request{Line: line})
	}
	c.send("complete", request{Line: "choose "})
	for moment := range c.session.Moments() {
		_, text, _ := fetch(post(c.link+"review", fmt.Sprintf(`{"moment": %d}`, moment)))
		c.received.WriteString(text)
	}
	return strings.Split(c.received.String(), "\n")
}

func TestASecretPickWaitsForTheEndOfItsEffect(t *testing.T) {
	t.Parallel()
	var sent [2][]string
	for i, pick := range []string{"rock", "paper"} {
		tb := serveVocabulary(t, "given A field: T-7\nA activate T-7: Duel", Options{})
		a, b := tb.open("A"), tb.open("B")
		for _, line := range []string{"choose " + pick, "undo", "redo"} {
			a.say(line)
			b.catchUp()
		}
		sent[i] = sentTo(b)
		if b.logged(pick) > 0 || a.logged(`in secret for T-7 Oracle (Duel): "`+pick) == 0 {
			t.Errorf("A's log is %+v, and B's %+v", a.log, b.log)
		}
		if b.say("choose left"); b.logged(`A chooses "`+pick) != 1 {
			t.Errorf("B never learns the pick: %+v", b.log)
		}
	}
	if diff := cmp.Diff(sent[0], sent[1]); diff != "" {
		t.Errorf("B can tell the picks apart:\n%.4000s", diff)
	}
}

// ambushes are two positions that differ in whether B's trigger is in the hand or in the deck.
var ambushes = [2]string{"given B hand: T-8\ngiven B deck: N-013, N-013", "given B hand: N-013\ngiven B deck: T-8, N-013"}

const attackOnB = "\nA battle\nA next\nA attack leader with leader"

func TestNothingTellsWhetherAHiddenTriggerWasThere(t *testing.T) {
	t.Parallel()
	var sent [2][]string
	for i, position := range ambushes {
		tb := serveVocabulary(t, position+attackOnB, Options{})
		a, b := tb.open("A"), tb.open("B")
		b.send("auto-pass", request{On: true})
		tb.mu.Lock()
		if tb.automatic() != nil {
			t.Error("the question is answered for a person whom another is watching")
		}
		tb.autoPass[core.B] = false
		tb.mu.Unlock()
		if status, answer := b.send("move", request{Move: core.Move{Player: core.B, Kind: core.Done}}); status != http.StatusOK {
			t.Fatal(answer.Error)
		}
		sent[i] = sentTo(a)
	}
	if diff := cmp.Diff(sent[0], sent[1]); diff != "" {
		t.Errorf("A can tell the hands apart:\n%.4000s", diff)
	}

	var waits [2][2]time.Duration
	for i, position := range ambushes {
		options := againstBot("greedy")
		options.Pause = time.Hour
		tb := serveVocabulary(t, position+attackOnB, options)
		tb.mu.Lock()
		waits[i] = [2]time.Duration{tb.automatic().pause, tb.automatic().takes}
		tb.mu.Unlock()
	}
	if waits[0] != waits[1] || waits[0][1] == 0 {
		t.Errorf("a bot waits and thinks for %v", waits)
	}
}

func TestAutoPassGoesThroughEmptyStepsAndQuestionsAgainstABot(t *testing.T) {
	t.Parallel()
	b := serveVocabulary(t, ambushes[1]+attackOnB, Options{Bots: [2]Bot{core.A: {"ender", ender{}}}}).open("B")
	b.until(func(seen) bool { return b.logged("turn 4 begins") > 0 })
	if b.logged("the counter step begins") != 1 || b.logged("B loses 1 Life") != 1 {
		t.Errorf("the log is %+v", b.log)
	}
}

// ender is a bot that only passes and ends its turn.
type ender struct{}

func (ender) Choose(_ core.View, moves []core.Move) core.Move {
	return moves[slices.IndexFunc(moves, func(m core.Move) bool { return m.Kind == core.Pass || m.Kind == core.End })]
}

func TestTheRulesOfTheGameAreNoNews(t *testing.T) {
	t.Parallel()
	pack := must(scripting.Load(cards.FS, scripting.Overlay(os.DirFS("../../../../examples/lifecards")), scripting.Profile("lifecards")))
	position := []byte("given A hand: LC-03\nA end\nB end\nA summon LC-03\n")
	a := serve(t, must(playtest.Open(t.Context(), "test.scenario", position, pack, playtest.Config{})), Options{}).open("A")
	if side := a.now.Sides[core.A]; side.Spent == 0 || len(side.Effects) == 0 || len(side.Notes) > 0 {
		t.Errorf("A has spent %d Chakra, with the effects %q and the notes %q", side.Spent, side.Effects, side.Notes)
	}
	if slices.ContainsFunc(a.now.Actions, func(a action) bool { return a.Move.Kind == core.Recover }) {
		t.Error("Recovery is offered under rules that have none")
	}
}
