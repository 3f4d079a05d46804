package terminal

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

// Play runs a game with at least one person in it, until `quit` or the end of input. It calls open
// with what a pipe's first lines say, and again if they come only after the first board.
func Play(ctx context.Context, in io.Reader, out io.Writer, open func(Opening) (Game, error)) error {
	s, restore := newScreen(out)
	defer restore()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if !IsTerminal(in) {
		return playPiped(ctx, newPipe(ctx, in), s, open)
	}
	game, err := open(Opening{})
	if err != nil {
		return err
	}
	if s.tty == nil {
		defer s.print(nil) // the cursor may be at the prompt
		return newTable(game, s, true).converse(ctx, &plainPrompt{pipe: newPipe(ctx, in), screen: s})
	}
	editor, cooked, err := newEditor(asTerminal(in), s)
	if err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	defer cooked()
	editor.label = func(l string) string { return wording.Named(game.Session.Pack().Rulebook(), l) }
	return newTable(game, s, true).converse(ctx, editor)
}

// A prompter asks a person for lines.
type prompter interface {
	// ask shows a prompt, or changes the one that waits. The answer arrives on the channel, which is
	// closed at the end of input, and the caller then calls answered.
	ask(prompt string, history *[]string, complete func(string) []string) <-chan string
	answered()
}

// plainPrompt serves a person whose output is piped, or whose terminal takes no escapes.
type plainPrompt struct {
	pipe   *pipe
	screen *screen
}

func (p *plainPrompt) ask(prompt string, _ *[]string, _ func(string) []string) <-chan string {
	p.screen.write(prompt)
	return p.pipe.lines
}

func (p *plainPrompt) answered() {}

// watch starts the hot reload. Its error, if any, arrives on the channel; stop waits for it to end.
func (t *table) watch(ctx context.Context) (failed <-chan error, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	errs := make(chan error, 1)
	var watching sync.WaitGroup
	if t.Watch != nil {
		watching.Go(func() {
			if err := t.Watch(ctx); err != nil {
				errs <- err
			}
		})
	}
	return errs, func() { cancel(); watching.Wait() }
}

func (t *table) watchFailed(err error) {
	t.prose(say(red, "! the pack will not reload: %v", err))
}

// converse plays with somebody at a terminal.
func (t *table) converse(ctx context.Context, p prompter) error {
	failed, stop := t.watch(ctx)
	defer stop()
	t.prose(say(dim, "Type a move or its number. `card NAME` shows a card, and `help` the rest."))
	var histories [core.Judge + 1][]string
	covered := false   // the screen waits for the next player
	var wary time.Time // until then, Enter does not uncover it
	for t.err == nil {
		changed, err := t.advance(ctx)
		if err != nil {
			return err
		}
		next := t.nextViewer()
		prompt, history := say(playerStyle(next), "%s>", next).render(t.colour)+" ", &histories[next]
		complete := func(typed string) []string { return t.complete(next, typed) }
		if covered || next != t.viewer {
			if !covered && t.viewer != core.Nobody {
				wary = time.Now().Add(t.doublePress)
			}
			t.cover(covered)
			covered = true
			prompt = fmt.Sprintf("Over to %s, who presses Enter to see their hand. ", next)
			history, complete = new([]string), func(string) []string { return nil }
		} else {
			t.show()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-changed:
		case err := <-failed:
			t.watchFailed(err)
		case text, ok := <-p.ask(prompt, history, complete):
			p.answered()
			s := outline(text)
			if ok && covered && s.word == "" && time.Now().Before(wary) {
				wary = time.Now().Add(t.doublePress) // a key that is held down repeats
				continue
			}
			if ok && covered && !s.is("quit") {
				covered = false
				t.uncover(next)
			}
			if !ok || t.do(s) {
				return t.outcome()
			}
		}
	}
	return t.outcome()
}

// cover takes a player's hand off the screen, and leaves what both may know.
func (t *table) cover(already bool) {
	if !already && t.viewer != core.Nobody {
		t.clear()
	}
	t.viewer = core.Nobody
	t.prose(t.news()...)
}

func (t *table) uncover(next core.Player) {
	if t.drawn >= 0 {
		t.clear()
	}
	t.viewer, t.drawn = next, -1
	t.show()
}

// playPiped plays the lines of a pipe. It makes no move for a person.
func playPiped(ctx context.Context, in *pipe, s *screen, open func(Opening) (Game, error)) error {
	lines := in.burst(ctx, nil)
	for {
		game, err := open(readOpening(lines))
		if err != nil {
			return err
		}
		t := newTable(game, s, false)
		if lines, err = t.follow(ctx, in, lines); err != nil {
			return err
		} else if lines == nil {
			return t.outcome()
		}
	}
}

// maxLateLines is how many lines may be refused after the game's end, so that endless input ends too.
const maxLateLines = 10

// follow plays these lines and then the rest of the pipe. If there were none, and the first that come
// call for another game, it gives them back.
func (t *table) follow(ctx context.Context, in *pipe, lines []string) (again []string, err error) {
	begun := len(lines) > 0
	var failed <-chan error
	for t.err == nil && t.lateLines < maxLateLines {
		changed, err := t.advance(ctx)
		if err != nil {
			return nil, err
		}
		t.turnScreen()
		if len(lines) > 0 {
			if t.doPiped(outline(lines[0])) {
				return nil, nil
			}
			lines = lines[1:]
			continue
		}
		if t.show(); in.ended {
			return nil, in.failure()
		}
		if failed == nil {
			var stop func()
			failed, stop = t.watch(ctx)
			defer stop()
		}
		select {
		case <-ctx.Done():
		case <-changed:
		case err := <-failed:
			t.watchFailed(err)
		case text, ok := <-in.lines:
			if in.ended = !ok; ok {
				lines = []string{text}
			}
			if ok && !begun {
				begun, lines = true, in.burst(ctx, lines)
				if !readOpening(slices.Clone(lines)).plain() {
					return lines, nil
				}
			}
		}
	}
	return nil, nil
}

// turnScreen tells what has happened, and turns a pipe's view to the person who decides next.
func (t *table) turnScreen() {
	t.prose(t.news()...)
	if next := t.nextViewer(); next != t.viewer {
		t.viewer, t.drawn = next, -1
		t.catchUp(next)
	}
}

// doPiped echoes a line and carries it out. The board comes first, unless the line only sets up or checks.
func (t *table) doPiped(s statement) (quit bool) {
	switch {
	case s.word == "":
		return false
	case s.is("board"):
		t.drawn = t.Session.Version()
	case !s.is("given", "reload") && !s.is(checkWords...):
		t.show()
	}
	t.print(say(bold, "> %s", shorten(s.text, 200)))
	return t.do(s)
}
