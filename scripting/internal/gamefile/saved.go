package gamefile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/statement"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// noteMark starts a host's note. To the notation it is a comment, so a save with notes is still format 1.
const noteMark = "#: "

// NoteLines writes a host's notes.
func NoteLines(notes []string) []string {
	var lines []string
	for _, note := range notes {
		lines = append(lines, noteMark+strings.NewReplacer("\r", " ", "\n", " ").Replace(note))
	}
	return lines
}

// Outline is what can be told of a file without playing it, even if it does not parse.
type Outline struct {
	Notes  []string
	Inline bool // it has the line `pack inline`
	Checks bool // it has an `expect` or an `illegal`, and so is a test
	Plain  bool // it has nothing but what a session writes

	head  []string // every line before the files
	lines []string // those that are statements
	start int      // the number of the last line of the start
	files string
}

// OutlineOf reads a file's lines one by one. What is not a text within the limits has the zero Outline.
func OutlineOf(data []byte) (o Outline) {
	text, err := Decode("", data)
	head, files := splitArchive(text)
	if err != nil || strings.Count(head, "\n") > maxLines {
		return o
	}
	o.head, o.files, o.Plain = strings.Split(head, "\n"), files, true
	begun := false
	for i, line := range o.head {
		st, err := statement.Parse(line, core.Judge)
		note, isNote := strings.CutPrefix(line, noteMark)
		switch {
		case isNote:
			o.Notes = append(o.Notes, strings.TrimSpace(note))
		case strings.TrimSpace(line) == "":
		case err != nil || st.Kind == statement.Comment || st.Kind == statement.Format && CheckFormat(st.Rest) != nil:
			o.Plain = false
		default:
			if begun = begun || !st.Kind.Starts(); !begun {
				o.start = i + 1
			}
			o.lines = append(o.lines, st.Text)
			o.Inline = o.Inline || st.Kind == statement.Pack && textfile.Fold(st.Rest) == "inline"
			o.Checks = o.Checks || st.Kind == statement.Expect || st.Kind == statement.Illegal
		}
	}
	o.Plain = o.Plain && o.Inline && !o.Checks && files != "" && strings.HasPrefix(o.lines[0], "format ")
	return o
}

// Continues reports whether this game has all of an earlier one: its start, its lines and its files.
func (o Outline) Continues(earlier Outline) bool {
	n := len(earlier.lines)
	return n <= len(o.lines) && slices.Equal(o.lines[:n], earlier.lines) && strings.HasPrefix(o.files, earlier.files)
}

// Before is the file with line n and the rest of the game's lines left blank, if n is one of those.
func (o Outline) Before(n int) (data []byte, ok bool) {
	if n <= o.start || n >= len(o.head) {
		return nil, false
	}
	return []byte(strings.Join(o.head[:n-1], "\n") + strings.Repeat("\n", len(o.head)-n+1) + o.files), true
}

// CheckLimits says why [Parse] would refuse a file of these lines and this size.
func CheckLimits(lines []string, size int) error {
	switch {
	case size > MaxSize:
		return fmt.Errorf("the game and its reloads are larger than the limit of %d MiB", MaxSize>>20)
	case len(lines) > maxLines:
		return fmt.Errorf("the game is longer than the limit of %d lines", maxLines)
	case slices.ContainsFunc(lines, func(line string) bool { return len(line) > statement.MaxLine }):
		return fmt.Errorf("a line of the game is longer than the limit of %d KiB", statement.MaxLine>>10)
	}
	return nil
}
