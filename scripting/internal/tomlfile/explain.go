package tomlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"

	"github.com/jutsu/jutsu/scripting/internal/diag"
)

const curlyQuotes = "“”„‘’«»"

var (
	curlyValue   = regexp.MustCompile(`[=\[,]\s*[` + curlyQuotes + `]|[` + curlyQuotes + `]\s*(?:$|[\],\n])`)
	colonKey     = regexp.MustCompile(`^\s*[\w-]+\s*:`)
	otherComment = regexp.MustCompile(`(?:^|\s)(?:--|//)[^"]*$|^\s*;`)
	mergeMarker  = regexp.MustCompile(`^(?:<{7}|={7}|>{7})`)
	// escapes matches a backslash with what it rightly escapes, or else alone.
	escapes           = regexp.MustCompile(`\\(?:[btnfre"\\]|x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|[ \t]*\n)?`)
	withoutLongQuotes = strings.NewReplacer(`"""`, "")
	closers           = strings.NewReplacer("[", "]", "{", "}")
)

// explain puts the library's error in a designer's words, with the line that it is on.
func explain(s statement, err error) (line int, message, hint string) {
	line, message = s.line, err.Error()
	if parse, ok := errors.AsType[toml.ParseError](err); ok {
		line += min(max(parse.Position.Line-1, 0), strings.Count(s.text, "\n"))
		message = strings.ReplaceAll(parse.Message, "EOF", "end of line")
	}
	var key, value string
	if m := leadingKey.FindStringSubmatch(s.text); m != nil {
		key, value = m[1], strings.TrimSpace(m[2])
	}
	word, outside := diag.Shorten(bare(value), 60), withoutTexts(s.text)
	quotedWell := s.open == "" && strings.IndexAny(value, `"'`) == 0
	escapeLine := badEscapeLine(s.text)
	switch lower := strings.ToLower(word); {
	case mergeMarker.MatchString(s.text):
		return s.line, "this is a marker from an unfinished merge", "keep one version of these lines, and delete the markers"
	case strings.HasPrefix(s.text, "```"):
		return s.line, "this is a Markdown fence, pasted along with the TOML", "delete this line"
	case curlyValue.MatchString(outside):
		return line, "TOML does not take curly quotes around text", `use straight quotes: "like this"`
	case otherComment.MatchString(outside):
		return line, "this is not how TOML writes a comment", "start a comment with #"
	case colonKey.MatchString(s.text):
		return s.line, "a key takes =, not a colon", fmt.Sprintf("write %s = %s", key, diag.Shorten(value, 60))
	case key != "" && word == "" && s.open == "" && !quotedWell:
		return s.line, key + " has no value", "put its value after the =, on the same line"
	case (lower == "true" || lower == "false") && !quotedWell && len(s.open) < 3:
		return s.line, fmt.Sprintf("%s is not a TOML value", diag.Shorten(value, 60)), fmt.Sprintf("write %s = %s", key, lower)
	case word != "" && unicode.IsLetter([]rune(value)[0]):
		return s.line, "text needs quotes around it", fmt.Sprintf("write %s = %q; only numbers, true and false go without", key, word)
	case s.open == `"` || s.open == "'":
		return line, "this text has no closing quote", fmt.Sprintf(`end it with %s on the same line, or put """ around text of several lines`, s.open)
	case s.open != "":
		return s.line, fmt.Sprintf("this %s is never closed", s.open), "add the missing " + closers.Replace(s.open)
	case escapeLine >= 0:
		line, hint = s.line+escapeLine, `write a backslash as \\, and a path with /`
	case strings.Contains(message, "leading zero"):
		hint = "write the number without a 0 in front"
	case strings.HasPrefix(value, "["):
		hint = `a list reads ["one", "two"], with quotes around each text and commas between`
	case strings.HasSuffix(value, ",") || strings.HasSuffix(value, ";"):
		hint = "remove the " + value[len(value)-1:] + " at the end of the line"
	case strings.Count(withoutLongQuotes.Replace(value), `"`) > 2:
		hint = `write a quote inside text as \", and several texts as a list: ["one", "two"]`
	default:
		hint = `each line reads key = value, as in name = "Kakashi" or pow = 7, or else names a [table]`
	}
	return line, "this is not valid TOML: " + diag.Shorten(message, 200), hint
}

// texts gives the start and the end of each text in a statement that has its closing quotes, or that runs
// to the end for the lack of them.
func texts(statement string) (spans [][2]int) {
	for i := 0; i < len(statement); i++ {
		switch statement[i] {
		case '#':
			comment, _, _ := strings.Cut(statement[i:], "\n")
			i += len(comment)
		case '"', '\'':
			n, open := quoted(statement[i:])
			if len(open) != 1 {
				spans = append(spans, [2]int{i, i + n})
			}
			i += n - 1
		}
	}
	return spans
}

// withoutTexts empties a statement's texts, so that what they say is not taken for a slip of syntax.
func withoutTexts(statement string) string {
	var b strings.Builder
	from := 0
	for _, span := range texts(statement) {
		b.WriteString(statement[from:span[0]] + `""`)
		from = span[1]
	}
	return b.String() + statement[from:]
}

// badEscapeLine counts the lines above a statement's first stray backslash, or is -1. The library places
// only some of those.
func badEscapeLine(statement string) int {
	for _, span := range texts(statement) {
		if statement[span[0]] != '"' {
			continue
		}
		for _, at := range escapes.FindAllStringIndex(statement[span[0]:span[1]], -1) {
			if at[1]-at[0] == 1 {
				return strings.Count(statement[:span[0]+at[0]], "\n")
			}
		}
	}
	return -1
}

// bare is a mistyped value without its comment, quotes and final punctuation.
func bare(value string) string {
	value, _, _ = strings.Cut(value, "#")
	return strings.Trim(value, " \t,;\"'"+curlyQuotes)
}
