package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/cards"
)

// simRun runs the command on the demo decks, and checks its exit code.
func simRun(t *testing.T, code int, line string, more ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	args := append(append(strings.Fields(line), "--rules", "demo"), more...)
	if got := Main(args, strings.NewReader(""), &out, &errs); got != code {
		t.Fatalf("%s: exit %d, want %d\n%s%s", line, got, code, &out, &errs)
	}
	return out.String(), errs.String()
}

func simJSON(t *testing.T, code int, line string, more ...string) map[string]any {
	t.Helper()
	out, _ := simRun(t, code, line+" --json", more...)
	var fields map[string]any
	if err := json.Unmarshal([]byte(out), &fields); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return fields
}

func simShows(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func simWrite(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func simRead(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// simPack moves to an empty folder, and copies the shipped pack to "pack" in it.
func simPack(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.CopyFS("pack", cards.FS); err != nil {
		t.Fatal(err)
	}
}

// lowLifeFault fails when a player starts a turn with little Life.
const lowLifeFault = `trigger {
  on = "turn_start",
  effect = function(ctx) ctx.you:gain_life(math.min(0, ctx.you.life - 8)) end,
}`

func TestSimJSONDependsOnTheSeedAlone(t *testing.T) {
	one, three := simJSON(t, 0, "sim --games 40 --workers 1"), simJSON(t, 0, "sim --games 40 --workers 3 --seed 1")
	for key := range strings.FieldsSeq("games wins_a wins_b draws errors first_player_wins mean_turns decisions seconds") {
		if _, ok := one[key].(float64); !ok {
			t.Errorf("%s is %v", key, one[key])
		}
	}
	if one["games"] != 40.0 || one["bot_a"] != "greedy" || one["deck_b"] != "blue-demo" {
		t.Errorf("got %v", one)
	}
	one["seconds"] = three["seconds"]
	if diff := cmp.Diff(one, three); diff != "" {
		t.Error(diff)
	}
}

func TestSimTableAndPage(t *testing.T) {
	t.Chdir(t.TempDir())
	out, errs := simRun(t, 0, "sim --games 20 --b random --html out.html --set N-009.support.chakra=9")
	wants := []string{"the greedy bot with red-demo", "the random bot with blue-demo", "First player wins", "Out of Life", "N-013 Itachi Uchiha", "N-009 Kakashi Hatake: "}
	simShows(t, out, wants...)
	simShows(t, simRead(t, "out.html"), wants...)
	if errs != "Wrote out.html\n" {
		t.Errorf("a pipe got a progress bar or more: %q", errs)
	}
}

func TestSimRefusesBadInput(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, c := range map[string]struct {
		code int
		want string
	}{
		"sim --games 0":                 {2, "--games must be 1 or more"},
		"sim --workers -1":              {2, "--workers must"},
		"sim --a human":                 {2, "random, greedy, search, expert"},
		"sim --html=":                   {2, "--html needs"},
		"sim --html no/such/page.html":  {1, "cannot write no/such/page.html"},
		"sim --html .":                  {1, "cannot write ."},
		"sim --decks red-demo":          {2, "from 2 to 32 decks"},
		"sim --decks red-demo,red-demo": {2, "red-demo twice"},
		"sim --decks red-demo,nope":     {1, "nope"},
		"sim --decks a,b --deck-a a":    {2, "takes the place of"},
		"tune --only N-999":             {2, "no card with the id N-999"},
		"tune --only P-001":             {2, "is in neither deck"},
		"tune --only=":                  {2, "--only needs"},
		"rank --games 0":                {2, "--games must be 1 or more"},
		"sim --deck-a red":              {1, "30"},
	} {
		_, errs := simRun(t, c.code, line)
		simShows(t, errs, c.want)
	}
}

func TestSimSavesFaults(t *testing.T) {
	simPack(t)
	simWrite(t, "pack/rules/test.lua", lowLifeFault)
	const line = "sim --pack pack --games 30 --set N-007.pow=9 --save faults"
	out, _ := simRun(t, 1, line)
	files, _ := filepath.Glob("faults/*")
	if len(files) != 3 {
		t.Fatalf("saved %v", files)
	}
	simShows(t, out, "30 games", "rules/test.lua:3", files[0])
	for _, file := range files {
		out, errs := simRun(t, 1, "test --pack pack", file)
		simShows(t, out+errs, "rules/test.lua:3")
	}

	simWrite(t, files[0], "mine")
	if got := simJSON(t, 1, line); got["errors"] == 0.0 || got["games"] != 30.0 {
		t.Errorf("got %v", got)
	}
	if again, _ := filepath.Glob("faults/*"); len(again) != 4 || simRead(t, files[0]) != "mine" {
		t.Errorf("a second run left %v", again)
	}

	simWrite(t, "pack/rules/test.lua", `trigger { on = "turn_start", effect = function(ctx) end }`)
	simRun(t, 0, "test --pack pack", files[1])

	simWrite(t, "pack/rules/test.lua", lowLifeFault)
	out, errs := simRun(t, 1, "sim --pack pack --games 30 --save "+files[0])
	simShows(t, out+errs, "rules/test.lua:3", "cannot save game")
}

func TestSimReportsAfterAnInterrupt(t *testing.T) {
	for _, line := range []string{"sim", "compare --with N-007.pow=1", "compare --sweep N-007.pow=1..2", "rank", "sim --a expert"} {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		var out bytes.Buffer
		root := newRootCommand(&app{stdout: &out, stderr: &out})
		root.SetArgs(strings.Fields(line + " --games 1000000 --html " + filepath.Join(t.TempDir(), "page.html")))
		if err := root.ExecuteContext(ctx); err != nil {
			t.Fatal(err)
		}
		simShows(t, out.String(), "Interrupted: these are the 0 that had finished, of 1,000,000.")
	}
}
