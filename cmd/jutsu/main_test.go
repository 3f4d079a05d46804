package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/jutsu/jutsu/cards"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"jutsu": main}) }

// TestScripts runs testdata/script. Beside testscript's own commands, a script has:
//
//	pack DIR            copy the shipped pack's rules, cards and decks into DIR
//	zip DIR             write DIR's files to DIR.zip
//	exits CODE ARGS...  run jutsu, which must exit with this code
//	await FILE TEXT     wait until the file holds the text
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_STATE_HOME", filepath.Join(env.WorkDir, "state"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"pack": copyPack, "exits": exits, "await": await, "zip": zipFolder},
	})
}

func copyPack(ts *testscript.TestScript, _ bool, args []string) {
	dir := ts.MkAbs(args[0])
	ts.Check(os.CopyFS(dir, withoutScenarios{cards.FS}))
}

func zipFolder(ts *testscript.TestScript, _ bool, args []string) {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	ts.Check(w.AddFS(os.DirFS(ts.MkAbs(args[0]))))
	ts.Check(w.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]+".zip"), data.Bytes(), 0o600))
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec("jutsu", args[1:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("%s, want %s", got, args[0])
	}
}

func await(ts *testscript.TestScript, _ bool, args []string) {
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		if data, _ := os.ReadFile(ts.MkAbs(args[0])); strings.Contains(string(data), args[1]) {
			return
		}
	}
	ts.Fatalf("%s never held %q:\n%s", args[0], args[1], ts.ReadFile(args[0]))
}

type withoutScenarios struct{ fs.ReadDirFS }

func (w withoutScenarios) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := w.ReadDirFS.ReadDir(name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.Name() == "scenarios" }), err
}
