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
	closers      = strings.NewReplacer("[", "]", "{", "}")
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
	word := diag.Shorten(bare(value), 60)
	switch lower := strings.ToLower(word); {
	case mergeMarker.MatchString(s.text):
		return s.line, "this is a marker from an unfinished merge", "keep one version of these lines, and delete the markers"
	case strings.HasPrefix(s.text, "```"):
		return s.line, "this is a Markdown fence, pasted along with the TOML", "delete this line"
	case curlyValue.MatchString(s.text):
		return line, "TOML does not take curly quotes around text", `use straight quotes: "like this"`
	case otherComment.MatchString(s.text):
		return line, "this is not how TOML writes a comment", "start a comment with #"
	case colonKey.MatchString(s.text):
		return s.line, "a key takes =, not a colon", fmt.Sprintf("write %s = %s", key, diag.Shorten(value, 60))
	case key != "" && word == "" && s.open == "":
		return s.line, key + " has no value", "put its value after the =, on the same line"
	case lower == "true" || lower == "false":
		return s.line, fmt.Sprintf("%s is not a TOML value", diag.Shorten(value, 60)), fmt.Sprintf("write %s = %s", key, lower)
	case word != "" && unicode.IsLetter([]rune(value)[0]):
		return s.line, "text needs quotes around it", fmt.Sprintf("write %s = %q; only numbers, true and false go without", key, word)
	case s.open == `"` || s.open == "'":
		return line, "this text has no closing quote", fmt.Sprintf(`end it with %s on the same line, or put """ around text of several lines`, s.open)
	case s.open != "":
		return s.line, fmt.Sprintf("this %s is never closed", s.open), "add the missing " + closers.Replace(s.open)
	case strings.Contains(message, "escape") || strings.Contains(message, "hexadecimal digits"):
		hint = `write a backslash as \\, and a path with /`
	case strings.Contains(message, "leading zero"):
		hint = "write the number without a 0 in front"
	case strings.HasPrefix(value, "["):
		hint = `a list reads ["one", "two"], with quotes around each text and commas between`
	case strings.HasSuffix(value, ",") || strings.HasSuffix(value, ";"):
		hint = "remove the " + value[len(value)-1:] + " at the end of the line"
	case strings.Count(value, `"`) > 2:
		hint = `write a quote inside text as \", and several texts as a list: ["one", "two"]`
	default:
		hint = `each line reads key = value, as in name = "Kakashi" or pow = 7, or else names a [table]`
	}
	return line, "this is not valid TOML: " + diag.Shorten(message, 200), hint
}

// bare is a mistyped value without its comment, quotes and final punctuation.
func bare(value string) string {
	value, _, _ = strings.Cut(value, "#")
	return strings.Trim(value, " \t,;\"'"+curlyQuotes)
}
