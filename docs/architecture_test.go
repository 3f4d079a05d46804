package docs_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// listed is a package as `go list` gives it. The module's own paths are without the module's name.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles, Imports        []string
	Standard                bool
}

func list(t *testing.T, args ...string) (packages []listed) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list", "-buildvcs=false", "-json"}, args...)...)
	cmd.Dir, cmd.Stderr = "..", os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(strings.NewReader(strings.ReplaceAll(string(out), `"`+module, `"`))); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		for _, name := range p.GoFiles {
			if !p.Standard {
				must(os.Stat(filepath.Join(p.Dir, name))) // so that `go test` caches no result past a change
			}
		}
		packages = append(packages, p)
	}
	return packages
}

func library(t *testing.T) []listed { return list(t, "./core/...", "./scripting/...", "./cards/...") }

func within(name, root string) bool { return name == root || strings.HasPrefix(name, root+"/") }

func TestImportsFollowThePage(t *testing.T) {
	rows := map[string][]string{}
	for _, row := range tables(read(t, "architecture.md"))["Packages"] {
		rows[spans(row[0])[0]] = spans(row[2])
	}
	rowOf := func(name string) string {
		if _, ok := rows[name]; ok {
			return name
		}
		parent, _, _ := strings.Cut(name, "/internal/")
		return parent
	}
	var may func(row, name string) bool
	may = func(row, name string) bool {
		return rowOf(name) == row || slices.ContainsFunc(rows[row], func(allowed string) bool {
			return name == allowed || strings.Contains(allowed, ".") && within(name, allowed) || may(allowed, name)
		})
	}
	for _, p := range library(t) {
		if _, ok := rows[rowOf(p.ImportPath)]; !ok {
			t.Errorf("the page has no row for %s", p.ImportPath)
		}
		for _, name := range p.Imports {
			first, _, _ := strings.Cut(name, "/")
			standard := !strings.Contains(first, ".") && !slices.Contains([]string{"core", "scripting", "cards", "cmd", "examples", "docs"}, first)
			if !standard && !may(rowOf(p.ImportPath), name) {
				t.Errorf("%s may not import %s", p.ImportPath, name)
			}
		}
	}
}

func TestTheKernelHasNoFilesClockOrChance(t *testing.T) {
	for _, p := range list(t, "./core", "./core/effect", "./core/bot") {
		for _, name := range p.Imports {
			if slices.ContainsFunc([]string{"os", "io/fs", "time", "math/rand", "crypto"}, func(root string) bool { return within(name, root) }) {
				t.Errorf("%s imports %s", p.ImportPath, name)
			}
		}
	}
}

func TestAnEmbedderGetsNoFront(t *testing.T) {
	allowed := []string{"core", "scripting", "cards", "github.com/yuin/gopher-lua", "github.com/BurntSushi/toml", "golang.org/x/text"}
	for _, p := range list(t, "-deps", "./core/...", "./scripting", "./scripting/notation", "./cards") {
		front := within(p.ImportPath, "net") || p.ImportPath == "flag" || p.ImportPath == "testing"
		if front || !p.Standard && !slices.ContainsFunc(allowed, func(root string) bool { return within(p.ImportPath, root) }) {
			t.Errorf("an embedder would get %s", p.ImportPath)
		}
	}
}
