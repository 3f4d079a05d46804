package cli

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/jutsu/jutsu/cards"
)

// playroom is an empty current folder, with a folder of games of its own.
type playroom struct{ *testing.T }

func newPlayroom(t *testing.T) playroom {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	return playroom{t}
}

func (r playroom) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r playroom) read(file string) string {
	r.Helper()
	data, err := os.ReadFile(file)
	r.must(err)
	return string(data)
}

func (r playroom) write(file, text string) {
	r.Helper()
	r.must(os.MkdirAll(filepath.Dir(file), 0o777))
	r.must(os.WriteFile(file, []byte(text), 0o666))
}

// run gives a command these lines, and wants an exit code and some patterns in all that it prints.
func (r playroom) run(code int, line, input string, wants ...string) string {
	r.Helper()
	var out strings.Builder
	if got := Main(strings.Fields(line), strings.NewReader(input), &out, &out); got != code {
		r.Fatalf("jutsu %s: exit %d, want %d\n%s", line, got, code, &out)
	}
	for _, want := range wants {
		if absent, ok := strings.CutPrefix(want, "no "); regexp.MustCompile(absent).MatchString(out.String()) == ok {
			r.Errorf("jutsu %s: want %q in:\n%s", line, want, &out)
		}
	}
	return out.String()
}

// forget makes a save into one without notes.
func (r playroom) forget(file string) string {
	r.write(file, regexp.MustCompile(`(?m)^#: .*\n`).ReplaceAllString(r.read(file), ""))
	return r.read(file)
}

func TestASaveHasOneProcess(t *testing.T) {
	r := newPlayroom(t)
	r.run(0, "play --save g.scenario", "B keep\nA end\n")
	before := r.read("g.scenario")
	links, stop := startServe(t, "g.scenario")
	if links["Seat B"] == "" {
		t.Errorf("a bot has taken B's seat: %v", links)
	}
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
	lines := []string{"play g.scenario", "play --save ./g.scenario", "serve --addr 127.0.0.1:0 g.scenario"}
	if link := filepath.Join(t.TempDir(), "link"); os.Symlink(onePath("g.scenario"), link) == nil {
		lines = append(lines, "play "+link)
	}
	for _, line := range lines {
		r.run(1, line, "B end\n", "in use by another jutsu")
	}
	if left, _ := filepath.Glob("*"); len(left) != 1 || r.read("g.scenario") != before {
		t.Errorf("the folder holds %v, or the save has changed", left)
	}
	stop()
	r.run(0, "play g.scenario", "B end\n", "turn 3 begins")
}

func TestASaveWithoutNotesIsNotTakenOver(t *testing.T) {
	r := newPlayroom(t)
	r.must(os.CopyFS("mine", cards.FS))
	const minato = "mine/sets/demo/n-007-minato.toml"
	r.write(minato, strings.Replace(r.read(minato), "Minato", "Edited", 1))
	r.run(0, "play --pack mine --save g.scenario", "B keep\nA end\n")
	before := r.forget("g.scenario")

	r.run(0, "play g.scenario", "", "so B is human", "no reloaded")
	_, stop := startServe(t, "g.scenario")
	stop()
	r.write("cards/sets/x/x.toml", strings.Replace(r.read(minato), "N-007", "X-1", 1))
	r.run(0, "play g.scenario", "", "--pack cards picks up", "no reloaded")
	r.run(0, "play g.scenario --pack cards", "", "reloaded")
	if r.read("g.scenario") != before {
		t.Error("opening the save rewrites it")
	}

	r.run(0, "play --save bot.scenario", "A end\n")
	before = r.forget("bot.scenario")
	r.write("cards/sets/x/y.toml", strings.Replace(r.read(minato), "N-007", "X-2", 1))
	r.run(0, "play bot.scenario", "", "so B is greedy", "reloaded\n.*X-2")
	out := r.run(0, "play bot.scenario", "A concede\n")
	if kept := regexp.MustCompile(`moves on, (.*) keeps it`).FindStringSubmatch(out)[1]; r.read(kept) != before || r.read("bot.scenario") == before {
		t.Error("the bot has played into the only copy, or the move is not saved")
	}
}

func TestOddFileNamesResumeAgainAndAgain(t *testing.T) {
	// The first release wrote this save, and then could not open it.
	old, err := os.ReadFile("testdata/odd-names.scenario")
	r := newPlayroom(t)
	r.must(err)
	r.write("old.scenario", string(old))
	r.must(os.CopyFS("pa\u0304ck", cards.FS))
	for _, name := range []string{"rules/a\u0304.lua", "rules/b.lua", `rules/c\d.lua`, `lib/e\f.lua`} {
		r.write("pa\u0304ck/"+name, "-- nothing yet\n")
	}
	r.run(0, "play --pack pa\u0304ck --save new.scenario", "B keep\nA end\n")
	r.write("raw.scenario", strings.NewReplacer("c_d", `c\d`, "\u0101", "a\u0304").Replace(r.read("new.scenario")))
	for _, file := range []string{"old.scenario", "new.scenario", "raw.scenario"} {
		for range 3 {
			r.run(0, "play "+file, "B end\nA end\n", "no not replay", "no is not at", "no refused")
		}
	}
	for _, text := range []string{r.read("new.scenario"), r.read("raw.scenario")} {
		if strings.Contains(text, "reload r1") || strings.Count(text, "\nA end") != 4 || !strings.Contains(text, "rules/c_d.lua") {
			t.Errorf("the save has a reload, or lacks a move or a file:\n%.900s", text)
		}
	}
}

