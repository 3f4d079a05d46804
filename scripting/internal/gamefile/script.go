package gamefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Format is the version of the scenarios, saved games and golden files that this release writes.
const Format = 1

// The limits of a scenario or a golden file. A saved game holds a whole pack, and its reloads.
const (
	MaxSize  = 2 * packfile.MaxPackSize
	maxLines = 250_000
)

// ErrNewer matches the error of a file from a newer format.
var ErrNewer = errors.New("use a newer release")

// Error is a failure at a line of a file.
type Error struct {
	File   string
	Line   int // 0 is the file as a whole
	Source string
	Err    error
	Note   string // lines that help, such as the legal moves
}

// Error reads `file:line: what is wrong`, then the source line and the rest.
func (e *Error) Error() string {
	first, rest, _ := strings.Cut(e.Err.Error(), "\n")
	text := diag.Diagnostic{File: e.File, Line: e.Line, Message: first, Source: diag.Shorten(e.Source, 200)}.String()
	for line := range strings.Lines(rest + "\n" + e.Note) {
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			text += "\n  " + diag.Printable(line)
		}
	}
	return text
}

func (e *Error) Unwrap() error { return e.Err }

// Line is a statement with its place.
type Line struct {
	statement.Statement
	N int
}

// Script is a scenario, read.
type Script struct {
	Name    string
	Start   Start
	Lines   []Line // after the start
	Files   []File
	Reloads map[string][]File // by folded name
}

// At places an error at a line. The zero Line is the file as a whole.
func (s *Script) At(l Line, err error) *Error {
	e := &Error{File: s.Name, Line: l.N, Source: l.Text, Err: err}
	if errors.Is(err, statement.ErrUnclear) && strings.Contains(l.Text, " #") {
		e.Note = "a comment needs a line of its own"
	}
	return e
}

// ReadFile reads an ordinary file within the limit, from fsys or, if that is nil, from the disk.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	stat, open := os.Stat, func(name string) (fs.File, error) { return os.Open(name) }
	if fsys != nil {
		stat, open = func(name string) (fs.FileInfo, error) { return fs.Stat(fsys, name) }, fsys.Open
	}
	fail := func(err error) ([]byte, error) {
		if inner, ok := errors.AsType[*fs.PathError](err); ok {
			err = inner.Err
		}
		return nil, &Error{File: name, Err: fmt.Errorf("cannot read this file: %w", err)}
	}
	info, err := stat(name)
	switch {
	case err != nil:
		return fail(err)
	case info.Mode().Type()&^fs.ModeIrregular != 0: // opening a pipe waits for a writer
		return fail(errors.New("it is not an ordinary file"))
	case info.Size() > MaxSize:
		return fail(errTooLarge())
	}
	f, err := open(name)
	if err != nil {
		return fail(err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return fail(err)
	}
	return data, nil
}

func errTooLarge() error { return fmt.Errorf("it is larger than the limit of %d MiB", MaxSize>>20) }

// Decode gives the clean text of a file as people save it.
func Decode(name string, data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", &Error{File: name, Err: errTooLarge()}
	}
	text, fault := textfile.Decode(name, data)
	if fault != nil {
		return "", &Error{File: name, Line: fault.Line, Err: errors.New(fault.Message), Note: fault.Hint}
	}
	return text, nil
}

// CheckFormat reads what follows the word `format`.
func CheckFormat(text string) error {
	n, err := strconv.Atoi(text)
	switch {
	case err != nil || n < 1:
		return statement.Unclear("a format is a whole number from 1, as in `format %d`", Format)
	case n > Format:
		return fmt.Errorf("this file is in format %d, and this release of jutsu reads up to format %d; %w", n, Format, ErrNewer)
	}
	return nil
}

// Parse reads a scenario.
func Parse(name string, data []byte) (*Script, error) {
	text, err := Decode(name, data)
	if err != nil {
		return nil, err
	}
	s := &Script{Name: name, Start: Start{Seed: 1}}
	head, files := splitArchive(text)
	if strings.Count(head, "\n") > maxLines {
		return nil, s.At(Line{}, fmt.Errorf("this file has more than the limit of %d lines before its files", maxLines))
	}
	var first error
	n, begun := 0, false
	for source := range strings.Lines(head) {
		n++
		st, err := statement.Parse(source, core.Judge)
		l := Line{st, n}
		switch {
		case err == nil && st.Kind == statement.Format && CheckFormat(st.Rest) != nil:
			return nil, s.At(l, CheckFormat(st.Rest))
		case first != nil || err == nil && st.Kind == statement.Comment:
		case err != nil:
			l.Text = strings.TrimSpace(source)
		case st.Kind.Prompts(), st.Kind.Starts() && begun:
			err = statement.Misplaced(&st)
		case st.Kind.Starts():
			err = s.Start.add(l)
		default:
			s.Lines, begun = append(s.Lines, l), begun || st.Kind != statement.Given
		}
		if err != nil && first == nil {
			first = s.At(l, err)
		}
	}
	if first != nil {
		return nil, first
	}
	if l := s.Start.Line(statement.Turn); l.N > 0 && s.Start.Line(statement.Deck).N > 0 {
		return nil, s.At(l, statement.Unclear("a game starts from `deck` lines or in a given turn, not both"))
	}
	return s, s.readFiles(n+1, files)
}

// MarkWhole marks each `choose` after which the lines go on as if its question were closed. With
// ends, the last line is followed by no answer either.
func (s *Script) MarkWhole(ends bool) {
	closed := ends
	for i := len(s.Lines) - 1; i >= 0; i-- {
		l := &s.Lines[i]
		switch st := l.Action(); {
		case l.Kind == statement.Illegal && st.Kind == statement.Choose:
			closed = false
		case l.Kind == statement.Illegal:
		case st.Kind == statement.Choose:
			st.Whole, closed = closed, false
		case st.Kind == statement.Concede:
			closed = false
		case st.Kind == statement.Move || st.Kind == statement.Resolve:
			closed = true
		}
	}
}
