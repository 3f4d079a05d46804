package terminal

import (
	"io"
	"strings"
	"testing"
)

func TestTheEditor(t *testing.T) {
	in, keyboard := io.Pipe()
	defer keyboard.Close()
	out := &output{}
	e := openEditor(in, &screen{out: out})
	defer close(e.wanted)
	complete := func(typed string) (lines []string) {
		for _, l := range []string{"summon N-002", "summon N-004", "skip"} {
			if strings.HasPrefix(l, typed) {
				lines = append(lines, l)
			}
		}
		return lines
	}
	var mine, theirs []string
	for _, step := range []struct {
		what, keys string
		history    *[]string
		want       string
	}{
		{"editing", "ed\x1b[Dn\r", &mine, "end"},
		{"completion", "su\t\t4\r", &mine, "summon N-004"},
		{"history", "\x1b[A\x1b[A\r", &mine, "end"},
		{"another player's history", "\x1b[A\r", &theirs, ""},
		{"Ctrl-C in a line", "oops\x03pass\r", &mine, "pass"},
		{"digits after Esc", "\x1b|12\r", &mine, "12"},
		{"a word after Esc twice", "\x1b\x1bend\r", &mine, "end"},
		{"Enter after Esc", "3\x1b|\r", &mine, "3"},
		{"Ctrl-C after Esc", "oops\x1b|\x034\r", &mine, "4"},
		{"Enter in half a sequence", "5\x1b[1|\r", &mine, "5"},
		{"an arrow in pieces", "ed\x1b|[|Dn\r", &mine, "end"},
		{"an arrow's other form, and keys that do nothing", "ed\x1bOD\x1bOP\x1b[15~\x1b[3^n\r", &mine, "end"},
	} {
		lines := e.ask("> ", step.history, complete)
		for part := range strings.SplitSeq(step.keys, "|") {
			_, _ = io.WriteString(keyboard, part)
		}
		if got := <-lines; got != step.want {
			t.Errorf("%s: got %q, want %q", step.what, got, step.want)
		}
		e.answered()
	}
	shows(t, out.take(), "  summon N-002")
	lines := e.ask("> ", &mine, complete)
	_, _ = io.WriteString(keyboard, "\x1b\x03")
	if got, open := <-lines; open {
		t.Errorf("Ctrl-C on an empty line gave %q, and not the end of input", got)
	}
}
