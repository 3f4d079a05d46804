package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// news is what the viewer has not yet been told.
func (t *table) news() []line {
	entries := t.Session.Log(t.viewer, t.told[t.viewer])
	t.told[t.viewer] += len(entries)
	return tell(slices.DeleteFunc(entries, func(e playtest.Entry) bool { return e.Past }))
}

// catchUp marks a viewer's log as told, when the screen has shown the same through another's.
func (t *table) catchUp(viewer core.Player) {
	t.told[viewer] += len(t.Session.Log(viewer, t.told[viewer]))
}

// skipHistory leaves a resumed game with its present turn to tell, and whatever follows a notice.
func (t *table) skipHistory() {
	for viewer := range core.Judge + 1 {
		for i, e := range t.Session.Log(viewer, 0) {
			if e.Kind == playtest.Notice {
				break
			} else if e.Event != nil && e.Event.Kind == core.TurnStarted {
				t.told[viewer] = i
			}
		}
	}
}

// tell puts entries of the log in lines. The moves are left out, since their events say the same.
func tell(entries []playtest.Entry) []line {
	var lines []line
	for i := 0; i < len(entries); i++ {
		switch e := entries[i]; e.Kind {
		case playtest.Line:
		case playtest.Event:
			e.Text = wording.Event(e.Event, e.Text)
			if n := drawsInARow(entries[i:]); n > 1 {
				e.Text = drawWords(entries[i : i+n])
				i += n - 1
			}
			for ; e.Event.Kind == core.Passed && passFollows(e, entries[i+1:]); i++ {
				if entries[i+1].Kind == playtest.Event {
					e.Text += ", " + entries[i+1].Text
				}
			}
			lines = append(lines, tellEvent(e))
		case playtest.Fault, playtest.ReloadRefused, playtest.SaveFailed:
			lines = append(lines, notice(e, "!", red)...)
		case playtest.Undone, playtest.Redone:
			// On lines of their own, the names of the moves would read as moves that are being made.
			e.Text, e.Details = e.Text+": "+strings.Join(e.Details, "; "), nil
			lines = append(lines, notice(e, "*", yellow)...)
		case playtest.Reloaded:
			if remark := wording.Remark(e.Details); remark != "" {
				e.Details = append(slices.Clip(e.Details), remark)
			}
			lines = append(lines, notice(e, "*", green)...)
		default:
			lines = append(lines, notice(e, "*", yellow)...)
		}
	}
	return lines
}

// passFollows reports whether the next thing to tell is another pass, which joins this one's line.
func passFollows(pass playtest.Entry, entries []playtest.Entry) bool {
	next := slices.IndexFunc(entries, func(e playtest.Entry) bool { return e.Kind != playtest.Line })
	return next >= 0 && entries[next].Event != nil && entries[next].Event.Kind == core.Passed && entries[next].Struck == pass.Struck
}

// drawsInARow counts the draws by one player that the entries start with, all seen or all hidden.
func drawsInARow(entries []playtest.Entry) int {
	for n, e := range entries {
		if e.Event == nil || e.Event.Kind != core.Drew || e.Player != entries[0].Player || e.Event.Card.Hidden != entries[0].Event.Card.Hidden {
			return n
		}
	}
	return len(entries)
}

func drawWords(draws []playtest.Entry) string {
	if draws[0].Event.Card.Hidden {
		return fmt.Sprintf("%s draws %d cards", draws[0].Player, len(draws))
	}
	words := draws[0].Text
	for _, e := range draws[1:] {
		words += ", " + e.Event.Card.String()
	}
	return words
}

func tellEvent(e playtest.Entry) line {
	if e.Struck {
		return slices.Concat(spaces(2), say(dim+";9", "%s", e.Text), say(dim, " (taken back)"))
	}
	s := plain
	switch e.Event.Kind {
	case core.TurnStarted:
		return say(playerStyle(e.Player), "%s", e.Text)
	case core.GameEnded, core.PhaseStarted:
		return say(bold, "%s", e.Text)
	case core.Passed, core.Rested, core.Stood, core.Shuffled, core.Resolved, core.ChakraPaid:
		s = dim
	case core.LifeLost, core.KOd, core.Negated:
		s = red
	case core.Attacked, core.Activated, core.Summoned:
		s = bold
	}
	return slices.Concat(spaces(2), say(s, "%s", e.Text))
}

func notice(e playtest.Entry, mark string, s style) []line {
	if e.Struck {
		e.Text += " (taken back)"
	}
	lines := paragraphs(s, mark+" "+e.String())
	lines[0] = lines[0].in("1;" + s)
	return lines
}
