package sandbox

import (
	"regexp"
	"strings"
)

var (
	longBracket = regexp.MustCompile(`^\[(=*)\[`)
	quotedText  = regexp.MustCompile(`(?s)^(?:"(?:[^"\\\r\n]|\\\r\n|\\.)*"?|'(?:[^'\\\r\n]|\\\r\n|\\.)*'?)`)
)

// blankMisread puts spaces in the place of what Lua 5.1 skips and gopher-lua's scanner refuses: a line's
// comment that starts like a long one, such as --[==== costs ====], a form feed, a vertical tab, and a
// first line that starts with #!. Every line and column stays where it is.
func blankMisread(src string) string {
	if !strings.Contains(src, "--[=") && !strings.ContainsAny(src, "\f\v") && !strings.HasPrefix(src, "#!") {
		return src
	}
	out := []byte(src)
	for i := 0; i < len(src); {
		rest, n, skipped := src[i:], 1, false
		switch comment := strings.HasPrefix(rest, "--"); {
		case comment && longBracket.MatchString(rest[2:]):
			n = 2 + longLength(rest[2:])
		case comment || i == 0 && strings.HasPrefix(rest, "#!"):
			n, skipped = strings.IndexAny(rest, "\r\n"), true
			if n < 0 {
				n = len(rest)
			}
		case rest[0] == '[' && longBracket.MatchString(rest):
			n = longLength(rest)
		case rest[0] == '"' || rest[0] == '\'':
			n = len(quotedText.FindString(rest))
		default:
			skipped = rest[0] == '\f' || rest[0] == '\v'
		}
		if skipped {
			copy(out[i:], strings.Repeat(" ", n))
		}
		i += n
	}
	return string(out)
}

// longLength measures the long text that src starts with. One that is never closed takes the rest.
func longLength(src string) int {
	open := longBracket.FindStringSubmatch(src)
	_, after, _ := strings.Cut(src[len(open[0]):], "]"+open[1]+"]")
	return len(src) - len(after)
}
