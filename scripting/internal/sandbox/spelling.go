package sandbox

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/parse"
)

// foreignSigns are the spellings of other languages, longest first.
var foreignSigns = []struct{ sign, hint string }{
	{"!==", `write ~= for "is not equal to"`},
	{"===", `write == for "is equal to"`},
	{"..=", "write it out: x = x .. y"},
	{"!=", `write ~= for "is not equal to"`},
	{"<>", `write ~= for "is not equal to"`},
	{"&&", "write and"},
	{"||", "write or"},
	{"+=", "write it out: x = x + 1"},
	{"-=", "write it out: x = x - 1"},
	{"*=", "write it out: x = x * 2"},
	{"/=", "write it out: x = x / 2"},
	{"%=", "write it out: x = x % 2"},
	{"++", "write it out: x = x + 1"},
	{"**", "write ^ for a power"},
	{"//", "a comment starts with --; to divide and round down, write math.floor(a / b)"},
	{"/*", "a comment starts with --, or goes between --[[ and ]]"},
	{"=>", `write >= for "at least"; a function is function(ctx) ... end`},
	{"=<", `write <= for "at most"`},
	{"!", "write not"},
	{"&", "write and"},
	{"|", "write or"},
	{"~", `write ~= for "is not equal to", or not`},
	{"?", "for a choice between two values, write: condition and a or b"},
	{"`", `put text between straight quotes: "text"`},
}

// misspelling returns the fault of a token that is wrong wherever it stands, or nil. rest is its line
// from the token on.
func misspelling(t token, rest string) *Fault {
	fault := func(message, hint string) *Fault { return &Fault{Line: t.line, Message: message, Hint: hint} }
	switch t.refusal {
	case "unterminated string":
		return fault("this text has no closing quote", "end it on the same line, with the quote that it starts with")
	case "unterminated multiline string":
		return fault("this long text is never closed", "end it with "+longCloser(rest))
	case "invalid multiline comment":
		return fault("this long comment is never closed", "end it with "+longCloser(rest))
	case "illegal hexadecimal number":
		return fault(t.text+" is not a number", "")
	}
	if t.kind == parse.TString {
		return nil
	}
	for _, f := range foreignSigns {
		if strings.HasPrefix(rest, f.sign) {
			return fault("Lua has no "+f.sign, f.hint)
		}
	}
	if t.refusal == "" {
		return nil
	}
	r, _ := utf8.DecodeRuneInString(rest)
	switch {
	case strings.ContainsRune("“”„‘’«»", r):
		return fault(fmt.Sprintf("%c is a curly quote, which Lua does not read", r),
			`use straight quotes: "text"; word processors swap them as you type`)
	case strings.ContainsRune("–—−", r):
		return fault(fmt.Sprintf("%c is a dash, which Lua does not read", r), "type - for minus, and -- for a comment")
	case unicode.IsLetter(r):
		return fault(fmt.Sprintf("a name cannot hold the letter %c", r),
			"names use A to Z, digits and _; other letters are fine between quotes")
	case !unicode.IsGraphic(r) || unicode.IsSpace(r):
		return fault(fmt.Sprintf("there is an invisible character here (%U)", r), "delete it, or type the line again")
	}
	return fault(fmt.Sprintf("Lua does not know the sign %c here", r), "remove it, or put it between quotes")
}

// longCloser is what ends the long text or comment that a line starts with.
func longCloser(line string) string {
	if open := longBracket.FindStringSubmatch(strings.TrimPrefix(line, "--")); open != nil {
		return "]" + open[1] + "]"
	}
	return "]]"
}
