package apidoc_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
)

// tool finds a program, without which the test is skipped.
func tool(t *testing.T, name string) string {
	t.Helper()
	t.Parallel()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("JUTSU_REQUIRE_TOOLS") != "" {
		t.Fatalf("JUTSU_REQUIRE_TOOLS is set: %v", err)
	} else if err != nil {
		t.Skipf("%s is not installed", name)
	}
	return path
}

// editable is a folder with the shipped pack and its editor files.
func editable(t *testing.T) string {
	t.Helper()
	pack, err := scripting.Load(cards.FS)
	must(t, err)
	dir := t.TempDir()
	must(t, os.CopyFS(dir, cards.FS))
	must(t, os.CopyFS(dir, pack.EditorFiles()))
	return dir
}

// underlined runs the language server on a folder, and gives its messages by "file:line".
func underlined(t *testing.T, server, dir string) map[string]string {
	t.Helper()
	scratch := t.TempDir()
	report := filepath.Join(scratch, "check.json")
	out, failure := exec.CommandContext(t.Context(), server, "--check", dir, "--checklevel=Information", "--check_format=json",
		"--check_out_path="+report, "--logpath="+scratch, "--metapath="+filepath.Join(scratch, "meta")).CombinedOutput()
	data, err := os.ReadFile(report)
	if err != nil {
		t.Fatalf("no report: %v\n%s", failure, out)
	}
	var files map[string][]struct {
		Message string
		Range   struct{ Start struct{ Line int } }
	}
	if strings.TrimSpace(string(data)) != "[]" {
		must(t, json.Unmarshal(data, &files))
	}
	found := map[string]string{}
	for uri, messages := range files {
		for _, m := range messages {
			found[fmt.Sprintf("%s:%d", filepath.Base(uri), m.Range.Start.Line+1)] += m.Message + "\n"
		}
	}
	if (failure != nil) != (len(found) > 0) {
		t.Fatalf("%d findings, and the exit is %v\n%s", len(found), failure, out)
	}
	return found
}

func TestTheLanguageServerPassesTheShippedPack(t *testing.T) {
	server, dir := tool(t, "lua-language-server"), editable(t)
	for at, message := range underlined(t, server, dir) {
		t.Errorf("%s: %s", at, message)
	}
}

// A line of typos.lua that ends in "-- want TEXT" is reported with that text, and no other line is.
func TestTheLanguageServerUnderlinesTypos(t *testing.T) {
	server, dir := tool(t, "lua-language-server"), editable(t)
	script, err := os.ReadFile("testdata/typos.lua")
	must(t, err)
	write(t, filepath.Join(dir, "sets/demo/typos.lua"), script)

	found := underlined(t, server, dir)
	for i, line := range strings.Split(string(script), "\n") {
		if _, want, ok := strings.Cut(line, " -- want "); ok {
			at := fmt.Sprintf("typos.lua:%d", i+1)
			if !strings.Contains(found[at], want) {
				t.Errorf("%s: got %q, want %q", at, found[at], want)
			}
			delete(found, at)
		}
	}
	for at, message := range found {
		t.Errorf("%s: unexpected: %s", at, message)
	}
}

func TestTaploFindsAndAppliesTheSchemas(t *testing.T) {
	taplo, dir := tool(t, "taplo"), editable(t)
	lint := func(files ...string) (string, error) {
		cmd := exec.CommandContext(t.Context(), taplo, append([]string{"lint", "--colors=never"}, files...)...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	if out, err := lint(); err != nil {
		t.Fatalf("the shipped pack: %v\n%s", err, out)
	}
	const leader = "id = 'X'\nname = 'X'\ntype = 'leader'\ncolor = ['red', 'blue']\ndmg = 1\n"
	for _, c := range []struct{ file, text, want string }{
		{"sets/x/deep/x.toml", leader + "pow = 1\ncost = 2\n[values]\nall = [1, 'a']", ""},
		{"sets/x/x.toml", leader + "pow = 1\ntrait = ['Team 7']", "'trait'"},
		{"sets/x/x.toml", leader, `"pow" is a required`},
		{"sets/x/x.toml", leader + "pow = -1", "minimum"},
		{"sets/x/x.toml", leader + "pow = 1\n[support]\ncost = 1", "'cost'"},
		{"sets/x/x.toml", "id = 'X'\nname = 'X'\ntype = 'ninja'", `"ninja"`},
		{"rules/x.toml", "extends = 'standard'\nscripts = ['pierce']\ncombat.targets = 'any'\n[house]\nmine = 7", ""},
		{"rules/x.toml", "[deck]\ncopys = 4", "'copys'"},
		{"rules/x.toml", "[combat]\ntargets = 'all'", `"all"`},
	} {
		write(t, filepath.Join(dir, c.file), []byte(c.text))
		if out, err := lint(c.file); (err != nil) != (c.want != "") || !strings.Contains(out, c.want) {
			t.Errorf("%q: %v, want %q in:\n%s", c.text, err, c.want, out)
		}
	}
}
