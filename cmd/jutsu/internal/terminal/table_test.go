package terminal

import (
	"bytes"
	"context"
	"io"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

var shipped = sync.OnceValues(func() (*scripting.Pack, error) { return scripting.Load(cards.FS) })

func packWith(t *testing.T, opts ...scripting.Option) *scripting.Pack {
	t.Helper()
	pack, err := shipped()
	if err == nil {
		pack, err = pack.With(opts...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// gameAt is a game between two people at the end of a scenario.
func gameAt(t *testing.T, scenario string) Game {
	t.Helper()
	session, err := playtest.Open(t.Context(), "test", []byte(scenario), packWith(t), playtest.Config{Trusted: true})
	if err != nil {
		t.Fatal(err)
	}
	return Game{Session: session}
}

// output is a screen's text, which a test may read while the table writes.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

// take is what has been written since the last take.
func (o *output) take() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	defer o.text.Reset()
	return o.text.String()
}

// await takes output until it holds the text.
func (o *output) await(t *testing.T, want string) string {
	t.Helper()
	got := ""
	for end := time.Now().Add(time.Minute); !strings.Contains(got, want); time.Sleep(time.Millisecond) {
		if got += o.take(); time.Now().After(end) {
			t.Fatalf("%q never came:\n%s", want, got)
		}
	}
	return got
}

func shows(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		text, absent := strings.CutPrefix(want, "NOT ")
		if strings.Contains(got, text) == absent {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

// person sits at a table, and types one line at a time.
type person struct {
	*output
	t     *testing.T
	lines chan string
}

const promptMark = "<waits>"

func (p *person) ask(prompt string, _ *[]string, _ func(string) []string) <-chan string {
	_, _ = io.WriteString(p, prompt+promptMark)
	return p.lines
}

func (p *person) answered() {}

func sit(t *testing.T, game Game) (*person, string) { return sitWary(t, game, 0) }

func sitWary(t *testing.T, game Game, doublePress time.Duration) (*person, string) {
	p := &person{output: &output{}, t: t, lines: make(chan string)}
	done := make(chan error)
	table := newTable(game, &screen{out: p}, true)
	table.doublePress = doublePress
	go func() { done <- table.converse(context.Background(), p) }()
	t.Cleanup(func() {
		close(p.lines)
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	return p, p.await(t, promptMark)
}

// types gives a line, and returns all that is shown up to the next prompt.
func (p *person) types(line string) string {
	p.t.Helper()
	p.lines <- line
	return p.await(p.t, promptMark)
}

// eager is a bot that makes the first legal move.
type eager struct{}

func (eager) Choose(_ core.View, moves []core.Move) core.Move { return moves[0] }

func TestHandsChangeOver(t *testing.T) {
	p, first := sit(t, gameAt(t, "given A hand: N-004\ngiven B hand: N-013\ngiven B deck: N-019, N-019"))
	shows(t, first, "Over to A", "NOT Naruto", "NOT N-004", "NOT N-013")
	shows(t, p.types(""), "N-004 Naruto", "NOT N-013", "A> ")
	shows(t, p.types("card hand"), "Rasengan", "NOT Itachi")
	between := p.types("end")
	shows(t, between, "\n\n\n\n", "B draws 2 cards", "Over to B", "NOT N-004", "NOT N-013", "NOT Jugo")
	shows(t, p.types(""), "N-013 Itachi", "B draws N-019 Jugo, N-019 Jugo", "NOT N-004", "B> ")
	shows(t, p.types("log"), "NOT N-004")
	shows(t, p.types("A concede"), "! ", "NOT wins")
}

func TestPassesAreAutomaticAndUndoStepsOverThem(t *testing.T) {
	p, _ := sit(t, gameAt(t, "given A field: N-007\nA battle"))
	p.types("")
	shows(t, p.types("attack leader with minato"), "B passes", "A passes", "B loses 2 Life", "NOT Over to")
	shows(t, p.types("undo"), "B · Life 15", "attack leader with N-007 Minato")
}

func TestSeveralCardsAreChosenByNumber(t *testing.T) {
	p, _ := sit(t, gameAt(t, "given A field: Blank 1/10/1, N-002, N-002\ngiven A hand: N-003"))
	shows(t, p.types("summon N-003"), "chooses 2 cards to pay for N-003", "3 choose 2nd N-002")
	shows(t, p.types("1 1"), "1 is there twice")
	shows(t, p.types("1 4"), "from 1 to 3")
	shows(t, p.types("2 3"), "! ", "NOT trash")
	shows(t, p.types("3, 1"), "A summons the EX N-003")
	shows(t, p.types("undo"), "chooses 2 cards")
	shows(t, p.types("1"), "So far: Blank", "1 choose N-002", "NOT 2 choose", "NOT ══")
	shows(t, p.types("1"), "A summons the EX N-003")
	shows(t, p.types("none"), "A to move")
	shows(t, p.types("1 2"), "give one number")
}

func TestAReloadShowsAtAWaitingPrompt(t *testing.T) {
	game := gameAt(t, "given A field: N-013")
	game.Bots[core.B] = eager{}
	p, _ := sit(t, game)
	if err := game.Session.Reload(packWith(t, scripting.Set("N-013.hp=6"))); err != nil {
		t.Fatal(err)
	}
	shows(t, p.await(t, promptMark), "hp 8 → 6", "POW 8 HP 6")
}

func TestABotWaitsAfterAFault(t *testing.T) {
	rule := func(body string) scripting.Option {
		return scripting.Overlay(fstest.MapFS{"rules/trial.lua": {Data: []byte(
			`trigger { on = "summoned", of = character { side = "yours" }, effect = function(ctx) ` + body + ` end }`)}})
	}
	for _, way := range []string{"fix", "skip", "undo"} {
		t.Run(way, func(t *testing.T) {
			cfg := playtest.Config{Trusted: true, Bots: []core.Player{core.B}}
			session, err := playtest.Open(t.Context(), "test", []byte("given B hand: N-007"), packWith(t, rule(`error("boom")`)), cfg)
			if err != nil {
				t.Fatal(err)
			}
			p, _ := sit(t, Game{Session: session, Bots: [2]core.Chooser{core.B: eager{}}})
			got := p.types("end")
			if shows(t, got, "rules/trial.lua:1: ", "B's move waits"); strings.Count(got, "! a script failed") != 1 {
				t.Errorf("want the fault once in:\n%s", got)
			}
			shows(t, p.types("hand"), "NOT failed")
			switch way {
			case "fix":
				if err := session.Reload(packWith(t, rule("ctx.you:gain_life(1)"))); err != nil {
					t.Fatal(err)
				}
				shows(t, p.await(t, "turn 5 begins"), "B gains 1 Life")
			case "skip":
				shows(t, p.types("skip"), "B summons N-007", "turn 5 begins")
			case "undo":
				shows(t, p.types("undo"), "Turn 3 · A's Main phase", "A to move")
			}
		})
	}
}

// A program that drives the game reads each board before it writes, and never closes the pipe first.
func TestALivePipeIsAnsweredLineByLine(t *testing.T) {
	t.Parallel()
	in, driver, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer in.Close()
	out, done := &output{}, make(chan error, 1)
	go func() {
		done <- Play(context.Background(), in, out, func(o Opening) (Game, error) { return gameAt(t, string(o.Start)), nil })
	}()
	shows(t, out.await(t, "A to move"), "Turn 3")
	_, _ = driver.WriteString("turn 7\n") // a start line that comes late still starts the game
	out.await(t, "Turn 7")
	_, _ = driver.WriteString("1\n")
	out.await(t, "A enters the Battle phase")
	driver.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}

func TestPipedInputAsPeopleSaveIt(t *testing.T) {
	for name, input := range map[string]string{
		"no last line break": "A battle",
		"CRLF and a mark":    "\ufeffA battle\r\n",
		"UTF-16":             "\xff\xfeb\x00a\x00t\x00t\x00l\x00e\x00\r\x00\n\x00",
		"after a long line":  strings.Repeat("x", 100<<10) + "\nbattle\n",
	} {
		out := &output{}
		err := Play(context.Background(), strings.NewReader(input), out, func(Opening) (Game, error) { return gameAt(t, ""), nil })
		if got := out.take(); err != nil || !strings.Contains(got, "A enters the Battle phase") || len(got) > 10<<10 {
			t.Errorf("%s: %v\n%.2000s", name, err, got)
		}
	}
	err := Play(context.Background(), strings.NewReader(strings.Repeat("x", 2*maxLine)), io.Discard, func(Opening) (Game, error) { return gameAt(t, ""), nil })
	if err == nil || !strings.Contains(err.Error(), "longer than the limit") {
		t.Errorf("a line past the limit: %v", err)
	}
}

func TestReadOpening(t *testing.T) {
	for input, want := range map[string]Opening{
		"A set N-004\nset N-004\n# B pass": {MovesForA: true},
		"b  KEEP\ngiven A life: 1":         {Decks: true, MovesForB: true},
		"1\nexpect turn: 1":                {Decks: true, Checks: true},
		"given A life: 1\nresolve\nseed 3": {Position: true, MovesForB: true},
		"illegal B keep":                   {Checks: true},
	} {
		if got := readOpening(strings.Split(input, "\n")); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, want %+v", input, got, want)
		}
	}
	lines := []string{"help", "set a.b = 1", "deck A: red", "A end", "-- f.lua --", "B pass"}
	o := readOpening(lines)
	if string(o.Start) != "\nset a.b = 1\ndeck A: red\n\n-- f.lua --\nB pass\n" || strings.Contains(string(o.Rules), "deck") || o.MovesForB || o.BothDecks {
		t.Errorf("got %+v", o)
	}
	if left := strings.Join(lines, "|"); left != "help|||A end||" {
		t.Errorf("the lines left are %q", left)
	}
}
