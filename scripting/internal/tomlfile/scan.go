package tomlfile

import (
	"fmt"
	"regexp"
	"strings"
)

// The limits of one file. The library has none, and its cost grows with the square of the depth.
const (
	MaxDepth = 16 // brackets within brackets, and parts of a dotted key
	MaxKeys  = 2000
)

// statement is one [header] or one key with its value, which may take several lines.
type statement struct {
	text string
	line int
	open string // the bracket or the quotes that it never closes
	keys int
	deep bool
}

// startsStatement matches a line that cannot continue a list.
var startsStatement = regexp.MustCompile(`^[ \t]*(?:[\w.-]+[ \t]*=|\[[A-Za-z_]\w*\][ \t]*(?:#.*)?$)`)

// split cuts text into statements. Past a limit it gives the line and the message instead.
func split(text string) (statements []statement, line int, refusal string) {
	keys := 0
	for line = 1; text != ""; {
		first, rest, _ := strings.Cut(text, "\n")
		if trimmed := strings.TrimSpace(first); trimmed == "" || trimmed[0] == '#' {
			text, line = rest, line+1
			continue
		}
		s := scan(text)
		s.line = line
		keys += max(s.keys, 1)
		switch {
		case s.deep:
			return nil, line, fmt.Sprintf("this nests more than %d levels deep", MaxDepth)
		case keys > MaxKeys:
			return nil, line, fmt.Sprintf("this file has more than %d keys", MaxKeys)
		}
		statements = append(statements, s)
		line += strings.Count(s.text, "\n") + 1
		text = strings.TrimPrefix(text[len(s.text):], "\n")
	}
	return statements, 0, ""
}

// scan reads the statement at the start of text.
func scan(text string) statement {
	var s statement
	var brackets []byte
	dots := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; c {
		case '"', '\'':
			n, open := quoted(text[i:])
			i += n - 1
			if open != "" && s.open == "" {
				s.open = open
			}
		case '#':
			comment, _, _ := strings.Cut(text[i:], "\n")
			i += len(comment) - 1
		case '[', '{':
			brackets, dots = append(brackets, c), 0
		case ']', '}':
			brackets = brackets[:max(len(brackets)-1, 0)]
		case '.':
			dots++
		case '=':
			s.keys, dots = s.keys+1, 0
		case ',':
			dots = 0
		case '\n':
			if len(brackets) == 0 || s.keys == 0 {
				return s.end(text[:i], brackets)
			}
			next, _, _ := strings.Cut(text[i+1:], "\n")
			if brackets[len(brackets)-1] == '[' && startsStatement.MatchString(next) {
				return s.end(text[:i], brackets)
			}
		}
		if len(brackets) > MaxDepth || dots >= MaxDepth {
			return statement{deep: true}
		}
	}
	return s.end(text, brackets)
}

func (s statement) end(text string, brackets []byte) statement {
	s.text = text
	if len(brackets) > 0 && s.open == "" {
		s.open = string(brackets[0])
	}
	return s
}

// quoted measures the string at the start of text, and gives its quotes if it never closes.
func quoted(text string) (n int, open string) {
	quotes := text[:1]
	if len(text) >= 3 && text[1] == text[0] && text[2] == text[0] {
		quotes = text[:3]
	}
	for i := len(quotes); i < len(text); i++ {
		switch {
		case text[i] == '\n' && len(quotes) == 1:
			return i, quotes
		case text[i] == '\\' && quotes[0] == '"' && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		case strings.HasPrefix(text[i:], quotes):
			// A long string may end with quotes of its own.
			n = i + len(quotes)
			for len(quotes) == 3 && n < len(text) && text[n] == quotes[0] {
				n++
			}
			return n, ""
		}
	}
	return len(text), quotes
}
