package sandbox

import (
	"fmt"
	"strings"

	"github.com/yuin/gopher-lua/parse"
)

// nesting is the stack of the blocks and brackets that are open. An if, while or for keeps its own
// kind until its then or do arrives, and takes that kind afterwards.
type nesting []token

func (n nesting) top() token {
	if len(n) == 0 {
		return token{}
	}
	return n[len(n)-1]
}

func (n nesting) after(t token) nesting {
	top := n.top()
	switch t.kind {
	case parse.TDo:
		if top.kind != parse.TWhile && top.kind != parse.TFor {
			return append(n, t)
		}
		n[len(n)-1].kind = t.kind
	case parse.TThen, parse.TElseIf:
		if top.text == "if" {
			n[len(n)-1].kind = t.kind
		}
	case '(', '{', '[', parse.TFunction, parse.TIf, parse.TWhile, parse.TFor, parse.TRepeat:
		return append(n, t)
	case ')', '}', ']', parse.TEnd, parse.TUntil:
		return n[:max(len(n)-1, 0)]
	}
	return n
}

// innermost returns what is open after these tokens, or the zero token.
func innermost(tokens []token) token {
	var open nesting
	for _, t := range tokens {
		open = open.after(t)
	}
	return open.top()
}

func closerOf(kind int) int {
	switch kind {
	case '(':
		return ')'
	case '{':
		return '}'
	}
	return ']'
}

// balanced reports whether the file has a closing bracket for every opening one of this kind.
func balanced(tokens []token, bracket int) bool {
	open := 0
	for _, t := range tokens {
		switch t.kind {
		case bracket:
			open++
		case closerOf(bracket):
			open--
		}
	}
	return open <= 0
}

func unclosed(open token) *Fault {
	closer := "end"
	if open.isBracket() {
		closer = string(rune(closerOf(open.kind)))
	} else if open.kind == parse.TRepeat {
		closer = "until"
	}
	return &Fault{
		Line:    open.line,
		Message: fmt.Sprintf("this %s is missing its %q", open.quoted(), closer),
		Hint:    fmt.Sprintf("add %q where the %s of line %d should stop", closer, open.quoted(), open.line),
	}
}

// missingEnd blames a block if the file has too few ends. The parser pairs each end with the nearest
// block, which leaves the outermost one open; the indentation shows which one the writer left.
func missingEnd(tokens []token, lines []string) *Fault {
	lacking, indented := 0, false
	for i, t := range tokens {
		switch t.kind {
		case parse.TFunction, parse.TIf, parse.TDo:
			lacking++
		case parse.TEnd:
			lacking--
		}
		indented = indented || i > 0 && t.startsLine && t.column > 1
	}
	if lacking <= 0 {
		return nil
	}
	indents := make([]int, len(lines)+1)
	for i, line := range lines {
		margin := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		indents[i+1] = len(margin) + 3*strings.Count(margin, "\t")
	}
	var open nesting
	var before token
	for _, t := range tokens {
		if top := open.top(); top.kind != 0 && !top.isBracket() {
			left := indented && t.startsLine && leaves(t, indents[t.line]-indents[top.line])
			if left || t.kind == ')' || t.kind == '}' {
				return unclosed(top)
			}
		}
		if t.kind == parse.TIf && before.kind == parse.TElse && !t.startsLine {
			return &Fault{
				Line:    t.line,
				Message: `"else if" opens a second "if", and an "end" is missing`,
				Hint:    "write elseif as one word",
			}
		}
		open, before = open.after(t), t
	}
	if top := open.top(); top.kind != 0 {
		return unclosed(top)
	}
	return nil
}

// leaves reports whether a line that starts with t, indented by so much more than the line that opens a
// block, is outside that block.
func leaves(t token, indent int) bool {
	switch t.kind {
	case parse.TEnd, parse.TElse, parse.TElseIf, parse.TUntil:
		return indent < 0
	case parse.TIdent, parse.TLocal, parse.TIf, parse.TFor, parse.TWhile, parse.TRepeat, parse.TFunction, parse.TReturn:
		return indent <= 0
	}
	return false
}
