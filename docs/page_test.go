package docs_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

const module = "github.com/jutsu/jutsu/"

var codeSpan = regexp.MustCompile("`([^`\n]+)`")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// spans lists what a text has between backquotes.
func spans(text string) (found []string) {
	for _, match := range codeSpan.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// tables gives the cells of a page's tables, without their headers, by the heading above them.
func tables(page string) map[string][][]string {
	found, heading := map[string][][]string{}, ""
	for line := range strings.Lines(page) {
		switch {
		case strings.HasPrefix(line, "#"):
			heading = strings.TrimSpace(strings.TrimLeft(line, "#"))
		case strings.HasPrefix(line, "|-"):
			found[heading] = found[heading][:len(found[heading])-1]
		case strings.HasPrefix(line, "|"):
			cells := strings.Split(line, "|")[1:]
			for i := range cells {
				cells[i] = strings.TrimSpace(cells[i])
			}
			found[heading] = append(found[heading], cells)
		}
	}
	return found
}
