package terminal

import (
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/term"
)

// editor is the prompt of a terminal: line editing, history and completion. What the screen prints
// while it waits appears above the line that is being typed.
type editor struct {
	terminal  *term.Terminal
	screen    *screen
	label     func(completion string) string // as it is listed
	lines     chan string                    // closed at the end of input
	wanted    chan struct{}
	cancelled bool // Ctrl-C came on an empty line; for the reading goroutine alone
	reading   bool
	ended     atomic.Bool // the input has ended, with the cursor still at the prompt

	mu       sync.Mutex
	history  *[]string
	complete func(line string) []string
}

// newEditor puts the terminal in raw mode, and routes the screen through it until restore is called.
func newEditor(in *os.File, s *screen) (e *editor, restore func(), err error) {
	state, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return nil, nil, err
	}
	e = openEditor(in, s)
	return e, func() {
		if s.out = s.tty; e.reading || e.ended.Load() {
			s.write("\r\n")
		}
		close(e.wanted)
		_ = term.Restore(int(in.Fd()), state)
	}, nil
}

func openEditor(in io.Reader, s *screen) *editor {
	e := &editor{
		screen: s, history: new([]string), label: strings.TrimSpace,
		lines: make(chan string, 1), wanted: make(chan struct{}, 1),
	}
	e.terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{&keys{in: in, cancelled: &e.cancelled}, s.out}, "")
	e.terminal.History, e.terminal.AutoCompleteCallback = e, e.onKey
	s.out = e.terminal
	go func() {
		defer close(e.lines)
		for range e.wanted {
			text, err := e.terminal.ReadLine()
			if err != nil {
				e.ended.Store(true)
				return
			}
			e.lines <- text
		}
	}()
	return e
}

func (e *editor) ask(prompt string, history *[]string, complete func(string) []string) <-chan string {
	e.mu.Lock()
	e.history, e.complete = history, complete
	e.mu.Unlock()
	e.terminal.SetPrompt(prompt)
	_ = e.terminal.SetSize(e.screen.size())
	if e.reading {
		_, _ = e.terminal.Write(nil) // redraws the prompt
	} else {
		e.reading = true
		e.wanted <- struct{}{}
	}
	return e.lines
}

func (e *editor) answered() { e.reading = false }

func (e *editor) onKey(text string, cursor int, key rune) (string, int, bool) {
	switch key {
	case keyCancel:
		e.cancelled = text == ""
		return "", 0, true
	case '\t':
		e.mu.Lock()
		complete := e.complete
		e.mu.Unlock()
		typed, choices := extend(text[:cursor], complete(text[:cursor]))
		var items []line
		for _, choice := range choices[:min(len(choices), mostListed)] {
			items = append(items, say(plain, "  %s", e.label(choice)))
		}
		if len(choices) > mostListed {
			items = append(items, say(plain, "  and %d more", len(choices)-mostListed))
		}
		if len(items) > 0 {
			list := screen{out: e.terminal}
			list.print(append(columns(items, e.screen.width()), nil)...)
		}
		return typed + text[cursor:], len(typed), true
	}
	return "", 0, false
}

// extend lengthens a line as far as its completions agree. If that adds nothing, it gives them to choose from.
func extend(typed string, completions []string) (longer string, choices []string) {
	if len(completions) == 0 {
		return typed, nil
	}
	shared := completions[0]
	for _, c := range completions[1:] {
		for !strings.HasPrefix(c, shared) {
			_, size := utf8.DecodeLastRuneInString(shared)
			shared = shared[:len(shared)-size]
		}
	}
	// A word of a name finds ids, whose common start would lose that word.
	if len(completions) == 1 || len(shared) > len(typed) && strings.HasPrefix(fold(shared), fold(typed)) {
		return strings.ReplaceAll(Printable(shared), "\n", " "), nil
	}
	return typed, completions
}

// Add, Len and At are the history of the player at the prompt, so that one cannot recall the other's lines.
func (e *editor) Add(entry string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if h := *e.history; strings.TrimSpace(entry) != "" && (len(h) == 0 || h[len(h)-1] != entry) {
		*e.history = append(h, entry)
	}
}

func (e *editor) Len() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return len(*e.history)
}

func (e *editor) At(i int) string {
	e.mu.Lock()
	defer e.mu.Unlock()
	if h := *e.history; i < len(h) {
		return h[len(h)-1-i]
	}
	return ""
}
