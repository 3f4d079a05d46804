package terminal

import (
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
)

const busyPosition = `given A leader: N-001
given A field: N-007 counters sand 2, T-1 damage 1
given A scroll: N-006
given A hand: 2x N-004
given B scroll: N-013
given B support: N-010, N-016
A activate leader
A choose Minato
A battle
A attack leader with Minato
B activate Karin

-- rules/trial.lua --
zone { name = "scroll", seen_by = "owner" }
field { name = "speed" }
-- sets/test/t-1.toml --
id = "T-1"
name = "うずまき"
type = "character"
color = "red"
dmg = 1
pow = 1
hp = 3
speed = 4
text = "\u001b[2JWipes\u202e the screen."
`

func drawn(t *testing.T, viewer core.Player, width int, colour bool) string {
	out := &output{}
	gameAt(t, busyPosition).Session.Read(viewer, func(v core.View) {
		lines := append(drawBoard(v, core.A, [2]string{}, width), drawMenu(v, width)...)
		lines = append(lines, cardText(v.Rulebook(), v.Rulebook().Card("T-1"), width)...)
		for _, l := range lines {
			if got := say(plain, "%s", l.render(false)).width(); got > width {
				t.Errorf("a line takes %d of %d columns: %s", got, width, l.render(false))
			}
		}
		(&screen{out: out, colour: colour}).print(lines...)
	})
	return out.take()
}

func TestTheBoardShowsAllThatItsViewerKnows(t *testing.T) {
	got := strings.Join(strings.Fields(drawn(t, core.A, 79, false)), " ")
	shows(t, got, "Turn 3 · A's Battle phase", "Chakra 4/5 ●●●●○", "POW 11(+3)", "attacking, rested, Rush, sand 2", "speed 4 damage 1",
		"scroll N-006 Jiraiya", "scroll ▒ 1 hidden", "support ▒ 1 hidden", "×2", "effects A's N-007 Minato Namikaze: +3 POW",
		"attack A's N-007 Minato Namikaze → B's Leader", "chain 1. B N-010 Karin", "A may respond", "NOT Itachi", "NOT Shisui")
	shows(t, drawn(t, core.B, 79, false), "Itachi", "Shisui", "NOT Jiraiya", "NOT N-004", "NOT may respond")
}

func TestTheBoardFitsAndItsTextStaysText(t *testing.T) {
	for _, width := range []int{minWidth - 1, 59, 79, 99, maxWidth - 1} {
		shows(t, drawn(t, core.Judge, width, false), `\x1b[2JWipes\u202e`, "NOT \x1b", "NOT \u202e")
	}
	shows(t, drawn(t, core.A, 119, true), "\x1b[1;32m11(+3)\x1b[0m", "NOT \x1b[2J")
}
