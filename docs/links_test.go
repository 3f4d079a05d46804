package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// A block may follow a line that names its file: "`PATH`:" or "From [`PATH`](LINK):".
	block    = regexp.MustCompile("(?ms)(?:^(?:From \\[)?`([^`\n]+)`(?:\\]\\([^)]*\\))?:\n\n)?^```(\\w*)\n(.*?)^```$")
	link     = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	unlinked = regexp.MustCompile(`[^\pL\d _-]`)
	repoPath = regexp.MustCompile(`^(core|scripting|cmd|cards|examples|docs)/[\w./-]+$`)
)

func pages() []string { return append(must(filepath.Glob("*.md")), "../README.md") }

// prose is a page without its blocks of code.
func prose(t *testing.T, page string) string {
	return regexp.MustCompile("(?ms)^```.*?^```$").ReplaceAllString(read(t, page), "")
}

// anchors are those that GitHub gives a page's headings.
func anchors(t *testing.T, page string) (found []string) {
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		found = append(found, strings.ReplaceAll(unlinked.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return found
}

func TestLinksAndPathsLeadSomewhere(t *testing.T) {
	for _, page := range pages() {
		text := prose(t, page)
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			if strings.Contains(match[1], "://") {
				continue
			}
			target, anchor, _ := strings.Cut(match[1], "#")
			file := page
			if target != "" {
				file = filepath.Join(filepath.Dir(page), target)
			}
			if _, err := os.Stat(file); err != nil || anchor != "" && !slices.Contains(anchors(t, file), anchor) {
				t.Errorf("%s: the link to %s leads nowhere", page, match[1])
			}
		}
		for _, path := range spans(text) {
			if _, err := os.Stat("../" + path); repoPath.MatchString(path) && err != nil {
				t.Errorf("%s names %s, which is not there", page, path)
			}
		}
	}
}

// Go is quoted in excerpts from programs and examples that the tests run, and any other file whole.
func TestQuotedFilesAreReal(t *testing.T) {
	unindent := func(text string) string { return "\n" + strings.ReplaceAll(text, "\t", "") }
	quotes := 0
	for _, page := range pages() {
		for _, match := range block.FindAllStringSubmatch(read(t, page), -1) {
			switch file, language, text := match[1], match[2], match[3]; {
			case !repoPath.MatchString(file):
				if language == "go" {
					t.Errorf("%s: this Go is from no file, so nothing runs it:\n%s", page, text)
				}
			case language == "go" && strings.Contains(unindent(read(t, "../"+file)), unindent(text)), read(t, "../"+file) == text:
				quotes++
			default:
				t.Errorf("%s: %s does not read:\n%s", page, file, text)
			}
		}
	}
	if quotes == 0 {
		t.Error("no page quotes a file")
	}
}
