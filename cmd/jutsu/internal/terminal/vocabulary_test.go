package terminal

import (
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

// vocabularyAt is a game with the cards and rules that the browser table is tested with.
func vocabularyAt(t *testing.T, position string) Game {
	t.Helper()
	files, err := os.ReadFile("../web/testdata/vocabulary.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return gameAt(t, position+"\n\n"+string(files))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestTheBoardShowsPilesFacesAndControl(t *testing.T) {
	p, _ := sit(t, vocabularyAt(t, `given A field: N-007, T-3, T-5, T-7, N-013 owned by B
given under A's N-007: T-1, N-004
given A support: T-2 face up
given A stage: T-9
given A trash: T-6
given A side_deck: T-10
given B field: N-019, N-016
A activate T-3
A activate T-5
A choose N-019
A activate T-7: Doom
A choose N-016`))
	got := p.types("")
	shows(t, oneLine(got), "Rush, has Throw └ under it: T-1 Kunai └ under it: N-004", "owned by B", "face up", "stage T-9 Dojo",
		"transformed from T-3 Cocoon", "copy of N-019 Jugo", "B's N-016 Shisui Uchiha: a delayed effect (from T-7 Oracle", "waiting for the end of a turn)",
		"+3 POW (from T-1 Kunai", "(from T-1 Kunai)", "(A's trash)", "NOT the continuous ability")
	shows(t, p.types("field"), "The card on top has +3 POW", "The back of T-3 Cocoon")
}

func TestTheBoardShowsAPacksPhasesAndSteps(t *testing.T) {
	p, _ := sit(t, vocabularyAt(t, "given B field: T-8"))
	shows(t, p.types(""), "draw › [main] › sparring › battle › end", "NOT declare")
	shows(t, p.types("battle"), "A's Sparring phase", "main › [sparring] › battle", " next")

	game := vocabularyAt(t, "A battle\nA next\nA attack leader with leader")
	game.Session.Read(core.B, func(v core.View) {
		out := &output{}
		(&screen{out: out}).print(drawBoard(v, core.B, [2]string{}, 79)...)
		shows(t, out.take(), "[battle]", "declare › [block] › counter")
	})
	shows(t, drawn(t, core.A, 79, false), "NOT ›")
}

func TestAnEffectOnSeveralCardsIsListedOnce(t *testing.T) {
	p, _ := sit(t, gameAt(t, "given A field: N-007, N-004\n\n-- rules/aura.lua --\ncontinuous { name = \"Zeal\", affects = character { side = \"yours\" }, dmg = 1 }"))
	shows(t, oneLine(p.types("")), "A's N-007 Minato Namikaze, A's N-004 Naruto Uzumaki: +1 DMG (from the rule Zeal")
}

func TestAnyWordOfANameCompletes(t *testing.T) {
	table := newTable(vocabularyAt(t, "given A field: T-7\nA activate T-7: Name"), &screen{out: io.Discard}, true)
	for typed, want := range map[string]string{
		"card hata": "card Kakashi Hatake", "card n-009": "card N-009", "hata": "choose Kakashi Hatake", "choose hata": "choose Kakashi Hatake", "fie": "field",
	} {
		if got := strings.Join(table.complete(core.A, typed), "|"); got != want {
			t.Errorf("%q completes to %q, want %q", typed, got, want)
		}
	}
}

func TestHelpGivesTheGoalAndTheNumbers(t *testing.T) {
	p, _ := sit(t, gameAt(t, "given A hand: N-007"))
	shows(t, p.types("help"), "Life to 0", "DMG", "POW", "rests your Leader")
}

func TestNumbersAndNamesAreTypedAsTheyAre(t *testing.T) {
	p, _ := sit(t, vocabularyAt(t, "given A field: T-7"))
	p.types("")
	shows(t, p.types("activate T-7: Guess"), "Type a number from 1 to 500", "NOT choose 2")
	shows(t, p.types("501"), "! ", "from 1 to 500")
	shows(t, p.types("42"), `A chooses "42"`)
	shows(t, p.types("activate T-7: Name"), "chooses a card's name")
	shows(t, p.types("jiraiya"), `A chooses "Jiraiya"`)
	p.types("activate T-7: Duel")
	shows(t, p.types("choose paper"), "Over to B", "chooses in secret", "NOT paper")
	shows(t, p.types("log"), "secret until the effect ends", "NOT paper")
}

func TestTheQuestionForHiddenTriggersIsSkippedOnlyAgainstABot(t *testing.T) {
	const position = "given B hand: N-002\ngiven B deck: T-8, N-002, N-002\nA battle\nA next\nA attack leader with leader"
	p, first := sit(t, vocabularyAt(t, position))
	shows(t, first, "Over to B")
	shows(t, p.types(""), "None of yours does", "1 choose none")

	game := vocabularyAt(t, position)
	game.Bots[core.A] = eager{}
	_, first = sit(t, game)
	shows(t, first, "the block step begins", "NOT None of yours")
}

func TestADoubleEnterLeavesTheNextHandCovered(t *testing.T) {
	p, _ := sitWary(t, gameAt(t, "given B hand: N-013"), time.Hour)
	shows(t, p.types(""), "A> ")
	p.types("end")
	shows(t, p.types("")+p.types(""), "Over to B", "NOT Itachi")
	shows(t, p.types("board"), "Itachi")
}

func TestAFieldsDefaultIsNotShown(t *testing.T) {
	p, _ := sit(t, gameAt(t, `given A field: N-007, T-1

-- rules/cost.lua --
field { name = "toll", default = 1 }
-- sets/test/t-1.toml --
id = "T-1"
name = "Dear"
type = "character"
color = "red"
dmg = 1
pow = 1
hp = 3
toll = 3
`))
	shows(t, p.types("")+p.types("field"), "toll 3", "NOT toll 1")
}

func TestCompletionsShowNames(t *testing.T) {
	in, keyboard := io.Pipe()
	defer keyboard.Close()
	out, rules := &output{}, packWith(t).Rulebook()
	e := openEditor(in, &screen{out: out})
	defer close(e.wanted)
	e.label = func(l string) string { return wording.Named(rules, l) }
	lines := e.ask("> ", new([]string), func(string) []string { return []string{"summon N-013", "summon N-016"} })
	_, _ = io.WriteString(keyboard, "summon uch\t\r")
	if got := <-lines; got != "summon uch" {
		t.Errorf("the line becomes %q", got)
	}
	shows(t, out.take(), "summon N-013 Itachi Uchiha", "summon N-016 Shisui Uchiha")
}
