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
	} {
		lines := e.ask("> ", step.history, complete)
		_, _ = io.WriteString(keyboard, step.keys)
		if got := <-lines; got != step.want {
			t.Errorf("%s: got %q, want %q", step.what, got, step.want)
		}
		e.answered()
	}
	shows(t, out.take(), "  summon N-002")
	lines := e.ask("> ", &mine, complete)
	_, _ = io.WriteString(keyboard, "\x03")
	if got, open := <-lines; open {
		t.Errorf("Ctrl-C on an empty line gave %q, and not the end of input", got)
	}
}