func TestALineThatDoesNotReplayEndsTheOldFile(t *testing.T) {
	r := newPlayroom(t)
	r.run(0, "play --save g.scenario", "B keep\nA end\nB end\nA end\n")
	good := r.read("g.scenario")
	at := 2 + strings.Count(good[:strings.Index(good, "\nB end")], "\n")
	for _, bad := range []string{"B pass", "B dance", "fails B end", "reload r9", "B pass\nB dance"} {
		broken := strings.Replace(good, "\nB end", "\n"+bad, 1)
		r.write("g.scenario", broken)
		out := r.run(0, "play g.scenario", "B battle\n", fmt.Sprintf("g.scenario:%d: ", at), "g.scenario is kept")
		next := regexp.MustCompile(`Saving to (.*)`).FindStringSubmatch(out)[1]
		if r.read("g.scenario") != broken || !strings.Contains(r.read(next), "\nB keep\nA end\nB battle\n\n") {
			t.Errorf("%s: the old file has changed, or the game goes on as:\n%.900s", bad, r.read(next))
		}
		r.run(0, "play "+next, "", "no not replay")
	}
	before := r.read("g.scenario")
	if _, stop := startServe(t, "g.scenario"); !strings.Contains(stop(), "does not replay") || r.read("g.scenario") != before {
		t.Error("serve says nothing, or changes the file")
	}
	// A test, and a start that is wrong, are faults.
	r.write("g.scenario", strings.Replace(good, "\nB end", "\nexpect turn: 2\nB pass", 1))
	r.run(1, "play g.scenario", "")
	r.write("g.scenario", strings.Replace(good, "seed 1", "seed x", 1))
	r.run(1, "play g.scenario", "")
}

func TestAFailedSaveIsTriedAgainAtTheEnd(t *testing.T) {
	r := newPlayroom(t)
	_, stop := startServe(t, "--b", "human", "--save", "later/g.scenario")
	r.must(os.Mkdir("later", 0o777))
	if out := stop(); !strings.Contains(out, "after all") {
		t.Error(out)
	}
	r.run(0, "play later/g.scenario", "")

	out := r.run(1, "play --save never/g.scenario", "B keep\nA end\n", "could not be saved")
	r.run(0, "play "+regexp.MustCompile(`whole game is in (.*) instead`).FindStringSubmatch(out)[1], "", "Turn 2")

	if err := serveUntilReady(t, "--save", "never/g.scenario"); err == nil || !strings.Contains(err.Error(), "could not be saved") {
		t.Errorf("serve ends with %v", err)
	}
}

// serveUntilReady stops serve as soon as it prints a link.
func serveUntilReady(t *testing.T, args ...string) error {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	root := newRootCommand(&app{stdout: onWrite(cancel), stderr: io.Discard})
	root.SetArgs(append([]string{"serve", "--addr", "127.0.0.1:0"}, args...))
	return root.ExecuteContext(ctx)
}

type onWrite func()

func (f onWrite) Write(p []byte) (int, error) {
	f()
	return len(p), nil
}

func TestEveryLayerOfAResumedStackIsWatched(t *testing.T) {
	r := newPlayroom(t)
	card := func(id string, pow int) string {
		return fmt.Sprintf("id = %q\nname = \"Trial\"\ntype = \"character\"\ncolor = \"red\"\ndmg = 1\npow = %d\nhp = 1\n", id, pow)
	}
	// The zip's file keeps its size and its time.
	zipCard := func(pow int) {
		var data strings.Builder
		w := zip.NewWriter(&data)
		r.must(errors.Join(w.AddFS(fstest.MapFS{"sets/z/z.toml": {Data: []byte(card("Z-1", pow))}}), w.Close()))
		r.write("top.zip", data.String())
	}
	await := func(text string) {
		for end := time.Now().Add(time.Minute); !strings.Contains(r.read("g.scenario"), text); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(end) {
				t.Fatalf("the game never picks up:\n%s", text)
			}
		}
	}
	zipCard(1)
	r.write("low/sets/l/l.toml", card("L-1", 1))
	r.run(0, "play --pack low --pack top.zip --save g.scenario", "B keep\n")
	_, stop := startServe(t, "g.scenario")
	defer stop()
	for pow := 2; pow <= 3; pow++ {
		r.write("low/sets/l/l.toml", card("L-1", pow))
		await(card("L-1", pow))
		zipCard(pow)
		await(card("Z-1", pow))
	}
}
