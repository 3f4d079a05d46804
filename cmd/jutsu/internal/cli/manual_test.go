package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
)

var (
	pageBlock = regexp.MustCompile("(?ms)(?:^`([^`\n]+)`:\n\n)?^```(\\w*)\n(.*?)^```$")
	shellWord = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
	flagName  = regexp.MustCompile(`--[a-z-]+`)
)

// reader follows a page of the manual, in a folder that has the checkout's packs and a saved game.
type reader struct {
	*testing.T
	checkout string
}

func (r reader) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r reader) read(file string) string {
	r.Helper()
	data, err := os.ReadFile(file)
	r.must(err)
	return string(data)
}

// Each page's blocks are played in order. One under a line "`PATH`:" replaces that file. A command after
// "$ " prints what follows it, if anything does; "..." and "…" stand for any text.
func TestTheManualsCommands(t *testing.T) {
	checkout, _ := filepath.Abs("../../../..")
	pages, _ := filepath.Glob(filepath.Join(checkout, "docs", "*.md"))
	for _, page := range append(pages, filepath.Join(checkout, "README.md")) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			r := reader{t, checkout}
			text := r.read(page)
			if !regexp.MustCompile(`(?m)^(\$ )?(jutsu|go) `).MatchString(text) {
				return
			}
			r.moveIn()
			for _, block := range pageBlock.FindAllStringSubmatch(text, -1) {
				r.follow(block[1], block[2], block[3])
			}
		})
	}
}

func (r reader) moveIn() {
	r.Setenv("XDG_STATE_HOME", r.TempDir())
	r.Chdir(r.TempDir())
	r.must(os.CopyFS("cards", cards.FS))
	r.must(os.CopyFS("scenarios/cards", os.DirFS("cards/scenarios/cards")))
	for _, example := range []string{"examples/expansion", "examples/booster", "examples/lifecards"} {
		r.must(os.CopyFS(example, os.DirFS(filepath.Join(r.checkout, example))))
	}
	r.run("printf 'A end' | jutsu play --save evening.scenario", "")
}

func (r reader) follow(file, language, text string) {
	switch {
	case language == "go":
	case file != "":
		r.read(file) // a page edits only what it has made
		r.must(os.WriteFile(file, []byte(text), 0o666))
	case strings.HasPrefix(text, "$ "):
		for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
			command, shown, _ := strings.Cut(step, "\n")
			r.run(command, strings.TrimSpace(shown))
		}
	case language == "sh", language == "":
		for line := range strings.Lines(text) {
			r.run(line, "")
		}
	}
}

// run carries out a line that starts jutsu, with a shell's quotes, comments, `printf |` and `<`.
func (r reader) run(line, shown string) {
	var words []string
	for _, word := range shellWord.FindAllString(strings.Replace(line, "go run ./cmd/jutsu", "jutsu", 1), -1) {
		if word == "#" {
			break
		} else if word[0] == '"' || word[0] == '\'' {
			word = word[1 : len(word)-1]
		}
		words = append(words, word)
	}
	stdin := ""
	if n := len(words); n > 3 && words[0] == "printf" {
		stdin, words = strings.ReplaceAll(words[1], `\n`, "\n"), words[3:]
	} else if n > 2 && words[n-2] == "<" {
		stdin, words = r.read(words[n-1]), words[:n-2]
	}
	switch {
	case len(words) < 2:
	case words[0] == "cd":
		r.Chdir(words[1])
	case words[0] == "go":
		r.checkGo(words, shown)
	case words[0] == "jutsu":
		r.runJutsu(words[1:], stdin, shown)
	}
}

func (r reader) runJutsu(args []string, stdin, shown string) {
	// The figures of sim and compare take thousands of games, so only .ci/run checks them.
	quick := shown == "" || os.Getenv("JUTSU_REQUIRE_TOOLS") == ""
	switch {
	case args[0] == "serve":
		_, stop := startServe(r.T, append(args[1:], "--addr", "127.0.0.1:0")...)
		stop()
		return
	case args[0] == "rank" || args[0] == "tune", (args[0] == "sim" || args[0] == "compare") && quick:
		args, shown = append(args, "--games", "2"), ""
	}
	var out strings.Builder
	code := Main(args, strings.NewReader(stdin), &out, &out)
	got := strings.ReplaceAll(strings.TrimSpace(out.String()), `\`, "/")
	pattern := "(?s)^" + strings.NewReplacer(`\.\.\.`, ".*", "…", ".*").Replace(regexp.QuoteMeta(shown))
	if args[0] != "sim" { // the manual shows only the start of its report
		pattern += "$"
	}
	fails := regexp.MustCompile(`\b[1-9]\d* (fault|failed)`).MatchString(shown)
	if shown != "" && !regexp.MustCompile(pattern).MatchString(got) || fails != (code != exitFine) {
		r.Errorf("$ jutsu %s\nexits %d and prints:\n%s\nThe page shows:\n%s", strings.Join(args, " "), code, got, shown)
	}
}

// checkGo wants the packages and the benchmarks of a go command to exist, and what it shows to be the
// output of that package's Example.
func (r reader) checkGo(words []string, shown string) {
	source := ""
	for _, word := range words {
		if dir, all := strings.CutSuffix(word, "..."); strings.HasPrefix(word, "./") && !all {
			files, _ := filepath.Glob(filepath.Join(r.checkout, dir, "*_test.go"))
			for _, file := range files {
				source += strings.ReplaceAll(r.read(file), "\t// ", "")
			}
			if len(files) == 0 {
				r.Errorf("%v: %s is no package with tests", words, word)
			}
		}
	}
	if at := slices.Index(words, "-bench"); at > 0 && source != "" {
		name, _, _ := strings.Cut(words[at+1], "/")
		benchmarks := regexp.MustCompile(`\bBenchmark\w+`).FindAllString(source, -1)
		if !slices.ContainsFunc(benchmarks, regexp.MustCompile(name).MatchString) {
			r.Errorf("%v: there is no such benchmark", words)
		}
	}
	if words[1] == "run" && !strings.Contains(source, shown) {
		r.Errorf("%v does not print:\n%s", words, shown)
	}
}

func TestTheManualHasEveryFlag(t *testing.T) {
	page := reader{T: t}.read("../../../../docs/commands.md")
	for _, cmd := range newRootCommand(&app{}).Commands() {
		if cmd.Name() != "help" && !strings.Contains(page, "| [`"+cmd.Name()) {
			t.Errorf("the page lacks the command %s", cmd.Name())
		}
		for _, flag := range flagName.FindAllString(cmd.Flags().FlagUsages()+cmd.InheritedFlags().FlagUsages(), -1) {
			if !slices.Contains(flagName.FindAllString(page, -1), flag) {
				t.Errorf("the page lacks %s %s", cmd.Name(), flag)
			}
		}
	}
}
