package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The page's blocks are played in order. One under a line "`PATH`:" replaces that file. In a console
// block, each command prints what follows it, if anything does; "..." stands for any text.
func TestTheFirstCardPage(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/first-card.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	blocks := regexp.MustCompile("(?ms)(?:^`([^`\n]+)`:\n\n)?^```(\\w*)\n(.*?)^```$").FindAllStringSubmatch(string(page), -1)
	if len(blocks) == 0 {
		t.Fatal("the page has no blocks")
	}
	for _, block := range blocks {
		switch file, language, text := block[1], block[2], block[3]; {
		case file != "":
			if _, err := os.Stat(file); err != nil {
				t.Fatalf("the page edits a file that it did not make: %v", err)
			}
			if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		case language == "console":
			for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
				command, shown, _ := strings.Cut(step, "\n")
				runAsShown(t, command, strings.TrimSpace(shown))
			}
		default:
			t.Fatalf("this block is neither a file nor commands:\n%s", text)
		}
	}
}

func runAsShown(t *testing.T, command, shown string) {
	if dir, ok := strings.CutPrefix(command, "cd "); ok {
		t.Chdir(dir)
		return
	}
	var args []string
	for _, word := range regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(strings.TrimPrefix(command, "jutsu "), -1) {
		args = append(args, strings.Trim(word, `"`))
	}
	var out strings.Builder
	code := Main(args, strings.NewReader(""), &out, &out)
	got := strings.ReplaceAll(strings.TrimSpace(out.String()), `\`, "/")
	pattern := "(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(shown), `\.\.\.`, ".*") + "$"
	fails := regexp.MustCompile(`\b[1-9]\d* (fault|failed)`).MatchString(shown)
	if shown != "" && !regexp.MustCompile(pattern).MatchString(got) || fails != (code != exitFine) {
		t.Errorf("$ %s\nexits %d and prints:\n%s\nThe page shows:\n%s", command, code, got, shown)
	}
}
