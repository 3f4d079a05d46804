package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLine = 1 << 20 // bytes
	// maxAhead is the most bytes that are read before the game starts, so that endless input does not
	// fill memory. A line counts for at least minLine.
	maxAhead = 64 << 20
	minLine  = 128

	// firstWait is how long a silent pipe delays the first board, which its writer may be waiting for.
	firstWait = time.Second
	// burstGap is the silence that ends the first burst of a pipe that stays open.
	burstGap = 250 * time.Millisecond
)

// pipe reads lines from anything but a line editor. It can look ahead, since how a game starts
// depends on what follows, and it never waits for an end that a live writer will not send.
type pipe struct {
	lines chan string // closed at the end of input
	err   error       // why, if it was not the end; read it once lines is closed
	ended bool        // the reader of lines has met the end
	live  bool        // a writer may be waiting for the output
}

func newPipe(ctx context.Context, in io.Reader) *pipe {
	p := &pipe{lines: make(chan string, 256)}
	if file, ok := in.(*os.File); ok {
		info, err := file.Stat()
		p.live = err != nil || !info.Mode().IsRegular()
	}
	go func() {
		defer close(p.lines)
		scanner := bufio.NewScanner(decoded(in))
		scanner.Buffer(nil, maxLine)
		for scanner.Scan() {
			select {
			case p.lines <- strings.TrimPrefix(scanner.Text(), "\ufeff"):
			case <-ctx.Done():
				return
			}
		}
		p.err = scanner.Err()
	}()
	return p
}

// failure is why the input ended early, or nil.
func (p *pipe) failure() error {
	switch {
	case errors.Is(p.err, bufio.ErrTooLong):
		return fmt.Errorf("a line of the input is longer than the limit of %d MiB", maxLine>>20)
	case p.err != nil:
		return fmt.Errorf("cannot read the input: %w", p.err)
	}
	return nil
}

// decoded reads UTF-16 with a byte-order mark as UTF-8.
func decoded(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	first, err := buffered.Peek(1)
	if err == io.EOF {
		return strings.NewReader("") // a terminal reports its end only once
	} else if err == nil && first[0] >= 0xfe {
		return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
	}
	return buffered
}

// burst adds to lines all that arrives before the input ends or falls silent.
func (p *pipe) burst(ctx context.Context, lines []string) []string {
	for size := 0; size < maxAhead; {
		var silence <-chan time.Time
		if p.live && len(p.lines) == 0 {
			wait := burstGap
			if len(lines) == 0 {
				wait = firstWait
			}
			silence = time.After(wait)
		}
		select {
		case text, ok := <-p.lines:
			if p.ended = !ok; p.ended {
				return lines
			}
			lines, size = append(lines, text), size+max(len(text), minLine)
		case <-silence:
			if len(p.lines) == 0 {
				return lines
			}
		case <-ctx.Done():
			return lines
		}
	}
	return lines
}
