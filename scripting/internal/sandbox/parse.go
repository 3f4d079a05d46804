package sandbox

import (
	"errors"
	"fmt"
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// Parse returns the syntax tree of a script as it is written, or its faults. It accepts exactly what
// Compile accepts, so the tree is shallow enough to walk by recursion.
func Parse(file, src string) ([]ast.Stmt, []*Fault) {
	tree, _, faults := Translate(file, src)
	return tree, faults
}

func parseSource(file, src string) ([]ast.Stmt, []*Fault) {
	if len(src) > maxSource {
		return nil, []*Fault{{
			File: file, Line: 1,
			Message: fmt.Sprintf("the script is too large: the limit is %d KB", maxSource>>10),
			Hint:    `move parts of it to lib/, and load them with use "name"`,
		}}
	}
	// The parser's stack takes hundreds of bytes for each level, which only matters in a long file.
	if len(src) > 8<<10 {
		if line := overNested(scan(src)); line > 0 {
			return nil, []*Fault{tooDeep(file, line)}
		}
	}
	tree, err := parse.Parse(strings.NewReader(src), file)
	if err == nil {
		return tree, nil
	}
	var syntax *parse.Error
	if !errors.As(err, &syntax) {
		return nil, []*Fault{{File: file, Line: 1, Message: "the script cannot be read: " + err.Error()}}
	}
	faults := diagnose(src, syntax)
	for _, f := range faults {
		f.File = file
	}
	return nil, faults
}

func tooDeep(file string, line int) *Fault {
	return &Fault{
		File: file, Line: line,
		Message: fmt.Sprintf("the code is nested too deeply: the limit is %d levels", maxNesting),
		Hint:    "break it up with local variables or functions",
	}
}

// token is a word or a sign of the source, or a stretch that the scanner refuses.
type token struct {
	kind       int    // a character, or one of parse's constants
	text       string // of a string, its content
	line       int
	column     int // in bytes, from 1
	endLine    int // with endColumn, where the scanner stands after it
	endColumn  int
	refusal    string // the scanner's complaint
	startsLine bool
}

// scan splits the source into tokens, and goes on after one that is refused.
func scan(src string) []token {
	var tokens []token
	var lexer parse.Lexer
	scanner := parse.NewScanner(strings.NewReader(src), "")
	for refused, last := 0, 0; refused < 50*maxFaults; {
		tok, err := scanner.Scan(&lexer)
		if err == nil && tok.Type == parse.EOF {
			break
		}
		t := token{
			kind: tok.Type, text: tok.Str, line: tok.Pos.Line, column: tok.Pos.Column,
			endLine: scanner.Pos.Line, endColumn: scanner.Pos.Column, startsLine: tok.Pos.Line != last,
		}
		if t.kind == '.' {
			t.text = "."
		}
		var refusal *parse.Error
		if errors.As(err, &refusal) {
			t.kind, t.text, t.refusal = 0, refusal.Token, refusal.Message
			refused++
		}
		tokens, last = append(tokens, t), t.endLine
	}
	return tokens
}

// overNested returns the line where brackets, blocks or operators pile up past the limit, or 0.
func overNested(tokens []token) int {
	depth, operators := 0, 0
	for _, t := range tokens {
		switch t.kind {
		case '(', '{', '[', parse.TFunction, parse.TIf, parse.TDo, parse.TRepeat:
			depth++
		case ')', '}', ']', parse.TEnd, parse.TUntil:
			depth, operators = depth-1, 0
		case '-', '#', '^', parse.TNot, parse.T2Comma:
			operators++
		case ',', ';', '=', parse.TThen, parse.TAnd, parse.TOr:
			operators = 0
		}
		if depth > maxNesting || operators > 2*maxNesting {
			return t.line
		}
	}
	return 0
}

// methodLines returns the line of each method's name, in order. The tree gives a whole chain of calls
// the line on which it starts, so this is nil unless some line starts or ends with a colon.
func methodLines(src string) []int {
	chained := false
	for line := range strings.Lines(src) {
		line = strings.TrimSpace(line)
		chained = chained || strings.HasPrefix(line, ":") || strings.HasSuffix(line, ":")
	}
	if !chained {
		return nil
	}
	var lines []int
	tokens := scan(src)
	for i, t := range tokens {
		if i > 0 && tokens[i-1].kind == ':' {
			lines = append(lines, t.line)
		}
	}
	return lines
}
